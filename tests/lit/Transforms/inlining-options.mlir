// RUN: pyopt %s --inline | FileCheck %s --check-prefix=FOLDED
// RUN: pyopt %s --inline='default-pipeline= op-pipelines=func.func(canonicalize,cse)' | FileCheck %s --check-prefix=FOLDED
// RUN: pyopt %s --inline=max-iterations=1 | FileCheck %s --check-prefix=ONCE
// RUN: pyopt %s --inline=inlining-threshold=0 | FileCheck %s --check-prefix=KEPT
// RUN: pyopt %s --inline=inlining-threshold=65 | FileCheck %s --check-prefix=KEPT
// RUN: pyopt %s --inline=inlining-threshold=66 | FileCheck %s --check-prefix=FOLDED
// RUN: pyopt %s --inline=default-pipeline= --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC
// RUN: not pyopt %s --pass-pipeline='builtin.module(func.func(inline))' 2>&1 | FileCheck %s --check-prefix=TABLE
// RUN: not pyopt %s --inline=op-pipelines=cse 2>&1 | FileCheck %s --check-prefix=ANCHOR

// ANCHOR: expected 'dialect.op(passes)' in op-pipelines, but got 'cse'
// TABLE: was scheduled to run under the inliner, but does not define a symbol table

func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32 loc(callsite("add" at "macro"))
  return %y : i32
}

// FOLDED-LABEL: @main
// FOLDED-NEXT: arith.constant 14
// FOLDED-NEXT: return
// ONCE-LABEL: @main
// ONCE: arith.addi
// KEPT: call @double
// LOC: arith.addi {{.*}} loc(callsite("add" at callsite("macro" at "site")))
func.func @main() -> i32 {
  %c = arith.constant 7 : i32
  %r = call @double(%c) : (i32) -> i32 loc("site")
  return %r : i32
}
