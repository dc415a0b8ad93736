// RUN: pyopt %s --lower-affine --split-input-file --verify-diagnostics

func.func @modulus(%a: index) {
  // expected-error @below {{modulo by non-positive value is not supported}}
  %0 = affine.apply affine_map<(d0) -> (d0 mod -4)>(%a)
  return
}

// -----

func.func @reduction(%x: f32) {
  // expected-error @below {{the 'assign' reduction of 'f32' cannot be lowered to arith}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("assign") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @backwards() {
  // expected-error @below {{a step is not positive}}
  affine.parallel (%i) = (0) to (4) step (-1) {}
  return
}

// -----

func.func @scattered(%m: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{most minor memref dim must have unit stride}}
  %0 = affine.vector_load %m[0] : memref<8xf32, strided<[2]>>, vector<2xf32>
  return
}
