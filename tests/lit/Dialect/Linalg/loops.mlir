// RUN: pyopt %s --convert-linalg-to-loops | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (d0 + d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @matvec(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x8xf32>, %[[ARG1:[^ ,:]+]]: memref<8xf32>, %[[ARG2:[^ ,:]+]]: memref<?xf32>) {
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?x8xf32>
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[DIM]] step %[[C1]] {
// CHECK-NEXT:        scf.for %[[ARG4:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C1]] {
// CHECK-NEXT:          %[[V0:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<?x8xf32>
// CHECK-NEXT:          %[[V1:[^ ,:]+]] = memref.load %[[ARG1]][%[[ARG4]]] : memref<8xf32>
// CHECK-NEXT:          %[[V2:[^ ,:]+]] = memref.load %[[ARG2]][%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:          %[[V3:[^ ,:]+]] = arith.mulf %[[V0]], %[[V1]] : f32
// CHECK-NEXT:          %[[V4:[^ ,:]+]] = arith.addf %[[V2]], %[[V3]] : f32
// CHECK-NEXT:          memref.store %[[V4]], %[[ARG2]][%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @matvec(%a: memref<?x8xf32>, %x: memref<8xf32>, %y: memref<?xf32>) {
  linalg.matvec ins(%a, %x : memref<?x8xf32>, memref<8xf32>) outs(%y : memref<?xf32>)
  return
}

// CHECK-LABEL:   func.func @window(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<10xf32>, %[[ARG1:[^ ,:]+]]: memref<3xf32>, %[[ARG2:[^ ,:]+]]: memref<8xf32>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[C8]] step %[[C1]] {
// CHECK-NEXT:        scf.for %[[ARG4:[^ ,:]+]] = %[[C0]] to %[[C3]] step %[[C1]] {
// CHECK-NEXT:          %[[V0:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG3]], %[[ARG4]])
// CHECK-NEXT:          %[[V1:[^ ,:]+]] = memref.load %[[ARG0]][%[[V0]]] : memref<10xf32>
// CHECK-NEXT:          %[[V2:[^ ,:]+]] = memref.load %[[ARG1]][%[[ARG4]]] : memref<3xf32>
// CHECK-NEXT:          %[[V3:[^ ,:]+]] = memref.load %[[ARG2]][%[[ARG3]]] : memref<8xf32>
// CHECK-NEXT:          %[[V4:[^ ,:]+]] = arith.mulf %[[V1]], %[[V2]] : f32
// CHECK-NEXT:          %[[V5:[^ ,:]+]] = arith.addf %[[V3]], %[[V4]] : f32
// CHECK-NEXT:          memref.store %[[V5]], %[[ARG2]][%[[ARG3]]] : memref<8xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @window(%image: memref<10xf32>, %filter: memref<3xf32>, %out: memref<8xf32>) {
  linalg.conv_1d ins(%image, %filter : memref<10xf32>, memref<3xf32>) outs(%out : memref<8xf32>)
  return
}

// CHECK-LABEL:   func.func @scalar_and_index(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: memref<4xindex>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[C4]] step %[[C1]] {
// CHECK-NEXT:        %[[V0:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG2]] : index
// CHECK-NEXT:        memref.store %[[V0]], %[[ARG1]][%[[ARG2]]] : memref<4xindex>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @scalar_and_index(%offset: index, %out: memref<4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> ()>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%offset : index) outs(%out : memref<4xindex>) {
  ^bb0(%base: index, %old: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %base, %i : index
    linalg.yield %sum : index
  }
  return
}

// CHECK-LABEL:   func.func @no_loops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<i8>, %[[ARG1:[^ ,:]+]]: memref<f32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.load %[[ARG0]][] : memref<i8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.sitofp %[[V0]] : i8 to f32
// CHECK-NEXT:      memref.store %[[V1]], %[[ARG1]][] : memref<f32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @no_loops(%from: memref<i8>, %to: memref<f32>) {
  linalg.copy ins(%from : memref<i8>) outs(%to : memref<f32>)
  return
}

// CHECK-LABEL:   func.func @tensors_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<4xf32>) -> tensor<4xf32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[ARG1]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:      return %[[V0]] : tensor<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @tensors_stay(%s: f32, %t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
