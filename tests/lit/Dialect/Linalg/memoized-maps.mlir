// Custom syntax would lose maps that do not follow from the op's strides.
// RUN: pyopt %s --mlir-print-local-scope | FileCheck %s

// CHECK: "linalg.conv_1d_nwc_wcf"
// CHECK: linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d4)>
func.func @stale(%m: memref<?x?x?xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, linalg.memoized_indexing_maps = [
      affine_map<(n, w, f, k, c) -> (n, w + k, c)>, affine_map<(n, w, f, k, c) -> (k, c, f)>,
      affine_map<(n, w, f, k, c) -> (n, w, f)>]}
    ins(%m, %m : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%m : memref<?x?x?xf32>)
  return
}
