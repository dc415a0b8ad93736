; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global internal constant @forward(
; CHECK-SAME:      ) {addr_space = 0 : i32, dso_local} : !llvm.ptr {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @mlir.llvm.nameless_global_0 : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.ptr
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global private unnamed_addr constant @mlir.llvm.nameless_global_2(
; CHECK-SAME:      "a\22\\\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local}
; CHECK-LABEL:   llvm.mlir.global common @mlir.llvm.nameless_global_0(
; CHECK-SAME:      dense<0.000000e+00> : tensor<2xf64>) {addr_space = 0 : i32, alignment = 16 : i64} : !llvm.array<2 x f64>
; CHECK-LABEL:   llvm.mlir.global extern_weak @mlir.llvm.nameless_global_1(
; CHECK-SAME:      ) {addr_space = 0 : i32} : i8
; CHECK-LABEL:   llvm.mlir.global external hidden local_unnamed_addr @"with space"(
; CHECK-SAME:      true) {addr_space = 3 : i32, dso_local, section = "flags", target_specific_attrs = {{[[]}}["bss-section", "zeros"]]} : i1
; CHECK-NEXT:    llvm.mlir.global_ctors ctors = [@start, @start], priorities = [1 : i32, 65535 : i32], data = [#llvm.zero, @forward]

@forward = internal constant ptr @1
@0 = private unnamed_addr constant [4 x i8] c"a\22\\\00", align 1
@1 = common addrspace(0) global [2 x double] zeroinitializer, align 16
@mlir.llvm.nameless_global_1 = extern_weak global i8
@"with space" = hidden local_unnamed_addr addrspace(3) global i1 true, section "flags" #0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @start, ptr @forward }]
; CHECK-LABEL:   llvm.func @start(
; CHECK-SAME:      ) {
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @start() {
  ret void
}
attributes #0 = { "bss-section"="zeros" }
