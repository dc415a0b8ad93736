// RUN: pyopt %s --convert-to-llvm | FileCheck %s

// CHECK-LABEL: @constant_memref
// CHECK: arith.constant dense<1> : memref<2xi8>
func.func @constant_memref() -> memref<2xi8> {
  %0 = arith.constant dense<1> : memref<2xi8>
  return %0 : memref<2xi8>
}

// CHECK-LABEL: @no_bits
// CHECK: arith.mului_extended
func.func @no_bits(%x: i0) -> i0 {
  %low, %high = arith.mului_extended %x, %x : i0
  return %high : i0
}
