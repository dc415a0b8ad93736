// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: llvm.func @arithmetic(%arg0: i32, %arg1: f32, %arg2: vector<4xi16>, %arg3: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
// CHECK-NEXT: %1 = llvm.shl %arg2, %arg2 : vector<4xi16>
// CHECK-NEXT: %2 = llvm.sdiv exact %arg0, %0 : i32
// CHECK-NEXT: %3 = llvm.or disjoint %arg0, %2 {note} : i32
// CHECK-NEXT: %4 = llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, ninf>} : f32
// CHECK-NEXT: %5 = llvm.fneg %arg1 : f32
// CHECK-NEXT: %6 = llvm.icmp "ule" %arg2, %1 : vector<4xi16>
// CHECK-NEXT: %7 = llvm.icmp "ne" %arg3, %arg3 : !llvm.ptr
// CHECK-NEXT: %8 = llvm.fcmp "_true" %arg1, %4 {fastmathFlags = #llvm.fastmath<fast>} : f32
// CHECK-NEXT: %9 = llvm.select %6, %arg2, %1 : vector<4xi1>, vector<4xi16>
// CHECK-NEXT: %10 = llvm.freeze %arg3 : !llvm.ptr
// CHECK-NEXT: %11 = llvm.mul %arg0, %arg0 overflow<nuw> : i32
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @arithmetic(%a: i32, %x: f32, %v: vector<4xi16>, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a overflow<nuw, nsw> : i32
  %1 = llvm.shl %v, %v overflow<none> : vector<4xi16>
  %2 = llvm.sdiv exact %a, %0 : i32
  %3 = llvm.or disjoint %a, %2 {note} : i32
  %4 = llvm.fmul %x, %x {fastmathFlags = #llvm.fastmath<ninf, nnan>} : f32
  %5 = llvm.fneg %x {fastmathFlags = #llvm.fastmath<none>} : f32
  %6 = llvm.icmp "ule" %v, %1 : vector<4xi16>
  %7 = llvm.icmp "ne" %p, %p : !llvm.ptr
  %8 = llvm.fcmp "_true" %x, %4 {fastmathFlags = #llvm.fastmath<fast>} : f32
  %9 = llvm.select %6, %v, %1 : vector<4xi1>, vector<4xi16>
  %10 = llvm.freeze %p : !llvm.ptr
  %11 = "llvm.mul"(%a, %a) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  llvm.return
}

// -----

// CHECK: llvm.func @casts(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.zext nneg %arg0 : i32 to i80
// CHECK-NEXT: %1 = llvm.trunc %arg0 overflow<nuw> : i32 to i3
// CHECK-NEXT: %2 = llvm.uitofp nneg %arg0 : i32 to bf16
// CHECK-NEXT: %3 = llvm.fpext %arg1 : f32 to !llvm.ppc_fp128
// CHECK-NEXT: %4 = llvm.inttoptr %arg0 dereferenceable<bytes = 12, mayBeNull = true> : i32 to !llvm.ptr<2>
// CHECK-NEXT: %5 = llvm.addrspacecast %arg2 : !llvm.ptr to !llvm.ptr<7>
// CHECK-NEXT: %6 = llvm.bitcast %arg0 : i32 to vector<2xf16>
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @casts(%a: i32, %x: f32, %p: !llvm.ptr) {
  %0 = llvm.zext nneg %a : i32 to i80
  %1 = llvm.trunc %a overflow<nuw> : i32 to i3
  %2 = llvm.uitofp nneg %a : i32 to bf16
  %3 = llvm.fpext %x : f32 to !llvm.ppc_fp128
  %4 = llvm.inttoptr %a dereferenceable<bytes = 12, mayBeNull = true> : i32 to !llvm.ptr<2>
  %5 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<7>
  %6 = llvm.bitcast %a : i32 to vector<2xf16>
  llvm.return
}

// -----

// CHECK: llvm.func @memory(%arg0: i64, %arg1: !llvm.ptr, %arg2: vector<2xf32>) {
// CHECK-NEXT: %0 = llvm.alloca %arg0 x f64 : (i64) -> !llvm.ptr
// CHECK-NEXT: %1 = llvm.alloca inalloca %arg0 x !llvm.array<3 x i8> {alignment = 16 : i64} : (i64) -> !llvm.ptr<5>
// CHECK-NEXT: %2 = llvm.getelementptr inbounds|nuw %arg1[-1, 1, %arg0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<9 x i16>)>
// CHECK-NEXT: %3 = llvm.load volatile %arg1 atomic syncscope("agent") acquire invariant {alignment = 8 : i64, nontemporal} : !llvm.ptr -> i64
// CHECK-NEXT: %4 = llvm.load %arg1 invariant_group dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
// CHECK-NEXT: llvm.store volatile %3, %2 atomic seq_cst {alignment = 8 : i64} : i64, !llvm.ptr
// CHECK-NEXT: %5 = llvm.atomicrmw fmax %arg1, %arg2 monotonic : !llvm.ptr, vector<2xf32>
// CHECK-NEXT: %6 = llvm.cmpxchg weak volatile %arg1, %arg0, %3 syncscope("agent") acq_rel monotonic : !llvm.ptr, i64
// CHECK-NEXT: llvm.fence syncscope("singlethread") release
// CHECK-NEXT: %7 = llvm.va_arg %arg1 : (!llvm.ptr) -> f64
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @memory(%n: i64, %p: !llvm.ptr, %w: vector<2xf32>) {
  %0 = llvm.alloca %n x f64 {alignment = 0} : (i64) -> !llvm.ptr
  %1 = llvm.alloca inalloca %n x !llvm.array<3 x i8> {alignment = 16} : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr nuw|inbounds %p[-1, 1, %n] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<9 x i16>)>
  %3 = llvm.load volatile %p atomic syncscope("agent") acquire invariant {alignment = 8, nontemporal} : !llvm.ptr -> i64
  %4 = llvm.load %p invariant_group dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %3, %2 atomic seq_cst {alignment = 8} : i64, !llvm.ptr
  %5 = llvm.atomicrmw fmax %p, %w monotonic : !llvm.ptr, vector<2xf32>
  %6 = llvm.cmpxchg weak volatile %p, %n, %3 syncscope("agent") acq_rel monotonic : !llvm.ptr, i64
  llvm.fence syncscope("singlethread") release
  %7 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}

// -----

// CHECK: llvm.func @aggregates(%arg0: !llvm.struct<(i8, array<2 x f32>)>, %arg1: vector<[4]xf32>, %arg2: i8) {
// CHECK-NEXT: %0 = llvm.extractvalue %arg0[1, 1] : !llvm.struct<(i8, array<2 x f32>)>
// CHECK-NEXT: %1 = llvm.insertvalue %0, %arg0[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
// CHECK-NEXT: %2 = llvm.insertelement %0, %arg1[%arg2 : i8] : vector<[4]xf32>
// CHECK-NEXT: %3 = llvm.shufflevector %2, %arg1 [0, 0] : vector<[4]xf32>
// CHECK-NEXT: %4 = llvm.extractelement %3[%arg2 : i8] : vector<[2]xf32>
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @aggregates(%s: !llvm.struct<(i8, array<2 x f32>)>, %v: vector<[4]xf32>, %i: i8) {
  %0 = llvm.extractvalue %s[1, 1] : !llvm.struct<(i8, array<2 x f32>)>
  %1 = llvm.insertvalue %0, %s[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
  %2 = llvm.insertelement %0, %v[%i : i8] : vector<[4]xf32>
  %3 = llvm.shufflevector %2, %v [0, 0] : vector<[4]xf32>
  %4 = llvm.extractelement %3[%i : i8] : vector<[2]xf32>
  llvm.return
}

// -----

// CHECK: llvm.func @constants() {
// CHECK-NEXT: %0 = llvm.mlir.constant(7 : index) : i64
// CHECK-NEXT: %1 = llvm.mlir.constant("h\C3\A9") : !llvm.array<3 x i8>
// CHECK-NEXT: %2 = llvm.mlir.constant(1.500000e+00 : f8E5M2) : i8
// CHECK-NEXT: %3 = llvm.mlir.constant(dense<2> : tensor<3x2xi8>) : !llvm.array<3 x vector<2xi8>>
// CHECK-NEXT: %4 = llvm.mlir.constant([#llvm.zero, [1 : i8], #llvm.undef]) : !llvm.array<3 x struct<(i8)>>
// CHECK-NEXT: %5 = llvm.mlir.constant([2.000000e+00, 3 : i16]) : !llvm.struct<(f64, i16)>
// CHECK-NEXT: %6 = llvm.mlir.zero : !llvm.target<"spirv.Event">
// CHECK-NEXT: %7 = llvm.mlir.poison : i1
// CHECK-NEXT: %8 = llvm.mlir.none : !llvm.token
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @constants() {
  %0 = llvm.mlir.constant(7 : index) : i64
  %1 = llvm.mlir.constant("h\C3\A9") : !llvm.array<3 x i8>
  %2 = llvm.mlir.constant(1.5 : f8E5M2) : i8
  %3 = llvm.mlir.constant(dense<2> : tensor<3x2xi8>) : !llvm.array<3 x vector<2xi8>>
  %4 = llvm.mlir.constant([#llvm.zero, [1 : i8], #llvm.undef]) : !llvm.array<3 x struct<(i8)>>
  %5 = llvm.mlir.constant([2.0, 3 : i16]) : !llvm.struct<(f64, i16)>
  %6 = llvm.mlir.zero : !llvm.target<"spirv.Event">
  %7 = llvm.mlir.poison : i1
  %8 = llvm.mlir.none : !llvm.token
  llvm.return
}

// -----

// CHECK: llvm.func @branches(%arg0: i1, %arg1: i8) {
// CHECK-NEXT: %0 = llvm.blockaddress <function = @branches, tag = <id = 4>> : !llvm.ptr
// CHECK-NEXT: llvm.cond_br %arg0 weights([9, 1]), ^bb1(%arg1 : i8), ^bb2
// CHECK-NEXT: ^bb1(%1: i8):
// CHECK-NEXT: llvm.switch %1 : i8, ^bb2 [
// CHECK-NEXT: -1: ^bb1(%1 : i8),
// CHECK-NEXT: 3: ^bb3
// CHECK-NEXT: ] {branch_weights = array<i32: 1, 2, 3>}
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: llvm.indirectbr %0 : !llvm.ptr, [
// CHECK-NEXT: ^bb1(%arg1 : i8),
// CHECK-NEXT: ^bb3
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT: llvm.blocktag <id = 4>
// CHECK-NEXT: llvm.switch %arg1 : i8, ^bb4 [
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb4:
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
llvm.func @branches(%c: i1, %n: i8) {
  %0 = llvm.blockaddress <function = @branches, tag = <id = 4>> : !llvm.ptr
  llvm.cond_br %c weights([9, 1]), ^bb1(%n : i8), ^bb2
^bb1(%k: i8):
  llvm.switch %k : i8, ^bb2 [255: ^bb1(%k : i8), 3: ^bb3] {branch_weights = array<i32: 1, 2, 3>}
^bb2:
  llvm.indirectbr %0 : !llvm.ptr, [^bb1(%n : i8), ^bb3]
^bb3:
  llvm.blocktag <id = 4>
  llvm.switch %n : i8, ^bb4 []
^bb4:
  llvm.unreachable
}

// -----

// Unlike mlir-opt, pyopt keeps all the bits of a wide case.
// CHECK: llvm.func @wide_switch(%arg0: i128) {
// CHECK-NEXT: llvm.switch %arg0 : i128, ^bb1 [
// CHECK-NEXT: 18446744073709551617: ^bb1
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @wide_switch(%n: i128) {
  llvm.switch %n : i128, ^bb1 [18446744073709551617: ^bb1]
^bb1:
  llvm.return
}

// -----

// CHECK: llvm.func @log(!llvm.ptr, ...) -> i32
// CHECK-NEXT: llvm.func @calls(%arg0: !llvm.ptr, %arg1: i8) {
// CHECK-NEXT: %0 = llvm.call @log(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i8) -> i32
// CHECK-NEXT: %1 = llvm.call coldcc notail %arg0(%arg1) ["deopt"(%0, %arg1 : i32, i8), "cold"()] {no_unwind} : !llvm.ptr, (i8 {llvm.signext}) -> (i8 {llvm.zeroext})
// CHECK-NEXT: llvm.call_intrinsic "llvm.donothing"() {fastmathFlags = #llvm.fastmath<nsz>} : () -> ()
// CHECK-NEXT: %2 = llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = intel "mov $0, $1", "=r,r" %arg1 : (i8) -> i8
// CHECK-NEXT: "llvm.from_a_later_release"() : () -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.func @calls(%p: !llvm.ptr, %n: i8) {
  %0 = llvm.call @log(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i8) -> i32
  %1 = llvm.call coldcc notail %p(%n) ["deopt"(%0, %n : i32, i8), "cold"()] {no_unwind} : !llvm.ptr, (i8 {llvm.signext}) -> (i8 {llvm.zeroext})
  llvm.call_intrinsic "llvm.donothing"() [] {fastmathFlags = #llvm.fastmath<nsz>} : () -> ()
  %2 = llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = intel "mov $0, $1", "=r,r" %n : (i8) -> i8
  "llvm.from_a_later_release"() : () -> ()
  llvm.return
}

// -----

// Unlike mlir-opt, pyopt does not mix up the operands of a bundle with those of an edge.
// CHECK: llvm.func @throws(i8)
// CHECK-NEXT: llvm.func @catches(%arg0: i8) attributes {personality = @throws} {
// CHECK-NEXT: %0 = llvm.mlir.zero : !llvm.ptr
// CHECK-NEXT: %1 = llvm.mlir.undef : !llvm.array<0 x ptr>
// CHECK-NEXT: llvm.invoke @throws(%arg0) to ^bb1(%arg0 : i8) unwind ^bb2 ["tag"(%0 : !llvm.ptr)] : (i8) -> ()
// CHECK-NEXT: ^bb1(%2: i8):
// CHECK-NEXT: llvm.return
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: %3 = llvm.landingpad cleanup (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
// CHECK-NEXT: llvm.resume %3 : !llvm.struct<(ptr, i32)>
// CHECK-NEXT: }
llvm.func @throws(i8)
llvm.func @catches(%n: i8) attributes {personality = @throws} {
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.undef : !llvm.array<0 x ptr>
  llvm.invoke @throws(%n) to ^bb1(%n : i8) unwind ^bb2 ["tag"(%any : !llvm.ptr)] : (i8) -> ()
^bb1(%k: i8):
  llvm.return
^bb2:
  %0 = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %0 : !llvm.struct<(ptr, i32)>
}
