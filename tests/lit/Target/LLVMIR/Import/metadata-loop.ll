; RUN: pyopt %s | FileCheck %s

; CHECK:       #[[$ACCESS_GROUP:[^ ,:]+]] = #llvm.access_group<id = distinct[0]<>>
; CHECK-NEXT:  #[[$LOOP_LICM:[^ ,:]+]] = #llvm.loop_licm<disable = true>
; CHECK-NEXT:  #[[$LOOP_PEELED:[^ ,:]+]] = #llvm.loop_peeled<count = 1 : i32>
; CHECK-NEXT:  #[[$LOOP_UNROLL:[^ ,:]+]] = #llvm.loop_unroll<disable = true>
; CHECK-NEXT:  #[[$LOOP_VECTORIZE:[^ ,:]+]] = #llvm.loop_vectorize<disable = true>
; CHECK-NEXT:  #[[$LOOP_ANNOTATION:[^ ,:]+]] = #llvm.loop_annotation<licm = #[[$LOOP_LICM]]>
; CHECK-NEXT:  #[[$LOOP_UNROLL_AND_JAM:[^ ,:]+]] = #llvm.loop_unroll_and_jam<followupRemainderInner = #[[$LOOP_ANNOTATION]]>
; CHECK-NEXT:  #[[$LOOP_ANNOTATION1:[^ ,:]+]] = #llvm.loop_annotation<vectorize = #[[$LOOP_VECTORIZE]], unroll = #[[$LOOP_UNROLL]], unrollAndJam = #[[$LOOP_UNROLL_AND_JAM]], peeled = #[[$LOOP_PEELED]], isVectorized = true, parallelAccesses = #[[$ACCESS_GROUP]]>
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @hinted(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: i1) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i8) : i8
; CHECK-NEXT:      llvm.br ^bb1
; CHECK-NEXT:    ^bb1:  // 2 preds: ^bb0, ^bb1
; CHECK-NEXT:      llvm.store %[[V0]], %[[ARG0]] {access_groups = [#[[$ACCESS_GROUP]]], alignment = 1 : i64} : i8, !llvm.ptr
; CHECK-NEXT:      llvm.cond_br %[[ARG1]], ^bb1, ^bb2 {loop_annotation = #[[$LOOP_ANNOTATION1]]}
; CHECK-NEXT:    ^bb2:  // pred: ^bb1
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @hinted(ptr %p, i1 %more) {
  br label %loop
loop:
  store i8 0, ptr %p, !llvm.access.group !0
  br i1 %more, label %loop, label %exit, !llvm.loop !1
exit:
  ret void
}
!0 = distinct !{}
!1 = distinct !{!1, !2, !3, !4, !5, !{!"llvm.loop.parallel_accesses", !0}, !{!"llvm.loop.peeled.count", i32 1}}
!2 = !{!"llvm.loop.vectorize.enable", i1 false}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.unroll_and_jam.followup_remainder_inner", !6}
!5 = !{!"llvm.loop.isvectorized", i32 1}
!6 = distinct !{!6, !{!"llvm.licm.disable"}}
