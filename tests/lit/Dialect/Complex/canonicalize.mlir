// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @parts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: complex<f32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32) -> (complex<f32>, f32, f32) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.negf %[[ARG2]] : f32
// CHECK-NEXT:      return %[[ARG0]], %[[V0]], %[[CST]] : complex<f32>, f32, f32
// CHECK-NEXT:    }
func.func @parts(%z: complex<f32>, %a: f32, %b: f32) -> (complex<f32>, f32, f32) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %0 = complex.create %re, %im : complex<f32>
  %pair = complex.create %a, %b : complex<f32>
  %negated = complex.neg %pair : complex<f32>
  %1 = complex.im %negated : complex<f32>
  %c = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %2 = complex.im %c : complex<f32>
  return %0, %1, %2 : complex<f32>, f32, f32
}

// These hold only up to rounding, the sign of a zero, or a multiple of 2 pi i.
// CHECK-LABEL:   func.func @inexact(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: complex<f32>, %[[ARG1:[^ ,:]+]]: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = complex.constant [0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = complex.sub %[[ARG0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = complex.add %[[V0]], %[[ARG1]] : complex<f32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = complex.add %[[ARG0]], %[[CST]] : complex<f32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = complex.exp %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = complex.log %[[V3]] fastmath<fast> : complex<f32>
// CHECK-NEXT:      return %[[V1]], %[[V2]], %[[V4]] : complex<f32>, complex<f32>, complex<f32>
// CHECK-NEXT:    }
func.func @inexact(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %difference = complex.sub %a, %b : complex<f32>
  %0 = complex.add %difference, %b : complex<f32>
  %1 = complex.add %a, %zero : complex<f32>
  %power = complex.exp %a : complex<f32>
  %2 = complex.log %power fastmath<fast> : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL:   func.func @allowed(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: complex<f32>, %[[ARG1:[^ ,:]+]]: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
// CHECK-NEXT:      return %[[ARG0]], %[[ARG0]], %[[ARG0]] : complex<f32>, complex<f32>, complex<f32>
// CHECK-NEXT:    }
func.func @allowed(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %difference = complex.sub %a, %b : complex<f32>
  %0 = complex.add %difference, %b fastmath<reassoc> : complex<f32>
  %1 = complex.sub %a, %zero : complex<f32>
  %2 = complex.mul %a, %one fastmath<nnan,nsz> : complex<f32>
  return %0, %1, %2 : complex<f32>, complex<f32>, complex<f32>
}

// CHECK-LABEL:   func.func @bitcasts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f64) -> (f64, i64) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.bitcast %[[ARG0]] : f64 to i64
// CHECK-NEXT:      return %[[ARG0]], %[[V0]] : f64, i64
// CHECK-NEXT:    }
func.func @bitcasts(%a: f64) -> (f64, i64) {
  %z = complex.bitcast %a : f64 to complex<f32>
  %0 = complex.bitcast %z : complex<f32> to f64
  %1 = complex.bitcast %z : complex<f32> to i64
  return %0, %1 : f64, i64
}

// CHECK-LABEL:   func.func @constant_of_one_part(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: complex<f32>) -> (f32, complex<f32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.constant"() <{value = [1.000000e+00 : f32]}> : () -> complex<f32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = complex.im %[[V0]] : complex<f32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = complex.mul %[[ARG0]], %[[V0]] : complex<f32>
// CHECK-NEXT:      return %[[V1]], %[[V2]] : f32, complex<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @constant_of_one_part(%x: complex<f32>) -> (f32, complex<f32>) {
  %odd = "test.constant"() {value = [1.0 : f32]} : () -> complex<f32>
  %part = complex.im %odd : complex<f32>
  %product = complex.mul %x, %odd : complex<f32>
  return %part, %product : f32, complex<f32>
}
