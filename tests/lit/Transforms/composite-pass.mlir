// RUN: pyopt %s --composite-fixed-point-pass=pipeline=cse | FileCheck %s
// RUN: pyopt %s -p 'builtin.module(composite-fixed-point-pass{pipeline="func.func(cse),cse" max-iterations=3})' | FileCheck %s
// RUN: pyopt %s --composite-fixed-point-pass='pipeline=cse max-iterations=1 name=Twice' 2>&1 | FileCheck %s --check-prefix=LIMIT
// RUN: not pyopt %s --composite-fixed-point-pass=max-iterations=0 2>&1 | FileCheck %s --check-prefix=ZERO

// CHECK-LABEL: @dead_chain
// CHECK-NEXT: return

// LIMIT: warning: Composite pass "Twice"+ didn't converge in 1 iterations
// LIMIT: arith.addi
// LIMIT-NEXT: return

// ZERO: error: max-iterations must be at least 1
func.func @dead_chain(%x: i8) {
  %0 = arith.addi %x, %x : i8
  %1 = arith.muli %0, %0 : i8
  %2 = arith.subi %1, %1 : i8
  return
}
