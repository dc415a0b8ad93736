// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{attribute 'dlti.layout' not supported by dialect}}
"test.op"() {dlti.layout} : () -> ()

// -----

// expected-error @below {{is expected to be a #dlti.dl_spec attribute}}
"test.op"() {dlti.dl_spec = #dlti.map<>} : () -> ()

// -----

// expected-error @below {{repeated DLTI key: f32}}
"test.op"() {value = #dlti.map<f32 = 1, f32 = 2>} : () -> ()

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
"test.op"() {value = #dlti.dl_spec<"" = 1>} : () -> ()

// -----

// expected-error @below {{no DLTI entries provided}}
"test.op"() {value = #dlti.target_device_spec<>} : () -> ()

// -----

// expected-error @below {{data layout entry is expected to be either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry #dlti.dl_entry<f64, dense<[64, 8]> : vector<2xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f64 = dense<[64, 8]> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 0>} {}

// -----

// expected-error @below {{expected layout attribute for '!llvm.ptr' to be a dense integer elements attribute with 3 or 4 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<8> : vector<2xi64>>} {}

// -----

// expected-error @below {{data layout specified for a type that does not support it}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.token = 0>} {}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}
