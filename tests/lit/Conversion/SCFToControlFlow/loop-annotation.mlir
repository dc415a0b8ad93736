// RUN: pyopt %s --convert-scf-to-cf --mlir-print-local-scope | FileCheck %s
// CHECK: arith.addi
// CHECK-NEXT: cf.br ^bb1({{.*}}) {llvm.loop_annotation = #llvm.loop_annotation<mustProgress = true>}
func.func @on_the_closing_branch(%n: index) {
  scf.for %i = %n to %n step %n {
  } {llvm.loop_annotation = #llvm.loop_annotation<mustProgress = true>, other}
  return
}
