; RUN: pyopt %s | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func extern_weak hidden @make(
; CHECK-SAME:      i64 {llvm.allocalign, llvm.range = #llvm.constant_range<i64, 1, -1>}, !llvm.ptr {llvm.dereferenceable = 8 : i64, llvm.nocapture, llvm.readonly}) -> (!llvm.ptr {llvm.align = 16 : i64, llvm.noalias}) attributes {no_unwind, passthrough = ["cold", ["allockind", "33"], ["allocsize", "4294967295"], ["alloc-family", "arena"], "z"]}
declare extern_weak hidden noalias align 16 ptr @make(i64 range(i64 1, -1) allocalign, ptr captures(none) readonly dereferenceable(8)) #0
; CHECK-LABEL:   llvm.func @old(
; CHECK-SAME:      !llvm.ptr {llvm.nocapture}) vscale_range(1, 4) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, uwtable_kind = #llvm.uwtableKind<sync>}
declare void @old(ptr nocapture writable) argmemonly uwtable(sync) vscale_range(1, 4)
; CHECK-LABEL:   llvm.func private unnamed_addr @tuned(
; CHECK-SAME:      ) attributes {alignment = 32 : i64, dso_local, fp_contract = "fast", frame_pointer = #llvm.framePointerKind<all>, function_entry_count = 12 : i64, garbageCollector = "shadow-stack", no_inline, no_nans_fp_math = true, optimize_none, passthrough = {{[[]}}["alignstack", "8"], ["target-cpu", "znver3"]], section = ".hot", target_cpu = "znver3", target_features = #llvm.target_features<["+avx", "-sse4a"]>} {
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
define private void @tuned() unnamed_addr #1 section ".hot" align 32 gc "shadow-stack" !prof !0 {
  ret void
}
; CHECK-LABEL:   llvm.func spir_kernelcc @kernel(
; CHECK-SAME:      ) attributes {arm_new_za, reqd_work_group_size = array<i32: 8, 4, 1>, vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi16>, is_signed = true>}
; CHECK-NEXT:  }
declare !reqd_work_group_size !1 !vec_type_hint !2 spir_kernel void @kernel() "aarch64_new_za"
attributes #0 = { nounwind allockind("alloc,aligned") allocsize(0) cold "z" "alloc-family"="arena" }
attributes #1 = { noinline optnone alignstack=8 "frame-pointer"="all" "target-cpu"="znver3" "target-features"="+avx,-sse4a" "no-nans-fp-math"="true" "fp-contract"="fast" }
!0 = !{!"function_entry_count", i64 12}
!1 = !{i32 8, i32 4, i32 1}
!2 = !{<4 x i16> undef, i32 1}
