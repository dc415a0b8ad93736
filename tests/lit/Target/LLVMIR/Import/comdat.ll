; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.comdat @__llvm_global_comdat
; CHECK-SAME:      {
; CHECK-NEXT:      llvm.comdat_selector @"big one" largest
; CHECK-NEXT:      llvm.comdat_selector @shared any
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global weak @data(
; CHECK-SAME:      0 : i8) comdat(@__llvm_global_comdat::@"big one") {addr_space = 0 : i32} : i8
; CHECK-LABEL:   llvm.mlir.global linkonce_odr @guard(
; CHECK-SAME:      0 : i8) comdat(@__llvm_global_comdat::@shared) {addr_space = 0 : i32} : i8

$shared = comdat any
$"big one" = comdat largest
$unused = comdat samesize
; CHECK-LABEL:   llvm.func linkonce_odr @shared(
; CHECK-SAME:      ) comdat(@__llvm_global_comdat::@shared) {
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define linkonce_odr void @shared() comdat {
  ret void
}
@data = weak global i8 0, comdat($"big one")
@guard = linkonce_odr global i8 0, comdat($shared)
