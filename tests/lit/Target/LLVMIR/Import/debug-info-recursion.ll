; RUN: pyopt %s --split-input-file --mlir-print-debuginfo | FileCheck %s

; A has two members of type B. B is scoped in A, and has the same two members.
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>] loc(#[[$LOC:[^ ,:]+]])
; CHECK-LABEL:   llvm.func @area(
; CHECK-SAME:      ) {
; CHECK-NEXT:      llvm.return loc(#[[$LOC2:[^ ,:]+]])
; CHECK-NEXT:    } loc(#[[$LOC3:[^ ,:]+]])
; CHECK-NEXT:  } loc(#[[$LOC]])
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE1:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
; CHECK-NEXT:  #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"shapes.c" in "/src">
; CHECK-NEXT:  #[[$LOC:[^ ,:]+]] = loc("{{.*}}debug-info-recursion.ll":0:0)
; CHECK-NEXT:  #[[$LOC1:[^ ,:]+]] = loc("shapes.c":4:0)
; CHECK-NEXT:  #[[$LOC2:[^ ,:]+]] = loc(unknown)
; CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_C11, file = #[[$DI_FILE]], isOptimized = false, emissionKind = None>
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_member, name = "B1", baseType = #[[$DI_COMPOSITE_TYPE1]]>
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE1:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_member, name = "B2", baseType = #[[$DI_COMPOSITE_TYPE1]]>
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE2:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_class_type, name = "B", scope = #[[$DI_COMPOSITE_TYPE]], elements = #[[$DI_DERIVED_TYPE]], #[[$DI_DERIVED_TYPE1]]>
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE2:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_member, name = "B1", baseType = #[[$DI_COMPOSITE_TYPE2]]>
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE3:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_member, name = "B2", baseType = #[[$DI_COMPOSITE_TYPE2]]>
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE3:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_class_type, name = "A", elements = #[[$DI_DERIVED_TYPE2]], #[[$DI_DERIVED_TYPE3]]>
; CHECK-NEXT:  #[[$DI_SUBROUTINE_TYPE:[^ ,:]+]] = #llvm.di_subroutine_type<types = #[[$DI_COMPOSITE_TYPE3]]>
; CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #[[$DI_COMPILE_UNIT]], scope = #[[$DI_FILE]], name = "area", file = #[[$DI_FILE]], line = 4, subprogramFlags = Definition, type = #[[$DI_SUBROUTINE_TYPE]]>
; CHECK-NEXT:  #[[$LOC3:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM]]>[#[[$LOC1]]])
define void @area() !dbg !3 {
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "shapes.c", directory: "/src")
!3 = distinct !DISubprogram(name: "area", scope: !2, file: !2, line: 4, spFlags: DISPFlagDefinition, unit: !1, type: !DISubroutineType(types: !{!4}))
!4 = !DICompositeType(tag: DW_TAG_class_type, name: "A", elements: !6)
!5 = !DICompositeType(tag: DW_TAG_class_type, name: "B", scope: !4, elements: !6)
!6 = !{!7, !8}
!7 = !DIDerivedType(tag: DW_TAG_member, name: "B1", baseType: !5)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "B2", baseType: !5)
; // -----
; The cycle is entered at a pointer, which cannot be declared.
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-NEXT:    llvm.module_flags [#llvm.mlir.module_flag<warning, "Debug Info Version", 3 : i32>] loc(#[[$LOC]])
; CHECK-LABEL:   llvm.func @area(
; CHECK-SAME:      ) {
; CHECK-NEXT:      llvm.return loc(#[[$LOC2]])
; CHECK-NEXT:    } loc(#[[$LOC3]])
; CHECK-NEXT:  } loc(#[[$LOC]])
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
; CHECK-NEXT:  #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"shapes.c" in "/src">
; CHECK-NEXT:  #[[$LOC:[^ ,:]+]] = loc("{{.*}}debug-info-recursion.ll":0:0)
; CHECK-NEXT:  #[[$LOC1:[^ ,:]+]] = loc("shapes.c":4:0)
; CHECK-NEXT:  #[[$LOC2:[^ ,:]+]] = loc(unknown)
; CHECK-NEXT:  #[[$DI_COMPILE_UNIT:[^ ,:]+]] = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #[[$DI_FILE]], isOptimized = false, emissionKind = None>
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #[[$DI_COMPOSITE_TYPE]]>
; CHECK-NEXT:  #[[$DI_SUBROUTINE_TYPE:[^ ,:]+]] = #llvm.di_subroutine_type<types = #[[$DI_DERIVED_TYPE]]>
; CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<scope = #[[$DI_COMPOSITE_TYPE]], name = "next", type = #[[$DI_SUBROUTINE_TYPE]]>
; CHECK-NEXT:  #[[$DI_COMPOSITE_TYPE1:[^ ,:]+]] = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, name = "node", elements = #[[$DI_SUBPROGRAM]]>
; CHECK-NEXT:  #[[$DI_DERIVED_TYPE1:[^ ,:]+]] = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #[[$DI_COMPOSITE_TYPE1]]>
; CHECK-NEXT:  #[[$DI_SUBROUTINE_TYPE1:[^ ,:]+]] = #llvm.di_subroutine_type<types = #[[$DI_DERIVED_TYPE1]]>
; CHECK-NEXT:  #[[$DI_SUBPROGRAM1:[^ ,:]+]] = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #[[$DI_COMPILE_UNIT]], scope = #[[$DI_FILE]], name = "area", file = #[[$DI_FILE]], line = 4, subprogramFlags = Definition, type = #[[$DI_SUBROUTINE_TYPE1]]>
; CHECK-NEXT:  #[[$LOC3:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC1]]])
define void @area() !dbg !3 {
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "shapes.c", directory: "/src")
!3 = distinct !DISubprogram(name: "area", scope: !2, file: !2, line: 4, spFlags: DISPFlagDefinition, unit: !1, type: !DISubroutineType(types: !{!4}))
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5)
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "node", elements: !{!6})
!6 = !DISubprogram(name: "next", scope: !5, type: !DISubroutineType(types: !{!4}), spFlags: 0)
