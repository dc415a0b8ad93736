// RUN: pyopt %s --allow-unregistered-dialect --convert-arith-to-llvm | FileCheck %s
// Each of the two folds to the other. The second fold is refused, and the op is lowered instead.
// CHECK: %[[ZERO:.*]] = llvm.mlir.constant(0 : i32)
// CHECK: %[[B:.*]] = llvm.add %[[B]], %[[ZERO]]
// CHECK: "net.sink"(%[[B]], %[[B]])
%zero = arith.constant 0 : i32
%a = arith.addi %b, %zero : i32
%b = arith.addi %a, %zero : i32
"net.sink"(%a, %b) : (i32, i32) -> ()
