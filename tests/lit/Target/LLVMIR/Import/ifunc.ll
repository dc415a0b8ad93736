; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.ifunc internal @slow
; CHECK-SAME:      : !llvm.func<void ()>, !llvm.ptr @choose {dso_local}
; CHECK-LABEL:   llvm.mlir.ifunc external @fast
; CHECK-SAME:      : !llvm.func<i32 (i32)>, !llvm.ptr @choose {dso_local}

@fast = dso_local ifunc i32 (i32), ptr @choose
@slow = internal ifunc void (), ptr @choose
; CHECK-LABEL:   llvm.func @choose(
; CHECK-SAME:      ) -> !llvm.ptr {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.ptr
; CHECK-NEXT:    }
define ptr @choose() {
  ret ptr null
}
; CHECK-LABEL:   llvm.func @use(
; CHECK-SAME:      ) -> i32 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(3 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.call @fast(%[[V0]]) : (i32) -> i32
; CHECK-NEXT:      llvm.return %[[V1]] : i32
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define i32 @use() {
  %r = call i32 @fast(i32 3)
  ret i32 %r
}
