// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @f(%a: i8) {
  // expected-error @+1 {{operand #0 must be floating-point-like, but got 'i8'}}
  %0 = math.sqrt %a : i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = math.ctpop %a : f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "math.isnan"(%a) : (f32) -> vector<2xi1>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %k: i8) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  %0 = math.fpowi %a, %k : vector<2xf32>, i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  %0 = "math.exp"(%a) : (f32) -> f64
  return
}
