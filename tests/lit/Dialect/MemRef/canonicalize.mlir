// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 + s0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @alloc_constant_sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (memref<?x?xf32>, memref<?xf32>) {
// CHECK-NEXT:      %[[C_3:[^ ,:]+]] = arith.constant -3 : index
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[ARG0]]) {alignment = 16 : i64} : memref<?x3xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ALLOC]] : memref<?x3xf32> to memref<?x?xf32>
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca(%[[C_3]]) : memref<?xf32>
// CHECK-NEXT:      return %[[CAST]], %[[ALLOCA]] : memref<?x?xf32>, memref<?xf32>
// CHECK-NEXT:    }
func.func @alloc_constant_sizes(%n: index) -> (memref<?x?xf32>, memref<?xf32>) {
  %c3 = arith.constant 3 : index
  %negative = arith.constant -3 : index
  %0 = memref.alloc(%n, %c3) {alignment = 16} : memref<?x?xf32>
  %1 = memref.alloca(%negative) : memref<?xf32>
  return %0, %1 : memref<?x?xf32>, memref<?xf32>
}

// A buffer that is stored somewhere may be read through that.
// CHECK-LABEL:   func.func @alloc_unread(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: memref<memref<f32>>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<f32>
// CHECK-NEXT:      memref.store %[[ALLOC]], %[[ARG1]][] : memref<memref<f32>>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @alloc_unread(%x: f32, %holder: memref<memref<f32>>) {
  %0 = memref.alloc() : memref<f32>
  memref.store %x, %0[] : memref<f32>
  memref.dealloc %0 : memref<f32>
  %1 = memref.alloc() : memref<f32>
  memref.store %1, %holder[] : memref<memref<f32>>
  return
}

// CHECK-LABEL:   func.func @scope_without_buffers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<f32>) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.load %[[ARG0]][] : memref<f32>
// CHECK-NEXT:      memref.store %[[V0]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @scope_without_buffers(%m: memref<f32>) -> f32 {
  %0 = memref.alloca_scope -> f32 {
    %x = memref.load %m[] : memref<f32>
    memref.alloca_scope.return %x : f32
  }
  memref.store %0, %m[] : memref<f32>
  return %0 : f32
}

// Only the scope that ends with the function can go.
// CHECK-LABEL:   func.func @scope_with_buffers(
// CHECK-SAME:      ) {
// CHECK-NEXT:      memref.alloca_scope  {
// CHECK-NEXT:        %[[ALLOCA_0:[^ ,:]+]] = memref.alloca() : memref<f32>
// CHECK-NEXT:        "test.sink"(%[[ALLOCA_0]]) : (memref<f32>) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<i32>
// CHECK-NEXT:      "test.sink"(%[[ALLOCA]]) : (memref<i32>) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @scope_with_buffers() {
  memref.alloca_scope {
    %0 = memref.alloca() : memref<f32>
    "test.sink"(%0) : (memref<f32>) -> ()
  }
  memref.alloca_scope {
    %0 = memref.alloca() : memref<i32>
    "test.sink"(%0) : (memref<i32>) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @scope_hoists(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[ALLOCA:[^ ,:]+]] = memref.alloca(%[[ARG1]]) : memref<?xf32>
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        memref.alloca_scope  {
// CHECK-NEXT:          %[[V0:[^ ,:]+]] = "test.source"(%[[ALLOCA]]) : (memref<?xf32>) -> index
// CHECK-NEXT:          %[[ALLOCA_0:[^ ,:]+]] = memref.alloca(%[[V0]]) : memref<?xi32>
// CHECK-NEXT:          "test.sink"(%[[ALLOCA_0]]) : (memref<?xi32>) -> ()
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @scope_hoists(%c: i1, %n: index) {
  scf.if %c {
    memref.alloca_scope {
      %0 = memref.alloca(%n) : memref<?xf32>
      %size = "test.source"(%0) : (memref<?xf32>) -> index
      %1 = memref.alloca(%size) : memref<?xi32>
      "test.sink"(%1) : (memref<?xi32>) -> ()
    }
  }
  return
}

// CHECK-LABEL:   func.func @accesses_skip_casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>, %[[ARG1:[^ ,:]+]]: memref<*xf32>, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG1]] : memref<*xf32> to memref<?xf32>
// CHECK-NEXT:      memref.store %[[ARG3]], %[[ARG0]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:      memref.prefetch %[[ARG0]][%[[ARG2]]], read, locality<0>, data : memref<4xf32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.atomic_rmw addf %[[ARG3]], %[[ARG0]][%[[ARG2]]] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT:      memref.dma_start %[[ARG0]][%[[ARG2]]], %[[CAST]][%[[ARG2]]], %[[ARG2]], %[[ARG0]][%[[ARG2]]] : memref<4xf32>, memref<?xf32>, memref<4xf32>
// CHECK-NEXT:      memref.dma_wait %[[ARG0]][%[[ARG2]]], %[[ARG2]] : memref<4xf32>
// CHECK-NEXT:      memref.copy %[[ARG0]], %[[CAST]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = memref.load %[[CAST]][%[[ARG2]]] : memref<?xf32>
// CHECK-NEXT:      memref.dealloc %[[ARG0]] : memref<4xf32>
// CHECK-NEXT:      return %[[V1]] : f32
// CHECK-NEXT:    }
func.func @accesses_skip_casts(%m: memref<4xf32>, %u: memref<*xf32>, %i: index, %x: f32) -> f32 {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %u : memref<*xf32> to memref<?xf32>
  memref.store %x, %0[%i] : memref<?xf32>
  memref.prefetch %0[%i], read, locality<0>, data : memref<?xf32>
  %old = memref.atomic_rmw addf %x, %0[%i] : (f32, memref<?xf32>) -> f32
  memref.dma_start %0[%i], %1[%i], %i, %0[%i] : memref<?xf32>, memref<?xf32>, memref<?xf32>
  memref.dma_wait %0[%i], %i : memref<?xf32>
  memref.copy %0, %1 : memref<?xf32> to memref<?xf32>
  %y = memref.load %1[%i] : memref<?xf32>
  memref.dealloc %0 : memref<?xf32>
  return %y : f32
}

// CHECK-LABEL:   func.func @cast_chains(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>) -> (memref<4xf32>, memref<4xf32, 2>) {
// CHECK-NEXT:      %[[MEMSPACECAST:[^ ,:]+]] = memref.memory_space_cast %[[ARG0]] : memref<4xf32> to memref<4xf32, 2>
// CHECK-NEXT:      return %[[ARG0]], %[[MEMSPACECAST]] : memref<4xf32>, memref<4xf32, 2>
// CHECK-NEXT:    }
func.func @cast_chains(%m: memref<4xf32>) -> (memref<4xf32>, memref<4xf32, 2>) {
  %0 = memref.cast %m : memref<4xf32> to memref<*xf32>
  %1 = memref.cast %0 : memref<*xf32> to memref<4xf32>
  %2 = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %3 = memref.memory_space_cast %2 : memref<4xf32, 1> to memref<4xf32, 2>
  return %1, %3 : memref<4xf32>, memref<4xf32, 2>
}

// One cast between these types would not verify.
// CHECK-LABEL:   func.func @casts_contradict(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>) -> memref<5xf32> {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG0]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = memref.cast %[[CAST]] : memref<?xf32> to memref<5xf32>
// CHECK-NEXT:      return %[[CAST_0]] : memref<5xf32>
// CHECK-NEXT:    }
func.func @casts_contradict(%m: memref<4xf32>) -> memref<5xf32> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<5xf32>
  return %1 : memref<5xf32>
}

// CHECK-LABEL:   func.func @needless_copies(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: memref<0xf32>) {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @needless_copies(%a: memref<?xf32>, %empty: memref<0xf32>) {
  memref.copy %a, %a : memref<?xf32> to memref<?xf32>
  memref.copy %a, %empty : memref<?xf32> to memref<0xf32>
  return
}

// CHECK-LABEL:   func.func @dims(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x6x?xf32>, %[[ARG1:[^ ,:]+]]: memref<?xi8>, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index) -> (index, index, index, index, index, index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[ARG3]]], strides: [1] : memref<?x6x?xf32> to memref<?xf32>
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = memref.dim %[[REINTERPRET_CAST]], %[[C0]] : memref<?xf32>
// CHECK-NEXT:      return %[[C3]], %[[C6]], %[[ARG3]], %[[ARG3]], %[[ARG2]], %[[DIM]] : index, index, index, index, index, index
// CHECK-NEXT:    }
func.func @dims(%m: memref<?x6x?xf32>, %bytes: memref<?xi8>, %a: index, %b: index)
    -> (index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rank = memref.rank %m : memref<?x6x?xf32>
  %0 = memref.dim %m, %c1 : memref<?x6x?xf32>
  %new = memref.alloc(%a, %b) : memref<?x?xf32>
  %1 = memref.dim %new, %c1 : memref<?x?xf32>
  %view = memref.view %bytes[%a][%b] : memref<?xi8> to memref<2x?xf32>
  %2 = memref.dim %view, %c1 : memref<2x?xf32>
  %slice = memref.subview %m[0, 0, 0] [1, %a, %b] [1, 1, 1]
      : memref<?x6x?xf32> to memref<?x?xf32, strided<[?, 1]>>
  %3 = memref.dim %slice, %c0 : memref<?x?xf32, strided<[?, 1]>>
  %flat = memref.reinterpret_cast %m to offset: [0], sizes: [%b], strides: [1]
      : memref<?x6x?xf32> to memref<?xf32>
  %4 = memref.dim %flat, %c0 : memref<?xf32>
  return %rank, %0, %1, %2, %3, %4 : index, index, index, index, index, index
}

// The size is read before the shape is overwritten.
// CHECK-LABEL:   func.func @dim_of_reshape(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<*xf32>, %[[ARG1:[^ ,:]+]]: memref<?xi32>, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: i32) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = memref.load %[[ARG1]][%[[ARG2]]] : memref<?xi32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.index_cast %[[V0]] : i32 to index
// CHECK-NEXT:      memref.store %[[ARG3]], %[[ARG1]][%[[ARG2]]] : memref<?xi32>
// CHECK-NEXT:      return %[[V1]] : index
// CHECK-NEXT:    }
func.func @dim_of_reshape(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index, %x: i32) -> index {
  %0 = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  memref.store %x, %shape[%i] : memref<?xi32>
  %1 = memref.dim %0, %i : memref<*xf32>
  return %1 : index
}

// CHECK-LABEL:   func.func @metadata_of_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x4xf32>) -> (index, index, index, index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]]:2, %[[STRIDES:[^ ,:]+]]:2 = memref.extract_strided_metadata %[[ARG0]] : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:      return %[[C0]], %[[SIZES]]#0, %[[C4]], %[[C1]] : index, index, index, index
// CHECK-NEXT:    }
func.func @metadata_of_cast(%m: memref<?x4xf32>) -> (index, index, index, index) {
  %0 = memref.cast %m : memref<?x4xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0
      : memref<?x?xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
  return %offset, %sizes#0, %sizes#1, %strides#1 : index, index, index, index
}

// CHECK-LABEL:   func.func @reinterpret_own_metadata(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32, strided<[?], offset: ?>>) -> (memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>) {
// CHECK-NEXT:      %[[BASE_BUFFER:[^ ,:]+]], %[[OFFSET:[^ ,:]+]], %[[SIZES:[^ ,:]+]], %[[STRIDES:[^ ,:]+]] = memref.extract_strided_metadata %[[ARG0]] : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[SIZES]]], strides: [1] : memref<?xf32, strided<[?], offset: ?>> to memref<?xf32>
// CHECK-NEXT:      return %[[ARG0]], %[[REINTERPRET_CAST]] : memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>
// CHECK-NEXT:    }
func.func @reinterpret_own_metadata(%m: memref<?xf32, strided<[?], offset: ?>>)
    -> (memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride]
      : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  %1 = memref.reinterpret_cast %base to offset: [0], sizes: [%size], strides: [1]
      : memref<f32> to memref<?xf32>
  return %0, %1 : memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>
}

// CHECK-LABEL:   func.func @reinterpret_constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<64xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG0]] to offset: [2], sizes: [8], strides: [2] : memref<64xf32> to memref<8xf32, strided<[2], offset: 2>>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[REINTERPRET_CAST]] : memref<8xf32, strided<[2], offset: 2>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:      return %[[CAST]] : memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:    }
func.func @reinterpret_constants(%m: memref<64xf32>) -> memref<?xf32, strided<[?], offset: ?>> {
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %0 = memref.subview %m[0] [32] [1] : memref<64xf32> to memref<32xf32>
  %1 = memref.reinterpret_cast %0 to offset: [%c2], sizes: [%c8], strides: [%c2]
      : memref<32xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %1 : memref<?xf32, strided<[?], offset: ?>>
}

// The types are the same, but the second cast changes the stride.
// CHECK-LABEL:   func.func @reinterpret_same_type(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>, %[[ARG1:[^ ,:]+]]: memref<4xf32, strided<[?]>>, %[[ARG2:[^ ,:]+]]: index) -> (memref<4xf32>, memref<4xf32, strided<[?]>>) {
// CHECK-NEXT:      %[[REINTERPRET_CAST:[^ ,:]+]] = memref.reinterpret_cast %[[ARG1]] to offset: [0], sizes: [4], strides: [%[[ARG2]]] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
// CHECK-NEXT:      return %[[ARG0]], %[[REINTERPRET_CAST]] : memref<4xf32>, memref<4xf32, strided<[?]>>
// CHECK-NEXT:    }
func.func @reinterpret_same_type(%a: memref<4xf32>, %b: memref<4xf32, strided<[?]>>, %s: index)
    -> (memref<4xf32>, memref<4xf32, strided<[?]>>) {
  %0 = memref.reinterpret_cast %a to offset: [0], sizes: [4], strides: [1]
      : memref<4xf32> to memref<4xf32>
  %1 = memref.reinterpret_cast %b to offset: [0], sizes: [4], strides: [%s]
      : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
  return %0, %1 : memref<4xf32>, memref<4xf32, strided<[?]>>
}

// CHECK-LABEL:   func.func @subview_constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<8x16xf32>, %[[ARG1:[^ ,:]+]]: index) -> memref<?xf32, strided<[?], offset: ?>> {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][2, 3] [1, 3] [1, 2] : memref<8x16xf32> to memref<3xf32, strided<[2], offset: 35>>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[SUBVIEW]] : memref<3xf32, strided<[2], offset: 35>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:      return %[[CAST]] : memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:    }
func.func @subview_constants(%m: memref<8x16xf32>, %n: index) -> memref<?xf32, strided<[?], offset: ?>> {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = memref.subview %m[%c2, %c3] [1, %c3] [1, %c2]
      : memref<8x16xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %0 : memref<?xf32, strided<[?], offset: ?>>
}

// CHECK-LABEL:   func.func @subview_invalid_constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<8xf32>) -> (memref<?xf32, strided<[1]>>, memref<2xf32, strided<[?]>>) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C9:[^ ,:]+]] = arith.constant 9 : index
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][0] [%[[C9]]] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
// CHECK-NEXT:      %[[SUBVIEW_0:[^ ,:]+]] = memref.subview %[[ARG0]][0] [2] [%[[C0]]] : memref<8xf32> to memref<2xf32, strided<[?]>>
// CHECK-NEXT:      return %[[SUBVIEW]], %[[SUBVIEW_0]] : memref<?xf32, strided<[1]>>, memref<2xf32, strided<[?]>>
// CHECK-NEXT:    }
func.func @subview_invalid_constants(%m: memref<8xf32>)
    -> (memref<?xf32, strided<[1]>>, memref<2xf32, strided<[?]>>) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %0 = memref.subview %m[0] [%c9] [1] : memref<8xf32> to memref<?xf32, strided<[1]>>
  %1 = memref.subview %m[0] [2] [%c0] : memref<8xf32> to memref<2xf32, strided<[?]>>
  return %0, %1 : memref<?xf32, strided<[1]>>, memref<2xf32, strided<[?]>>
}

// CHECK-LABEL:   func.func @subview_of_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<8x16xf32>) -> memref<4xf32, strided<[?], offset: 2>> {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][0, 2] [4, 1] [1, 1] : memref<8x16xf32> to memref<4xf32, strided<[16], offset: 2>>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[SUBVIEW]] : memref<4xf32, strided<[16], offset: 2>> to memref<4xf32, strided<[?], offset: 2>>
// CHECK-NEXT:      return %[[CAST]] : memref<4xf32, strided<[?], offset: 2>>
// CHECK-NEXT:    }
func.func @subview_of_cast(%m: memref<8x16xf32>) -> memref<4xf32, strided<[?], offset: 2>> {
  %0 = memref.cast %m : memref<8x16xf32> to memref<?x?xf32>
  %1 = memref.subview %0[0, 2] [4, 1] [1, 1] : memref<?x?xf32> to memref<4xf32, strided<[?], offset: 2>>
  return %1 : memref<4xf32, strided<[?], offset: 2>>
}

// CHECK-LABEL:   func.func @subview_whole(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<8xf32>, %[[ARG1:[^ ,:]+]]: index) -> (memref<8xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: 2>>) {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG0]] : memref<8xf32> to memref<8xf32, strided<[1]>>
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][2] [%[[ARG1]]] [1] : memref<8xf32> to memref<?xf32, strided<[1], offset: 2>>
// CHECK-NEXT:      return %[[CAST]], %[[SUBVIEW]] : memref<8xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: 2>>
// CHECK-NEXT:    }
func.func @subview_whole(%m: memref<8xf32>, %n: index)
    -> (memref<8xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: 2>>) {
  %0 = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32, strided<[1]>>
  %1 = memref.subview %m[2] [%n] [1] : memref<8xf32> to memref<?xf32, strided<[1], offset: 2>>
  %2 = memref.subview %1[0] [%n] [1]
      : memref<?xf32, strided<[1], offset: 2>> to memref<?xf32, strided<[1], offset: 2>>
  return %0, %2 : memref<8xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: 2>>
}

// The symbol hides that the offset changes.
// CHECK-LABEL:   func.func @subview_symbolic_offset(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32, #[[$MAP]]>, %[[ARG1:[^ ,:]+]]: index) -> memref<4xf32, #[[$MAP]]> {
// CHECK-NEXT:      %[[SUBVIEW:[^ ,:]+]] = memref.subview %[[ARG0]][%[[ARG1]]] [4] [1] : memref<4xf32, #[[$MAP]]> to memref<4xf32, #[[$MAP]]>
// CHECK-NEXT:      return %[[SUBVIEW]] : memref<4xf32, #[[$MAP]]>
// CHECK-NEXT:    }
func.func @subview_symbolic_offset(%m: memref<4xf32, affine_map<(i)[s] -> (i + s)>>, %i: index)
    -> memref<4xf32, affine_map<(i)[s] -> (i + s)>> {
  %0 = memref.subview %m[%i] [4] [1]
      : memref<4xf32, affine_map<(i)[s] -> (i + s)>> to memref<4xf32, affine_map<(i)[s] -> (i + s)>>
  return %0 : memref<4xf32, affine_map<(i)[s] -> (i + s)>>
}

// CHECK-LABEL:   func.func @views(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (memref<?x?xf32>, memref<64xi8>) {
// CHECK-NEXT:      %[[ALLOC:[^ ,:]+]] = memref.alloc() : memref<64xi8>
// CHECK-NEXT:      %[[VIEW:[^ ,:]+]] = memref.view %[[ALLOC]][%[[ARG0]]][%[[ARG0]]] : memref<64xi8> to memref<2x?xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[VIEW]] : memref<2x?xf32> to memref<?x?xf32>
// CHECK-NEXT:      return %[[CAST]], %[[ALLOC]] : memref<?x?xf32>, memref<64xi8>
// CHECK-NEXT:    }
func.func @views(%n: index) -> (memref<?x?xf32>, memref<64xi8>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %bytes = memref.alloc() : memref<64xi8>
  %vague = memref.cast %bytes : memref<64xi8> to memref<?xi8>
  %0 = memref.view %vague[%n][%c2, %n] : memref<?xi8> to memref<?x?xf32>
  %1 = memref.view %bytes[%c0][] : memref<64xi8> to memref<64xi8>
  return %0, %1 : memref<?x?xf32>, memref<64xi8>
}

// CHECK-LABEL:   func.func @transposes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<2x3x4xf32>) -> memref<4x3x2xf32, strided<[1, 4, 12]>> {
// CHECK-NEXT:      %[[TRANSPOSE:[^ ,:]+]] = memref.transpose %[[ARG0]] (d0, d1, d2) -> (d2, d1, d0) : memref<2x3x4xf32> to memref<4x3x2xf32, strided<[1, 4, 12]>>
// CHECK-NEXT:      return %[[TRANSPOSE]] : memref<4x3x2xf32, strided<[1, 4, 12]>>
// CHECK-NEXT:    }
func.func @transposes(%m: memref<2x3x4xf32>) -> memref<4x3x2xf32, strided<[1, 4, 12]>> {
  %0 = memref.transpose %m (i, j, k) -> (j, k, i)
      : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %1 = memref.transpose %0 (i, j, k) -> (j, i, k)
      : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<4x3x2xf32, strided<[1, 4, 12]>>
  return %1 : memref<4x3x2xf32, strided<[1, 4, 12]>>
}

// CHECK-LABEL:   func.func @alignment_twice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>) -> memref<4xf32> {
// CHECK-NEXT:      %[[ASSUME_ALIGN:[^ ,:]+]] = memref.assume_alignment %[[ARG0]], 8 : memref<4xf32>
// CHECK-NEXT:      %[[ASSUME_ALIGN_0:[^ ,:]+]] = memref.assume_alignment %[[ASSUME_ALIGN]], 32 : memref<4xf32>
// CHECK-NEXT:      return %[[ASSUME_ALIGN_0]] : memref<4xf32>
// CHECK-NEXT:    }
func.func @alignment_twice(%m: memref<4xf32>) -> memref<4xf32> {
  %0 = memref.assume_alignment %m, 8 : memref<4xf32>
  %1 = memref.assume_alignment %0, 8 : memref<4xf32>
  %2 = memref.assume_alignment %1, 32 : memref<4xf32>
  return %2 : memref<4xf32>
}

// CHECK-LABEL:   func.func @reshapes_alike(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<2x3x4xf32>, %[[ARG1:[^ ,:]+]]: memref<24xf32>) -> (memref<24xf32>, memref<2x3x4xf32>) {
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG0]] {{[[]}}[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[ARG1]] {{[[]}}[0, 1, 2]] output_shape [2, 3, 4] : memref<24xf32> into memref<2x3x4xf32>
// CHECK-NEXT:      return %[[COLLAPSE_SHAPE]], %[[EXPAND_SHAPE]] : memref<24xf32>, memref<2x3x4xf32>
// CHECK-NEXT:    }
func.func @reshapes_alike(%m: memref<2x3x4xf32>, %flat: memref<24xf32>)
    -> (memref<24xf32>, memref<2x3x4xf32>) {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %2 = memref.expand_shape %flat [[0, 1]] output_shape [2, 12] : memref<24xf32> into memref<2x12xf32>
  %3 = memref.expand_shape %2 [[0], [1, 2]] output_shape [2, 3, 4]
      : memref<2x12xf32> into memref<2x3x4xf32>
  return %1, %3 : memref<24xf32>, memref<2x3x4xf32>
}

// Two unknown sizes in one group need not come back as they were.
// CHECK-LABEL:   func.func @reshapes_inverse(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x4xf32>, %[[ARG1:[^ ,:]+]]: memref<?x?xf32>, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index) -> (memref<?x4xf32>, memref<?x?xf32>) {
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG1]] {{[[]}}[0, 1]] : memref<?x?xf32> into memref<?xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[COLLAPSE_SHAPE]] {{[[]}}[0, 1]] output_shape [%[[ARG2]], %[[ARG3]]] : memref<?xf32> into memref<?x?xf32>
// CHECK-NEXT:      return %[[ARG0]], %[[EXPAND_SHAPE]] : memref<?x4xf32>, memref<?x?xf32>
// CHECK-NEXT:    }
func.func @reshapes_inverse(%a: memref<?x4xf32>, %b: memref<?x?xf32>, %n: index, %k: index)
    -> (memref<?x4xf32>, memref<?x?xf32>) {
  %0 = memref.collapse_shape %a [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%n, 4] : memref<?xf32> into memref<?x4xf32>
  %2 = memref.collapse_shape %b [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %3 = memref.expand_shape %2 [[0, 1]] output_shape [%n, %k] : memref<?xf32> into memref<?x?xf32>
  return %1, %3 : memref<?x4xf32>, memref<?x?xf32>
}

// CHECK-LABEL:   func.func @collapse_of_expand(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: memref<6x4xf32>, %[[ARG2:[^ ,:]+]]: index) -> (memref<2x?xf32>, memref<24xf32>, memref<2x12xf32>) {
// CHECK-NEXT:      %[[C5:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG2]], %[[C5]] : index
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[ARG0]] {{[[]}}[0, 1]] output_shape [2, %[[V0]]] : memref<?xf32> into memref<2x?xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE_0:[^ ,:]+]] = memref.expand_shape %[[ARG1]] {{[[]}}[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG1]] {{[[]}}[0, 1]] : memref<6x4xf32> into memref<24xf32>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE_1:[^ ,:]+]] = memref.collapse_shape %[[EXPAND_SHAPE_0]] {{[[]}}[0], [1, 2]] : memref<2x3x4xf32> into memref<2x12xf32>
// CHECK-NEXT:      return %[[EXPAND_SHAPE]], %[[COLLAPSE_SHAPE]], %[[COLLAPSE_SHAPE_1]] : memref<2x?xf32>, memref<24xf32>, memref<2x12xf32>
// CHECK-NEXT:    }
func.func @collapse_of_expand(%a: memref<?xf32>, %b: memref<6x4xf32>, %n: index)
    -> (memref<2x?xf32>, memref<24xf32>, memref<2x12xf32>) {
  %0 = memref.expand_shape %a [[0, 1, 2]] output_shape [2, %n, 5] : memref<?xf32> into memref<2x?x5xf32>
  %1 = memref.collapse_shape %0 [[0], [1, 2]] : memref<2x?x5xf32> into memref<2x?xf32>
  %2 = memref.expand_shape %b [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
  %3 = memref.collapse_shape %2 [[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
  %4 = memref.collapse_shape %2 [[0], [1, 2]] : memref<2x3x4xf32> into memref<2x12xf32>
  return %1, %3, %4 : memref<2x?xf32>, memref<24xf32>, memref<2x12xf32>
}

// CHECK-LABEL:   func.func @expand_of_collapse(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<2x3x4xf32>, %[[ARG1:[^ ,:]+]]: memref<?x1x2x4xf32>, %[[ARG2:[^ ,:]+]]: index) -> (memref<6x4xf32>, memref<2x3x2x2xf32>, memref<8x3xf32>, memref<?x8xf32>) {
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG0]] {{[[]}}[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE_0:[^ ,:]+]] = memref.collapse_shape %[[ARG0]] {{[[]}}[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[ARG0]] {{[[]}}[0], [1], [2, 3]] output_shape [2, 3, 2, 2] : memref<2x3x4xf32> into memref<2x3x2x2xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE_1:[^ ,:]+]] = memref.expand_shape %[[COLLAPSE_SHAPE]] {{[[]}}[0, 1]] output_shape [8, 3] : memref<24xf32> into memref<8x3xf32>
// CHECK-NEXT:      %[[COLLAPSE_SHAPE_2:[^ ,:]+]] = memref.collapse_shape %[[ARG1]] {{[[]}}[0], [1, 2, 3]] : memref<?x1x2x4xf32> into memref<?x8xf32>
// CHECK-NEXT:      return %[[COLLAPSE_SHAPE_0]], %[[EXPAND_SHAPE]], %[[EXPAND_SHAPE_1]], %[[COLLAPSE_SHAPE_2]] : memref<6x4xf32>, memref<2x3x2x2xf32>, memref<8x3xf32>, memref<?x8xf32>
// CHECK-NEXT:    }
func.func @expand_of_collapse(%a: memref<2x3x4xf32>, %b: memref<?x1x2x4xf32>, %n: index)
    -> (memref<6x4xf32>, memref<2x3x2x2xf32>, memref<8x3xf32>, memref<?x8xf32>) {
  %0 = memref.collapse_shape %a [[0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [6, 4] : memref<24xf32> into memref<6x4xf32>
  %2 = memref.expand_shape %0 [[0, 1, 2, 3]] output_shape [2, 3, 2, 2]
      : memref<24xf32> into memref<2x3x2x2xf32>
  %3 = memref.expand_shape %0 [[0, 1]] output_shape [8, 3] : memref<24xf32> into memref<8x3xf32>
  %4 = memref.collapse_shape %b [[0, 1, 2, 3]] : memref<?x1x2x4xf32> into memref<?xf32>
  %5 = memref.expand_shape %4 [[0, 1]] output_shape [%n, 8] : memref<?xf32> into memref<?x8xf32>
  return %1, %2, %3, %5 : memref<6x4xf32>, memref<2x3x2x2xf32>, memref<8x3xf32>, memref<?x8xf32>
}

// CHECK-LABEL:   func.func @reshapes_of_casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<6x4xf32>) -> (memref<?xf32>, memref<?x3x?xf32>) {
// CHECK-NEXT:      %[[COLLAPSE_SHAPE:[^ ,:]+]] = memref.collapse_shape %[[ARG0]] {{[[]}}[0, 1]] : memref<6x4xf32> into memref<24xf32>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[COLLAPSE_SHAPE]] : memref<24xf32> to memref<?xf32>
// CHECK-NEXT:      %[[EXPAND_SHAPE:[^ ,:]+]] = memref.expand_shape %[[ARG0]] {{[[]}}[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
// CHECK-NEXT:      %[[CAST_0:[^ ,:]+]] = memref.cast %[[EXPAND_SHAPE]] : memref<2x3x4xf32> to memref<?x3x?xf32>
// CHECK-NEXT:      return %[[CAST]], %[[CAST_0]] : memref<?xf32>, memref<?x3x?xf32>
// CHECK-NEXT:    }
func.func @reshapes_of_casts(%m: memref<6x4xf32>) -> (memref<?xf32>, memref<?x3x?xf32>) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = memref.cast %m : memref<6x4xf32> to memref<?x?xf32>
  %1 = memref.collapse_shape %0 [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %2 = memref.expand_shape %0 [[0, 1], [2]] output_shape [%c2, 3, %c4]
      : memref<?x?xf32> into memref<?x3x?xf32>
  return %1, %2 : memref<?xf32>, memref<?x3x?xf32>
}

// CHECK-LABEL:   func.func @buffer_stays_in_isolated_op(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      test.isolated_region %[[ARG0]] {
// CHECK-NEXT:        memref.alloca_scope  {
// CHECK-NEXT:          %[[ALLOCA:[^ ,:]+]] = memref.alloca() : memref<f32>
// CHECK-NEXT:          "test.use"(%[[ALLOCA]]) : (memref<f32>) -> ()
// CHECK-NEXT:        }
// CHECK-NEXT:        "test.finish"() : () -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @buffer_stays_in_isolated_op(%i: index) {
  test.isolated_region %i {
    memref.alloca_scope {
      %buffer = memref.alloca() : memref<f32>
      "test.use"(%buffer) : (memref<f32>) -> ()
    }
    "test.finish"() : () -> ()
  }
  return
}
