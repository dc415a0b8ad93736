// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: #alias_scope_domain = #llvm.alias_scope_domain<id = "copy">
// CHECK-NEXT: #tbaa_root = #llvm.tbaa_root<id = "C">
// CHECK-NEXT: #alias_scope = #llvm.alias_scope<id = distinct[0]<>, domain = #alias_scope_domain, description = "source">
// CHECK-NEXT: #tbaa_type_desc = #llvm.tbaa_type_desc<id = "char", members = {<#tbaa_root, 0>}>
// CHECK-NEXT: #tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 1>}>
// CHECK-NEXT: #tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 1, constant = true>
// CHECK: llvm.func @access(%arg0: !llvm.ptr) {
// CHECK-NEXT: llvm.intr.experimental.noalias.scope.decl #alias_scope
// CHECK-NEXT: %0 = llvm.load %arg0 {alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
#root = #llvm.tbaa_root<id = "C">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#char, 0>, <#char, 1>}>
#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = "copy">, description = "source">
llvm.func @access(%p: !llvm.ptr) {
  llvm.intr.experimental.noalias.scope.decl #scope
  %0 = llvm.load %p {alias_scopes = [#scope], tbaa = [#llvm.tbaa_tag<base_type = #pair, access_type = #char, offset = 1, constant = true>]} : !llvm.ptr -> i8
  llvm.return
}
