// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @yield_count(%a: memref<3x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<3x4xf32>) {
  ^bb0(%x: f32):
  // expected-error @+1 {{expected number of yield values (0) to match the number of inits / outs operands of the enclosing LinalgOp (1)}}
    linalg.yield
  }
  return
}

// -----

func.func @index_range(%a: memref<3x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<3x4xf32>) {
  ^bb0(%x: f32):
  // expected-error @+1 {{expected dim (2) to be lower than the number of loops (2) of the enclosing LinalgOp}}
    %0 = linalg.index 2 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @argument_type(%a: memref<3x4xf32>, %s: f32) {
  // expected-error @+1 {{expected type of bb argument #0 ('i32') to match element or self type of the corresponding operand ('f32')}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<3x4xf32>) {
  ^bb0(%x: i32):
    linalg.yield %s : f32
  }
  return
}

// -----

func.func @not_invertible(%a: memref<3x4xf32>) {
  // expected-error @+1 {{invalid indexing maps are non-invertible: ((d0, d1) -> (d0 + d1, d1))}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<3x4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @matmul_sizes(%a: memref<3x4xf32>) {
  // expected-error @+1 {{inferred input/output operand #1 has shape's dimension #0 to be 4, but found 3}}
  linalg.matmul ins(%a, %a : memref<3x4xf32>, memref<3x4xf32>) outs(%a : memref<3x4xf32>)
  return
}

// -----

func.func @matmul_maps(%a: memref<3x4xf32>) {
  // expected-error @+1 {{Unexpected dim expression in map result.}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %a : memref<3x4xf32>, memref<3x4xf32>) outs(%a : memref<3x4xf32>)
  return
}

// -----

func.func @window_too_far(%a: memref<3x4xf32>) {
  // expected-error @+1 {{inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 5, but found 3}}
  linalg.conv_2d ins(%a, %a : memref<3x4xf32>, memref<3x4xf32>) outs(%a : memref<3x4xf32>)
  return
}

// -----

func.func @tensors_and_buffers(%a: memref<3x4xf32>, %t: tensor<3x4xf32>) {
  // expected-error @+1 {{expected to have pure tensor or buffer semantics}}
  linalg.copy ins(%t : tensor<3x4xf32>) outs(%a : memref<3x4xf32>)
  return
}

// -----

func.func @missing_result(%t: tensor<4xf32>) {
  // expected-error @+1 {{expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return
}

// -----

func.func @fill_type(%a: memref<3x4xf32>, %s: i32) {
  // expected-error @+1 {{expected fill value type ('i32') to match output element type ('f32')}}
  linalg.fill ins(%s : i32) outs(%a : memref<3x4xf32>)
  return
}

// -----

func.func @boolean_difference(%a: memref<4xi1>) {
  // expected-error @+1 {{custom op 'linalg.sub' unsupported operation: sub with bools}}
  linalg.sub ins(%a, %a : memref<4xi1>, memref<4xi1>) outs(%a : memref<4xi1>)
  return
}

// -----

func.func @transpose_sizes(%a: memref<3x4xf32>) {
  // expected-error @+1 {{dim(result, 0) = 3 doesn't match dim(input, permutation[0]) = 4}}
  linalg.transpose ins(%a : memref<3x4xf32>) outs(%a : memref<3x4xf32>) permutation = [1, 0]
  return
}

// -----

func.func @reduce_sizes(%a: memref<3x4xf32>, %r: memref<3xf32>) {
  // expected-error @+1 {{init dimensions [3] doesn't match input dimensions after reduction [4]}}
  linalg.reduce { arith.addf } ins(%a : memref<3x4xf32>) outs(%r : memref<3xf32>) dimensions = [0]
  return
}

// -----

func.func @partial_tile(%t: tensor<10xf32>, %p: tensor<3x4xf32>) {
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<10xf32> -> tensor<3x4xf32>
  return
}

// -----

func.func @softmax_dimension(%a: memref<3x4xf32>) {
  // expected-error @+1 {{incorrect dimension specified}}
  linalg.softmax dimension(2) ins(%a : memref<3x4xf32>) outs(%a : memref<3x4xf32>)
  return
}

// -----

// A fault in a body that goes unwritten is reported at the op.
func.func @no_such_cast(%a: memref<4xf16>, %b: memref<4xbf16>) {
  // expected-error @+1 {{could not cast operand of type 'f16' to 'bf16'}}
  linalg.copy ins(%a : memref<4xf16>) outs(%b : memref<4xbf16>)
  return
}

// -----

func.func @signed_elements(%a: memref<4xsi8>) {
  // expected-error @+1 {{'arith.addi' op operand #0 must be signless-integer-like}}
  linalg.add ins(%a, %a : memref<4xsi8>, memref<4xsi8>) outs(%a : memref<4xsi8>)
  return
}

// -----

func.func @unranked(%m: memref<*xf32>) {
  // expected-error @+1 {{expected operand #0 to have a rank}}
  linalg.copy ins(%m : memref<*xf32>) outs(%m : memref<*xf32>)
  return
}
