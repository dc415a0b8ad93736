; RUN: pyopt %s | FileCheck %s

; CHECK:       #[[$ALIAS_SCOPE_DOMAIN:[^ ,:]+]] = #llvm.alias_scope_domain<id = distinct[0]<>, description = "copy">
; CHECK-NEXT:  #[[$ALIAS_SCOPE:[^ ,:]+]] = #llvm.alias_scope<id = distinct[1]<>, domain = #[[$ALIAS_SCOPE_DOMAIN]], description = "from">
; CHECK-NEXT:  #[[$ALIAS_SCOPE1:[^ ,:]+]] = #llvm.alias_scope<id = "to", domain = #[[$ALIAS_SCOPE_DOMAIN]]>
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @copy(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: !llvm.ptr) {
; CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl #[[$ALIAS_SCOPE]]
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.load %[[ARG0]] {alias_scopes = [#[[$ALIAS_SCOPE]]], alignment = 1 : i64, noalias_scopes = [#[[$ALIAS_SCOPE1]]]} : !llvm.ptr -> i8
; CHECK-NEXT:      llvm.store %[[V0]], %[[ARG1]] {alias_scopes = [#[[$ALIAS_SCOPE1]]], alignment = 1 : i64} : i8, !llvm.ptr
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @copy(ptr %a, ptr %b) {
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  call void @llvm.experimental.noalias.scope.decl(metadata !{!5})
  %v = load i8, ptr %a, !alias.scope !3, !noalias !4
  store i8 %v, ptr %b, !alias.scope !4
  ret void
}
!0 = distinct !{!0, !"copy"}
!1 = distinct !{!1, !0, !"from"}
!2 = !{!"to", !0}
!3 = !{!1}
!4 = !{!2}
!5 = distinct !{!5, !0, !"never used"}
