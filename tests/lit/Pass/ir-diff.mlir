// RUN: pyopt %s --allow-unregistered-dialect --cse --cse --canonicalize --print-ir-diff -o /dev/null 2>&1 | FileCheck %s

// The values after the erased op keep their numbers, so their lines do not show as changed.
// CHECK:      IR Diff After cse ('builtin.module' operation) //
// CHECK-NEXT: @@ -2,6 +2,5 @@
// CHECK-NEXT: func.func @f
// CHECK-NEXT: {{^}} %0 = arith.addi %arg0, %arg0
// CHECK-NEXT: - %1 = arith.addi %arg0, %arg0
// CHECK-NEXT: - %2 = arith.muli %0, %1
// CHECK-NEXT: + %2 = arith.muli %0, %0
// CHECK-NEXT: {{^}} %3:2 = "some.pair"(%2)
// CHECK-NEXT: {{^}} %4 = arith.subi %3#0, %3#1
// CHECK-NEXT: IR Diff After cse ('builtin.module' operation): no changes
// CHECK-NEXT: IR Diff After canonicalize
// CHECK-NOT:  {{^[-+].*arith}}
// CHECK:      - cf.br ^bb1
// CHECK-NEXT: - ^bb1:
// CHECK-NOT:  {{^[-+]}}
func.func @f(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %0, %1 : i32
  %3:2 = "some.pair"(%2) : (i32) -> (i32, i32)
  %4 = arith.subi %3#0, %3#1 : i32
  cf.br ^next
^next:
  return %4 : i32
}
