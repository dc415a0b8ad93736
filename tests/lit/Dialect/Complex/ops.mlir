// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @numbers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: i32) -> (complex<f32>, i1, i64) attributes {unit = #complex.number<:f16 0.000000e+00, 1.000000e+00> : complex<f16>} {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = complex.constant [1.500000e+00 : f32, -2.000000e+00 : f32] : complex<f32>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = complex.create %[[ARG0]], %[[ARG0]] : complex<f32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = complex.re %[[V0]] : complex<f32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = complex.abs %[[V0]] fastmath<nnan,contract> : complex<f32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = complex.add %[[V0]], %[[CST]] fastmath<fast> : complex<f32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = complex.sqrt %[[V3]] : complex<f32>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = complex.powi %[[V4]], %[[ARG1]] : complex<f32>, i32
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = complex.eq %[[V5]], %[[CST]] : complex<f32>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = complex.bitcast %[[V0]] : complex<f32> to i64
// CHECK-NEXT:      return %[[V5]], %[[V6]], %[[V7]] : complex<f32>, i1, i64
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @numbers(%a: f32, %n: i32) -> (complex<f32>, i1, i64) attributes {unit = #complex.number<:f16 0.0, 1.0>} {
  %c = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %z = complex.create %a, %a : complex<f32>
  %re = complex.re %z : complex<f32>
  %abs = complex.abs %z fastmath<nnan,contract> : complex<f32>
  %sum = complex.add %z, %c fastmath<fast> : complex<f32>
  %root = complex.sqrt %sum : complex<f32>
  %power = complex.powi %root, %n : complex<f32>, i32
  %same = complex.eq %power, %c : complex<f32>
  %bits = complex.bitcast %z : complex<f32> to i64
  return %power, %same, %bits : complex<f32>, i1, i64
}
