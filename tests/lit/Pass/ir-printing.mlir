// DEFINE: %{run} = pyopt %s %{passes} -o /dev/null -p 'builtin.module(func.func(cse),func.func(canonicalize))'

// RUN: %{run} --mlir-print-ir-before=cse 2>&1 | FileCheck %s --check-prefix=BEFORE --implicit-check-not=Dump
// BEFORE:      // -----// IR Dump Before CSE (cse) //----- //
// BEFORE-NEXT: func.func @twice
// BEFORE-COUNT-2: arith.addi
// BEFORE:      IR Dump Before CSE (cse)
// BEFORE-NEXT: func.func @bad

// Neighbouring pipelines are joined, so each function goes through both passes in turn.
// RUN: %{run} --mlir-print-ir-after-all 2>&1 | FileCheck %s --check-prefix=AFTER --implicit-check-not=Dump
// RUN: %{run} --mlir-print-ir-after=cse,canonicalize 2>&1 | FileCheck %s --check-prefix=AFTER
// AFTER:      IR Dump After CSE (cse)
// AFTER-NEXT: func.func @twice
// AFTER-NEXT:   arith.addi
// AFTER-NEXT:   arith.muli
// AFTER:      IR Dump After Canonicalizer (canonicalize)
// AFTER-NEXT: func.func @twice
// AFTER:      IR Dump After CSE (cse)
// AFTER-NEXT: func.func @bad
// AFTER:      IR Dump After Canonicalizer (canonicalize)

// RUN: %{run} --mlir-print-ir-after-all --mlir-print-ir-after-change --mlir-print-ir-module-scope 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CHANGE --implicit-check-not=Dump
// CHANGE:      IR Dump After CSE (cse) ('func.func' operation: @twice) //----- //
// CHANGE-NEXT: module {
// CHANGE:        func.func @bad

// RUN: not pyopt %s %{passes} -p 'builtin.module(func.func(cse,test-fail))' --mlir-print-ir-after-failure 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAILURE --implicit-check-not=Dump
// FAILURE:      IR Dump After TestFailPass Failed (test-fail)
// FAILURE-NEXT: func.func @bad

// RUN: rm -rf %t && %{run} --mlir-print-ir-after-all --mlir-print-ir-tree-dir=%t
// RUN: FileCheck %s --check-prefix=TREE < %t/builtin_module_no-symbol-name/func_func_bad/0_1_canonicalize.mlir
// TREE:      IR Dump After Canonicalizer
// TREE-NEXT: func.func @bad

// RUN: not %{run} --mlir-print-ir-after=cs 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: --mlir-print-ir-after does not know 'cs'. Did you mean 'cse'?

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
