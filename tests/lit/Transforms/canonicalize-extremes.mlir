// RUN: pyopt %s --allow-unregistered-dialect --canonicalize=test-convergence | FileCheck %s

// Each cast undoes the other, so the rule offers an op's own result to replace it.
// CHECK: "net.ring"
// CHECK-COUNT-2: arith.index_cast
"net.ring"() ({
  %narrow = arith.index_cast %wide : index to i16
  %wide = arith.index_cast %narrow : i16 to index
  "net.sink"(%wide) : (index) -> ()
}) : () -> ()

// CHECK-LABEL: @vast_shuffle
// CHECK: vector.shuffle
func.func @vast_shuffle(%v: vector<9223372036854775807xf32>) -> vector<2xf32> {
  %0 = vector.shuffle %v, %v [0, 8] : vector<9223372036854775807xf32>, vector<9223372036854775807xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @no_bits
// CHECK: arith.sitofp %arg0 : i0 to f32
func.func @no_bits(%none: i0) -> f32 {
  %0 = arith.sitofp %none : i0 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}
