; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global external @table(
; CHECK-SAME:      dense<0> : tensor<4xi16>) {addr_space = 0 : i32} : !llvm.array<4 x i16>
; CHECK-LABEL:   llvm.mlir.global external thread_local @local(
; CHECK-SAME:      1 : i8) {addr_space = 0 : i32} : i8
; CHECK-LABEL:   llvm.mlir.alias internal unnamed_addr @second
; CHECK-SAME:      {dso_local} : i16 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.addressof @table : !llvm.ptr
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.getelementptr %[[V1]][%[[V0]]] : (!llvm.ptr, i64) -> !llvm.ptr, i16
; CHECK-NEXT:      llvm.return %[[V2]] : !llvm.ptr
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.alias weak_odr protected @shown
; CHECK-SAME:      {dso_local} : !llvm.array<4 x i16> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @table : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.ptr
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.alias external thread_local @also_local
; CHECK-SAME:      : i8 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @local : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.ptr
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.alias external @entry
; CHECK-SAME:      : !llvm.func<void ()> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @start : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.ptr
; CHECK-NEXT:    }

@table = global [4 x i16] zeroinitializer
@second = internal unnamed_addr alias i16, getelementptr (i16, ptr @table, i64 1)
@shown = weak_odr protected alias [4 x i16], ptr @table
@local = thread_local(initialexec) global i8 1
@also_local = thread_local alias i8, ptr @local
@entry = alias void (), ptr @start
; CHECK-LABEL:   llvm.func @start(
; CHECK-SAME:      ) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @entry : !llvm.ptr
; CHECK-NEXT:      llvm.call %[[V0]]() : !llvm.ptr, () -> ()
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @start() {
  call void @entry()
  ret void
}
