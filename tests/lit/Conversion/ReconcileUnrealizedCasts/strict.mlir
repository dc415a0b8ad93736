// RUN: pyopt %s --reconcile-unrealized-casts=strict=true --verify-diagnostics

func.func @needed(%x: i16) -> f16 {
  // expected-error @+1 {{failed to legalize operation 'builtin.unrealized_conversion_cast'}}
  %half = builtin.unrealized_conversion_cast %x : i16 to f16
  // expected-note @+1 {{see existing live user here}}
  return %half : f16
}
