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
// CHECK-DAG: %[[ALL:.*]] = arith.constant dense<true> : vector<2xi1>
// CHECK-DAG: %[[SOME:.*]] = math.isnan
// CHECK: return %false, %true, %[[ALL]], %[[SOME]]
func.func @classes() -> (i1, i1, vector<2xi1>, vector<2xi1>) {
  %subnormal = arith.constant 0x03FF : f16
  %least = arith.constant 0x0400 : f16
  %nans = arith.constant dense<0x7E00> : vector<2xf16>
  %mixed = arith.constant dense<[0x0000, 0x7E00]> : vector<2xf16>
  %a = math.isnormal %subnormal : f16
  %b = math.isnormal %least : f16
  %c = math.isnan %nans : vector<2xf16>
  %d = math.isnan %mixed : vector<2xf16>
  return %a, %b, %c, %d : i1, i1, vector<2xi1>, vector<2xi1>
}
