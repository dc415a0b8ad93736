// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s --check-prefixes=CHECK,GATHER
// RUN: pyopt %s --sccp | FileCheck %s

// An llvm constant has the width of its result, whatever the type of its attribute.

// CHECK-LABEL: @divide
// CHECK: %[[HALF:.*]] = arith.constant 2147483647 : i32
// CHECK: return %[[HALF]]
func.func @divide() -> i32 {
  %ones = llvm.mlir.constant(-1 : index) : i32
  %two = llvm.mlir.constant(2 : index) : i32
  %half = arith.divui %ones, %two : i32
  return %half : i32
}

// CHECK-LABEL: @extend
// CHECK: %[[WIDE:.*]] = arith.constant 255 : i32
// CHECK: return %[[WIDE]]
func.func @extend() -> i32 {
  %ones = llvm.mlir.constant(-1 : i64) : i8
  %wide = arith.extui %ones : i8 to i32
  return %wide : i32
}

// CHECK-LABEL: @gather
// GATHER: arith.addi %arg0, %c7_i64 : i64
// GATHER: arith.muli %arg0, %c12_i64 : i64
func.func @gather(%x: i64) -> (i64, i64) {
  %three = llvm.mlir.constant(3 : index) : i64
  %four = arith.constant 4 : i64
  %a = arith.addi %x, %three : i64
  %sum = arith.addi %a, %four : i64
  %b = arith.muli %x, %three : i64
  %product = arith.muli %b, %four : i64
  return %sum, %product : i64, i64
}

// CHECK-LABEL: @float_bits
// CHECK: llvm.mlir.constant(1.000000e+00 : f8E5M2) : i8
// CHECK: arith.divui
func.func @float_bits() -> i8 {
  %bits = llvm.mlir.constant(1.0 : f8E5M2) : i8
  %one = arith.divui %bits, %bits : i8
  return %one : i8
}
