; RUN: pyopt %s | FileCheck %s
; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.mlir.global external @anchor(
; CHECK-SAME:      ) {addr_space = 0 : i32} : i8
; CHECK-LABEL:   llvm.mlir.global external constant @floats(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.struct<(f16, bf16, f32, f32, f80, f128)> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1.00000000000000000000000000000000019 : f128) : f128
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1.000000e+00 : f80) : f80
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(-0.000000e+00 : f32) : f32
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(0x7FC00001 : f32) : f32
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.mlir.constant(-2.000000e+00 : bf16) : bf16
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mlir.constant(1.000000e+00 : f16) : f16
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.undef : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.insertvalue %[[V5]], %[[V6]][0] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.insertvalue %[[V4]], %[[V7]][1] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.insertvalue %[[V3]], %[[V8]][2] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.insertvalue %[[V2]], %[[V9]][3] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.insertvalue %[[V1]], %[[V10]][4] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.insertvalue %[[V0]], %[[V11]][5] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:      llvm.return %[[V12]] : !llvm.struct<(f16, bf16, f32, f32, f80, f128)>
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @wide(
; CHECK-SAME:      -39614081257132168796771975168 : i96) {addr_space = 0 : i32} : i96
; CHECK-LABEL:   llvm.mlir.global external constant @hex(
; CHECK-SAME:      -32767 : i16) {addr_space = 0 : i32} : i16
; CHECK-LABEL:   llvm.mlir.global external constant @pairs(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.array<2 x struct<"pair", (i16, ptr)>> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.zero : !llvm.struct<"pair", (i16, ptr)>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.addressof @anchor : !llvm.ptr
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.mlir.constant(1 : i16) : i16
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mlir.undef : !llvm.struct<"pair", (i16, ptr)>
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.insertvalue %[[V4]], %[[V5]][0] : !llvm.struct<"pair", (i16, ptr)>
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.insertvalue %[[V3]], %[[V6]][1] : !llvm.struct<"pair", (i16, ptr)>
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.mlir.undef : !llvm.array<2 x struct<"pair", (i16, ptr)>>
; CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.insertvalue %[[V7]], %[[V8]][0] : !llvm.array<2 x struct<"pair", (i16, ptr)>>
; CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.insertvalue %[[V2]], %[[V9]][1] : !llvm.array<2 x struct<"pair", (i16, ptr)>>
; CHECK-NEXT:      llvm.return %[[V10]] : !llvm.array<2 x struct<"pair", (i16, ptr)>>
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @packed(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.struct<packed (i8, i32)> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.poison : i32
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : i8) : i8
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.undef : !llvm.struct<packed (i8, i32)>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.insertvalue %[[V1]], %[[V2]][0] : !llvm.struct<packed (i8, i32)>
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[V0]], %[[V3]][1] : !llvm.struct<packed (i8, i32)>
; CHECK-NEXT:      llvm.return %[[V4]] : !llvm.struct<packed (i8, i32)>
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @rows(
; CHECK-SAME:      dense<{{[[]}}[1, 2], [3, 4]]> : tensor<2x2xi16>) {addr_space = 0 : i32} : !llvm.array<2 x array<2 x i16>>
; CHECK-LABEL:   llvm.mlir.global external constant @ragged(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.array<2 x array<2 x i16>> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(dense<0> : tensor<2xi16>) : !llvm.array<2 x i16>
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi16>) : !llvm.array<2 x i16>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.undef : !llvm.array<2 x array<2 x i16>>
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[V2]], %[[V3]][0] : !llvm.array<2 x array<2 x i16>>
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.insertvalue %[[V1]], %[[V4]][1] : !llvm.array<2 x array<2 x i16>>
; CHECK-NEXT:      llvm.return %[[V5]] : !llvm.array<2 x array<2 x i16>>
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @lanes(
; CHECK-SAME:      ) {addr_space = 0 : i32} : vector<2x!llvm.ptr> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.zero : !llvm.ptr
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.addressof @anchor : !llvm.ptr
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.undef : vector<2x!llvm.ptr>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertelement %[[V1]], %[[V2]][%[[V3]] : i32] : vector<2x!llvm.ptr>
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mlir.constant(1 : i32) : i32
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.insertelement %[[V0]], %[[V4]][%[[V5]] : i32] : vector<2x!llvm.ptr>
; CHECK-NEXT:      llvm.return %[[V6]] : vector<2x!llvm.ptr>
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @distance(
; CHECK-SAME:      ) {addr_space = 0 : i32} : i32 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @rows : !llvm.ptr
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.ptrtoint %[[V0]] : !llvm.ptr to i64
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.addressof @anchor : !llvm.ptr
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.ptrtoint %[[V2]] : !llvm.ptr to i64
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.sub %[[V3]], %[[V1]] : i64
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.trunc %[[V4]] : i64 to i32
; CHECK-NEXT:      llvm.return %[[V5]] : i32
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @folded(
; CHECK-SAME:      2 : i8) {addr_space = 0 : i32} : i8
; CHECK-LABEL:   llvm.mlir.global external constant @same(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.ptr {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @anchor : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.ptr
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external constant @near(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.ptr {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @use : !llvm.ptr
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.dso_local_equivalent @use : !llvm.ptr
; CHECK-NEXT:      llvm.return %[[V1]] : !llvm.ptr
; CHECK-NEXT:    }
; CHECK-LABEL:   llvm.mlir.global external @handle(
; CHECK-SAME:      ) {addr_space = 0 : i32} : !llvm.target<"spirv.Event"> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.zero : !llvm.target<"spirv.Event">
; CHECK-NEXT:      llvm.return %[[V0]] : !llvm.target<"spirv.Event">
; CHECK-NEXT:    }

%pair = type { i16, ptr }
@anchor = external global i8
@floats = constant { half, bfloat, float, float, x86_fp80, fp128 } { half 0xH3C00, bfloat -2.0, float 0x7FF8000020000000, float -0.0, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000013FFF000000000000 }
@wide = constant i96 -39614081257132168796771975168
@hex = constant i16 u0x8001
@pairs = constant [2 x %pair] [%pair { i16 1, ptr @anchor }, %pair zeroinitializer]
@packed = constant <{ i8, i32 }> <{ i8 1, i32 poison }>
@rows = constant [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 4]]
@ragged = constant [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] zeroinitializer]
@lanes = constant <2 x ptr> <ptr @anchor, ptr null>
@distance = constant i32 trunc (i64 sub (i64 ptrtoint (ptr @anchor to i64), i64 ptrtoint (ptr @rows to i64)) to i32)
@folded = constant i8 trunc (i32 add (i32 255, i32 3) to i8)
@same = constant ptr getelementptr (i8, ptr @anchor, i64 0)
@near = constant ptr dso_local_equivalent @use
@handle = global target("spirv.Event") zeroinitializer
; CHECK-LABEL:   llvm.func @use(
; CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<4xi32>, %[[ARG1:[^ ,:]+]]: vector<[2]xi8>) -> vector<4xi1> {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(dense<9> : vector<4xi32>) : vector<4xi32>
; CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
; CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(dense<0> : vector<4xi32>) : vector<4xi32>
; CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(true) : i1
; CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.mlir.constant(false) : i1
; CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mlir.constant(dense<[true, false, true, true]> : vector<4xi1>) : vector<4xi1>
; CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.constant(dense<true> : vector<4xi1>) : vector<4xi1>
; CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.mlir.poison : vector<[2]xi8>
; CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
; CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.mlir.constant(3 : i8) : i8
; CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.insertelement %[[V9]], %[[V7]][%[[V8]] : i64] : vector<[2]xi8>
; CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.shufflevector %[[V10]], %[[V7]] [0, 0] : vector<[2]xi8>
; CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.add %[[ARG0]], %[[V0]] : vector<4xi32>
; CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.icmp "eq" %[[V12]], %[[V2]] : vector<4xi32>
; CHECK-NEXT:      %[[V14:[^ ,:]+]] = llvm.xor %[[V13]], %[[V5]] : vector<4xi1>
; CHECK-NEXT:      %[[V15:[^ ,:]+]] = llvm.and %[[V14]], %[[V6]] : vector<4xi1>
; CHECK-NEXT:      %[[V16:[^ ,:]+]] = llvm.add %[[ARG1]], %[[V11]] : vector<[2]xi8>
; CHECK-NEXT:      llvm.return %[[V15]] : vector<4xi1>
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define <4 x i1> @use(<4 x i32> %v, <vscale x 2 x i8> %s) {
  %a = add <4 x i32> %v, splat (i32 9)
  %b = icmp eq <4 x i32> %a, zeroinitializer
  %c = xor <4 x i1> %b, <i1 true, i1 false, i1 true, i1 true>
  %d = and <4 x i1> %c, splat (i1 true)
  %e = add <vscale x 2 x i8> %s, splat (i8 3)
  ret <4 x i1> %d
}
