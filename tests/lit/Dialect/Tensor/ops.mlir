// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @new_tensors(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?x2xf32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = tensor.empty(%[[ARG0]]) : tensor<?x2xf32>
// CHECK-NEXT:      %[[SPLAT:[^ ,:]+]] = tensor.splat %[[ARG1]][%[[ARG0]]] : tensor<?x2xf32>
// CHECK-NEXT:      %[[FROM_ELEMENTS:[^ ,:]+]] = tensor.from_elements %[[ARG1]], %[[ARG1]] : tensor<1x2xf32>
// CHECK-NEXT:      %[[GENERATED:[^ ,:]+]] = tensor.generate %[[ARG0]] {
// CHECK-NEXT:      ^bb0(%[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:      } : tensor<?xf32>
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[FROM_ELEMENTS]] nofold low[%[[ARG0]], 0] high[1, 0] {
// CHECK-NEXT:      ^bb0(%[[ARG2]]: index, %[[ARG3:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:      } : tensor<1x2xf32> to tensor<?x2xf32>
// CHECK-NEXT:      %[[CONCAT:[^ ,:]+]] = tensor.concat dim(0) %[[V0]], %[[SPLAT]], %[[FROM_ELEMENTS]] : (tensor<?x2xf32>, tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
// CHECK-NEXT:      return %[[CONCAT]] : tensor<?x2xf32>
// CHECK-NEXT:    }
func.func @new_tensors(%n: index, %x: f32) -> tensor<?x2xf32> {
  %0 = tensor.empty(%n) : tensor<?x2xf32>
  %1 = tensor.splat %x[%n] : tensor<?x2xf32>
  %2 = tensor.from_elements %x, %x : tensor<1x2xf32>
  %3 = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %4 = tensor.pad %2 nofold low[%n, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<1x2xf32> to tensor<?x2xf32>
  %5 = tensor.concat dim(0) %0, %1, %2 : (tensor<?x2xf32>, tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
  return %5 : tensor<?x2xf32>
}

// CHECK-LABEL:   func.func @parts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x1xindex>, %[[ARG2:[^ ,:]+]]: index) -> tensor<4x6xf32> {
// CHECK-NEXT:      %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[ARG2]], %[[ARG2]]] : tensor<4x6xf32>
// CHECK-NEXT:      %[[INSERTED:[^ ,:]+]] = tensor.insert %[[EXTRACTED]] into %[[ARG0]][%[[ARG2]], %[[ARG2]]] : tensor<4x6xf32>
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[INSERTED]][%[[ARG2]], 0] [1, 3] [1, 2] : tensor<4x6xf32> to tensor<3xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[INSERTED]][0, %[[ARG2]]] [3, 1] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
// CHECK-NEXT:      %[[GATHER:[^ ,:]+]] = tensor.gather %[[INSERTED_SLICE]][%[[ARG1]]] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x6xf32>
// CHECK-NEXT:      %[[SCATTER:[^ ,:]+]] = tensor.scatter %[[GATHER]] into %[[INSERTED_SLICE]][%[[ARG1]]] scatter_dims([0]) unique : (tensor<3x6xf32>, tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<4x6xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.forall (%[[ARG3:[^ ,:]+]]) in (4) shared_outs(%[[ARG4:[^ ,:]+]] = %[[SCATTER]]) -> (tensor<4x6xf32>) {
// CHECK-NEXT:        scf.forall.in_parallel {
// CHECK-NEXT:          tensor.parallel_insert_slice %[[EXTRACTED_SLICE]] into %[[ARG4]][%[[ARG3]], 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : tensor<4x6xf32>
// CHECK-NEXT:    }
func.func @parts(%t: tensor<4x6xf32>, %at: tensor<3x1xindex>, %i: index) -> tensor<4x6xf32> {
  %x = tensor.extract %t[%i, %i] : tensor<4x6xf32>
  %0 = tensor.insert %x into %t[%i, %i] : tensor<4x6xf32>
  %row = tensor.extract_slice %0[%i, 0] [1, 3] [1, 2] : tensor<4x6xf32> to tensor<3xf32>
  %1 = tensor.insert_slice %row into %0[0, %i] [3, 1] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
  %rows = tensor.gather %1[%at] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x6xf32>
  %2 = tensor.scatter %rows into %1[%at] scatter_dims([0]) unique : (tensor<3x6xf32>, tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<4x6xf32>
  %3 = scf.forall (%j) in (4) shared_outs(%out = %2) -> tensor<4x6xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%j, 0] [1, 3] [1, 1] : tensor<3xf32> into tensor<4x6xf32>
    }
  }
  return %3 : tensor<4x6xf32>
}

// CHECK-LABEL:   func.func @shapes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xi32>, %[[ARG2:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[ARG0]] {{[[]}}[0], [1, 2]] output_shape [%[[ARG2]], 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[EXPANDED]] {{[[]}}[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = tensor.bitcast %[[COLLAPSED]] : tensor<?x3xf32> to tensor<?x3xui32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[V0]] : tensor<?x3xui32> to tensor<8x?xui32>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = tensor.reshape %[[CAST]](%[[ARG1]]) : (tensor<8x?xui32>, tensor<?xi32>) -> tensor<*xui32>
// CHECK-NEXT:      %[[RANK:[^ ,:]+]] = tensor.rank %[[RESHAPE]] : tensor<*xui32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[RESHAPE]], %[[ARG2]] : tensor<*xui32>
// CHECK-NEXT:      return %[[RANK]], %[[DIM]] : index, index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @shapes(%t: tensor<?x6xf32>, %shape: tensor<?xi32>, %n: index) -> (index, index) {
  %0 = tensor.expand_shape %t [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
  %2 = tensor.bitcast %1 : tensor<?x3xf32> to tensor<?x3xui32>
  %3 = tensor.cast %2 : tensor<?x3xui32> to tensor<8x?xui32>
  %4 = tensor.reshape %3(%shape) : (tensor<8x?xui32>, tensor<?xi32>) -> tensor<*xui32>
  %rank = tensor.rank %4 : tensor<*xui32>
  %size = tensor.dim %4, %n : tensor<*xui32>
  return %rank, %size : index, index
}
