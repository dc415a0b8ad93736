; RUN: pyopt %s | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.dependent_libraries = ["pthread"], llvm.ident = "a compiler", llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-NEXT:    llvm.linker_options ["-lm", "-lz"]
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "target-abi", "lp64d">, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @hot, count = 40>]>, #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = SampleProfile, total_count = 90, max_count = 40, max_internal_count = 30, max_function_count = 20, num_counts = 5, num_functions = 2, detailed_summary = <cut_off = 990000, min_count = 3, num_counts = 4>>>]
; CHECK-LABEL:   llvm.func @hot(
; CHECK-SAME:      )
; CHECK-NEXT:  }
declare void @hot()
!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!12}
!llvm.linker.options = !{!13}
!llvm.dependent-libraries = !{!14}
!0 = !{i32 7, !"PIC Level", i32 2}
!1 = !{i32 1, !"target-abi", !"lp64d"}
!2 = !{i32 5, !"CG Profile", !{!{ptr @hot, null, i64 40}}}
!3 = !{i32 1, !"ProfileSummary", !{!4, !5, !6, !7, !8, !9, !10, !11}}
!4 = !{!"ProfileFormat", !"SampleProfile"}
!5 = !{!"TotalCount", i64 90}
!6 = !{!"MaxCount", i64 40}
!7 = !{!"MaxInternalCount", i64 30}
!8 = !{!"MaxFunctionCount", i64 20}
!9 = !{!"NumCounts", i64 5}
!10 = !{!"NumFunctions", i64 2}
!11 = !{!"DetailedSummary", !{!{i32 990000, i64 3, i32 4}}}
!12 = !{!"a compiler"}
!13 = !{!"-lm", !"-lz"}
!14 = !{!"pthread"}
