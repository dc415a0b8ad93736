// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x?xi8>) -> (tensor<?x5xi8>, tensor<?x?xi8>) {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[ARG0]] : tensor<4x?xi8> to tensor<?x5xi8>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = tensor.cast %[[ARG0]] : tensor<4x?xi8> to tensor<4x7xi8>
// CHECK-NEXT:      %[[CAST_1:[^ ,:]+]] = tensor.cast %[[CAST_0]] : tensor<4x7xi8> to tensor<?x?xi8>
// CHECK-NEXT:      return %[[CAST]], %[[CAST_1]] : tensor<?x5xi8>, tensor<?x?xi8>
// CHECK-NEXT:    }
func.func @casts(%t: tensor<4x?xi8>) -> (tensor<?x5xi8>, tensor<?x?xi8>) {
  %0 = tensor.cast %t : tensor<4x?xi8> to tensor<?x?xi8>
  %1 = tensor.cast %0 : tensor<?x?xi8> to tensor<?x5xi8>
  // The type in the middle checks a size, so it stays.
  %2 = tensor.cast %t : tensor<4x?xi8> to tensor<4x7xi8>
  %3 = tensor.cast %2 : tensor<4x7xi8> to tensor<?x?xi8>
  return %1, %3 : tensor<?x5xi8>, tensor<?x?xi8>
}

// CHECK-LABEL:   func.func @sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x?xi8>, %[[ARG1:[^ ,:]+]]: index) -> (tensor<?x?xi8>, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = tensor.empty(%[[ARG1]]) : tensor<3x?xi8>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[V0]] : tensor<3x?xi8> to tensor<?x?xi8>
// CHECK-NEXT:      return %[[CAST]], %[[ARG1]], %[[ARG1]] : tensor<?x?xi8>, index, index
// CHECK-NEXT:    }
func.func @sizes(%t: tensor<?x?xi8>, %n: index) -> (tensor<?x?xi8>, index, index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %empty = tensor.empty(%c3, %n) : tensor<?x?xi8>
  %0 = tensor.dim %empty, %c1 : tensor<?x?xi8>
  %row = tensor.extract_slice %t[0, 0] [1, %n] [1, 1] : tensor<?x?xi8> to tensor<1x?xi8>
  %1 = tensor.dim %row, %c1 : tensor<1x?xi8>
  return %empty, %0, %1 : tensor<?x?xi8>, index, index
}

// CHECK-LABEL:   func.func @elements(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[C9:[^ ,:]+]] = arith.constant 9 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[1, 9]> : tensor<2xindex>
// CHECK-NEXT:      %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[CST]][%[[C9]]] : tensor<2xindex>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : index
// CHECK-NEXT:      return %[[C9]], %[[EXTRACTED]], %[[V0]] : index, index, index
// CHECK-NEXT:    }
func.func @elements(%i: index) -> (index, index, index) {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %pair = tensor.from_elements %c1, %c9 : tensor<2xindex>
  %0 = tensor.extract %pair[%c1] : tensor<2xindex>
  %1 = tensor.extract %pair[%c9] : tensor<2xindex>
  %squares = tensor.generate {
  ^bb0(%j: index):
    %square = arith.muli %j, %j : index
    tensor.yield %square : index
  } : tensor<8xindex>
  %2 = tensor.extract %squares[%i] : tensor<8xindex>
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL:   func.func @slices(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8xi8>, %[[ARG1:[^ ,:]+]]: tensor<?xi8>, %[[ARG2:[^ ,:]+]]: index) -> (tensor<?xi8>, tensor<?xi8>, tensor<8xi8>) {
// CHECK-NEXT:      %[[C9:[^ ,:]+]] = arith.constant 9 : index
// CHECK-NEXT:      %[[EXTRACTED_SLICE:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][2] [2] [1] : tensor<8xi8> to tensor<2xi8>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<2xi8> to tensor<?xi8>
// CHECK-NEXT:      %[[EXTRACTED_SLICE_0:[^ ,:]+]] = tensor.extract_slice %[[ARG0]][%[[C9]]] [%[[ARG2]]] [1] : tensor<8xi8> to tensor<?xi8>
// CHECK-NEXT:      return %[[CAST]], %[[EXTRACTED_SLICE_0]], %[[ARG0]] : tensor<?xi8>, tensor<?xi8>, tensor<8xi8>
// CHECK-NEXT:    }
func.func @slices(%t: tensor<8xi8>, %s: tensor<?xi8>, %n: index) -> (tensor<?xi8>, tensor<?xi8>, tensor<8xi8>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %0 = tensor.extract_slice %t[%c2] [%c2] [1] : tensor<8xi8> to tensor<?xi8>
  // In static form this would not verify.
  %1 = tensor.extract_slice %t[%c9] [%n] [1] : tensor<8xi8> to tensor<?xi8>
  %part = tensor.extract_slice %t[1] [%n] [1] : tensor<8xi8> to tensor<?xi8>
  %2 = tensor.insert_slice %part into %t[1] [%n] [1] : tensor<?xi8> into tensor<8xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<8xi8>
}

// CHECK-LABEL:   func.func @padding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xi8>, %[[ARG1:[^ ,:]+]]: i8) -> tensor<?xi8> {
// CHECK-NEXT:      %[[PADDED:[^ ,:]+]] = tensor.pad %[[ARG0]] low[2] high[1] {
// CHECK-NEXT:      ^bb0(%[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        tensor.yield %[[ARG1]] : i8
// CHECK-NEXT:      } : tensor<3xi8> to tensor<6xi8>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[PADDED]] : tensor<6xi8> to tensor<?xi8>
// CHECK-NEXT:      return %[[CAST]] : tensor<?xi8>
// CHECK-NEXT:    }
func.func @padding(%t: tensor<3xi8>, %x: i8) -> tensor<?xi8> {
  %c2 = arith.constant 2 : index
  %0 = tensor.pad %t low[%c2] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<3xi8> to tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL:   func.func @reshapes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x4xi8>) -> (tensor<24xi8>, tensor<2x2xi8>) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<{{[[]}}[1, 2], [3, 4]]> : tensor<2x2xi8>
// CHECK-NEXT:      %[[COLLAPSED:[^ ,:]+]] = tensor.collapse_shape %[[ARG0]] {{[[]}}[0, 1, 2]] : tensor<2x3x4xi8> into tensor<24xi8>
// CHECK-NEXT:      return %[[COLLAPSED]], %[[CST]] : tensor<24xi8>, tensor<2x2xi8>
// CHECK-NEXT:    }
func.func @reshapes(%t: tensor<2x3x4xi8>) -> (tensor<24xi8>, tensor<2x2xi8>) {
  %0 = tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x3x4xi8> into tensor<6x4xi8>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<6x4xi8> into tensor<24xi8>
  %c = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %2 = tensor.expand_shape %c [[0, 1]] output_shape [2, 2] : tensor<4xi8> into tensor<2x2xi8>
  return %1, %2 : tensor<24xi8>, tensor<2x2xi8>
}

// CHECK-LABEL:   func.func @inserted(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi8>, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      return %[[ARG1]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @inserted(%t: tensor<4xi8>, %x: i8) -> i8 {
  %c1 = arith.constant 1 : index
  %updated = tensor.insert %x into %t[%c1] : tensor<4xi8>
  %0 = tensor.extract %updated[%c1] : tensor<4xi8>
  return %0 : i8
}
