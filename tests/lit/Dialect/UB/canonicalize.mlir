// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @spreads
// CHECK-NEXT: %0 = ub.poison : i1
// CHECK-NEXT: %1 = ub.poison : f32
// CHECK-NEXT: return %1, %arg1, %0
func.func @spreads(%c: i1, %x: i32) -> (f32, i32, i1) {
  %p = ub.poison : i32
  %q = ub.poison : i32
  %sum, %carry = arith.addui_extended %p, %x : i32, i1
  %f = arith.sitofp %sum : i32 to f32
  %r = math.absf %f : f32
  %s = arith.select %c, %q, %x : i32
  return %r, %s, %carry : f32, i32, i1
}
