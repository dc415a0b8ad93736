; RUN: pyopt %s | FileCheck %s

%record = type { i8, [4 x { i16, float }] }
; CHECK:       #[[$MMRA_TAG:[^ ,:]+]] = #llvm.mmra_tag<"space":"local">
; CHECK-NEXT:  module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @arithmetic(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i32, %[[ARG2:[^ ,:]+]]: f64) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(4 : i32) : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(9 : i64) : i64
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(1.500000e+00 : f64) : f64
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.mlir.constant(false) : i1
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.add %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i32
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.sdiv exact %[[V5]], %[[V0]] : i32
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.or disjoint %[[V6]], %[[V1]] : i32
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.trunc %[[V7]] overflow<nuw> : i32 to i8
; CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.zext nneg %[[V8]] : i8 to i64
; CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.icmp "ult" %[[V9]], %[[V2]] : i64
; CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.fneg %[[ARG2]] {fastmathFlags = #llvm.fastmath<nnan>} : f64
; CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.fcmp "une" %[[V11]], %[[V3]] {fastmathFlags = #llvm.fastmath<fast>} : f64
; CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.select %[[V12]], %[[V10]], %[[V4]] : i1, i1
; CHECK-NEXT:      %[[V14:[^ ,:]+]] = llvm.freeze %[[V13]] : i1
; CHECK-NEXT:      %[[V15:[^ ,:]+]] = llvm.fptrunc %[[ARG2]] : f64 to f16
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
define void @arithmetic(i32 %a, i32 %b, double %x) {
  %1 = add nuw nsw i32 %a, %b
  %2 = sdiv exact i32 %1, 4
  %3 = or disjoint i32 %2, 1
  %4 = trunc nuw i32 %3 to i8
  %5 = zext nneg i8 %4 to i64
  %6 = icmp samesign ult i64 %5, 9
  %7 = fneg nnan double %x
  %8 = fcmp fast une double %7, 1.5
  %9 = select i1 %8, i1 %6, i1 false
  %10 = freeze i1 %9
  %11 = fptrunc contract double %x to half
  ret void
}
; CHECK-LABEL:   llvm.func @memory(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: i64, %[[ARG2:[^ ,:]+]]: vector<2xi64>) {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(3 : i16) : i16
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.alloca %[[ARG1]] x !llvm.struct<"record", (i8, array<4 x struct<(i16, f32)>>)> {alignment = 32 : i64} : (i64) -> !llvm.ptr
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.getelementptr inbounds|nuw %[[V3]][%[[V0]], 1, %[[ARG1]], 1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.struct<"record", (i8, array<4 x struct<(i16, f32)>>)>
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.getelementptr %[[ARG0]][%[[ARG2]]] : (!llvm.ptr, vector<2xi64>) -> vector<2x!llvm.ptr>, i8
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.load volatile %[[V4]] atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> f32
; CHECK-NEXT:      llvm.store %[[V6]], %[[ARG0]] {alignment = 4 : i64, nontemporal} : f32, !llvm.ptr
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.load %[[ARG0]] invariant dereferenceable<bytes = 24, mayBeNull = true> {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.atomicrmw nand %[[ARG0]], %[[V2]] monotonic {alignment = 2 : i64, llvm.mmra = #[[$MMRA_TAG]]} : !llvm.ptr, i16
; CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.cmpxchg weak %[[ARG0]], %[[ARG1]], %[[V0]] acq_rel acquire {alignment = 8 : i64} : !llvm.ptr, i64
; CHECK-NEXT:      llvm.fence seq_cst
; CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.va_arg %[[ARG0]] : (!llvm.ptr) -> f64
; CHECK-NEXT:      llvm.return
; CHECK-NEXT:    }
define void @memory(ptr %p, i64 %i, <2 x i64> %lanes) {
  %slot = alloca %record, i64 %i, align 32
  %field = getelementptr inbounds nuw %record, ptr %slot, i64 0, i32 1, i64 %i, i32 1
  %many = getelementptr i8, ptr %p, <2 x i64> %lanes
  %v = load atomic volatile float, ptr %field syncscope("agent") acquire, align 4
  store float %v, ptr %p, !nontemporal !0
  %q = load ptr, ptr %p, !invariant.load !1, !dereferenceable_or_null !2
  %old = atomicrmw nand ptr %p, i16 3 monotonic, !mmra !3
  %both = cmpxchg weak ptr %p, i64 %i, i64 0 acq_rel acquire
  fence seq_cst
  %next = va_arg ptr %p, double
  ret void
}
; CHECK-LABEL:   llvm.func @aggregates(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.struct<"record", (i8, array<4 x struct<(i16, f32)>>)>, %[[ARG1:[^ ,:]+]]: vector<2xi16>) -> i16 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i8) : i8
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.poison : vector<2xi16>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(2 : i64) : i64
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.extractvalue %[[ARG0]][1, 3, 0] : !llvm.struct<"record", (i8, array<4 x struct<(i16, f32)>>)>
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.insertvalue %[[V0]], %[[ARG0]][0] : !llvm.struct<"record", (i8, array<4 x struct<(i16, f32)>>)>
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.insertelement %[[V4]], %[[ARG1]][%[[V1]] : i32] : vector<2xi16>
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.shufflevector %[[V6]], %[[V2]] [1, -1, 0] : vector<2xi16>
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.extractelement %[[V7]][%[[V3]] : i64] : vector<3xi16>
; CHECK-NEXT:      llvm.return %[[V8]] : i16
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define i16 @aggregates(%record %r, <2 x i16> %v) {
  %1 = extractvalue %record %r, 1, 3, 0
  %2 = insertvalue %record %r, i8 0, 0
  %3 = insertelement <2 x i16> %v, i16 %1, i32 1
  %4 = shufflevector <2 x i16> %3, <2 x i16> poison, <3 x i32> <i32 1, i32 poison, i32 0>
  %5 = extractelement <3 x i16> %4, i64 2
  ret i16 %5
}
!0 = !{i32 1}
!1 = !{}
!2 = !{i64 24}
!3 = !{!"space", !"local"}
