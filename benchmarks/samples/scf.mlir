func.func @loops(%n: index, %c: i1, %x: f32, %m: memref<77xf32>) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%acc = %x) -> f32 {
    %square = arith.mulf %x, %x : f32
    %next = scf.if %c -> f32 {
      %more = arith.addf %acc, %square : f32
      scf.yield %more : f32
    } else {
      scf.yield %acc : f32
    }
    scf.yield %next : f32
  }
  %last = scf.while (%j = %c0) : (index) -> index {
    %go = arith.cmpi ult, %j, %n : index
    scf.condition(%go) %j : index
  } do {
  ^bb0(%k: index):
    %step = arith.addi %k, %c1 : index
    scf.yield %step : index
  }
  scf.parallel (%p) = (%c0) to (%n) step (%c1) {
    memref.store %sum, %m[%p] : memref<77xf32>
  }
  return %sum, %last : f32, index
}
