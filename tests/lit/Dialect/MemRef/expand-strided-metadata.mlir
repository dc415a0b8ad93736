// RUN: pyopt %s --expand-strided-metadata | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 8 + 1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 2)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<()[s0] -> (s0 floordiv 6)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<()[s0] -> (s0 floordiv 2)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 3)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 4)>
// CHECK-NEXT:  #[[$MAP6:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 5)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @slice_of_slice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x8xf32>, %[[ARG1:[^ ,:]+]]: index) -> memref<2xf32, strided<[3], offset: ?>> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]]:2, %[[STRIDES:[^ ,:]+]]:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x8xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG1]]]
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[V0]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [%[[V1]]], sizes: [2], strides: [3] : memref<f32> to memref<2xf32, strided<[3], offset: ?>>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<2xf32, strided<[3], offset: ?>>
// CHECK-NEXT:    }
func.func @slice_of_slice(%m: memref<?x8xf32>, %i: index) -> memref<2xf32, strided<[3], offset: ?>> {
  %row = memref.subview %m[%i, 1] [1, 6] [1, 1] : memref<?x8xf32> to memref<6xf32, strided<[1], offset: ?>>
  %0 = memref.subview %row[2] [2] [3] : memref<6xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[3], offset: ?>>
  return %0 : memref<2xf32, strided<[3], offset: ?>>
}

// CHECK-LABEL:   func.func @one_unknown_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index) -> memref<2x?x3xf32> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP2]]()[%[[SIZES]]]
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = affine.apply #[[$MAP3]]()[%[[SIZES]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [0], sizes: [2, %[[V0]], 3], strides: [%[[V1]], 3, 1] : memref<f32> to memref<2x?x3xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<2x?x3xf32>
// CHECK-NEXT:    }
func.func @one_unknown_size(%m: memref<?xf32>, %n: index) -> memref<2x?x3xf32> {
  %0 = memref.expand_shape %m [[0, 1, 2]] output_shape [2, %n, 3] : memref<?xf32> into memref<2x?x3xf32>
  return %0 : memref<2x?x3xf32>
}

// The total does not tell the two sizes, so they come from the op.
// CHECK-LABEL:   func.func @two_unknown_sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> memref<?x?x3xf32> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP4]]()[%[[ARG2]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [0], sizes: [%[[ARG1]], %[[ARG2]], 3], strides: [%[[V0]], 3, 1] : memref<f32> to memref<?x?x3xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<?x?x3xf32>
// CHECK-NEXT:    }
func.func @two_unknown_sizes(%m: memref<?xf32>, %a: index, %b: index) -> memref<?x?x3xf32> {
  %0 = memref.expand_shape %m [[0, 1, 2]] output_shape [%a, %b, 3] : memref<?xf32> into memref<?x?x3xf32>
  return %0 : memref<?x?x3xf32>
}

// CHECK-LABEL:   func.func @collapse(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x4x?xf32>) -> memref<?x?xf32> {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]]:3, %[[STRIDES:[^ ,:]+]]:3 = memref.extract_strided_metadata %[[ARG0]] : memref<?x4x?xf32> -> memref<f32>, index, index, index, index, index, index, index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP5]]()[%[[SIZES]]#0]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[BASE_BUFFER]] to offset: [0], sizes: [%[[V0]], %[[SIZES]]#2], strides: [%[[STRIDES]]#1, 1] : memref<f32> to memref<?x?xf32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]] : memref<?x?xf32>
// CHECK-NEXT:    }
func.func @collapse(%m: memref<?x4x?xf32>) -> memref<?x?xf32> {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<?x4x?xf32> into memref<?x?xf32>
  return %0 : memref<?x?xf32>
}

// CHECK-LABEL:   func.func @allocation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (memref<f32>, index, index) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) : memref<2x?x5xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP6]]()[%[[ARG0]]]
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ALLOC]] to offset: [0], sizes: [], strides: [] : memref<2x?x5xf32> to memref<f32>
// CHECK-NEXT:      return %[[REINTERPRET_CAST]], %[[ARG0]], %[[V0]] : memref<f32>, index, index
// CHECK-NEXT:    }
func.func @allocation(%n: index) -> (memref<f32>, index, index) {
  %m = memref.alloc(%n) : memref<2x?x5xf32>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %m : memref<2x?x5xf32> -> memref<f32>, index, index, index, index, index, index, index
  return %base, %sizes#1, %strides#0 : memref<f32>, index, index
}

// A subview keeps the address and changes the offset. A view moves the address.
// CHECK-LABEL:   func.func @addresses(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<64xi8>, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<64xi8> -> index
// CHECK-NEXT:      %[[VIEW:[^ ,:]+]] = memref.view %[[ARG0]][%[[ARG1]]][] : memref<64xi8> to memref<2xf32>
// CHECK-NEXT:      %[[INTPTR_0:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[VIEW]] : memref<2xf32> -> index
// CHECK-NEXT:      return %[[INTPTR]], %[[INTPTR_0]] : index, index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @addresses(%m: memref<64xi8>, %i: index) -> (index, index) {
  %slice = memref.subview %m[8] [8] [1] : memref<64xi8> to memref<8xi8, strided<[1], offset: 8>>
  %0 = memref.extract_aligned_pointer_as_index %slice : memref<8xi8, strided<[1], offset: 8>> -> index
  %view = memref.view %m[%i][] : memref<64xi8> to memref<2xf32>
  %1 = memref.extract_aligned_pointer_as_index %view : memref<2xf32> -> index
  return %0, %1 : index, index
}
