// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count: expected 1, got 0}}
  %0 = memref.alloc() : memref<2xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.alloc() {alignment = 12} : memref<2xf32>
  return
}

// -----

// expected-error @+1 {{requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<2xf32>

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @+1 {{missing dimension operand for result type 'memref<?xf32>'}}
  %0 = memref.realloc %m : memref<2xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @+1 {{different element types specified for source memref type 'memref<2xf32>' and result memref type 'memref<4xi8>'}}
  %0 = memref.realloc %m : memref<2xf32> to memref<4xi8>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{along control flow edge from Operation memref.alloca_scope.return to parent: successor operand type #0 'i8' should match successor input type #0 'f32'}}
  %0 = memref.alloca_scope -> f32 {
    // expected-note @+1 {{region branch point}}
    memref.alloca_scope.return %x : i8
  }
  return
}

// -----

// expected-error @+1 {{type should be static shaped memref, but got 'memref<?xf32>'}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{initial value should be a unit or elements attribute}}
memref.global @g : memref<f32> = [1]

// -----

memref.global @g : memref<f32>
// expected-error @+1 {{result type 'memref<i32>' does not match type 'memref<f32>' of the global memref @g}}
%0 = memref.get_global @g : memref<i32>

// -----

// expected-error @+1 {{'absent' does not reference a valid global memref}}
%0 = memref.get_global @absent : memref<i32>

// -----

func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{incorrect number of indices for load, expected 2 but got 1}}
  %0 = memref.load %m[%i] : memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{store index operand count not equal to memref rank}}
  memref.store %x, %m[] : memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %n: memref<6x9xf32>) {
  // expected-error @+1 {{requires the same shape for all operands}}
  memref.copy %m, %n : memref<6x8xf32> to memref<6x9xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{rw specifier has to be 'read' or 'write'}}
  memref.prefetch %m[%i, %i], peek, locality<0>, data : memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  memref.prefetch %m[%i, %i], read, locality<4>, data : memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{with kind 'ori' expects an integer type}}
  %0 = memref.atomic_rmw ori %x, %m[%i, %i] : (f32, memref<6x8xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @+1 {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    %1 = memref.load %m[] : memref<f32>
    memref.atomic_yield %1 : f32
  }
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{expected num elements to be of index type}}
  memref.dma_start %m[%i, %i], %m[%i], %i, %m[%i, %i] : memref<6x8xf32>, memref<6x8xf32>, memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %i: index) {
  // expected-error @+1 {{expected tagIndices to have the same number of elements as the tagMemRef rank, expected 2, but got 1}}
  memref.dma_wait %m[%i], %i : memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @+1 {{operand #0 must be unranked.memref of any type values or non-0-ranked.memref of any type values, but got 'memref<f32>'}}
  %0 = memref.dim %m, %i : memref<f32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{alignment must be power of 2}}
  %0 = memref.assume_alignment %m, 6 : memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{operand type 'memref<6x8xf32>' and result type 'memref<6x8xf32, strided<[9, 1]>>' are cast incompatible}}
  %0 = memref.cast %m : memref<6x8xf32> to memref<6x8xf32, strided<[9, 1]>>
  return
}

// -----

func.func @f(%u: memref<*xf32>) {
  // expected-error @+1 {{operand type 'memref<*xf32>' and result type 'memref<*xf32>' are cast incompatible}}
  %0 = memref.cast %u : memref<*xf32> to memref<*xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{operand type 'memref<6x8xf32>' and result type 'memref<?x8xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<6x8xf32> to memref<?x8xf32, 1>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{expected result type with offset = 3 instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [3], sizes: [4], strides: [1] : memref<6x8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{expected 2 offset values, got 1}}
  %0 = memref.subview %m[0] [2] [1] : memref<6x8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<2x2xf32, strided<[8, 1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<2xf32>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<6x8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{expected result type to be 'memref<2x2xf32, strided<[8, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2x2xf32>'}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<6x8xf32> to memref<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{slice along dimension 0 runs out-of-bounds: 6 >= 6}}
  %0 = memref.subview %m[0, 0] [3, 8] [3, 1] : memref<6x8xf32> to memref<3x8xf32, strided<[24, 1]>>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{expected offsets to be non-negative, but got -2}}
  %0 = memref.subview %m[0, -2] [1, 1] [1, 1] : memref<6x8xf32> to memref<f32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %i: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %b[%i][] : memref<8xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{expected a permutation map}}
  %0 = memref.transpose %m (i, j) -> (j, j) : memref<6x8xf32> to memref<6x8xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{result type 'memref<8x6xf32>' is not equivalent to the canonical transposed input type 'memref<8x6xf32, affine_map<(d0, d1) -> (d0 + d1 * 8)>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<6x8xf32> to memref<8x6xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>, %s: memref<2xi32>) {
  // expected-error @+1 {{length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%s) : (memref<6x8xf32>, memref<2xi32>) -> memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<6x8xf32> into memref<48xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{collapsed dim size (40) must equal reassociation group size (48)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<6x8xf32> into memref<40xf32>
  return
}

// -----

func.func @f(%m: memref<2x2xf32, strided<[5, 1]>>) {
  // expected-error @+1 {{invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xf32, strided<[5, 1]>> into memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<6x8xf32>) {
  // expected-error @+1 {{invalid output shape provided at pos 1}}
  %0 = memref.expand_shape %m [[0], [1, 2]] output_shape [6, 4, 2] : memref<6x8xf32> into memref<6x2x4xf32>
  return
}
