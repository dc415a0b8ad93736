// RUN: pyopt %s --split-input-file --convert-func-to-llvm --verify-diagnostics | FileCheck %s

// expected-error@+1 {{"llvm.nonnull" attribute attached to non-pointer LLVM type}}
func.func private @not_a_pointer() -> (index {llvm.nonnull})

// -----

// expected-error@+1 {{external functions must have 'external' or 'extern_weak' linkage}}
func.func private @no_body() attributes {llvm.linkage = #llvm.linkage<private>}

// -----

func.func private @in_memory(index {llvm.byval = i64})
func.func @passes_a_value(%n: index) {
  // expected-error@+1 {{the callee takes in memory what is passed as a value}}
  call @in_memory(%n) : (index) -> ()
  return
}

// -----

// expected-note@+1 {{see existing symbol definition here}}
func.func private @_mlir_ciface_twice()
// expected-error@+1 {{redefinition of symbol named '_mlir_ciface_twice'}}
func.func private @twice() attributes {llvm.emit_c_interface}

// -----

func.func @odd_attribute() {
  // expected-error@+1 {{attribute 'CConv' failed to satisfy constraint}}
  call @odd_attribute() {CConv = 1} : () -> ()
  return
}

// -----

func.func @tags() {
  llvm.blocktag <id = 1>
  // expected-error@+1 {{duplicate block tag '1' in the same function}}
  llvm.blocktag <id = 1>
  return
}

// -----

// CHECK: func.func @returns_too_much
func.func @returns_too_much(%x: i8) {
  llvm.return %x : i8
}

// -----

// CHECK: func.func @no_such_space
func.func @no_such_space(%m: memref<*xf32, "far">) -> memref<*xf32, "far"> {
  return %m : memref<*xf32, "far">
}
