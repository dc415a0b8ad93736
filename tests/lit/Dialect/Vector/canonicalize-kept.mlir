// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// Four bytes are one of the four elements.
// CHECK:       module {
// CHECK-LABEL:   func.func @narrow_lanes_copy_a_part(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi32>, %[[ARG1:[^ ,:]+]]: tensor<4xi32>, %[[ARG2:[^ ,:]+]]: i32) -> tensor<4xi32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.transfer_read %[[ARG0]][%[[C0]]], %[[ARG2]] {in_bounds = [true]} : tensor<4xi32>, vector<4xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.transfer_write %[[V0]], %[[ARG1]][%[[C0]]] {in_bounds = [true]} : vector<4xi8>, tensor<4xi32>
// CHECK-NEXT:      return %[[V1]] : tensor<4xi32>
// CHECK-NEXT:    }
func.func @narrow_lanes_copy_a_part(%from: tensor<4xi32>, %to: tensor<4xi32>, %pad: i32) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %from[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi8>
  %r = vector.transfer_write %v, %to[%c0] {in_bounds = [true]} : vector<4xi8>, tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL:   func.func @vast_splat_is_not_written_out(
// CHECK-SAME:      ) -> (vector<900000000xi8>, vector<2xi8>) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<1> : vector<900000000xi8>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<2> : vector<900000000xi8>
// CHECK-NEXT:      %[[C3_I8:[^ ,:]+]] = arith.constant 3 : i8
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.insert %[[C3_I8]], %[[CST]] [5] : i8 into vector<900000000xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.shuffle %[[CST_0]], %[[CST_0]] [0, 7] : vector<900000000xi8>, vector<900000000xi8>
// CHECK-NEXT:      return %[[V0]], %[[V1]] : vector<900000000xi8>, vector<2xi8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @vast_splat_is_not_written_out() -> (vector<900000000xi8>, vector<2xi8>) {
  %ones = arith.constant dense<1> : vector<900000000xi8>
  %twos = arith.constant dense<2> : vector<900000000xi8>
  %c3 = arith.constant 3 : i8
  %inserted = vector.insert %c3, %ones[5] : i8 into vector<900000000xi8>
  %picked = vector.shuffle %twos, %twos [0, 7] : vector<900000000xi8>, vector<900000000xi8>
  return %inserted, %picked : vector<900000000xi8>, vector<2xi8>
}
