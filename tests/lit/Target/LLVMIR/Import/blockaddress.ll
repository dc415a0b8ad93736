; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global external constant @steps(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.array<2 x ptr> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.blockaddress <function = @run, tag = <id = 0>> : !llvm.ptr
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.blockaddress <function = @run, tag = <id = 1>> : !llvm.ptr
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.undef : !llvm.array<2 x ptr>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.insertvalue %[[V1]], %[[V2]][0] : !llvm.array<2 x ptr>
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[V0]], %[[V3]][1] : !llvm.array<2 x ptr>
; CHECK-NEXT:      llvm.return %[[V4]] : !llvm.array<2 x ptr>
; CHECK-NEXT:    }

@steps = constant [2 x ptr] [ptr blockaddress(@run, %stop), ptr blockaddress(@run, %again)]
; CHECK-LABEL:   llvm.func @run(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr) -> i8 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i8) : i8
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.blockaddress <function = @run, tag = <id = 1>> : !llvm.ptr
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(1 : i8) : i8
; CHECK-NEXT:      llvm.indirectbr %[[ARG0]] : !llvm.ptr, [
; CHECK-NEXT:      ^bb1,
; CHECK-NEXT:      ^bb2(%[[V0]] : i8)
; CHECK-NEXT:      ]
; CHECK-NEXT:    ^bb1:  // pred: ^bb0
; CHECK-NEXT:      llvm.blocktag <id = 0>
; CHECK-NEXT:      llvm.indirectbr %[[V1]] : !llvm.ptr, [
; CHECK-NEXT:      ^bb2(%[[V2]] : i8)
; CHECK-NEXT:      ]
; CHECK-NEXT:    ^bb2(%[[V3:[^ ,:]+]]: i8):  // 2 preds: ^bb0, ^bb1
; CHECK-NEXT:      llvm.blocktag <id = 1>
; CHECK-NEXT:      llvm.return %[[V3]] : i8
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define i8 @run(ptr %next) {
entry:
  indirectbr ptr %next, [label %again, label %stop]
again:
  indirectbr ptr blockaddress(@run, %stop), [label %stop]
stop:
  %how = phi i8 [ 0, %entry ], [ 1, %again ]
  ret i8 %how
}
