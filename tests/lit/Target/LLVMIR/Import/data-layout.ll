; RUN: pyopt %s | FileCheck %s

target datalayout = "E-m:o-P1-G2-A5-p:32:32-p5:16:16:32:16-i64:64-f80:128-n8:32-S64-Fn32"
target triple = "powerpc-unknown-linux"
module asm "first\0Asecond"
; CHECK:       module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>, !llvm.ptr<5> = dense<[16, 16, 32, 16]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "big", "dlti.mangling_mode" = "o", "dlti.program_memory_space" = 1 : ui64, "dlti.global_memory_space" = 2 : ui64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.legal_int_widths" = array<i32: 8, 32>, "dlti.stack_alignment" = 64 : i64, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>, llvm.module_asm = ["first", "second"], llvm.target_triple = "powerpc-unknown-linux"} {
; CHECK-LABEL:   llvm.func @defaults(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(0 : i128) : i128
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.alloca %[[V0]] x !llvm.struct<(i8, i16)> {alignment = 8 : i64} : (i32) -> !llvm.ptr<5>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.alloca %[[V0]] x !llvm.array<3 x i24> {alignment = 4 : i64} : (i32) -> !llvm.ptr<5>
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.load %[[ARG0]] {alignment = 4 : i64} : !llvm.ptr -> !llvm.ptr
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.load %[[ARG0]] {alignment = 16 : i64} : !llvm.ptr -> vector<3xf32>
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.load %[[ARG0]] {alignment = 1 : i64} : !llvm.ptr -> !llvm.struct<packed (i8, i64)>
; CHECK-NEXT:      llvm.store %[[V1]], %[[ARG0]] {alignment = 8 : i64} : i128, !llvm.ptr
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @defaults(ptr %p) {
  %a = alloca { i8, i16 }, addrspace(5)
  %b = alloca [3 x i24], addrspace("A")
  %c = load ptr, ptr %p
  %d = load <3 x float>, ptr %p
  %e = load <{ i8, i64 }>, ptr %p
  store i128 0, ptr %p
  ret void
}
