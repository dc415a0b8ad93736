// RUN: pyopt %s --test-legalize-patterns=test-legalize-folding-mode=before-patterns | FileCheck %s
// RUN: pyopt %s --test-legalize-patterns=test-legalize-folding-mode=after-patterns | FileCheck %s
// RUN: pyopt %s --test-legalize-patterns=test-legalize-folding-mode=never 2>&1 | FileCheck %s --check-prefix=NEVER
// CHECK: func.func @only_a_fold_helps(%[[X:.*]]: i32)
// CHECK-NEXT: "test.return"(%[[X]])
// NEVER: error: failed to legalize operation 'test.op_with_region_fold'
// NEVER: note: this conversion has no pattern for 'test.op_with_region_fold'
func.func @only_a_fold_helps(%x: i32) {
  %0 = "test.op_with_region_fold"(%x) ({ "test.finish"() : () -> () }) : (i32) -> i32
  "test.return"(%0) : (i32) -> ()
}
