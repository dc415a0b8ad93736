; RUN: pyopt %s --split-input-file --mlir-print-debuginfo | FileCheck %s

; CHECK:       #[[$DI_BASIC_TYPE:[^ ,:]+]] = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
; CHECK-NEXT:  #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"shapes.c" in "/src">
; CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<recId = distinct[0]<>, isRecSelf = true>
; CHECK-NEXT:  #[[$LOC1:[^ ,:]+]] = loc("shapes.c":4:0)
; CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #[[$DI_FILE]], isOptimized = false, emissionKind = None>
; CHECK-NEXT:  #[[$DI_LOCAL_VARIABLE:[^ ,:]+]] = #llvm.di_local_variable<scope = #[[$DI_SUBPROGRAM]], name = "w", arg = 1, type = #[[$DI_BASIC_TYPE]], flags = Artificial>
; CHECK-NEXT:  #[[$DI_SUBPROGRAM1:[^ ,:]+]] = #llvm.di_subprogram<recId = distinct[0]<>, id = distinct[2]<>, compileUnit = #[[$DI_COMPILE_UNIT]], scope = #[[$DI_FILE]], name = "area", file = #[[$DI_FILE]], line = 4, subprogramFlags = Definition, retainedNodes = #[[$DI_LOCAL_VARIABLE]]>
; CHECK-NEXT:  #[[$DI_LABEL:[^ ,:]+]] = #llvm.di_label<scope = #[[$DI_SUBPROGRAM1]], name = "retry", file = #[[$DI_FILE]], line = 6>
; CHECK-NEXT:  #[[$DI_LOCAL_VARIABLE1:[^ ,:]+]] = #llvm.di_local_variable<scope = #[[$DI_SUBPROGRAM1]], name = "out">
; CHECK-NEXT:  #[[$DI_LOCAL_VARIABLE2:[^ ,:]+]] = #llvm.di_local_variable<scope = #[[$DI_SUBPROGRAM1]], name = "w", arg = 1, type = #[[$DI_BASIC_TYPE]], flags = Artificial>
; CHECK-NEXT:  #[[$LOC6:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC1]]])
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>] loc(#[[$LOC:[^ ,:]+]])
; CHECK-LABEL:   llvm.func @area(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32 loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC1]]]), %[[ARG1:[^ ,:]+]]: !llvm.ptr loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC1]]])) -> i32 {
; CHECK-NEXT:      llvm.intr.dbg.declare #[[$DI_LOCAL_VARIABLE1]] = %[[ARG1]] : !llvm.ptr loc(#[[$LOC7:[^ ,:]+]])
; CHECK-NEXT:      llvm.intr.dbg.value #[[$DI_LOCAL_VARIABLE2]] #llvm.di_expression<[DW_OP_LLVM_convert(8, DW_ATE_signed), DW_OP_stack_value]> = %[[ARG0]] : i32 loc(#[[$LOC7]])
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32 loc(#[[$LOC3:[^ ,:]+]])
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mul %[[ARG0]], %[[ARG0]] : i32 loc(#[[$LOC10:[^ ,:]+]])
; CHECK-NEXT:      llvm.intr.dbg.label #[[$DI_LABEL]] loc(#[[$LOC7]])
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.add %[[V1]], %[[V0]] : i32 loc(#[[$LOC9:[^ ,:]+]])
; CHECK-NEXT:      llvm.intr.dbg.value #[[$DI_LOCAL_VARIABLE2]] = %[[V2]] : i32 loc(#[[$LOC7]])
; CHECK-NEXT:      llvm.return %[[V2]] : i32 loc(#[[$LOC3]])
; CHECK-NEXT:    } loc(#[[$LOC6]])
; CHECK-NEXT:  } loc(#[[$LOC]])
; CHECK-NEXT:  #[[$LOC:[^ ,:]+]] = loc("{{.*}}debug-info.ll":0:0)
; CHECK-NEXT:  #[[$LOC2:[^ ,:]+]] = loc("shapes.c":5:3)
; CHECK-NEXT:  #[[$LOC3:[^ ,:]+]] = loc(unknown)
; CHECK-NEXT:  #[[$LOC4:[^ ,:]+]] = loc("shapes.c":1:8)
; CHECK-NEXT:  #[[$LOC5:[^ ,:]+]] = loc("-":9:0)
; CHECK-NEXT:  #[[$DI_SUBPROGRAM2:[^ ,:]+]] = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #[[$DI_COMPILE_UNIT]], name = "square", file = #[[$DI_FILE]], subprogramFlags = "LocalToUnit|Definition|Optimized">
; CHECK-NEXT:  #[[$DI_LEXICAL_BLOCK:[^ ,:]+]] = #llvm.di_lexical_block<scope = #[[$DI_SUBPROGRAM2]], file = #[[$DI_FILE]], line = 1>
; CHECK-NEXT:  #[[$DI_LEXICAL_BLOCK_FILE:[^ ,:]+]] = #llvm.di_lexical_block_file<scope = #[[$DI_SUBPROGRAM1]], discriminator = 2>
; CHECK-NEXT:  #[[$LOC7:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC2]]])
; CHECK-NEXT:  #[[$LOC8:[^ ,:]+]] = loc(fused<#[[$DI_LEXICAL_BLOCK]]>[#[[$LOC4]]])
; CHECK-NEXT:  #[[$LOC9:[^ ,:]+]] = loc(fused<#[[$DI_LEXICAL_BLOCK_FILE]]>[#[[$LOC5]]])
; CHECK-NEXT:  #[[$LOC10:[^ ,:]+]] = loc(callsite(#[[$LOC8]] at #[[$LOC7]]))
define i32 @area(i32 %w, ptr %out) !dbg !3 {
    #dbg_value(i32 %w, !7, !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_stack_value), !4)
    #dbg_value(i32 %late, !7, !DIExpression(), !4)
    #dbg_value(!DIArgList(i32 %w, i32 %w), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !4)
    #dbg_value(!{}, !7, !DIExpression(), !4)
  %first = mul i32 %w, %w, !dbg !5, !DIAssignID !10
    #dbg_assign(i32 %w, !7, !DIExpression(), !10, ptr %out, !DIExpression(), !4)
    #dbg_label(!9, !4)
    #dbg_declare(ptr %out, !DILocalVariable(name: "out", scope: !3), !DIExpression(), !4)
  %late = add i32 %first, 1, !dbg !DILocation(line: 9, scope: !DILexicalBlockFile(scope: !3, discriminator: 2))
  ret i32 %late
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "shapes.c", directory: "/src")
!3 = distinct !DISubprogram(name: "area", scope: !2, file: !2, line: 4, spFlags: DISPFlagDefinition, unit: !1, retainedNodes: !{!7})
!4 = !DILocation(line: 5, column: 3, scope: !3)
!5 = !DILocation(line: 1, column: 8, scope: !DILexicalBlock(scope: !6, file: !2, line: 1), inlinedAt: !4)
!6 = distinct !DISubprogram(name: "square", file: !2, isLocal: true, isOptimized: true, unit: !1)
!7 = !DILocalVariable(name: "w", arg: 1, scope: !3, type: !8, flags: DIFlagArtificial)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DILabel(scope: !3, name: "retry", file: !2, line: 6)
!10 = distinct !DIAssignID()
; // -----
declare void @llvm.dbg.value(metadata, metadata, metadata)
; CHECK:       #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"shapes.c" in "/src">
; CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #[[$DI_FILE]], isOptimized = false, emissionKind = None>
; CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #[[$DI_COMPILE_UNIT]], scope = #[[$DI_FILE]], name = "area", file = #[[$DI_FILE]], line = 4, subprogramFlags = Definition>
; CHECK-NEXT:  #[[$DI_LOCAL_VARIABLE:[^ ,:]+]] = #llvm.di_local_variable<scope = #[[$DI_SUBPROGRAM]], name = "v">
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>] loc(#[[$LOC]])
; CHECK-LABEL:   llvm.func @get(
; CHECK-SAME:      ) -> i8 loc(#[[$LOC1]])
declare i8 @get()
; CHECK-LABEL:   llvm.func @older_calls(
; CHECK-SAME:      ) attributes {personality = @get} {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.invoke @get() to ^bb1 unwind ^bb2 : () -> i8 loc(#[[$LOC1]])
; CHECK-NEXT:    ^bb1:  // pred: ^bb0
; CHECK-NEXT:      llvm.intr.dbg.value #[[$DI_LOCAL_VARIABLE]] = %[[V0]] : i8 loc(#[[$LOC5]])
; CHECK-NEXT:      llvm.return loc(#[[$LOC1]])
; CHECK-NEXT:    ^bb2:  // pred: ^bb0
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.landingpad cleanup : i8 loc(#[[$LOC1]])
; CHECK-NEXT:      llvm.return loc(#[[$LOC1]])
; CHECK-NEXT:    } loc(#[[$LOC4]])
; CHECK-NEXT:  } loc(#[[$LOC]])
; CHECK-NEXT:  #[[$LOC:[^ ,:]+]] = loc("{{.*}}debug-info.ll":0:0)
; CHECK-NEXT:  #[[$LOC1:[^ ,:]+]] = loc(unknown)
; CHECK-NEXT:  #[[$LOC2:[^ ,:]+]] = loc("shapes.c":4:0)
; CHECK-NEXT:  #[[$LOC3:[^ ,:]+]] = loc("shapes.c":5:0)
; CHECK-NEXT:  #[[$LOC4:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM]]>[#[[$LOC2]]])
; CHECK-NEXT:  #[[$LOC5:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM]]>[#[[$LOC3]]])
define void @older_calls() personality ptr @get !dbg !3 {
  %v = invoke i8 @get() to label %fine unwind label %bad
fine:
  call void @llvm.dbg.value(metadata i8 %v, metadata !5, metadata !DIExpression()), !dbg !4
  ret void
bad:
  %pad = landingpad i8 cleanup
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "shapes.c", directory: "/src")
!3 = distinct !DISubprogram(name: "area", scope: !2, file: !2, line: 4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 5, scope: !3)
!5 = !DILocalVariable(name: "v", scope: !3)
; // -----
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>] loc(#[[$LOC]])
; CHECK-LABEL:   llvm.func @types(
; CHECK-SAME:      ) {
; CHECK-NEXT:      llvm.return loc(#[[$LOC2]])
; CHECK-NEXT:    } loc(#[[$LOC3]])
; CHECK-NEXT:  } loc(#[[$LOC]])
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_pointer_type, sizeInBits = 32, dwarfAddressSpace = 0>
; CHECK-NEXT:  #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"shapes.c" in "/src">
; CHECK-NEXT:  #[[$DI_MODULE:[^ ,:]+]] = #llvm.di_module<name = "shapes", includePath = "/inc">
; CHECK-NEXT:  #[[$DI_NULL_TYPE:[^ ,:]+]] = #llvm.di_null_type
; CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<recId = distinct[0]<>, isRecSelf = true>
; CHECK-NEXT:  #[[$LOC:[^ ,:]+]] = loc("{{.*}}debug-info.ll":0:0)
; CHECK-NEXT:  #[[$LOC1:[^ ,:]+]] = loc("shapes.c":4:0)
; CHECK-NEXT:  #[[$LOC2:[^ ,:]+]] = loc(unknown)
; CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #[[$DI_FILE]], isOptimized = false, emissionKind = None>
; CHECK-NEXT:  #[[$DI_IMPORTED_ENTITY:[^ ,:]+]] = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #[[$DI_SUBPROGRAM]], entity = #[[$DI_MODULE]], line = 2>
; CHECK-NEXT:  #[[$DI_LOCAL_VARIABLE:[^ ,:]+]] = #llvm.di_local_variable<scope = #[[$DI_SUBPROGRAM]], name = "n">
; CHECK-NEXT:  #[[$DI_NAMESPACE:[^ ,:]+]] = #llvm.di_namespace<name = "geo", scope = #[[$DI_MODULE]], exportSymbols = true>
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE:[^ ,:]+]] = #llvm.di_composite_type<tag = DW_TAG_enumeration_type, name = "side", scope = #[[$DI_NAMESPACE]]>
; CHECK-NEXT:  #[[$DI_STRING_TYPE:[^ ,:]+]] = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 8, stringLength = #[[$DI_LOCAL_VARIABLE]]>
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE1:[^ ,:]+]] = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #[[$DI_STRING_TYPE]], rank = <[DW_OP_constu(2)]>, elements = #llvm.di_subrange<lowerBound = -1 : i64, upperBound = #[[$DI_LOCAL_VARIABLE]]>, #llvm.di_generic_subrange<count = #llvm.di_expression<[DW_OP_consts(3)]>, lowerBound = #[[$DI_LOCAL_VARIABLE]], stride = #llvm.di_expression<[DW_OP_constu(4)]>>>
; CHECK-NEXT:  #[[$DI_SUBROUTINE_TYPE:[^ ,:]+]] = #llvm.di_subroutine_type<callingConvention = DW_CC_nocall, types = #[[$DI_NULL_TYPE]], #[[$DI_COMPOSITE_TYPE1]], #[[$DI_COMPOSITE_TYPE]], #[[$DI_STRING_TYPE]], #[[$DI_DERIVED_TYPE]]>
; CHECK-NEXT:  #[[$DI_SUBPROGRAM1:[^ ,:]+]] = #llvm.di_subprogram<recId = distinct[0]<>, id = distinct[2]<>, compileUnit = #[[$DI_COMPILE_UNIT]], scope = #[[$DI_FILE]], name = "area", file = #[[$DI_FILE]], line = 4, subprogramFlags = Definition, type = #[[$DI_SUBROUTINE_TYPE]], retainedNodes = #[[$DI_IMPORTED_ENTITY]], annotations = #llvm.di_annotation<name = "tag", value = "hot">>
; CHECK-NEXT:  #[[$LOC3:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC1]]])
define void @types() !dbg !3 {
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "shapes.c", directory: "/src")
!3 = distinct !DISubprogram(name: "area", scope: !2, file: !2, line: 4, spFlags: DISPFlagDefinition, unit: !1, type: !DISubroutineType(cc: DW_CC_nocall, types: !{null, !4, !5, !6, !7}), annotations: !{!{!"tag", !"hot"}}, retainedNodes: !{!10})
!4 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, rank: !DIExpression(DW_OP_constu, 2), elements: !{!DISubrange(lowerBound: -1, upperBound: !8), !DIGenericSubrange(count: 3, lowerBound: !8, stride: !DIExpression(DW_OP_constu, 4))})
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "side", scope: !DINamespace(name: "geo", scope: !9, exportSymbols: true), elements: !{!DIEnumerator(name: "left", value: 0)})
!6 = !DIStringType(name: "text", stringLength: !8, size: 8)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 32, dwarfAddressSpace: 0)
!8 = !DILocalVariable(name: "n", scope: !3)
!9 = !DIModule(scope: null, name: "shapes", includePath: "/inc")
!10 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !3, entity: !9, line: 2)
