; RUN: pyopt %s --split-input-file --verify-diagnostics

; expected-error @below {{expected a top-level entity, found 'func.func'}}
func.func @f()

; // -----

define void @f() {
  ; expected-error @below {{expected an instruction, found 'frobnicate'}}
  %x = frobnicate i32 1
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{after a type, did not expect 'ptr'}}
  %x = load i32 ptr null
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{use of undefined value '%y'}}
  %x = add i32 %y, 1
  ret void
}

; // -----

define void @f(i8 %a) {
  ; expected-error @below {{'%a' defined with type 'i8' but expected 'i32'}}
  %x = add i32 %a, 1
  ret void
}

; // -----

define void @f(i8 %a) {
  ; expected-error @below {{multiple definition of local value named '%a'}}
  %a = add i8 1, 1
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{an operand's definition does not dominate this use}}
  %x = add i8 %x, 1
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{use of undefined label '%gone'}}
  br label %gone
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{'add' does not take the flag 'exact'}}
  %x = add exact i8 1, 1
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{alignment is not a power of two}}
  %x = alloca i8, align 3
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{invalid index 2 into type}}
  %x = extractvalue { i8, i8 } poison, 2
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{floating point constant invalid for type 'f32'}}
  %x = fneg float 0.1
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{the llvm dialect has no counterpart of 'callbr'}}
  callbr void asm "", ""() to label %x []
  ret void
}

; // -----

define void @f() {
  ; expected-error @below {{'llvm.fadd' op operand #0 must be}}
  %x = fadd i8 1, 1
  ret void
}

; // -----

define void @f() {
  %x = add i8 1, 1
; expected-error @below {{expected a terminator at the end of the block}}
}

; // -----

; expected-error @below {{use of undefined value '@missing'}}
@p = global ptr @missing

; // -----

@g = global i8 0
; expected-error @below {{redefinition of global '@g'}}
declare void @g()

; // -----

; expected-error @below {{use of undefined type '%missing'}}
@g = external global %missing

; // -----

; expected-error @below {{type '%self' is recursive}}
%self = type { %self }

; // -----

; expected-error @below {{use of undefined comdat '$g'}}
@g = global i8 0, comdat

; // -----

; expected-error @below {{a string of 2 bytes cannot have type}}
@g = global [3 x i8] c"ab"

; // -----

; expected-error @below {{unknown specifier 'q'}}
target datalayout = "q"

; // -----

; expected-error @below {{the llvm dialect has no calling convention 'preserve_nonecc'}}
declare preserve_nonecc void @f()

; // -----

define void @f() {
  ; expected-error @below {{use of undefined metadata '!12'}}
  fence acquire, !dbg !12
  ret void
}

; // -----

; expected-error @below {{use of undefined metadata '!12'}}
!1 = !DIDerivedType(tag: DW_TAG_typedef, baseType: !12)

; // -----

; expected-error @below {{invalid field 'nmae'}}
!1 = !DIBasicType(nmae: "int")

; // -----

declare !dbg !1 void @f()
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DISubprogram(type: !DISubroutineType(types: !{!2}), spFlags: 0)
; expected-error @below {{this node is in a cycle that has no composite type or subprogram}}
!2 = !DIDerivedType(tag: DW_TAG_typedef, baseType: !2)

; // -----

declare !dbg !1 void @f()
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
; expected-error @below {{invalid !DISubprogram: failed to verify 'file'}}
!1 = !DISubprogram(file: !DIBasicType(), spFlags: 0)

; // -----

define void @f() {
  fence acquire, !dbg !1
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
; expected-error @below {{this location is inlined at itself}}
!1 = distinct !DILocation(scope: !DISubprogram(), inlinedAt: !1)

; // -----

define void @f() {
  store i8 0, ptr null, !tbaa !0
  ret void
}
; expected-error @below {{has cycle in TBAA graph}}
!0 = !{!1, !1, i64 0}
!1 = !{!"self", !1, i64 0}

; // -----

define void @f() {
  br label %end, !llvm.loop !0
end:
  ret void
}
; expected-warning @below {{unknown loop annotation llvm.loop.typo}}
!0 = distinct !{!0, !{!"llvm.loop.typo"}}

; // -----

declare void @g(i8)
define void @f() {
  ; expected-warning @below {{incompatible call and callee types}}
  call void @g()
  ret void
}

; // -----

; expected-warning @below {{ignoring debug info with an invalid version (0)}}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a", directory: ""))
!llvm.dbg.cu = !{!1}

; // -----

; expected-error @below {{cannot bitcast from 'i16' to 'f32'}}
@g = global float bitcast (i16 1 to float)

; // -----

define <2 x ptr> @f(ptr %p) {
  ; expected-error @below {{must be the same in every lane}}
  %q = getelementptr {i8, i16}, ptr %p, i32 0, <2 x i32> <i32 1, i32 0>
  ret <2 x ptr> %q
}

; // -----

define <2 x i8> @f(<2 x i8> %v) {
  ; expected-error @below {{must be a constant vector}}
  %w = shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> bitcast (i64 3 to <2 x i32>)
  ret <2 x i8> %w
}
