func.func @layer(%a: memref<77x8xf32>, %b: memref<8x16xf32>, %c: memref<77x16xf32>, %t: memref<16x77xf32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%c : memref<77x16xf32>)
  linalg.matmul ins(%a, %b : memref<77x8xf32>, memref<8x16xf32>) outs(%c : memref<77x16xf32>)
  linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%c : memref<77x16xf32>) outs(%t : memref<16x77xf32>) {
  ^bb0(%x: f32, %old: f32):
    %kept = arith.maximumf %x, %zero : f32
    linalg.yield %kept : f32
  }
  linalg.transpose ins(%t : memref<16x77xf32>) outs(%c : memref<77x16xf32>) permutation = [1, 0]
  linalg.add ins(%a, %a : memref<77x8xf32>, memref<77x8xf32>) outs(%a : memref<77x8xf32>)
  return
}
