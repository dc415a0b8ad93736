// RUN: pyopt %s --convert-func-to-llvm --split-input-file --verify-diagnostics

// expected-error@+1 {{Contains llvm.linkage attribute not of type LLVM::LinkageAttr}}
func.func private @linkage() attributes {llvm.linkage = "weak"}

// -----

// expected-error@+1 {{C interface for variadic functions is not supported yet.}}
func.func private @variadic(i8) attributes {func.varargs = true, llvm.emit_c_interface}
