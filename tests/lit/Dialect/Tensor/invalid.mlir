// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @cast(%t: tensor<3xi8>) {
  // expected-error @below {{are cast incompatible}}
  %0 = tensor.cast %t : tensor<3xi8> to tensor<3x1xi8>
  return
}

// -----

func.func @sizes() {
  // expected-error @below {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.empty() : tensor<?xi8>
  return
}

// -----

func.func @elements(%x: i8) {
  // expected-error @below {{operand types match result element type}}
  %0 = tensor.from_elements %x : tensor<1000000000000xi8>
  return
}

// -----

func.func @indices(%t: tensor<3xi8>) {
  // expected-error @below {{incorrect number of indices}}
  %0 = tensor.extract %t[] : tensor<3xi8>
  return
}

// -----

func.func @concat(%a: tensor<3x2xi8>, %b: tensor<3x5xi8>) {
  // expected-error @below {{mismatch along non-concatenated dimension 1}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<3x2xi8>, tensor<3x5xi8>) -> tensor<6x?xi8>
  return
}

// -----

func.func @slice_type(%t: tensor<6xi8>) {
  // expected-error @below {{expected type to be 'tensor<2xi8>' or a rank-reduced version}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<6xi8> to tensor<3xi8>
  return
}

// -----

func.func @slice_bounds(%s: tensor<3xi8>, %t: tensor<6xi8>) {
  // expected-error @below {{runs out-of-bounds: 6 >= 6}}
  %0 = tensor.insert_slice %s into %t[2] [3] [2] : tensor<3xi8> into tensor<6xi8>
  return
}

// -----

func.func @pad(%t: tensor<6xi8>, %x: i8) {
  // expected-error @below {{does not match the inferred type 'tensor<9xi8>'}}
  %0 = tensor.pad %t low[1] high[2] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<6xi8> to tensor<8xi8>
  return
}

// -----

func.func @generate(%x: i8) {
  // expected-error @below {{must have one body argument per input dimension}}
  %0 = tensor.generate { tensor.yield %x : i8 } : tensor<2xi8>
  return
}

// -----

func.func @gather(%t: tensor<2x2xi8>, %at: tensor<2xindex>) {
  // expected-error @below {{gather_dims values must be strictly increasing}}
  %0 = tensor.gather %t[%at] gather_dims([1, 0]) : (tensor<2x2xi8>, tensor<2xindex>) -> tensor<i8>
  return
}

// -----

func.func @collapse(%t: tensor<2x3xi8>) {
  // expected-error @below {{to be static value of 6}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xi8> into tensor<5xi8>
  return
}

// -----

func.func @expand_with_an_empty_group(%t: tensor<4x1xi32>) {
  // expected-error @+1 {{reassociation indices must not be empty}}
  %0 = tensor.expand_shape %t [[0, 1, 2], []] output_shape [2, 2, 1] : tensor<4x1xi32> into tensor<2x2x1xi32>
  return
}
