// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @rounding
// CHECK-NEXT: dense<[-2.000000e+00, -0.000000e+00, 2.000000e+00]>
// CHECK-NEXT: dense<[-3.000000e+00, -1.000000e+00, 2.000000e+00]>
// CHECK-NEXT: dense<[-2.000000e+00, -0.000000e+00, 1.000000e+00]>
// CHECK-NEXT: dense<[-3.000000e+00, -1.000000e+00, 1.000000e+00]>
func.func @rounding() -> (vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>) {
  %x = arith.constant dense<[-2.5, -0.5, 1.5]> : vector<3xf32>
  %a = math.roundeven %x : vector<3xf32>
  %b = math.round %x : vector<3xf32>
  %c = math.trunc %x : vector<3xf32>
  %d = math.floor %x : vector<3xf32>
  return %a, %b, %c, %d : vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>
}

// e - 1 is 1.718281828..., and this is the nearest f32.
// CHECK-LABEL: @nearest
// CHECK-NEXT: arith.constant 1.71828187 : f32
func.func @nearest() -> f32 {
  %one = arith.constant 1.0 : f32
  %r = math.expm1 %one : f32
  return %r : f32
}

// CHECK-LABEL: @edges_of_the_domain
// CHECK-DAG: %[[LOW:.*]] = arith.constant 0xFFF0000000000000
// CHECK-DAG: %[[HIGH:.*]] = arith.constant 0x7FF0000000000000
// CHECK-DAG: %[[ANGLE:.*]] = arith.constant 0.000000e+00
// CHECK: %0 = math.sqrt
// CHECK-NEXT: return %[[LOW]], %[[HIGH]], %[[ANGLE]], %0
func.func @edges_of_the_domain() -> (f64, f64, f64, f64) {
  %zero = arith.constant 0.0 : f64
  %big = arith.constant 1.0e3 : f64
  %negative = arith.constant -4.0 : f64
  %a = math.log %zero : f64
  %b = math.exp %big : f64
  %c = math.atan2 %zero, %zero : f64
  %d = math.sqrt %negative : f64
  return %a, %b, %c, %d : f64, f64, f64, f64
}

// CHECK-LABEL: @classes
// CHECK-NEXT: dense<[false, false, true, false]>
// CHECK-NEXT: dense<[false, false, false, true]>
func.func @classes() -> (vector<4xi1>, vector<4xi1>) {
  %x = arith.constant dense<[0x0000, 0x03FF, 0x0400, 0x7E00]> : vector<4xf16>
  %a = math.isnormal %x : vector<4xf16>
  %b = math.isnan %x : vector<4xf16>
  return %a, %b : vector<4xi1>, vector<4xi1>
}
