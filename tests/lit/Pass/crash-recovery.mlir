// RUN: not pyopt %s %{passes} -p 'builtin.module(func.func(test-crash))' 2>&1 | FileCheck %s --implicit-check-not=Traceback
// CHECK:      error: error in a plugin: pass 'test-crash' crashed on 'func.func' operation: @twice: ZeroDivisionError
// CHECK:      passes.py:{{[0-9]+}}:{{[0-9]+}}: note: raised here
// CHECK-NEXT: 1 // len(op.results)
// CHECK:      note: to write a reproducer, run again with --mlir-pass-pipeline-crash-reproducer=FILE

// A crash is not a diagnostic that a test may expect, or let through.
// RUN: sh -c 'pyopt %s %{passes} --test-crash --verify-diagnostics=only-expected; echo status $?' | FileCheck %s --check-prefix=STATUS
// STATUS: status 70

// RUN: env PYOPT_TRACEBACK=1 not pyopt %s %{passes} --test-crash --mlir-pass-pipeline-crash-reproducer=%t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FULL
// RUN: FileCheck %s --check-prefix=SAVED < %t
// FULL:  Traceback
// FULL:  reproducer generated at
// SAVED: pipeline: "builtin.module(test-crash)"

func.func @twice(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %0, %1 : i32
  %3 = arith.subi %2, %a : i32
  return %3 : i32
}

func.func @bad() {
  return
}
