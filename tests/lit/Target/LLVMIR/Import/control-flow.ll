; RUN: pyopt %s | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @pick(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i1) -> i32 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
; CHECK-NEXT:      llvm.switch %[[ARG0]] : i8, ^bb1(%[[V0]] : i32) [
; CHECK-NEXT:        -1: ^bb2(%[[V1]] : i32),
; CHECK-NEXT:        7: ^bb1(%[[V0]] : i32)
; CHECK-NEXT:      ]
; CHECK-NEXT:    ^bb1(%[[V3:[^ ,:]+]]: i32):  // 3 preds: ^bb0, ^bb0, ^bb2
; CHECK-NEXT:      llvm.return %[[V3]] : i32
; CHECK-NEXT:    ^bb2(%[[V4:[^ ,:]+]]: i32):  // 2 preds: ^bb0, ^bb2
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.add %[[V4]], %[[V2]] : i32
; CHECK-NEXT:      llvm.cond_br %[[ARG1]], ^bb2(%[[V5]] : i32), ^bb1(%[[V5]] : i32)
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define i32 @pick(i8 %key, i1 %flag) {
  switch i8 %key, label %join [
    i8 -1, label %late
    i8 7, label %join
  ]
join:
  %r = phi i32 [ 1, %0 ], [ 1, %0 ], [ %next, %late ], [ 5, %dead ]
  ret i32 %r
dead:
  %self = add i32 %self, 1
  br label %join
late:
  %n = phi i32 [ 0, %0 ], [ %next, %late ]
  %next = add i32 %n, 2
  br i1 %flag, label %late, label %join
}
