// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @copy(%t: tensor<?xi8>, %n: index) {
  // expected-error @below {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xi8>
  return
}

// -----

func.func @writable(%t: tensor<2xi8>, %m: memref<2xi8>) {
  // expected-error @below {{'writable' must be specified if and only if}}
  bufferization.materialize_in_destination %t in %m : (tensor<2xi8>, memref<2xi8>) -> ()
  return
}

// -----

func.func @conditions(%m: memref<2xi8>, %c: i1) {
  // expected-error @below {{must have the same number of conditions as memrefs}}
  bufferization.dealloc (%m : memref<2xi8>) if (%c, %c)
  return
}

// -----

func.func @manual() {
  // expected-error @below {{can be used only on ops that have an allocation and/or free side effect}}
  %0 = tensor.empty() {bufferization.manual_deallocation} : tensor<2xi8>
  return
}

// -----

// expected-error @below {{invalid value for 'bufferization.access'}}
func.func private @access(tensor<2xi8> {bufferization.access = "sometimes"})
