// RUN: pyopt %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefix=HEX
// RUN: pyopt %s --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDE

// CHECK: "t.matrix"() {v = dense<{{\[\[}}1, -2], [3, 4]]> : tensor<2x2xi16>}
// HEX: "t.matrix"() {v = dense<"0x0100FEFF03000400"> : tensor<2x2xi16>}
// ELIDE: "t.matrix"() {v = dense_resource<__elided__> : tensor<2x2xi16>}
"t.matrix"() {v = dense<[[1, - 2], // a comment inside
                         [0x3, 4]]> : tensor<2x2xi16>} : () -> ()

// CHECK: "t.splat"() {v = dense<1.500000e+00> : vector<3xf32>}
// ELIDE: "t.splat"() {v = dense<1.500000e+00> : vector<3xf32>}
"t.splat"() {v = dense<[1.5, 1.5, 1.5]> : vector<3xf32>} : () -> ()

// CHECK: "t.bits"() {v = dense<[true, false, true]> : tensor<3xi1>}
// HEX: "t.bits"() {v = dense<"0x05"> : tensor<3xi1>}
"t.bits"() {v = dense<"0x05"> : tensor<3xi1>} : () -> ()

// CHECK: "t.complex"() {v = dense<[(1,2), (-3,4)]> : tensor<2xcomplex<i8>>}
"t.complex"() {v = dense<[(1, 2), (-3, 4)]> : tensor<2xcomplex<i8>>} : () -> ()

// CHECK: "t.empty"() {v = dense<> : tensor<2x0xf64>}
"t.empty"() {v = dense<[[], []]> : tensor<2x0xf64>} : () -> ()

// CHECK: "t.words"() {v = dense<["a,b", "c"]> : tensor<2x!net.text>}
"t.words"() {v = dense<["a,b", "c"]> : tensor<2x!net.text>} : () -> ()

// CHECK: "t.sparse"() {v = sparse<{{\[\[}}0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>}
"t.sparse"() {v = sparse<[[0, 1], [2, 0]], [5, 6]> : tensor<3x2xi32>} : () -> ()
