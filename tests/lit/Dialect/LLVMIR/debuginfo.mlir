// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// Aliases are numbered by depth, parameters come in their declared order, and defaults are left out.
// CHECK: #di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
// CHECK-NEXT: #di_file = #llvm.di_file<"list.c" in "/src">
// CHECK-NEXT: #di_null_type = #llvm.di_null_type
// CHECK-NEXT: #di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #di_file, isOptimized = true, emissionKind = Full>
// CHECK-NEXT: #di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_composite_type, sizeInBits = 64, dwarfAddressSpace = 0>
// CHECK-NEXT: #di_composite_type1 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, name = "list", flags = "Public|TypePassByValue", elements = #di_derived_type, #llvm.di_subrange<count = 2 : i64>>
// CHECK-NEXT: #di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type1>
// CHECK-NEXT: #di_subprogram = #llvm.di_subprogram<compileUnit = #di_compile_unit, scope = #di_file, name = "walk", subprogramFlags = "Definition|Optimized", type = #di_subroutine_type>
// CHECK-NEXT: #di_label = #llvm.di_label<scope = #di_subprogram, name = "done">
// CHECK-NEXT: #di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, file = #di_file, line = 4, column = 3>
// CHECK-NEXT: #di_local_variable = #llvm.di_local_variable<scope = #di_subprogram>
// CHECK-NEXT: #di_local_variable1 = #llvm.di_local_variable<scope = #di_lexical_block, name = "p", arg = 1, flags = Artificial>
// CHECK: llvm.func @walk(%arg0: !llvm.ptr) {
// CHECK-NEXT: llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_LLVM_fragment(0, 16)]> = %arg0 : !llvm.ptr
// CHECK-NEXT: llvm.intr.dbg.label #di_label
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[7]<>, file = #file, sourceLanguage = DW_LANG_C11, isOptimized = true, emissionKind = Full, nameTableKind = Default>
#self = #llvm.di_composite_type<recId = distinct[3]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#list = #llvm.di_composite_type<recId = distinct[3]<>, tag = DW_TAG_structure_type, name = "list", line = 0, flags = "TypePassByValue|Bit0|Bit1", elements = #next, #llvm.di_subrange<count = 2>>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #list>
#walk = #llvm.di_subprogram<compileUnit = #unit, scope = #file, name = "walk", subprogramFlags = "Optimized|Definition", type = #type>
#block = #llvm.di_lexical_block<scope = #walk, file = #file, line = 4, column = 3>
llvm.func @walk(%p: !llvm.ptr) {
  llvm.intr.dbg.declare #llvm.di_local_variable<scope = #block, name = "p", arg = 1, flags = Artificial> #llvm.di_expression<> = %p : !llvm.ptr
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #walk> #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_LLVM_fragment(0, 16)]> = %p : !llvm.ptr
  llvm.intr.dbg.label <scope = #walk, name = "done">
  llvm.return
}
