// RUN: pyopt %s --split-input-file --verify-diagnostics

// expected-error @below {{represented as array of two values}}
%0 = complex.constant [1.0] : complex<f64>

// -----

// expected-error @below {{to match the element type of the op's return type}}
%0 = complex.constant [1.0 : f16, 1.0 : f32] : complex<f32>

// -----

func.func @width(%a: i32) {
  // expected-error @below {{casting bitwidths do not match}}
  %0 = complex.bitcast %a : i32 to complex<f32>
  return
}

// -----

func.func @integers(%a: complex<i8>) {
  // expected-error @below {{must be complex type with floating-point elements}}
  %0 = complex.neg %a : complex<i8>
  return
}
