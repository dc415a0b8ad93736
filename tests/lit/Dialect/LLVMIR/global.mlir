// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: llvm.mlir.global external @text("hi\00") {addr_space = 0 : i32}
// CHECK-NEXT: llvm.mlir.global common @zeros(dense<0> : tensor<4xi8>) {addr_space = 3 : i32, alignment = 4 : i64} : !llvm.array<4 x i8>
// CHECK-NEXT: llvm.mlir.global weak hidden thread_local local_unnamed_addr constant @pointer() {addr_space = 0 : i32, section = ".rodata"} : !llvm.ptr<3> {
// CHECK-NEXT: %0 = llvm.mlir.addressof @zeros : !llvm.ptr<3>
// CHECK-NEXT: llvm.return %0 : !llvm.ptr<3>
// CHECK-NEXT: }
llvm.mlir.global @text("hi\00")
llvm.mlir.global common @zeros(dense<0> : tensor<4xi8>) {addr_space = 3 : i32, alignment = 4} : !llvm.array<4 x i8>
llvm.mlir.global weak hidden thread_local local_unnamed_addr constant @pointer() {section = ".rodata"} : !llvm.ptr<3> {
  %0 = llvm.mlir.addressof @zeros : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}

// -----

// CHECK: llvm.func @pick() -> !llvm.ptr {
// CHECK-NEXT: %0 = llvm.dso_local_equivalent @other_name : !llvm.ptr
// CHECK-NEXT: llvm.return %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.alias private unnamed_addr @other_name {dso_local} : !llvm.func<ptr ()> {
// CHECK-NEXT: %0 = llvm.mlir.addressof @pick : !llvm.ptr
// CHECK-NEXT: llvm.return %0 : !llvm.ptr
// CHECK-NEXT: }
// CHECK-NEXT: llvm.mlir.ifunc weak hidden @picked : !llvm.func<void ()>, !llvm.ptr @other_name
// CHECK-NEXT: llvm.mlir.global_ctors ctors = [@pick], priorities = [100 : i32], data = [#llvm.zero]
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.dso_local_equivalent @other_name : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias private unnamed_addr @other_name {dso_local} : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc weak hidden @picked : !llvm.func<void ()>, !llvm.ptr @other_name
llvm.mlir.global_ctors ctors = [@pick], priorities = [100 : i32], data = [#llvm.zero]

// -----

// CHECK: llvm.linker_options ["-lm"]
// CHECK-NEXT: llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<to = @f, count = 3>]>]
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<to = @f, count = 3>]>]
