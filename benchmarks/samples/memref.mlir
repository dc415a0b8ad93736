memref.global "private" constant @table : memref<4xf32> = dense<[1.0, 2.0, 3.0, 77.0]>
func.func @views(%in: memref<77x8xf32>, %i: index, %n: index) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %heap = memref.alloc(%n) {alignment = 64} : memref<?x8xf32>
  %stack = memref.alloca() : memref<77xf32>
  %t = memref.get_global @table : memref<4xf32>
  %a = memref.load %t[%i] : memref<4xf32>
  memref.store %a, %stack[%i] : memref<77xf32>
  %part = memref.subview %in[%i, 0] [4, 8] [1, 1] : memref<77x8xf32> to memref<4x8xf32, strided<[8, 1], offset: ?>>
  %b = memref.load %part[%i, %c0] : memref<4x8xf32, strided<[8, 1], offset: ?>>
  %loose = memref.cast %in : memref<77x8xf32> to memref<?x8xf32>
  %rows = memref.dim %loose, %c0 : memref<?x8xf32>
  %flat = memref.collapse_shape %heap [[0, 1]] : memref<?x8xf32> into memref<?xf32>
  memref.store %b, %flat[%i] : memref<?xf32>
  %again = memref.reinterpret_cast %stack to offset: [0], sizes: [2, 8], strides: [8, 1] : memref<77xf32> to memref<2x8xf32>
  %c = memref.load %again[%c0, %i] : memref<2x8xf32>
  memref.copy %heap, %loose : memref<?x8xf32> to memref<?x8xf32>
  memref.dealloc %heap : memref<?x8xf32>
  return %c, %rows : f32, index
}
