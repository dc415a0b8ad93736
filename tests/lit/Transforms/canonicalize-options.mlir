// RUN: pyopt %s --canonicalize=top-down=false | FileCheck %s --check-prefix=ALL
// RUN: pyopt %s --canonicalize=enable-patterns=AddIAddConstant | FileCheck %s --check-prefix=SUM
// RUN: pyopt %s --canonicalize=disable-patterns=MulIMulIConstant | FileCheck %s --check-prefix=SUM
// RUN: pyopt %s --canonicalize="max-iterations=1 max-num-rewrites=1" | FileCheck %s --check-prefix=SUM
// RUN: not pyopt %s --canonicalize="max-iterations=1 test-convergence" 2>&1 | FileCheck %s --check-prefix=FAIL
// RUN: pyopt %s --canonicalize --debug-only=greedy-rewriter 2>&1 | FileCheck %s --check-prefix=TRACE

// ALL: %0 = arith.addi %arg0, %c6_i32
// ALL-NEXT: arith.muli %0, %c9_i32

// SUM: arith.addi %arg0, %c6_i32
// SUM-COUNT-2: arith.muli

// FAIL: error: 'builtin.module' op still changed in the last round of canonicalization

// TRACE: Processing operation : 'arith.addi' {
// TRACE: * Pattern AddIAddConstant : 'arith.addi' {
// TRACE-NEXT: } -> FAILURE : the operand comes from another kind of op
// TRACE: ** Replace : 'arith.addi'
// TRACE: } -> SUCCESS : pattern applied
func.func @f(%x: i32) -> i32 {
  %c = arith.constant 3 : i32
  %a = arith.addi %x, %c : i32
  %b = arith.addi %a, %c : i32
  %d = arith.muli %b, %c : i32
  %r = arith.muli %d, %c : i32
  return %r : i32
}
