// RUN: pyopt %s --test-legalize-patterns=test-legalize-folding-mode=before-patterns | FileCheck %s --check-prefix=BEFORE
// RUN: pyopt %s --test-legalize-patterns=test-legalize-folding-mode=after-patterns | FileCheck %s --check-prefix=AFTER
// RUN: pyopt %s --test-legalize-patterns=test-legalize-folding-mode=never 2>&1 | FileCheck %s --check-prefix=NEVER
// The first op has a fold and a pattern, and the second only a fold.
func.func @f() {
  %0 = "test.op_in_place_self_fold"() : () -> i32
  %1 = "test.op_with_region_fold"(%0) ({ "test.finish"() : () -> () }) : (i32) -> i32
  "test.return"(%1) : (i32) -> ()
}
// BEFORE: %[[X:.*]] = "test.op_in_place_self_fold"() <{folded}>
// BEFORE-NEXT: "test.return"(%[[X]])
// AFTER: %[[X:.*]] = "test.constant"() <{value = 97 : i32}>
// AFTER-NEXT: "test.return"(%[[X]])
// NEVER: error: failed to legalize operation 'test.op_with_region_fold'
// NEVER: note: this conversion has no pattern for 'test.op_with_region_fold'
