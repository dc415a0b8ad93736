// RUN: pyopt %s --convert-complex-to-llvm | FileCheck %s

// CHECK: llvm.mlir.constant([56 : i8, -64 : i8]) : !llvm.struct<(i8, i8)>
func.func @held_as_bits() -> complex<f8E4M3FN> {
  %0 = complex.constant [1.0 : f8E4M3FN, -2.0 : f8E4M3FN] : complex<f8E4M3FN>
  return %0 : complex<f8E4M3FN>
}

// CHECK: llvm.mlir.constant([1 : i8, -1 : i8]) : !llvm.struct<(i8, i8)>
func.func @unsigned_parts() -> complex<ui8> {
  %0 = complex.constant [1 : ui8, 255 : ui8] : complex<ui8>
  return %0 : complex<ui8>
}
