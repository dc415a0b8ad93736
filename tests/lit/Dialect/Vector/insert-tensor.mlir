// The verifier lets a tensor through, as mlir-opt's does, but it is no element of the vector.
// RUN: pyopt %s --canonicalize | FileCheck %s

// CHECK: vector.insert
func.func @insert(%t: tensor<2xf32>, %v: vector<f32>) -> vector<f32> {
  %0 = vector.insert %t, %v[] : tensor<2xf32> into vector<f32>
  return %0 : vector<f32>
}
