// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{use of undeclared SSA value name}}
"t.use"(%ghost) : (i8) -> ()

// -----

// expected-note @+1 {{previously defined here}}
%twin = "t.make"() : () -> i8
// expected-error @+1 {{redefinition of SSA value '%twin'}}
%twin = "t.make"() : () -> i8

// -----

// expected-note @+1 {{prior use here}}
%byte = "t.make"() : () -> i8
// expected-error @+1 {{expects different type than prior uses: 'f32' vs 'i8'}}
"t.use"(%byte) : (f32) -> ()

// -----

%pair:2 = "t.make"() : () -> (i8, i8)
// expected-error @+1 {{reference to invalid result number}}
"t.use"(%pair#2) : (i8) -> ()

// -----

// expected-error @+1 {{operation defines 1 results but was provided 2 to bind}}
%x, %y = "t.make"() : () -> i8

// -----

func.func @lost() {
  // expected-error @+1 {{reference to an undefined block}}
  cf.br ^nowhere
}

// -----

func.func @falls_off(%v: i8) {
  // expected-error @+1 {{block with no terminator}}
  %sum = arith.addi %v, %v : i8
}

// -----

%outer = "t.make"() : () -> i8
// expected-note @+1 {{required by region isolation constraints}}
func.func @peeks() -> i8 {
  // expected-error @+1 {{using value defined outside the region}}
  return %outer : i8
}

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @again()
// expected-error @+1 {{redefinition of symbol named 'again'}}
func.func private @again()

// -----

// Each function reports its own error.
func.func @first() -> i8 {
  // expected-error @+1 {{has 0 operands, but enclosing function (@first) returns 1}}
  return
}
func.func @second(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like, but got 'f32'}}
  %x = arith.ori %f, %f : f32
  return
}

// -----

// expected-error @+1 {{custom op 'arith.adi' is unknown}}
%x = arith.adi %x, %x : i8

// -----

// expected-error @+1 {{expected ':' followed by operation type}}
"t.untyped"()

// -----

// expected-error @+1 {{expected '"' in string literal}}
"t.open"() {s = "never closed} : () -> ()
