// RUN: pyopt %s --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s

// The generic form shows the body and the maps that a named op stands for.

// CHECK: "linalg.conv_1d_ncw_fcw"
// CHECK-NEXT: ^bb0(%[[X:[a-z0-9]+]]: i8, %[[W:[a-z0-9]+]]: i8, %[[SUM:[a-z0-9]+]]: i32):
// CHECK-NEXT: %[[WIDE_X:[0-9]+]] = "arith.extsi"(%[[X]])
// CHECK-NEXT: %[[WIDE_W:[0-9]+]] = "arith.extsi"(%[[W]])
// CHECK-NEXT: %[[PRODUCT:[0-9]+]] = "arith.muli"(%[[WIDE_X]], %[[WIDE_W]])
// CHECK-NEXT: "arith.addi"(%[[SUM]], %[[PRODUCT]])
// CHECK: linalg.memoized_indexing_maps
// CHECK-SAME: -> (d0, d3, d2 * 2 + d4 * 3)>
// CHECK-SAME: -> (d1, d3, d4)>
// CHECK-SAME: -> (d0, d1, d2)>
func.func @convolution(%a: memref<?x?x?xi8>, %out: memref<?x?x?xi32>) {
  linalg.conv_1d_ncw_fcw {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
      ins(%a, %a : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%out : memref<?x?x?xi32>)
  return
}

// CHECK: "linalg.pooling_nwc_min_unsigned"
// CHECK: "arith.extui"
// CHECK-NEXT: "arith.minui"
// CHECK: linalg.memoized_indexing_maps
// CHECK-SAME: -> (d0, d1 + d3, d2)>
// CHECK-SAME: -> (d3)>
func.func @pooling(%a: memref<?x?x?xi8>, %window: memref<3xi8>, %out: memref<?x?x?xi32>) {
  linalg.pooling_nwc_min_unsigned ins(%a, %window : memref<?x?x?xi8>, memref<3xi8>) outs(%out : memref<?x?x?xi32>)
  return
}

// CHECK: "linalg.dot"
// CHECK: "arith.andi"
// CHECK-NEXT: "arith.ori"
// CHECK: "linalg.div"
// CHECK: "complex.div"
func.func @element_types(%bits: memref<?xi1>, %bit: memref<i1>, %z: memref<?xcomplex<f32>>) {
  linalg.dot ins(%bits, %bits : memref<?xi1>, memref<?xi1>) outs(%bit : memref<i1>)
  linalg.div ins(%z, %z : memref<?xcomplex<f32>>, memref<?xcomplex<f32>>) outs(%z : memref<?xcomplex<f32>>)
  return
}

// mlir-opt ignores `cast` on this op, and extends the sign.
// CHECK: "linalg.batch_reduce_matmul"
// CHECK: "arith.extui"
// CHECK-NEXT: "arith.extui"
func.func @unsigned_cast(%a: memref<?x?x?xi8>, %out: memref<?x?xi32>) {
  linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %a : memref<?x?x?xi8>, memref<?x?x?xi8>) outs(%out : memref<?x?xi32>)
  return
}
