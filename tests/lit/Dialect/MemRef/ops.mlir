// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

memref.global "private" constant @table : memref<2xi16> = dense<[3, 5]> {alignment = 8 : i64}
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1)[s0] -> (d0 * s0 + d1)>
// CHECK-NEXT:  module {
// CHECK-NEXT:    memref.global "private" constant @table : memref<2xi16> = dense<[3, 5]> {alignment = 8 : i64}
// CHECK-LABEL:   memref.global @scratch
// CHECK-SAME:      : memref<4x4xf32> = uninitialized
// CHECK-NEXT:    memref.global "nested" @elsewhere : memref<f64>
memref.global @scratch : memref<4x4xf32> = uninitialized
memref.global "nested" @elsewhere : memref<f64>

// CHECK-LABEL:   func.func @allocation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) {alignment = 64 : i64} : memref<?xf32>
// CHECK-NEXT:      %[[ALLOC_0:[^ ,:]+]] = memref.alloc()[%[[ARG0]]] : memref<4xf32, strided<[1], offset: ?>, 2>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.realloc %[[ALLOC]](%[[ARG0]]) : memref<?xf32> to memref<?xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = memref.realloc %[[V0]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:      memref.dealloc %[[V1]] : memref<8xf32>
// CHECK-NEXT:      memref.alloca_scope  {
// CHECK-NEXT:        %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<i1>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = memref.alloca_scope  -> (f32) {
// CHECK-NEXT:        memref.alloca_scope.return %[[ARG1]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = memref.get_global @table : memref<2xi16>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @allocation(%n: index, %x: f32) {
  %heap = memref.alloc(%n) {alignment = 64} : memref<?xf32>
  %offset = memref.alloc()[%n] : memref<4xf32, strided<[1], offset: ?>, 2>
  %grown = memref.realloc %heap(%n) : memref<?xf32> to memref<?xf32>
  %fixed = memref.realloc %grown : memref<?xf32> to memref<8xf32>
  memref.dealloc %fixed : memref<8xf32>
  memref.alloca_scope {
    %stack = memref.alloca() : memref<i1>
  }
  %kept = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %x : f32
  }
  %table = memref.get_global @table : memref<2xi16>
  return
}

// CHECK-LABEL:   func.func @access(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x4xf32>, %[[ARG1:[^ ,:]+]]: memref<i32>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG2]], %[[ARG2]]] {nontemporal = true} : memref<?x4xf32>
// CHECK-NEXT:      memref.store %[[V0]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] : memref<?x4xf32>
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[ARG0]] : memref<?x4xf32> to memref<?x4xf32>
// CHECK-NEXT:      memref.prefetch %[[ARG0]][%[[ARG2]], %[[ARG2]]], write, locality<3>, instr : memref<?x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = memref.atomic_rmw maximumf %[[V0]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] : (f32, memref<?x4xf32>) -> f32
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = memref.generic_atomic_rmw %[[ARG0]][%[[ARG2]], %[[ARG2]]] : memref<?x4xf32> {
// CHECK-NEXT:      ^bb0(%[[ARG3:[^ ,:]+]]: f32):
// CHECK-NEXT:        memref.atomic_yield %[[ARG3]] : f32
// CHECK-NEXT:      } {note}
// CHECK-NEXT:      memref.dma_start %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG0]][%[[ARG2]], %[[ARG2]]], %[[ARG2]], %[[ARG1]][], %[[ARG2]], %[[ARG2]] : memref<?x4xf32>, memref<?x4xf32>, memref<i32>
// CHECK-NEXT:      memref.dma_wait %[[ARG1]][], %[[ARG2]] : memref<i32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @access(%m: memref<?x4xf32>, %tag: memref<i32>, %i: index) {
  %x = memref.load %m[%i, %i] {nontemporal = true} : memref<?x4xf32>
  memref.store %x, %m[%i, %i] {nontemporal = false} : memref<?x4xf32>
  memref.copy %m, %m : memref<?x4xf32> to memref<?x4xf32>
  memref.prefetch %m[%i, %i], write, locality<3>, instr : memref<?x4xf32>
  %old = memref.atomic_rmw maximumf %x, %m[%i, %i] : (f32, memref<?x4xf32>) -> f32
  %new = memref.generic_atomic_rmw %m[%i, %i] : memref<?x4xf32> {
  ^bb0(%current: f32):
    memref.atomic_yield %current : f32
  } {note}
  memref.dma_start %m[%i, %i], %m[%i, %i], %i, %tag[], %i, %i : memref<?x4xf32>, memref<?x4xf32>, memref<i32>
  memref.dma_wait %tag[], %i : memref<i32>
  return
}

// CHECK-LABEL:   func.func @queries(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: memref<*xf32>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim {note} %[[ARG1]], %[[ARG2]] : memref<*xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.rank %[[ARG1]] : memref<*xf32>
// CHECK-NEXT:      %[[INTPTR:[^ ,:]+]] = memref.extract_aligned_pointer_as_index %[[ARG1]] : memref<*xf32> -> index
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[BASE_BUFFER_0:[^ ,:]+]], %[[OFFSET_1:[^ ,:]+]] = memref.extract_strided_metadata %[[BASE_BUFFER]] : memref<f32> -> memref<f32>, index
// CHECK-NEXT:      %[[ASSUME_ALIGN:[^ ,:]+]] = memref.assume_alignment %[[ARG0]], 16 : memref<?xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = memref.distinct_objects %[[ARG0]], %[[BASE_BUFFER]] : memref<?xf32>, memref<f32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @queries(%m: memref<?xf32>, %u: memref<*xf32>, %i: index) {
  %size = memref.dim {note} %u, %i : memref<*xf32>
  %rank = memref.rank %u : memref<*xf32>
  %address = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %parts:4 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %scalar:2 = memref.extract_strided_metadata %parts#0 : memref<f32> -> memref<f32>, index
  %aligned = memref.assume_alignment %m, 16 : memref<?xf32>
  %apart:2 = memref.distinct_objects %m, %parts#0 : memref<?xf32>, memref<f32>
  return
}

// CHECK-LABEL:   func.func @views(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<6x8xf32>, %[[ARG1:[^ ,:]+]]: memref<?xi8>, %[[ARG2:[^ ,:]+]]: memref<1xindex>, %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG0]] : memref<6x8xf32> to memref<?x8xf32, #[[$MAP]]>
// CHECK-NEXT:      %[[MEMSPACECAST:[^ ,:]+]] = memref.memory_space_cast %[[ARG0]] : memref<6x8xf32> to memref<6x8xf32, 3>
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [%[[ARG3]]], sizes: [4], strides: [2] : memref<6x8xf32> to memref<4xf32, strided<[2], offset: ?>>
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][2, 1] [1, %[[ARG3]]] [1, 2] : memref<6x8xf32> to memref<?xf32, strided<[2], offset: 17>>
// CHECK-NEXT:      %[[SUBVIEW_0:[^ ,:]+]] = memref.subview %[[ARG0]][0, 0] [1, 1] [1, 1] : memref<6x8xf32> to memref<1xf32, strided<[8]>>
// CHECK-NEXT:      %[[VIEW:[^ ,:]+]] = memref.view %[[ARG1]][%[[ARG3]]][%[[ARG3]]] : memref<?xi8> to memref<2x?xf64>
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = memref.transpose %[[ARG0]] (d0, d1) -> (d1, d0) : memref<6x8xf32> to memref<8x6xf32, strided<[1, 8]>>
// CHECK-NEXT:      %[[RESHAPE:[^ ,:]+]] = memref.reshape %[[ARG0]](%[[ARG2]]) : (memref<6x8xf32>, memref<1xindex>) -> memref<?xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[SUBVIEW]] {{[[]}}[0, 1]] output_shape [%[[ARG3]], 3] : memref<?xf32, strided<[2], offset: 17>> into memref<?x3xf32, strided<[6, 2], offset: 17>>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[EXPAND_SHAPE]] {{[[]}}[0, 1]] : memref<?x3xf32, strided<[6, 2], offset: 17>> into memref<?xf32, strided<[2], offset: 17>>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE_1:[^ ,:]+]] = memref.collapse_shape %[[SUBVIEW_0]] [] : memref<1xf32, strided<[8]>> into memref<f32, strided<[]>>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @views(%m: memref<6x8xf32>, %bytes: memref<?xi8>, %shape: memref<1xindex>, %i: index) {
  %0 = memref.cast %m : memref<6x8xf32> to memref<?x8xf32, affine_map<(i, j)[s] -> (i * s + j)>>
  %1 = memref.memory_space_cast %m : memref<6x8xf32> to memref<6x8xf32, 3>
  %2 = memref.reinterpret_cast %m to offset: [%i], sizes: [4], strides: [2] : memref<6x8xf32> to memref<4xf32, strided<[2], offset: ?>>
  %row = memref.subview %m[2, 1] [1, %i] [1, 2] : memref<6x8xf32> to memref<?xf32, strided<[2], offset: 17>>
  %first = memref.subview %m[0, 0] [1, 1] [1, 1] : memref<6x8xf32> to memref<1xf32, strided<[8]>>
  %3 = memref.view %bytes[%i][%i] : memref<?xi8> to memref<2x?xf64>
  %4 = memref.transpose %m (i, j) -> (j, i) : memref<6x8xf32> to memref<8x6xf32, strided<[1, 8]>>
  %5 = memref.reshape %m(%shape) : (memref<6x8xf32>, memref<1xindex>) -> memref<?xf32>
  %6 = memref.expand_shape %row [[0, 1]] output_shape [%i, 3] : memref<?xf32, strided<[2], offset: 17>> into memref<?x3xf32, strided<[6, 2], offset: 17>>
  %7 = memref.collapse_shape %6 [[0, 1]] : memref<?x3xf32, strided<[6, 2], offset: 17>> into memref<?xf32, strided<[2], offset: 17>>
  %8 = memref.collapse_shape %first [] : memref<1xf32, strided<[8]>> into memref<f32, strided<[]>>
  return
}
