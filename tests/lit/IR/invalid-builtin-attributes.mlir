// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{integer constant out of range for attribute}}
#big = 16 : i4

// -----

// expected-error @+1 {{negative integer literal not valid for unsigned integer type}}
#negative = -3 : ui4

// -----

// expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
// expected-note @+1 {{add a trailing dot to make the literal a float}}
#whole = 3 : f16

// -----

// expected-error @+1 {{inferred shape of elements literal ([3]) does not match type ([2])}}
#long = dense<[1, 2, 3]> : tensor<2xi8>

// -----

// expected-error @+1 {{ranks are not consistent between elements}}
#ragged = dense<[[1], 2]> : tensor<2x1xi8>

// -----

#second = dense<[1,
// expected-error @+1 {{expected integer elements, but parsed floating-point}}
  2, 2.5]> : tensor<3xi8>

// -----

// expected-error @+1 {{elements hex data size is invalid for provided type}}
#short = dense<"0x010203"> : tensor<2xi16>

// -----

// expected-error @+1 {{sparse index #0 is not contained within the value shape}}
#outside = sparse<[[4]], [1]> : tensor<4xi8>

// -----

// expected-error @+1 {{duplicate key 'k' in dictionary attribute}}
#twice = {k = 1, k = 2}

// -----

// expected-error @+1 {{non-affine expression}}
#square = affine_map<(x) -> (x * x)>

// -----

// expected-error @+1 {{undefined symbol alias id 'missing'}}
#list = [#missing]

// -----

// expected-error @+1 {{operation location alias was never defined}}
"t.op"() : () -> () loc(#missing)

// -----

// expected-error @+1 {{unbalanced '<' character in pretty dialect name}}
#open = #net.port<(a)
