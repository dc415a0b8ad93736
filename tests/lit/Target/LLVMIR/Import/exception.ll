; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global external constant @kind(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.ptr

@kind = external constant ptr
; CHECK-LABEL:   llvm.func @risky(
; CHECK-SAME:      i32) -> i32
declare i32 @risky(i32)
; CHECK-LABEL:   llvm.func @personality(
; CHECK-SAME:      ...) -> i32
declare i32 @personality(...)
; CHECK-LABEL:   llvm.func @guarded(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1) -> i32 attributes {personality = @personality} {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(4 : i32) : i32
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.addressof @kind : !llvm.ptr
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.mlir.zero : !llvm.array<0 x ptr>
; CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^bb1, ^bb4(%[[V0]] : i32)
; CHECK-NEXT:    ^bb1:  // pred: ^bb0
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.invoke @risky(%[[V1]]) to ^bb3 unwind ^bb2(%[[V2]] : i32) : (i32 {llvm.noundef}) -> (i32 {llvm.noundef})
; CHECK-NEXT:    ^bb2(%[[V6:[^ ,:]+]]: i32):  // pred: ^bb1
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.landingpad cleanup (catch %[[V3]] : !llvm.ptr) (filter %[[V4]] : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
; CHECK-NEXT:      llvm.resume %[[V7]] : !llvm.struct<(ptr, i32)>
; CHECK-NEXT:    ^bb3:  // pred: ^bb1
; CHECK-NEXT:      llvm.br ^bb4(%[[V5]] : i32)
; CHECK-NEXT:    ^bb4(%[[V8:[^ ,:]+]]: i32):  // 2 preds: ^bb0, ^bb3
; CHECK-NEXT:      llvm.return %[[V8]] : i32
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define i32 @guarded(i1 %try) personality ptr @personality {
entry:
  br i1 %try, label %attempt, label %done
attempt:
  %r = invoke noundef i32 @risky(i32 noundef 1) to label %done unwind label %caught
caught:
  %why = phi i32 [ 4, %attempt ]
  %pad = landingpad { ptr, i32 } cleanup catch ptr @kind filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %pad
done:
  %v = phi i32 [ %r, %attempt ], [ 0, %entry ]
  ret i32 %v
}
