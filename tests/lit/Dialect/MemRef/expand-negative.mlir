// The least integer marks a dynamic entry, so as a stride it stays a value.
// RUN: pyopt %s --expand-strided-metadata | FileCheck %s

// CHECK: %[[LEAST:.*]] = arith.constant -9223372036854775808 : index
// CHECK: memref.reinterpret_cast {{.*}} strides: [%[[LEAST]]]
func.func @least_stride(%m: memref<8xf32>) -> memref<1xf32, strided<[?]>> {
  %least = arith.constant -9223372036854775808 : index
  %0 = memref.subview %m[0] [1] [%least] : memref<8xf32> to memref<1xf32, strided<[?]>>
  return %0 : memref<1xf32, strided<[?]>>
}

// CHECK: %[[BACK:.*]] = arith.constant -2 : index
// CHECK: memref.reinterpret_cast {{.*}} to offset: [%[[BACK]]]
// CHECK: memref.subview
func.func @negative_offsets(%m: memref<8xf32, strided<[-1]>>)
    -> (memref<1xf32, strided<[-1], offset: ?>>, memref<1xf32, strided<[-1], offset: -2>>) {
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[%c2] [1] [1] : memref<8xf32, strided<[-1]>> to memref<1xf32, strided<[-1], offset: ?>>
  %1 = memref.subview %m[2] [1] [1] : memref<8xf32, strided<[-1]>> to memref<1xf32, strided<[-1], offset: -2>>
  return %0, %1 : memref<1xf32, strided<[-1], offset: ?>>, memref<1xf32, strided<[-1], offset: -2>>
}

// CHECK: memref.reinterpret_cast {{.*}} strides: [-6, 9223372036854775807, 1]
func.func @stride_wraps(%m: memref<12x9223372036854775807xi8>) -> memref<2x6x9223372036854775807xi8> {
  %0 = memref.expand_shape %m [[0, 1], [2]] output_shape [2, 6, 9223372036854775807]
    : memref<12x9223372036854775807xi8> into memref<2x6x9223372036854775807xi8>
  return %0 : memref<2x6x9223372036854775807xi8>
}
