// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --canonicalize | FileCheck %s

// CHECK: llvm.func @integers() -> i64 {
// CHECK-NEXT: %0 = llvm.mlir.constant(65535 : i64) : i64
// CHECK-NEXT: llvm.return %0 : i64
// CHECK-NEXT: }
llvm.func @integers() -> i64 {
  %minus_one = llvm.mlir.constant(-1 : i8) : i8
  %wide = llvm.zext %minus_one : i8 to i64
  %eight = llvm.mlir.constant(8 : index) : i64
  %zero = llvm.mlir.zero : i64
  %high = llvm.shl %wide, %eight : i64
  %both = llvm.or %high, %wide : i64
  %same = llvm.or %both, %zero : i64
  llvm.return %same : i64
}

// -----

// CHECK: llvm.func @oversized_shift() -> i8 {
// CHECK-NEXT: %0 = llvm.mlir.constant(8 : i8) : i8
// CHECK-NEXT: %1 = llvm.shl %0, %0 : i8
// CHECK-NEXT: llvm.return %1 : i8
// CHECK-NEXT: }
llvm.func @oversized_shift() -> i8 {
  %eight = llvm.mlir.constant(8 : i8) : i8
  %0 = llvm.shl %eight, %eight : i8
  llvm.return %0 : i8
}

// -----

// Unlike mlir-opt, pyopt cuts an attribute to the width of its constant before it computes.
// CHECK: llvm.func @attribute_of_another_width() -> i32 {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: llvm.return %0 : i32
// CHECK-NEXT: }
llvm.func @attribute_of_another_width() -> i32 {
  %0 = llvm.mlir.constant(257 : index) : i8
  %1 = llvm.zext %0 : i8 to i32
  llvm.return %1 : i32
}

// -----

// CHECK: llvm.func @comparisons(%arg0: i64, %arg1: vector<2xi8>) {
// CHECK-NEXT: %0 = llvm.mlir.constant(true) : i1
// CHECK-NEXT: %1 = llvm.mlir.constant(dense<false> : vector<2xi1>) : vector<2xi1>
// CHECK-NEXT: "test.use"(%0, %1) : (i1, vector<2xi1>) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @comparisons(%n: i64, %v: vector<2xi8>) {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
  %0 = llvm.icmp "ne" %null, %slot : !llvm.ptr
  %1 = llvm.icmp "ne" %v, %v : vector<2xi8>
  "test.use"(%0, %1) : (i1, vector<2xi1>) -> ()
  llvm.return
}

// -----

// Unlike mlir-opt, pyopt knows that a stack in another address space may start at zero.
// CHECK: llvm.func @private_stack(%arg0: i64) -> i1 {
// CHECK-NEXT: %0 = llvm.mlir.zero : !llvm.ptr<5>
// CHECK-NEXT: %1 = llvm.alloca %arg0 x i8 : (i64) -> !llvm.ptr<5>
// CHECK-NEXT: %2 = llvm.icmp "eq" %1, %0 : !llvm.ptr<5>
// CHECK-NEXT: llvm.return %2 : i1
// CHECK-NEXT: }
llvm.func @private_stack(%n: i64) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %slot = llvm.alloca %n x i8 : (i64) -> !llvm.ptr<5>
  %0 = llvm.icmp "eq" %slot, %null : !llvm.ptr<5>
  llvm.return %0 : i1
}

// -----

// CHECK: llvm.func @casts(%arg0: f32, %arg1: !llvm.ptr, %arg2: vector<1xi8>) {
// CHECK-NEXT: %0 = llvm.bitcast %arg0 : f32 to vector<4xi8>
// CHECK-NEXT: "test.use"(%0, %arg1, %arg2) : (vector<4xi8>, !llvm.ptr, vector<1xi8>) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @casts(%x: f32, %p: !llvm.ptr, %v: vector<1xi8>) {
  %0 = llvm.bitcast %x : f32 to i32
  %1 = llvm.bitcast %0 : i32 to vector<4xi8>
  %2 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %3 = llvm.addrspacecast %2 : !llvm.ptr<1> to !llvm.ptr
  %4 = llvm.shufflevector %v, %v [0] : vector<1xi8>
  "test.use"(%1, %3, %4) : (vector<4xi8>, !llvm.ptr, vector<1xi8>) -> ()
  llvm.return
}

// -----

// CHECK: llvm.func @addresses(%arg0: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.mlir.addressof @addresses : !llvm.ptr
// CHECK-NEXT: %1 = llvm.mlir.constant(268435456 : i32) : i32
// CHECK-NEXT: %2 = llvm.getelementptr %arg0[%1, -268435456] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT: "test.use"(%2, %0, %0) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @addresses(%p: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %small = llvm.mlir.constant(-268435456 : i32) : i32
  %large = llvm.mlir.constant(268435456 : i32) : i32
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i32) -> !llvm.ptr, f64
  %1 = llvm.getelementptr %0[%large, %small] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<2 x i8>
  %2 = llvm.mlir.addressof @addresses : !llvm.ptr
  %3 = llvm.mlir.addressof @addresses : !llvm.ptr
  "test.use"(%1, %2, %3) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// -----

// CHECK: llvm.func @members(%arg0: i8, %arg1: !llvm.array<2 x i8>) {
// CHECK-NEXT: %0 = llvm.mlir.constant(4 : i8) : i8
// CHECK-NEXT: %1 = llvm.mlir.poison : i8
// CHECK-NEXT: %2 = llvm.mlir.poison : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: %3 = llvm.insertvalue %arg1, %2[0] : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: %4 = llvm.insertvalue %arg0, %3[1, 1] : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: %5 = llvm.extractvalue %3[0, 1] : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: %6 = llvm.extractvalue %4[1] : !llvm.array<2 x array<2 x i8>>
// CHECK-NEXT: "test.use"(%arg0, %5, %1, %6, %0) : (i8, i8, i8, !llvm.array<2 x i8>, i8) -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
!row = !llvm.array<2 x i8>
!grid = !llvm.array<2 x !row>
llvm.func @members(%x: i8, %row: !row) {
  %empty = llvm.mlir.poison : !grid
  %0 = llvm.insertvalue %row, %empty[0] : !grid
  %1 = llvm.insertvalue %x, %0[1, 1] : !grid
  %inserted = llvm.extractvalue %1[1, 1] : !grid
  %in_row = llvm.extractvalue %1[0, 1] : !grid
  %untouched = llvm.extractvalue %1[1, 0] : !grid
  %partly_changed = llvm.extractvalue %1[1] : !grid
  %table = llvm.mlir.constant(dense<[3, 4]> : tensor<2xi8>) : !row
  %four = llvm.extractvalue %table[1] : !row
  "test.use"(%inserted, %in_row, %untouched, %partly_changed, %four) : (i8, i8, i8, !row, i8) -> ()
  llvm.return
}

// -----

// Unlike mlir-opt, pyopt ends on a ring of insertions.
// CHECK: %0 = llvm.insertvalue %2, %1[0] : !llvm.array<3 x i8>
// CHECK-NEXT: %1 = llvm.insertvalue %2, %0[1] : !llvm.array<3 x i8>
// CHECK-NEXT: %2 = llvm.extractvalue %1[2] : !llvm.array<3 x i8>
// CHECK-NEXT: "test.use"(%2) : (i8) -> ()
%a = llvm.insertvalue %x, %b[0] : !llvm.array<3 x i8>
%b = llvm.insertvalue %x, %a[1] : !llvm.array<3 x i8>
%x = llvm.extractvalue %b[2] : !llvm.array<3 x i8>
"test.use"(%x) : (i8) -> ()

// -----

// CHECK: llvm.func @unused_accesses(%arg0: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.load %arg0 atomic monotonic {alignment = 4 : i64} : !llvm.ptr -> i32
// CHECK-NEXT: %1 = llvm.load volatile %arg0 : !llvm.ptr -> i32
// CHECK-NEXT: llvm.inline_asm has_side_effects "pause", ""  : () -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @unused_accesses(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i32
  %1 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %2 = llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr -> i32
  %3 = llvm.load volatile %p : !llvm.ptr -> i32
  llvm.inline_asm "nop", "" : () -> ()
  llvm.inline_asm has_side_effects "pause", "" : () -> ()
  llvm.return
}

// -----

// CHECK-LABEL: llvm.func @assembly_that_writes
// CHECK-NEXT: llvm.inline_asm {{.*}} "=*m"
// CHECK-NEXT: llvm.inline_asm "rep stosb"
// CHECK-NEXT: llvm.return
llvm.func @assembly_that_writes(%p: !llvm.ptr) {
  llvm.inline_asm operand_attrs = [{elementtype = i32}] "movl $$1, $0", "=*m" %p : (!llvm.ptr) -> ()
  llvm.inline_asm "rep stosb", "{di},~{memory}" %p : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// CHECK-LABEL: llvm.func @float_exceptions
// CHECK-NEXT: llvm.intr.experimental.constrained.fptrunc %arg0 upward strict
// CHECK-NEXT: llvm.return
llvm.func @float_exceptions(%x: f64) {
  %0 = llvm.intr.experimental.constrained.fptrunc %x upward strict : f64 to f32
  %1 = llvm.intr.experimental.constrained.fptrunc %x dynamic maytrap : f64 to f32
  llvm.return
}

// -----

// CHECK-LABEL: llvm.func @scalable_splat
// CHECK-NEXT: llvm.shufflevector
llvm.func @scalable_splat(%v: vector<[1]xi8>) -> vector<[1]xi8> {
  %0 = llvm.shufflevector %v, %v [0] : vector<[1]xi8>
  llvm.return %0 : vector<[1]xi8>
}

// -----

// CHECK-LABEL: llvm.func @member_without_a_zero
// CHECK: llvm.extractvalue
llvm.func @member_without_a_zero() -> !llvm.target<"t"> {
  %0 = llvm.mlir.zero : !llvm.array<1 x target<"t">>
  %1 = llvm.extractvalue %0[0] : !llvm.array<1 x target<"t">>
  llvm.return %1 : !llvm.target<"t">
}

// -----

// A narrower attribute is sign-extended to the constant's type first.
// CHECK-LABEL: llvm.func @narrow_attribute
// CHECK-NEXT: llvm.mlir.constant(65535 : i32)
llvm.func @narrow_attribute() -> i32 {
  %0 = llvm.mlir.constant(-1 : i8) : i16
  %1 = llvm.zext %0 : i16 to i32
  llvm.return %1 : i32
}
