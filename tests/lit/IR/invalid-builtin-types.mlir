// RUN: pyopt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{integer bitwidth is limited to 16777215 bits}}
!huge = i16777216

// -----

// expected-error @+1 {{invalid element type for complex}}
!t = complex<index>

// -----

// expected-error @+1 {{vector types must have positive constant sizes but got 0}}
!t = vector<0xi8>

// -----

// expected-error @+1 {{invalid memref element type}}
!t = memref<2xtuple<>>

// -----

// expected-error @+1 {{expected the number of strides to match the rank}}
!t = memref<2xi8, strided<[2, 1]>>

// -----

// expected-error @+1 {{expected '>' in tensor type}}
!t = tensor<2xi8

// -----

// expected-error @+1 {{type created with unregistered dialect}}
!t = !net.wire
