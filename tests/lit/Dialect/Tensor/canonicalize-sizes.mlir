// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @size_of_any_new_version(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>, %[[ARG2:[^ ,:]+]]: vector<4xf32>) -> index {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:      return %[[DIM]] : index
// CHECK-NEXT:    }
func.func @size_of_any_new_version(%t: tensor<?xf32>, %other: tensor<?xf32>, %v: vector<4xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0] : vector<4xf32>, tensor<?xf32>
  %1 = linalg.exp ins(%other : tensor<?xf32>) outs(%0 : tensor<?xf32>) -> tensor<?xf32>
  %2 = bufferization.materialize_in_destination %other in %1 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %2, %c0 : tensor<?xf32>
  return %size : index
}

// No elements pass through, so nothing says that %n is the first size of %t.
// CHECK-LABEL:   func.func @size_beside_a_zero(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x0xf32>, %[[ARG1:[^ ,:]+]]: index) -> (tensor<?x0xf32>, tensor<?x1x0xf32>) {
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG0]] {{[[]}}[0, 1]] : tensor<?x0xf32> into tensor<?xf32>
// CHECK-NEXT:      %[[EXPANDED:[^ ,:]+]] = tensor.expand_shape %[[COLLAPSED]] {{[[]}}[0, 1]] output_shape [%[[ARG1]], 0] : tensor<?xf32> into tensor<?x0xf32>
// CHECK-NEXT:      %[[EXPANDED_0:[^ ,:]+]] = tensor.expand_shape %[[COLLAPSED]] {{[[]}}[0, 1, 2]] output_shape [%[[ARG1]], 1, 0] : tensor<?xf32> into tensor<?x1x0xf32>
// CHECK-NEXT:      return %[[EXPANDED]], %[[EXPANDED_0]] : tensor<?x0xf32>, tensor<?x1x0xf32>
// CHECK-NEXT:    }
func.func @size_beside_a_zero(%t: tensor<?x0xf32>, %n: index) -> (tensor<?x0xf32>, tensor<?x1x0xf32>) {
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<?x0xf32> into tensor<?xf32>
  %0 = tensor.expand_shape %flat [[0, 1]] output_shape [%n, 0] : tensor<?xf32> into tensor<?x0xf32>
  %1 = tensor.expand_shape %flat [[0, 1, 2]] output_shape [%n, 1, 0] : tensor<?xf32> into tensor<?x1x0xf32>
  return %0, %1 : tensor<?x0xf32>, tensor<?x1x0xf32>
}

// CHECK-LABEL:   func.func @borders_that_cancel(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<4xf32> {
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[-1] high[1] {
// CHECK-NEXT:      ^bb0(%[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:      } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:      return %[[PADDED]] : tensor<4xf32>
// CHECK-NEXT:    }
func.func @borders_that_cancel(%t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %0 = tensor.pad %t low[-1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL:   func.func @output_is_cast_first(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>) -> tensor<6xf32> {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[ARG1]] : tensor<?xf32> to tensor<6xf32>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = tensor.cast %[[ARG0]] : tensor<?xf32> to tensor<6xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = linalg.exp ins(%[[CAST_0]] : tensor<6xf32>) outs(%[[CAST]] : tensor<6xf32>) -> tensor<6xf32>
// CHECK-NEXT:      return %[[V0]] : tensor<6xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @output_is_cast_first(%a: tensor<?xf32>, %out: tensor<?xf32>) -> tensor<6xf32> {
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}
