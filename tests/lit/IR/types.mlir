// RUN: pyopt %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK: #map = affine_map<(d0, d1) -> (d1, d0)>
!pixel = vector<4xui8>

// CHECK: @scalars(i1, si7, ui300, index, none, tf32, f80, complex<f16>)
func.func private @scalars(i1, si7, ui300, index, none, tf32, f80, complex<f16>)

// CHECK: @vectors(vector<f32>, vector<2x[4]xi8>, tensor<0x?xvector<4xui8>>)
func.func private @vectors(vector<f32>, vector<2 x [4] x i8>, tensor<0x?x!pixel>)

// CHECK: @tensors(tensor<*xf32>, tensor<3xi1, "packed">, tuple<>, tuple<i8, tuple<f32>>)
func.func private @tensors(tensor<*xf32>, tensor<3xi1, "packed">, tuple<>, tuple<i8, tuple<f32>>)

// CHECK: @memrefs(memref<2x2xf32>, memref<2x2xf32, #map, 3>, memref<*xi8, "shared">)
func.func private @memrefs(memref<2x2xf32, affine_map<(i, j) -> (i, j)>, 0>,
    memref<2x2xf32, affine_map<(i, j) -> (j, i)>, 3>, memref<*xi8, "shared">)

// CHECK: @higher((i8) -> i8) -> (() -> (i8, i8))
func.func private @higher((i8) -> (i8)) -> (() -> (i8, i8))
