; RUN: not pyopt %s --split-input-file 2>&1 | FileCheck %s

; CHECK: error: in field 'line': {{.*}}integer of at most 32 bits
@total = global i64 0, !dbg !1
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DIGlobalVariableExpression(var: !2, expr: !DIExpression())
!2 = distinct !DIGlobalVariable(name: "total", line: 4294967297, type: !3)
!3 = !DIBasicType(name: "long", size: 64)

// -----

; CHECK: error: invalid shufflevector operands
define <1 x i8> @lane(<2 x i8> %v) {
  %picked = shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 4>
  ret <1 x i8> %picked
}
