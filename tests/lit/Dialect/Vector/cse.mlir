// RUN: pyopt %s --cse | FileCheck %s

// The sum under the mask leaves lanes out, so the sum before it cannot stand for it.
// CHECK:       module {
// CHECK-LABEL:   func.func @masked_op_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<4xf32>, %[[ARG1:[^ ,:]+]]: vector<4xi1>) -> (f32, f32, f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.reduction <add>, %[[ARG0]] : vector<4xf32> into f32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.mask %[[ARG1]] { vector.reduction <add>, %[[ARG0]] : vector<4xf32> into f32 } : vector<4xi1> -> f32
// CHECK-NEXT:      return %[[V0]], %[[V1]], %[[V1]] : f32, f32, f32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @masked_op_stays(%v: vector<4xf32>, %m: vector<4xi1>) -> (f32, f32, f32) {
  %all = vector.reduction <add>, %v : vector<4xf32> into f32
  %some = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %again = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %all, %some, %again : f32, f32, f32
}
