// The invalid IR is caught after the pass that made it, or else after the last.
// DEFINE: %{run} = not pyopt %s %{passes} --test-drop-returns --test-fail --mlir-print-ir-before=test-fail
// RUN: %{run} 2>&1 | FileCheck %s --implicit-check-not=Dump
// RUN: %{run} --verify-each=false 2>&1 | FileCheck %s --check-prefixes=LAST,CHECK
// LAST:  IR Dump Before
// CHECK: error: {{.*}}terminator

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
