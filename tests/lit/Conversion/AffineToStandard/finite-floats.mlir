// RUN: pyopt %s --lower-affine | FileCheck %s

// A type with no infinity starts from its extreme value. A NaN would win every comparison.
// CHECK-DAG: %[[LEAST:.+]] = arith.constant -4.480000e+02 : f8E4M3FN
// CHECK-DAG: %[[GREATEST:.+]] = arith.constant 2.400000e+02 : f8E4M3FNUZ
// CHECK: scf.parallel {{.*}} init (%[[LEAST]], %[[GREATEST]])
func.func @extremes(%x: f8E4M3FN, %y: f8E4M3FNUZ) -> (f8E4M3FN, f8E4M3FNUZ) {
  %r:2 = affine.parallel (%i) = (0) to (4) reduce ("maximumf", "minimumf") -> (f8E4M3FN, f8E4M3FNUZ) {
    affine.yield %x, %y : f8E4M3FN, f8E4M3FNUZ
  }
  return %r#0, %r#1 : f8E4M3FN, f8E4M3FNUZ
}
