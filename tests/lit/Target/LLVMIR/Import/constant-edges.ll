; RUN: pyopt %s | FileCheck %s

; CHECK: @quad(1.000000e+00 : f128)
@quad = global fp128 0xL00000000000000003FFF000000000000
; CHECK: @low_word(1.957{{[0-9]*}}E-4942 : f128)
@low_word = global fp128 0xL00000000000000004000

; CHECK: cgprofile_entry<from = @[[NAME:mlir.llvm.nameless_global_0]], to = @lane, count = 9>
; CHECK: llvm.func @[[NAME]]()
define void @0() {
  ret void
}

; Lane 5 exists where vscale is at least 2.
; CHECK-LABEL: llvm.func @lane
; CHECK: %[[LANE:.*]] = llvm.extractelement
; CHECK: llvm.return %[[LANE]]
define i16 @lane() {
  ret i16 extractelement (<vscale x 4 x i16> splat (i16 9), i64 5)
}

; CHECK-LABEL: llvm.func @zeros
; CHECK: %[[ZERO:.*]] = llvm.mlir.zero : vector<[4]xi16>
; CHECK-NEXT: llvm.return %[[ZERO]]
define <vscale x 4 x i16> @zeros() {
  ret <vscale x 4 x i16> splat (i16 0)
}

; CHECK-LABEL: llvm.func @pair_of_doubles
; CHECK: llvm.bitcast %{{.*}} : i128 to !llvm.ppc_fp128
define ppc_fp128 @pair_of_doubles() {
  ret ppc_fp128 bitcast (i128 1 to ppc_fp128)
}

!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{ptr @0, ptr @lane, i64 9}}}
