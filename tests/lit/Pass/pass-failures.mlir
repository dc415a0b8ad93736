// RUN: not pyopt %s --pass-pipeline='builtin.module(func.func(convert-to-llvm))' 2>&1 | FileCheck %s --check-prefix=ROOT
// ROOT: error: pass 'convert-to-llvm' replaced the 'func.func' op that it runs on
func.func private @declared()

// RUN: not pyopt %s --pass-pipeline='builtin.module(builtin.module(finalize-memref-to-llvm,convert{to=}))' 2>&1 | FileCheck %s --check-prefix=LIMIT
// LIMIT: error: pass 'finalize-memref-to-llvm' failed on 'builtin.module' operation: integer bitwidth is limited
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 20000000>} {}
