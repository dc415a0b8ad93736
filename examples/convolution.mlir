// A strided, dilated convolution of 8-bit images into 32-bit sums. `main` returns a checksum.
//
//   pyopt --convert examples/convolution.mlir | mlir-runner -e main --entry-point-result=i32

!images = memref<2x11x9x3xi8>
!filters = memref<3x2x3x4xi8>
!features = memref<2x5x7x4xi32>

func.func @convolution(%images: !images, %filters: !filters, %features: !features) {
  %zero = arith.constant 0 : i32
  linalg.fill ins(%zero : i32) outs(%features : !features)
  linalg.conv_2d_nhwc_hwcf
      {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
      ins(%images, %filters : !images, !filters) outs(%features : !features)
  return
}

// t[a, b, c, d] = (7a + 5b + 3c + d) mod 11 - 5
func.func @pattern(%t: memref<?x?x?x?xi8>) {
  linalg.map outs(%t : memref<?x?x?x?xi8>) (%old: i8) {
    %a = linalg.index 0 : index
    %b = linalg.index 1 : index
    %c = linalg.index 2 : index
    %d = linalg.index 3 : index
    %value = affine.apply
        affine_map<(a, b, c, d) -> ((7 * a + 5 * b + 3 * c + d) mod 11 - 5)>(%a, %b, %c, %d)
    %byte = arith.index_cast %value : index to i8
    linalg.yield %byte : i8
  }
  return
}

func.func @main() -> i32 {
  %images = memref.alloca() : !images
  %filters = memref.alloca() : !filters
  %features = memref.alloca() : !features
  %any_images = memref.cast %images : !images to memref<?x?x?x?xi8>
  %any_filters = memref.cast %filters : !filters to memref<?x?x?x?xi8>
  call @pattern(%any_images) : (memref<?x?x?x?xi8>) -> ()
  call @pattern(%any_filters) : (memref<?x?x?x?xi8>) -> ()
  call @convolution(%images, %filters, %features) : (!images, !filters, !features) -> ()

  // checksum = checksum * 31 + element, in row-major order
  %zero = arith.constant 0 : i32
  %prime = arith.constant 31 : i32
  %total = memref.alloca() : memref<i32>
  memref.store %zero, %total[] : memref<i32>
  linalg.reduce ins(%features : !features) outs(%total : memref<i32>) dimensions = [0, 1, 2, 3]
    (%element: i32, %checksum: i32) {
      %scaled = arith.muli %checksum, %prime : i32
      %next = arith.addi %scaled, %element : i32
      linalg.yield %next : i32
    }
  %result = memref.load %total[] : memref<i32>
  return %result : i32
}
