// Its expansion would not be an affine symbol, so the division stays.
// RUN: pyopt %s --arith-expand | FileCheck %s
// RUN: pyopt %s --convert-arith-to-llvm | FileCheck %s

// CHECK: arith.constant 4
// CHECK: arith.ceildivsi
func.func @bound(%n: index) {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to 4 {
    %tiles = arith.ceildivsi %n, %c4 : index
    affine.for %j = 0 to %tiles {}
  }
  return
}
