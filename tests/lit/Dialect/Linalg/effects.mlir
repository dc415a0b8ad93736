// RUN: pyopt %s --cse | FileCheck %s

// On tensors an op is a pure function. On memrefs it writes, so it is neither merged nor dropped.

// CHECK-LABEL: @tensors
// CHECK-NEXT: %[[EXP:[0-9]+]] = linalg.exp
// CHECK-NEXT: return %[[EXP]], %[[EXP]]
func.func @tensors(%t: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %0 = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %unused = linalg.log ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: @memrefs
// CHECK-NEXT: memref.load
// CHECK-NEXT: linalg.exp
// CHECK-NEXT: linalg.exp
// CHECK-NEXT: memref.load
func.func @memrefs(%m: memref<f32>) -> (f32, f32) {
  %before = memref.load %m[] : memref<f32>
  linalg.exp ins(%m : memref<f32>) outs(%m : memref<f32>)
  linalg.exp ins(%m : memref<f32>) outs(%m : memref<f32>)
  %after = memref.load %m[] : memref<f32>
  return %before, %after : f32, f32
}
