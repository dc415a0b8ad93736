// RUN: pyopt %s --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope | FileCheck %s

// CHECK: {a = 7 : i64, b = -1 : i8, c = 255 : ui8, d = -128 : si8, e = 31 : index, f = true, g = 0 : i0}
"t.integers"() {a = 7, b = 255 : i8, c = 0xFF : ui8, d = -128 : si8, e = 0x1F : index, f = 1 : i1, g = 0 : i0} : () -> ()

// CHECK: {v = -170141183460469231731687303715884105728 : i128}
"t.wide"() {v = 0x80000000000000000000000000000000 : i128} : () -> ()

// CHECK: {a = 2.500000e-01 : f64, b = -0.000000e+00 : f32, c = 1.00000012 : f32, d = 1.23456789E-5 : f64, e = 0x419D6F3454000000 : f64}
"t.floats"() {a = 0.25, b = -0.0 : f32, c = 1.0000001 : f32, d = 0.0000123456789, e = 123456789.0} : () -> ()

// CHECK: {a = 9.997550e-02 : f16, b = 1.000980e-01 : bf16, c = 6.000000e+00 : f4E2M1FN, d = 0x7F : f8E4M3FN, e = 4.000000e+00 : f8E8M0FNU}
"t.narrow"() {a = 0.1 : f16, b = 0.1 : bf16, c = 100.0 : f4E2M1FN, d = 1.0e9 : f8E4M3FN, e = 3.0 : f8E8M0FNU} : () -> ()

// CHECK: {a = "tab\09quote\22slash\\", b = "caf\C3\A9", c = "typed" : i8, "not bare" = "\FF"}
"t.strings"() {a = "tab\tquote\"slash\\", b = "café", c = "typed" : i8, "not bare" = "\ff"} : () -> ()

// CHECK: {a = [1, 2.000000e+00, 3 : i32, "s", [], unit], b = {inner, z = i1}, flag}
"t.nested"() {flag, b = {z = i1, inner = unit}, a = [1 : i64, 2.0 : f64, 3 : i32, "s", [], unit]} : () -> ()

// CHECK: {a = array<i8: 1, -1>, b = array<f32: 5.000000e-01>, c = array<i1: true, false>, d = array<i64>}
"t.arrays"() {a = array<i8: 1, 255>, b = array<f32: 0.5>, c = array<i1: true, false>, d = array<i64>} : () -> ()

// CHECK: {a = @top, b = @outer::@"two words"::@leaf}
"t.symbols"() {a = @top, b = @outer::@"two words"::@"leaf"} : () -> ()

// CHECK: {a = strided<[8, -1], offset: ?>, b = strided<[?]>}
"t.layouts"() {a = strided<[8, -1], offset: ?>, b = strided<[?], offset: 0>} : () -> ()

// CHECK: {a = distinct[0]<>, b = distinct[1]<"x">, c = distinct[0]<>}
"t.distinct"() {a = distinct[9]<>, b = distinct[4]<"x">, c = distinct[9]<unit>} : () -> ()

// CHECK: {a = #net.port<in -> [out]>, b = #net<"free text"> : i4, c = #net.idle, d = !net.wire<8>}
"t.opaque"() {a = #net.port<in -> [out]>, b = #net<"free text"> : i4, c = #net<idle>, d = !net.wire<8>} : () -> ()
