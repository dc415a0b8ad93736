// RUN: pyopt %s --debug-import=file=%S/Inputs/library.ll --mlir-print-debuginfo | FileCheck %s

// CHECK: #[[TWICE:di_subprogram]] = #llvm.di_subprogram<{{.*}}name = "twice"
// CHECK: module attributes {llvm.target_triple = "riscv64-unknown-linux"}
// CHECK: llvm.comdat_selector @ours any
// CHECK-NEXT: llvm.comdat_selector @helper any
llvm.comdat @__llvm_global_comdat {
  llvm.comdat_selector @ours any
}
// CHECK: llvm.module_flags [{{.*}}"PIC Level"{{.*}}"Debug Info Version"
llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>]
// CHECK-NEXT: llvm.mlir.global external @limit(8 : i32)
llvm.mlir.global external @limit() : i32
// CHECK-NEXT: llvm.func @twice(%arg0: i32 loc(fused<#[[TWICE]]>
// CHECK: llvm.shl
llvm.func @twice(i32) -> i32
// CHECK: llvm.func @log(%arg0: i32
// CHECK-NEXT: llvm.call @twice
llvm.func @log(%x: i32) {
  %0 = llvm.call @twice(%x) : (i32) -> i32
  llvm.return
}
// CHECK-NOT: llvm.func @log
// CHECK: llvm.func linkonce_odr @helper()
