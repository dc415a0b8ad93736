// RUN: not pyopt %s 2>&1 | FileCheck %s --check-prefixes=WARNING,CHECK,NOTE
// RUN: not pyopt %s --mlir-diagnostic-verbosity-level=errors --mlir-disable-diagnostic-notes 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning: --implicit-check-not=note:
// WARNING: warning:
// CHECK:   error: redefinition of symbol
// NOTE:    note: see existing symbol
"func.func"() <{sym_name = "a", sym_visibility = "private", function_type = () -> (), extra}> ({}) : () -> ()
func.func private @a()
