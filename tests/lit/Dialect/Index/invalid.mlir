// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @f(%a: index) {
  // expected-error @+1 {{operand type 'index' and result type 'index' are cast incompatible}}
  %0 = index.casts %a : index to index
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{operand type 'i8' and result type 'i16' are cast incompatible}}
  %0 = index.castu %a : i8 to i16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{operand #0 must be index, but got 'i8'}}
  %0 = "index.add"(%a, %a) : (i8, i8) -> index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute 'value' failed to satisfy constraint: index attribute}}
  %0 = "index.constant"() <{value = 1 : i8}> : () -> index
  return
}
