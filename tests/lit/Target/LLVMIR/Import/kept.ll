; What mlir-translate drops or cannot name, though the dialect can hold it.
; RUN: pyopt %s | FileCheck %s

; CHECK: llvm.mlir.global external @filled_in(0 : i8) {addr_space = 0 : i32, externally_initialized}
@filled_in = externally_initialized global i8 0
; CHECK: llvm.mlir.alias private @mlir.llvm.nameless_global_1
@0 = private alias i8, ptr @filled_in

; CHECK: llvm.func @mlir.llvm.nameless_global_0(
; CHECK: llvm.call %arg0() ["kcfi"(%0 : i32)]
define void @1(ptr %target) {
  call void %target() [ "kcfi"(i32 7) ]
  ret void
}
