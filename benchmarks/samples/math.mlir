func.func @curve(%x: f32, %v: vector<77xf32>, %i: i32) -> (f32, vector<77xf32>, i32) {
  %k = arith.constant 77.0 : f32
  %root = math.sqrt %k : f32
  %e = math.exp %x : f32
  %l = math.log1p %e fastmath<afn> : f32
  %p = math.powf %l, %root : f32
  %f = math.fma %p, %x, %e : f32
  %s = math.sin %v : vector<77xf32>
  %r = math.rsqrt %s : vector<77xf32>
  %a = math.absf %r : vector<77xf32>
  %z = math.ctlz %i : i32
  return %f, %a, %z : f32, vector<77xf32>, i32
}
