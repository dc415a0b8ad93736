// RUN: pyopt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{region #0 ('region') failed to verify constraint: region with 1 blocks}}
"test.op_with_region_pattern"() ({}) : () -> ()

// -----

// expected-error @+1 {{region #0 ('region') failed to verify constraint: region with 1 blocks}}
"test.symbol_scope"() ({}) : () -> ()

// -----

// expected-error @+1 {{result #0 must be integer, but got 'f32'}}
%0 = "test.op_with_memread"() : () -> f32
