// RUN: not pyopt %s --convert-func-to-llvm --reconcile-unrealized-casts=strict=true 2>&1 | FileCheck %s
// RUN: pyopt %s --convert-arith-to-llvm --debug-only=dialect-conversion 2>&1 >/dev/null | FileCheck %s --check-prefix=TRACE
func.func @f(%n: index) -> index {
  %0 = arith.addi %n, %n : index
  return %0 : index
}
// CHECK: error: failed to legalize operation 'builtin.unrealized_conversion_cast'
// CHECK: note: the cast was made by --convert-func-to-llvm
// CHECK: explanations.mlir:4:8: note: 'arith.addi' still needs 'index'
// CHECK: note: --convert-arith-to-llvm lowers 'arith.addi', and is missing or ran too early

// TRACE: Legalizing operation : 'arith.addi' {
// TRACE: * Pattern to llvm.add : 'arith.addi' {
// TRACE-NEXT: ** Insert : 'llvm.add'
// TRACE-NEXT: ** Replace : 'arith.addi'
// TRACE: Legalizing operation : 'llvm.add' {
// TRACE: } -> SUCCESS : operation marked legal by the target
// TRACE: } -> SUCCESS : pattern applied
// TRACE: Legalizing operation : 'func.return' {
// TRACE: } -> FAILURE : no matched legalization pattern
