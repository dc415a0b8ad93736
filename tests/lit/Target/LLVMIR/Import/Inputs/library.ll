target triple = "riscv64-unknown-linux"
$helper = comdat any
@limit = global i32 8
declare void @log(i32)
define i32 @twice(i32 %x) !dbg !3 {
  call void @log(i32 %x), !dbg !4
  %r = shl i32 %x, 1
  ret i32 %r
}
define linkonce_odr void @helper() comdat {
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "library.c", directory: "/src")
!3 = distinct !DISubprogram(name: "twice", file: !2, line: 3, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 4, column: 2, scope: !3)
