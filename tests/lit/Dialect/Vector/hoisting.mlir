// A loop may not run, so only a transfer that cannot leave its tensor is hoisted.
// RUN: pyopt %s --loop-invariant-code-motion | FileCheck %s

// CHECK: vector.transfer_read {{.*}} vector<2xf32>
// CHECK-NEXT: vector.transfer_read {{.*}} vector<4xf32>
// CHECK-NEXT: scf.for
// CHECK-NEXT: vector.transfer_read {{.*}} vector<3xf32>
func.func @reads(%t: tensor<8xf32>, %n: index, %pad: f32) {
  %c4 = arith.constant 4 : index
  scf.for %i = %c4 to %n step %c4 {
    %padded = vector.transfer_read %t[%n], %pad : tensor<8xf32>, vector<2xf32>
    %promised = vector.transfer_read %t[%n], %pad {in_bounds = [true]} : tensor<8xf32>, vector<3xf32>
    %inside = vector.transfer_read %t[%c4], %pad {in_bounds = [true]} : tensor<8xf32>, vector<4xf32>
  }
  return
}
