// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @nothing_to_do(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>, %[[ARG1:[^ ,:]+]]: memref<0xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG3:[^ ,:]+]]: tensor<2x3xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:      return %[[ARG2]] : tensor<2x3xf32>
// CHECK-NEXT:    }
func.func @nothing_to_do(%m: memref<4xf32>, %empty: memref<0xf32>, %t: tensor<2x3xf32>, %u: tensor<2x3xf32>) -> tensor<2x3xf32> {
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  linalg.exp ins(%empty : memref<0xf32>) outs(%empty : memref<0xf32>)
  %0 = linalg.broadcast ins(%t : tensor<2x3xf32>) outs(%u : tensor<2x3xf32>) dimensions = []
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL:   func.func @memref_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: memref<4xf32>) {
// CHECK-NEXT:      linalg.fill ins(%[[ARG0]] : f32) outs(%[[ARG1]] : memref<4xf32>)
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @memref_cast(%s: f32, %m: memref<4xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  linalg.fill ins(%s : f32) outs(%0 : memref<?xf32>)
  return
}

// Without the casts, the op would not verify.
// CHECK-LABEL:   func.func @contradicting_casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>, %[[ARG1:[^ ,:]+]]: memref<5xf32>) {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG0]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = memref.cast %[[ARG1]] : memref<5xf32> to memref<?xf32>
// CHECK-NEXT:      linalg.copy ins(%[[CAST]] : memref<?xf32>) outs(%[[CAST_0]] : memref<?xf32>)
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @contradicting_casts(%a: memref<4xf32>, %b: memref<5xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %b : memref<5xf32> to memref<?xf32>
  linalg.copy ins(%0 : memref<?xf32>) outs(%1 : memref<?xf32>)
  return
}

// CHECK-LABEL:   func.func @static_sizes_spread(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>, %[[ARG2:[^ ,:]+]]: tensor<?xf32>) -> tensor<?xf32> {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[ARG1]] : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = tensor.cast %[[ARG2]] : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.matvec ins(%[[ARG0]], %[[CAST]] : tensor<2x3xf32>, tensor<3xf32>) outs(%[[CAST_0]] : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:      %[[CAST_1:[^ ,:]+]] = tensor.cast %[[V0]] : tensor<2xf32> to tensor<?xf32>
// CHECK-NEXT:      return %[[CAST_1]] : tensor<?xf32>
// CHECK-NEXT:    }
func.func @static_sizes_spread(%a: tensor<2x3xf32>, %x: tensor<?xf32>, %y: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.matvec ins(%0, %x : tensor<?x?xf32>, tensor<?xf32>) outs(%y : tensor<?xf32>) -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL:   func.func @users_of_fill(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG3:[^ ,:]+]]: tensor<3x2xf32>) -> (f32, tensor<3x2xf32>, tensor<6xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[ARG3]] : tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG2]] {{[[]}}[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = linalg.fill ins(%[[ARG0]] : f32) outs(%[[COLLAPSED]] : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT:      return %[[ARG0]], %[[V0]], %[[V1]] : f32, tensor<3x2xf32>, tensor<6xf32>
// CHECK-NEXT:    }
func.func @users_of_fill(%s: f32, %i: index, %t: tensor<2x3xf32>, %u: tensor<3x2xf32>) -> (f32, tensor<3x2xf32>, tensor<6xf32>) {
  %0 = linalg.fill ins(%s : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = tensor.extract %0[%i, %i] : tensor<2x3xf32>
  %2 = linalg.transpose ins(%0 : tensor<2x3xf32>) outs(%u : tensor<3x2xf32>) permutation = [1, 0]
  %3 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %1, %2, %3 : f32, tensor<3x2xf32>, tensor<6xf32>
}

// CHECK-LABEL:   func.func @transposes_merge(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x4x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<4x2x3xf32>) -> tensor<4x2x3xf32> {
// CHECK-NEXT:      %[[TRANSPOSED:[^ ,:]+]] = linalg.transpose ins(%[[ARG0]] : tensor<2x3x4xf32>) outs(%[[ARG2]] : tensor<4x2x3xf32>) permutation = [2, 0, 1]
// CHECK-NEXT:      return %[[TRANSPOSED]] : tensor<4x2x3xf32>
// CHECK-NEXT:    }
func.func @transposes_merge(%t: tensor<2x3x4xf32>, %u: tensor<3x4x2xf32>, %w: tensor<4x2x3xf32>) -> tensor<4x2x3xf32> {
  %0 = linalg.transpose ins(%t : tensor<2x3x4xf32>) outs(%u : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%w : tensor<4x2x3xf32>) permutation = [1, 2, 0]
  return %1 : tensor<4x2x3xf32>
}

// CHECK-LABEL:   func.func @pack_round_trip(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x4xf32>, %[[ARG3:[^ ,:]+]]: tensor<8xf32>) -> tensor<8xf32> {
// CHECK-NEXT:      return %[[ARG1]] : tensor<8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @pack_round_trip(%s: f32, %t: tensor<8xf32>, %p: tensor<2x4xf32>, %u: tensor<8xf32>) -> tensor<8xf32> {
  %0 = linalg.pack %t padding_value(%s : f32) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %u : tensor<2x4xf32> -> tensor<8xf32>
  return %1 : tensor<8xf32>
}
