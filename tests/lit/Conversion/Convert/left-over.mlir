// RUN: not pyopt %s --allow-unregistered-dialect --convert 2>&1 | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --convert=mode=partial | FileCheck %s --check-prefix=PARTIAL
// RUN: pyopt %s --allow-unregistered-dialect --convert=mode=analysis 2>%t | FileCheck %s --check-prefix=SAME
// RUN: FileCheck %s --check-prefix=ANALYSIS < %t
func.func @f(%c: i1, %n: index, %e: f8E5M2) {
  scf.if %c {
    "my.use"(%n) : (index) -> ()
  }
  "my.use"(%n) : (index) -> ()
  %0 = arith.addf %e, %e : f8E5M2
  return
}
// CHECK: left-over.mlir:7:5: error: failed to convert to the llvm dialect: 3 ops are left
// CHECK: left-over.mlir:7:5: note: 2 x 'my.use', first here
// CHECK: left-over.mlir:10:8: note: 1 x 'arith.addf', first here
// CHECK: note: no pass lowers 'my.use'
// CHECK: note: pattern 'to llvm.fadd' declined: LLVM cannot compute with 'f8E5M2'
// CHECK: note: the cast was made by --convert

// PARTIAL: llvm.func @f
// PARTIAL: %[[N:.*]] = builtin.unrealized_conversion_cast %{{.*}} : i64 to index
// PARTIAL: llvm.cond_br
// PARTIAL: "my.use"(%[[N]])

// SAME: func.func @f
// SAME-NEXT: scf.if

// ANALYSIS: remark: convert would run convert-scf-to-cf, convert-to-llvm, and would fail
// ANALYSIS: note: 2 x 'my.use', first here
