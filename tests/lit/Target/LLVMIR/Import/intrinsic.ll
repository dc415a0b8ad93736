; RUN: pyopt %s --split-input-file | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @known(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: i32, %[[ARG3:[^ ,:]+]]: vector<4xi1>, %[[ARG4:[^ ,:]+]]: vector<4xf32>, %[[ARG5:[^ ,:]+]]: vector<4x!llvm.ptr>) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(3 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.mlir.constant(8 : i64) : i64
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mlir.constant(true) : i1
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.alloca %[[V0]] x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
; CHECK-NEXT:      llvm.intr.lifetime.start %[[V6]] : !llvm.ptr
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.intr.sqrt(%[[ARG1]]) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = "llvm.intr.cttz"(%[[ARG2]]) <{is_zero_poison = true}> : (i32) -> i32
; CHECK-NEXT:      %[[V9:[^ ,:]+]] = "llvm.intr.umul.with.overflow"(%[[ARG2]], %[[V1]]) : (i32, i32) -> !llvm.struct<(i32, i1)>
; CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.intr.expect.with.probability %[[ARG2]], %[[V2]], 2.500000e-01 : i32
; CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.intr.masked.load %[[ARG0]], %[[ARG3]], %[[ARG4]] {alignment = 8 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
; CHECK-NEXT:      llvm.intr.masked.scatter %[[ARG4]], %[[ARG5]], %[[ARG3]] {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
; CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.intr.matrix.transpose %[[ARG4]] {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
; CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.intr.experimental.constrained.fptrunc %[[ARG1]] upward strict : f32 to f16
; CHECK-NEXT:      "llvm.intr.memcpy"(%[[V6]], %[[ARG0]], %[[V4]]) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
; CHECK-NEXT:      llvm.intr.assume %[[V5]] ["nonnull"(%[[ARG0]] : !llvm.ptr)] : i1
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @known(ptr %p, float %x, i32 %n, <4 x i1> %mask, <4 x float> %v, <4 x ptr> %ps) {
  %slot = alloca i64
  call void @llvm.lifetime.start.p0(ptr %slot)
  %1 = call afn float @llvm.sqrt.f32(float %x)
  %2 = call i32 @llvm.cttz.i32(i32 %n, i1 true)
  %3 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %n, i32 3)
  %4 = call i32 @llvm.expect.with.probability.i32(i32 %n, i32 0, double 0.25)
  %5 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 8 %p, <4 x i1> %mask, <4 x float> %v)
  call void @llvm.masked.scatter.v4f32.v4p0(<4 x float> %v, <4 x ptr> align 4 %ps, <4 x i1> %mask)
  %6 = call <4 x float> @llvm.matrix.transpose.v4f32(<4 x float> %v, i32 2, i32 2)
  %7 = call half @llvm.experimental.constrained.fptrunc.f16.f32(float %x, metadata !"round.upward", metadata !"fpexcept.strict")
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %slot, ptr %p, i64 8, i1 false)
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  ret void
}
; // -----
declare void @llvm.lifetime.end.p0(i64, ptr)
declare void @llvm.masked.store.v2i8.p0(<2 x i8>, ptr, i32, <2 x i1>)
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @older(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<2xi8>, %[[ARG1:[^ ,:]+]]: vector<2xi1>) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.alloca %[[V0]] x i16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
; CHECK-NEXT:      llvm.intr.masked.store %[[ARG0]], %[[V1]], %[[ARG1]] {alignment = 2 : i32} : vector<2xi8>, vector<2xi1> into !llvm.ptr
; CHECK-NEXT:      llvm.intr.lifetime.end %[[V1]] : !llvm.ptr
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define void @older(<2 x i8> %v, <2 x i1> %mask) {
  %slot = alloca i16
  call void @llvm.masked.store.v2i8.p0(<2 x i8> %v, ptr %slot, i32 2, <2 x i1> %mask)
  call void @llvm.lifetime.end.p0(i64 2, ptr %slot)
  ret void
}
