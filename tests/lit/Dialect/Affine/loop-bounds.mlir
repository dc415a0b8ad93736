// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// A bound keeps each result that may decide it, and only those.
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (2, s0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (64, s0)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0) -> (d0 + 20, 21)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @outranked_bounds(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: f32) {
// CHECK-NEXT:      affine.for %[[ARG4:[^ ,:]+]] = max #[[$MAP]]()[%[[ARG1]]] to min #[[$MAP1]]()[%[[ARG2]]] {
// CHECK-NEXT:        affine.store %[[ARG3]], %[[ARG0]][%[[ARG4]]] : memref<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG4]] = 0 to 3 {
// CHECK-NEXT:        affine.for %[[ARG5:[^ ,:]+]] = 9 to min #[[$MAP2]](%[[ARG4]]) {
// CHECK-NEXT:          affine.store %[[ARG3]], %[[ARG0]][%[[ARG5]]] : memref<?xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @outranked_bounds(%m: memref<?xf32>, %low: index, %high: index, %x: f32) {
  affine.for %i = max affine_map<()[s0] -> (2, s0)>()[%low] to min affine_map<()[s0] -> (64, s0)>()[%high] {
    affine.store %x, %m[%i] : memref<?xf32>
  }
  affine.for %i = 0 to 3 {
    affine.for %j = max affine_map<(d0) -> (9, d0 * 3)>(%i) to min affine_map<(d0) -> (d0 + 20, 21, 40)>(%i) {
      affine.store %x, %m[%j] : memref<?xf32>
    }
  }
  return
}
