// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

!matrix = tensor<4x4xf32>

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> ()>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d2, d0)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d2)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<(d0, d1, d2) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP6:[^ ,:]+]] = affine_map<(d0, d1) -> (d1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @generic(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<4x4xf32>, %[[ARG2:[^ ,:]+]]: tensor<4xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.generic {doc = "scaled row sums", indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "reduction"]} ins(%[[ARG0]], %[[ARG1]] : f32, tensor<4x4xf32>) outs(%[[ARG2]] : tensor<4xf32>) attrs =  {tag} {
// CHECK-NEXT:      ^bb0(%[[IN:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = linalg.index 1 : index
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = math.fma %[[IN]], %[[IN_0]], %[[OUT]] : f32
// CHECK-NEXT:        linalg.yield %[[V2]] : f32
// CHECK-NEXT:      } -> tensor<4xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @generic(%s: f32, %m: !matrix, %v: tensor<4xf32>) {
  %0 = linalg.generic {doc = "scaled row sums", iterator_types = ["parallel", "reduction"],
      indexing_maps = [affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>]}
      ins(%s, %m : f32, !matrix) outs(%v : tensor<4xf32>) attrs = {tag} {
  ^bb0(%scale: f32, %x: f32, %sum: f32):
    %j = linalg.index 1 : index
    %next = math.fma %scale, %x, %sum : f32
    linalg.yield %next : f32
  } -> tensor<4xf32>
  return
}

// CHECK-LABEL:   func.func @short_and_long_bodies(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<4xf32>) {
// CHECK-NEXT:      %[[MAPPED:[^ ,:]+]] = linalg.map { arith.subf } ins(%[[ARG0]], %[[ARG0]] : tensor<4x4xf32>, tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>)
// CHECK-NEXT:      %[[MAPPED_0:[^ ,:]+]] = linalg.map ins(%[[ARG0]], %[[ARG0]] : tensor<4x4xf32>, tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>)
// CHECK-NEXT:        (%[[IN:[^ ,:]+]]: f32, %[[IN_1:[^ ,:]+]]: f32, %[[INIT:[^ ,:]+]]: f32) {
// CHECK-NEXT:          %[[V0:[^ ,:]+]] = arith.subf %[[IN_1]], %[[IN]] : f32
// CHECK-NEXT:          linalg.yield %[[V0]] : f32
// CHECK-NEXT:        }
// CHECK-NEXT:      %[[REDUCED:[^ ,:]+]] = linalg.reduce { arith.maximumf {fastmath = #arith.fastmath<nnan>} } ins(%[[ARG0]] : tensor<4x4xf32>) outs(%[[ARG1]] : tensor<4xf32>) dimensions = [0]
// CHECK-NEXT:      %[[TRANSPOSED:[^ ,:]+]] = linalg.transpose ins(%[[ARG0]] : tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) permutation = [1, 0]
// CHECK-NEXT:      %[[BROADCASTED:[^ ,:]+]] = linalg.broadcast ins(%[[ARG1]] : tensor<4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) dimensions = [1]
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @short_and_long_bodies(%m: !matrix, %v: tensor<4xf32>) {
  %0 = linalg.map { arith.subf } ins(%m, %m : !matrix, !matrix) outs(%m : !matrix)
  %1 = linalg.map ins(%m, %m : !matrix, !matrix) outs(%m : !matrix) (%a: f32, %b: f32, %old: f32) {
    %swapped = arith.subf %b, %a : f32
    linalg.yield %swapped : f32
  }
  %2 = linalg.reduce { arith.maximumf {fastmath = #arith.fastmath<nnan>} } ins(%m : !matrix) outs(%v : tensor<4xf32>) dimensions = [0]
  %3 = linalg.transpose ins(%m : !matrix) outs(%m : !matrix) permutation = [1, 0]
  %4 = linalg.broadcast ins(%v : tensor<4xf32>) outs(%m : !matrix) dimensions = [1]
  return
}

// CHECK-LABEL:   func.func @given_maps(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x4xf32>, %[[ARG1:[^ ,:]+]]: tensor<4xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.matmul ins(%[[ARG0]], %[[ARG0]] : tensor<4x4xf32>, tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = linalg.matmul indexing_maps = [#[[$MAP3]], #[[$MAP4]], #[[$MAP5]]] ins(%[[ARG0]], %[[ARG1]] : tensor<4x4xf32>, tensor<4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = linalg.contract indexing_maps = [#[[$MAP1]], #[[$MAP2]], #[[$MAP6]]] ins(%[[ARG0]], %[[ARG1]] : tensor<4x4xf32>, tensor<4xf32>) outs(%[[ARG1]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%[[ARG0]] : tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @given_maps(%m: !matrix, %v: tensor<4xf32>) {
  %0 = linalg.matmul ins(%m, %m : !matrix, !matrix) outs(%m : !matrix) -> !matrix
  %1 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%m, %v : !matrix, tensor<4xf32>) outs(%m : !matrix) -> !matrix
  %2 = linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>]
      ins(%m, %v : !matrix, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  %3 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%m : !matrix) outs(%m : !matrix) -> !matrix
  return
}

// CHECK-LABEL:   func.func @layouts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: tensor<4x4xf32>, %[[ARG3:[^ ,:]+]]: tensor<?x2x3x?xf32>, %[[ARG4:[^ ,:]+]]: tensor<2x3x3x5xf32>, %[[ARG5:[^ ,:]+]]: tensor<6x6x5x2xf32>) {
// CHECK-NEXT:      %[[PACK:[^ ,:]+]] = linalg.pack %[[ARG2]] padding_value(%[[ARG0]] : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [3, %[[ARG1]]] into %[[ARG3]] : tensor<4x4xf32> -> tensor<?x2x3x?xf32>
// CHECK-NEXT:      %[[UNPACK:[^ ,:]+]] = linalg.unpack %[[PACK]] outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [3, %[[ARG1]]] into %[[ARG2]] : tensor<?x2x3x?xf32> -> tensor<4x4xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.softmax dimension(1) ins(%[[ARG2]] : tensor<4x4xf32>) outs(%[[ARG2]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = linalg.winograd_filter_transform fmr(F_4_3) ins(%[[ARG4]] : tensor<2x3x3x5xf32>) outs(%[[ARG5]] : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @layouts(%s: f32, %n: index, %m: !matrix, %p: tensor<?x2x3x?xf32>, %f: tensor<2x3x3x5xf32>, %w: tensor<6x6x5x2xf32>) {
  %0 = linalg.pack %m padding_value(%s : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [3, %n] into %p : !matrix -> tensor<?x2x3x?xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [3, %n] into %m : tensor<?x2x3x?xf32> -> !matrix
  %2 = linalg.softmax dimension(1) ins(%m : !matrix) outs(%m : !matrix) -> !matrix
  %3 = linalg.winograd_filter_transform fmr(F_4_3) ins(%f : tensor<2x3x3x5xf32>) outs(%w : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}
