llvm.mlir.global internal constant @text("item 77\00") {addr_space = 0 : i32}
llvm.func @report(!llvm.ptr, ...) -> i32
llvm.func @total(%p: !llvm.ptr {llvm.noundef}, %n: i64) -> f32 attributes {dso_local} {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %start = llvm.mlir.constant(77.0 : f32) : f32
  %slot = llvm.alloca %one x !llvm.array<77 x f32> {alignment = 16 : i64} : (i64) -> !llvm.ptr
  llvm.br ^loop(%zero, %start : i64, f32)
^loop(%i: i64, %sum: f32):
  %at = llvm.getelementptr inbounds %p[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  %x = llvm.load %at {alignment = 4 : i64} : !llvm.ptr -> f32
  %more = llvm.intr.fmuladd(%x, %x, %sum) : (f32, f32, f32) -> f32
  llvm.store %more, %slot : f32, !llvm.ptr
  %next = llvm.add %i, %one overflow<nsw> : i64
  %go = llvm.icmp "slt" %next, %n : i64
  llvm.cond_br %go, ^loop(%next, %more : i64, f32), ^end
^end:
  %name = llvm.mlir.addressof @text : !llvm.ptr
  %short = llvm.trunc %next : i64 to i32
  %code = llvm.call @report(%name, %short) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %none = llvm.mlir.poison : !llvm.struct<(i32, f32)>
  %pair = llvm.insertvalue %more, %none[1] : !llvm.struct<(i32, f32)>
  %out = llvm.extractvalue %pair[1] : !llvm.struct<(i32, f32)>
  llvm.return %out : f32
}
