; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global external @a(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.struct<"outer", packed (struct<"in\22ner", (i8, ptr)>, array<2 x struct<"", (i1)>>)>
; CHECK-LABEL:   llvm.mlir.global external @b(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.struct<"hidden", opaque>

%outer = type <{ %"in\22ner", [2 x %0] }>
%"in\22ner" = type { i8, ptr }
%0 = type { i1 }
%hidden = type opaque
@a = external global %outer
@b = external global %hidden
; CHECK-LABEL:   llvm.func @typed(
; CHECK-SAME:      !llvm.ptr, !llvm.ptr<2>) -> !llvm.ptr
; CHECK-NEXT:  }
declare i8* @typed(i32 (i8)* %f, %outer addrspace(2)* %p)
