// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @shuffle(%v: vector<2xi8>) {
  // expected-error @+1 {{expected a result with one element for each entry of the mask}}
  %0 = "llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi8>
  return
}

// -----

func.func @tag_without_index(%tag: memref<1xi32>, %n: index) {
  // expected-error @+1 {{expected tag_map to have a result for each dimension of its memref}}
  "affine.dma_wait"(%tag, %n) {tag_map = affine_map<() -> ()>} : (memref<1xi32>, index) -> ()
  return
}

// -----

func.func @vast_vector(%v: vector<9223372036854775807xf32>) {
  // expected-error @+1 {{a vector of more than 1048576 elements cannot be listed}}
  %0 = vector.to_elements %v : vector<9223372036854775807xf32>
  return
}

// -----

func.func @dead_block_uses_a_stranger() {
  return
^dead:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "test.sink"(%inner) : (i1) -> ()
  "test.one_region_op"() ({
    // expected-note @+1 {{operand defined here (op in a child region)}}
    %inner = arith.constant true
    "test.finish"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @count_is_no_index(%tag: memref<i32>, %n: f32) {
  // expected-error @+1 {{expected the number of elements and the stride to have 'index' type}}
  "affine.dma_wait"(%tag, %n) {tag_map = affine_map<() -> ()>} : (memref<i32>, f32) -> ()
  return
}

// -----

// expected-error @+1 {{expected step to be representable as a positive signed integer}}
"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = -1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^bb0(%i: index):
  affine.yield
}) : () -> ()
