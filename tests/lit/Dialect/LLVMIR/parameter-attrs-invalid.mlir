// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{"llvm.nonnull" attribute attached to non-pointer LLVM type}}
llvm.func @f(f32 {llvm.nonnull})

// -----

// expected-error @below {{"llvm.zeroext" attribute attached to non-integer LLVM type}}
llvm.func @f(!llvm.ptr {llvm.zeroext})

// -----

// expected-error @below {{"llvm.sret" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.sret})

// -----

// expected-error @below {{"llvm.align" should be an integer attribute}}
func.func private @f(memref<2xi8> {llvm.align = "8"})

// -----

// expected-error @below {{"llvm.returned" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.returned})
