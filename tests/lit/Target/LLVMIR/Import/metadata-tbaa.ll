; RUN: pyopt %s | FileCheck %s

; CHECK:       #[[$TBAA_ROOT:[^ ,:]+]] = #llvm.tbaa_root<id = "root">
; CHECK-NEXT:  #[[$TBAA_TYPE_DESC:[^ ,:]+]] = #llvm.tbaa_type_desc<id = "short", members = {<#[[$TBAA_ROOT]], 0>}>
; CHECK-NEXT:  #[[$TBAA_TAG:[^ ,:]+]] = #llvm.tbaa_tag<base_type = #[[$TBAA_TYPE_DESC]], access_type = #[[$TBAA_TYPE_DESC]], offset = 0>
; CHECK-NEXT:  #[[$TBAA_TYPE_DESC1:[^ ,:]+]] = #llvm.tbaa_type_desc<id = "point", members = {<#[[$TBAA_TYPE_DESC]], 0>, <#[[$TBAA_TYPE_DESC]], 2>}>
; CHECK-NEXT:  #[[$TBAA_TAG1:[^ ,:]+]] = #llvm.tbaa_tag<base_type = #[[$TBAA_TYPE_DESC1]], access_type = #[[$TBAA_TYPE_DESC]], offset = 2>
; CHECK-NEXT:  #[[$TBAA_TAG2:[^ ,:]+]] = #llvm.tbaa_tag<base_type = #[[$TBAA_TYPE_DESC1]], access_type = #[[$TBAA_TYPE_DESC]], offset = 0, constant = true>
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @fields(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.load %[[ARG0]] {alignment = 2 : i64, tbaa = [#[[$TBAA_TAG1]]]} : !llvm.ptr -> i16
; CHECK-NEXT:      llvm.store %[[V0]], %[[ARG0]] {alignment = 2 : i64, tbaa = [#[[$TBAA_TAG]]]} : i16, !llvm.ptr
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.load %[[ARG0]] {alignment = 2 : i64, tbaa = [#[[$TBAA_TAG2]]]} : !llvm.ptr -> i16
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @fields(ptr %p) {
  %x = load i16, ptr %p, !tbaa !3
  store i16 %x, ptr %p, !tbaa !1
  %y = load i16, ptr %p, !tbaa !{!2, !1, i64 0, i64 1}
  ret void
}
!0 = !{!"root"}
!1 = !{!"short", !0}
!2 = !{!"point", !1, i64 0, !1, i64 2}
!3 = !{!2, !1, i64 2}
