// RUN: pyopt %s --convert-scf-to-cf --verify-diagnostics
// RUN: not pyopt %s --convert-scf-to-cf 2>&1 | FileCheck %s
// CHECK: note: the target marks 'scf.forall' illegal
// CHECK: note: pattern 'lower_forall' declined: it has shared outputs
func.func @on_tensors(%t: tensor<2xi8>) -> tensor<2xi8> {
  // expected-error@+1 {{failed to legalize operation 'scf.forall' that was explicitly marked illegal}}
  %r = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<2xi8> {
    scf.forall.in_parallel {}
  }
  return %r : tensor<2xi8>
}
