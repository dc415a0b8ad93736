// RUN: pyopt %s --debug-import=file=%S/Inputs/library.ll --split-input-file --verify-diagnostics

// expected-error @below {{both modules define it}}
llvm.mlir.global external @limit(1 : i32) : i32
// expected-error @below {{its type is '!llvm.func<void ()>' here and '!llvm.func<i32 (i32)>' there}}
llvm.func @twice()

// -----

// expected-error @below {{it is a 'func.func' here; convert it to the llvm dialect first}}
func.func private @twice(i32) -> i32

// -----

// expected-error @below {{its definition is local to one module}}
llvm.func internal @log(%x: i32) {
  llvm.return
}
