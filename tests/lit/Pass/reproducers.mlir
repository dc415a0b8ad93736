// A reproducer holds the input, and only those options that are not defaults.
// RUN: pyopt %s --cse --canonicalize=top-down=false --reconcile-unrealized-casts --mlir-generate-reproducer=%t -o %t.direct
// RUN: FileCheck %s --check-prefix=SAVED < %t
// SAVED-COUNT-2: arith.addi
// SAVED:      mlir_reproducer: {
// SAVED-NEXT:   pipeline: "builtin.module(cse,canonicalize{top-down=false},reconcile-unrealized-casts)",
// SAVED-NEXT:   disable_threading: true,
// SAVED-NEXT:   verify_each: true
// RUN: pyopt %t --run-reproducer -o %t.again && diff %t.direct %t.again

// DEFINE: %{fail} = not pyopt %s %{passes} -p 'builtin.module(cse,func.func(cse,test-fail))' --mlir-pass-pipeline-crash-reproducer=%t.fail
// RUN: %{fail} 2>&1 | FileCheck %s --check-prefixes=ERROR,NOTE
// RUN: FileCheck %s --check-prefix=WHOLE < %t.fail
// RUN: not pyopt %t.fail %{passes} --run-reproducer 2>&1 | FileCheck %s --check-prefix=ERROR
// ERROR: error: this function is bad
// NOTE:  error: Failures have been detected while processing an MLIR pass pipeline
// NOTE:  note: Pipeline failed while executing [`TestFailPass` on 'func.func' operation: @bad]: reproducer generated at
// WHOLE-COUNT-2: arith.addi
// WHOLE: pipeline: "builtin.module(cse,func.func(cse,test-fail))"

// RUN: %{fail} --mlir-pass-pipeline-local-reproducer
// RUN: FileCheck %s --check-prefix=LOCAL < %t.fail
// LOCAL:      arith.addi
// LOCAL-NEXT: arith.muli
// LOCAL:      pipeline: "builtin.module(func.func(test-fail))"

// RUN: rm %t.fail && pyopt %s --cse --mlir-pass-pipeline-crash-reproducer=%t.fail && not ls %t.fail

// RUN: not pyopt %s --run-reproducer 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: --run-reproducer needs a pipeline in an 'mlir_reproducer' resource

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
