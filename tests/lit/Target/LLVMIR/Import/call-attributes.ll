; RUN: pyopt %s | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @narrow(
; CHECK-SAME:      !llvm.ptr, i16) -> (i8 {llvm.signext}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}
declare signext i8 @narrow(ptr, i16) memory(argmem: readwrite)
; CHECK-LABEL:   llvm.func preserve_mostcc @log(
; CHECK-SAME:      !llvm.ptr, ...)
declare preserve_mostcc void @log(ptr, ...)
; CHECK-LABEL:   llvm.func cc_10 @haskell(
; CHECK-SAME:      )
declare cc 10 void @haskell()
; CHECK-LABEL:   llvm.func @calls(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: f32) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(2 : i16) : i16
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.call tail @narrow(%[[ARG0]], %[[V0]]) {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_inline, no_unwind} : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<(i8, i64)>, llvm.noundef}, i16 {llvm.zeroext}) -> (i8 {llvm.signext})
; CHECK-NEXT:      llvm.call preserve_mostcc notail @log(%[[ARG0]], %[[V1]]) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr {llvm.nonnull}, i8) -> ()
; CHECK-NEXT:      llvm.call cc_10 @haskell() {convergent, will_return} : () -> ()
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.call %[[ARG0]](%[[ARG1]]) {fastmathFlags = #llvm.fastmath<nsz, arcp>, memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>} : !llvm.ptr, (f32) -> f32
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.inline_asm has_side_effects asm_dialect = intel operand_attrs = [{elementtype = i32}] "mov $0, $1", "=r,*m" %[[ARG0]] : (!llvm.ptr) -> i32
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
define void @calls(ptr %p, float %x) {
  %a = tail call signext i8 @narrow(ptr noundef byval({ i8, i64 }) align 8 %p, i16 zeroext 2) #0
  notail call preserve_mostcc void (ptr, ...) @log(ptr nonnull %p, i8 %a)
  call ghccc void @haskell() convergent willreturn
  %b = call nsz arcp float %p(float nofpclass(nan) %x) memory(read)
  %c = call i32 asm sideeffect inteldialect "mov $0, $1", "=r,*m"(ptr elementtype(i32) %p)
  ret void
}
; CHECK-LABEL:   llvm.func @forward(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, ...) {
; CHECK-NEXT:      llvm.call musttail @forward(%[[ARG0]]) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr) -> ()
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @forward(ptr %p, ...) {
  musttail call void (ptr, ...) @forward(ptr %p, ...)
  ret void
}
attributes #0 = { noinline nounwind memory(read) "unused"="here" }
