// RUN: pyopt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{symbol declaration cannot have public visibility}}
func.func @public()

// -----

func.func @f() -> i8 {
  // expected-error @+1 {{has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

func.func @f(%x: f32) -> i8 {
  // expected-error @+1 {{type of return operand 0 ('f32') doesn't match function result type ('i8') in function @f}}
  return %x : f32
}

// -----

func.func @f() {
  // expected-error @+1 {{'absent' does not reference a valid function}}
  call @absent() : () -> ()
  return
}

// -----

func.func private @g(i8) -> i8
func.func @f() {
  // expected-error @+1 {{incorrect number of operands for callee}}
  %0 = call @g() : () -> i8
  return
}

// -----

func.func private @g(i8) -> i8
func.func @f(%x: f32) {
  // expected-error @+1 {{operand type mismatch: expected operand type 'i8', but provided 'f32' for operand number 0}}
  %0 = call @g(%x) : (f32) -> i8
  return
}

// -----

func.func private @g(i8) -> i8
// expected-error @+1 {{reference to function with mismatched type}}
%0 = func.constant @g : () -> ()

// -----

// expected-error @+1 {{arguments may only have dialect attributes}}
func.func private @f(i8 {bare})
