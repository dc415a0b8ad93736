; RUN: pyopt %s | FileCheck %s
; CHECK:       #[[$DI_BASIC_TYPE:[^ ,:]+]] = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "long", sizeInBits = 64>
; CHECK-NEXT:  #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"shapes.c" in "/src">
; CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #[[$DI_FILE]], isOptimized = false, emissionKind = None>
; CHECK-NEXT:  #[[$DI_COMMON_BLOCK:[^ ,:]+]] = #llvm.di_common_block<scope = #[[$DI_COMPILE_UNIT]], name = "counts">
; CHECK-NEXT:  #[[$DI_GLOBAL_VARIABLE:[^ ,:]+]] = #llvm.di_global_variable<scope = #[[$DI_COMPILE_UNIT]], name = "total", linkageName = "total", file = #[[$DI_FILE]], line = 1, type = #[[$DI_BASIC_TYPE]], isLocalToUnit = true, isDefined = true, alignInBits = 64>
; CHECK-NEXT:  #[[$DI_GLOBAL_VARIABLE1:[^ ,:]+]] = #llvm.di_global_variable<scope = #[[$DI_COMMON_BLOCK]], name = "high", file = #[[$DI_FILE]], line = 0, type = #[[$DI_BASIC_TYPE]], isDefined = true>
; CHECK-NEXT:  #[[$DI_GLOBAL_VARIABLE_EXPRESSION:[^ ,:]+]] = #llvm.di_global_variable_expression<var = #[[$DI_GLOBAL_VARIABLE]], expr = <>>
; CHECK-NEXT:  #[[$DI_GLOBAL_VARIABLE_EXPRESSION1:[^ ,:]+]] = #llvm.di_global_variable_expression<var = #[[$DI_GLOBAL_VARIABLE1]], expr = <[DW_OP_plus_uconst(4)]>>
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global external @total(
; CHECK-SAME:      0 : i64) {addr_space = 0 : i32, dbg_exprs = [#[[$DI_GLOBAL_VARIABLE_EXPRESSION]], #[[$DI_GLOBAL_VARIABLE_EXPRESSION1]]]} : i64
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>]
; CHECK-NEXT:  }

@total = global i64 0, !dbg !3, !dbg !5
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "shapes.c", directory: "/src")
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "total", linkageName: "total", scope: !1, file: !2, line: 1, type: !7, isLocal: true, align: 64)
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression(DW_OP_plus_uconst, 4))
!6 = distinct !DIGlobalVariable(name: "high", scope: !DICommonBlock(scope: !1, name: "counts"), file: !2, type: !7)
!7 = !DIBasicType(name: "long", size: 64)
