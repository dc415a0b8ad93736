; RUN: pyopt %s | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @weighted(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) {
; CHECK-NEXT:      llvm.cond_br %[[ARG0]] weights([2000, 1]), ^bb1, ^bb2
; CHECK-NEXT:    ^bb1:  // 2 preds: ^bb0, ^bb1
; CHECK-NEXT:      llvm.switch %[[ARG1]] : i8, ^bb2 [
; CHECK-NEXT:        1: ^bb1
; CHECK-NEXT:      ] {branch_weights = array<i32: -1, 6>}
; CHECK-NEXT:    ^bb2:  // 2 preds: ^bb0, ^bb1
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @weighted(i1 %c, i8 %k) {
  br i1 %c, label %a, label %b, !prof !0
a:
  switch i8 %k, label %b [ i8 1, label %a ], !prof !1
b:
  ret void
}
!0 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!1 = !{!"branch_weights", i32 -1, i32 6}
