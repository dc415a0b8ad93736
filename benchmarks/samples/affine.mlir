func.func @smooth(%in: memref<77x?xf32>, %out: memref<77x?xf32>, %n: index) {
  affine.for %i = 1 to 77 {
    affine.for %j = 0 to %n step 4 {
      %end = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%j)[%n]
      %k = affine.apply affine_map<(d0, d1) -> (d0 floordiv 2 + d1)>(%i, %j)
      %a = affine.load %in[%i - 1, %j] : memref<77x?xf32>
      %b = affine.load %in[%i, %k + 1] : memref<77x?xf32>
      %sum = arith.addf %a, %b : f32
      affine.if affine_set<(d0)[s0] : (s0 - d0 - 77 >= 0)>(%j)[%n] {
        affine.store %sum, %out[%i, %j] : memref<77x?xf32>
      }
      memref.store %a, %out[%i, %end] : memref<77x?xf32>
    }
  }
  return
}
