// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{integer return type must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "text" : i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i8, %b: i9) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  %0 = "arith.xori"(%a, %b) : (i8, i9) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{operand type 'i8' and result type 'i8' are cast incompatible}}
  %0 = arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{operand type 'f16' and result type 'f32' are cast incompatible}}
  %0 = arith.truncf %a : f16 to f32
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{operand type 'i8' and result type 'i64' are cast incompatible}}
  %0 = arith.index_cast %a : i8 to i64
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{operand type 'i8' and result type 'f16' are cast incompatible}}
  %0 = arith.bitcast %a : i8 to f16
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  %0 = arith.extui %a : vector<2xi8> to vector<3xi16>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}}
  %0 = arith.cmpi less, %a, %a : i8
  return
}

// -----

func.func @f(%c: vector<2xi1>, %a: vector<3xi8>) {
  // expected-error @+1 {{failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %a, %a : vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%a: f16, %scales: vector<4xf8E8M0FNU>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = arith.scaling_extf %a, %scales : f16, vector<4xf8E8M0FNU> to vector<4xf32>
  return
}
