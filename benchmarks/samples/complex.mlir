func.func @rotate(%x: f32, %y: f32, %z: complex<f32>) -> (f32, f32) {
  %k = complex.constant [77.0 : f32, 1.0 : f32] : complex<f32>
  %a = complex.create %x, %y : complex<f32>
  %b = complex.mul %a, %z : complex<f32>
  %c = complex.add %b, %k : complex<f32>
  %d = complex.sub %c, %a : complex<f32>
  %e = complex.div %d, %z : complex<f32>
  %re = complex.re %e : complex<f32>
  %size = complex.abs %c : complex<f32>
  return %re, %size : f32, f32
}
