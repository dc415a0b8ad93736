; RUN: not pyopt %s 2>&1 | FileCheck %s

@total = global i64 0, !dbg !3
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
; CHECK: error: {{.*}}missing 'distinct', required for !DICompileUnit
!1 = !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "total.c", directory: "/src")
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "total", scope: !1, file: !2)
