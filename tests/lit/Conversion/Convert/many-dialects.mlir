// RUN: pyopt %s --convert | FileCheck %s
// Each step creates work for a later one: linalg becomes loops, and a subview affine arithmetic.
// CHECK-LABEL: llvm.func @scale_a_window
// CHECK: llvm.cond_br
// CHECK: llvm.load
// CHECK: llvm.intr.sqrt
// CHECK: llvm.store
#id = affine_map<(i) -> (i)>
func.func @scale_a_window(%m: memref<?xf32>, %start: index) {
  %w = memref.subview %m[%start] [4] [2] : memref<?xf32> to memref<4xf32, strided<[2], offset: ?>>
  affine.for %round = 0 to 3 {
    linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]}
        outs(%w : memref<4xf32, strided<[2], offset: ?>>) {
    ^bb0(%x: f32):
      %y = math.sqrt %x : f32
      linalg.yield %y : f32
    }
  }
  return
}
