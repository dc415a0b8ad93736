// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: llvm.func @scalars(%arg0: f64, %arg1: i32, %arg2: i1, %arg3: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.intr.fma(%arg0, %arg0, %arg0) {fastmathFlags = #llvm.fastmath<contract>} : (f64, f64, f64) -> f64
// CHECK-NEXT: %1 = llvm.intr.sincos(%arg0) : (f64) -> !llvm.struct<(f64, f64)>
// CHECK-NEXT: %2 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = true}> : (i32) -> i32
// CHECK-NEXT: %3 = "llvm.intr.umul.with.overflow"(%arg1, %2) : (i32, i32) -> !llvm.struct<(i32, i1)>
// CHECK-NEXT: %4 = llvm.intr.experimental.constrained.fptrunc %arg0 downward maytrap : f64 to f32
// CHECK-NEXT: %5 = llvm.intr.expect.with.probability %arg1, %2, 2.500000e-01 : i32
// CHECK-NEXT: llvm.intr.assume %arg2 ["align"(%arg3, %arg1 : !llvm.ptr, i32)] : i1
// CHECK-NEXT: "llvm.intr.memcpy.inline"(%arg3, %arg3) <{isVolatile = false, len = 24 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT: %6 = llvm.intr.invariant.start 8, %arg3 : !llvm.ptr
// CHECK-NEXT: llvm.intr.invariant.end %6, 8, %arg3 : !llvm.ptr
// CHECK-NEXT: llvm.intr.vacopy %arg3 to %6 : !llvm.ptr, !llvm.ptr
// CHECK-NEXT: %7 = llvm.intr.coro.save %arg3 : (!llvm.ptr) -> !llvm.token
// CHECK-NEXT: %8 = llvm.intr.coro.suspend %7, %arg2 : i8
// CHECK-NEXT: llvm.intr.ubsantrap <{failureKind = 9 : i8}>
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @scalars(%x: f64, %n: i32, %c: i1, %p: !llvm.ptr) {
  %0 = llvm.intr.fma(%x, %x, %x) {fastmathFlags = #llvm.fastmath<contract>} : (f64, f64, f64) -> f64
  %1 = llvm.intr.sincos(%x) : (f64) -> !llvm.struct<(f64, f64)>
  %2 = "llvm.intr.ctlz"(%n) <{is_zero_poison = true}> : (i32) -> i32
  %3 = "llvm.intr.umul.with.overflow"(%n, %2) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %4 = llvm.intr.experimental.constrained.fptrunc %x downward maytrap : f64 to f32
  %5 = llvm.intr.expect.with.probability %n, %2, 0.25 : i32
  llvm.intr.assume %c ["align"(%p, %n : !llvm.ptr, i32)] : i1
  "llvm.intr.memcpy.inline"(%p, %p) <{isVolatile = false, len = 24}> : (!llvm.ptr, !llvm.ptr) -> ()
  %6 = llvm.intr.invariant.start 8, %p : !llvm.ptr
  llvm.intr.invariant.end %6, 8, %p : !llvm.ptr
  llvm.intr.vacopy %p to %6 : !llvm.ptr, !llvm.ptr
  %7 = llvm.intr.coro.save %p : (!llvm.ptr) -> !llvm.token
  %8 = llvm.intr.coro.suspend %7, %c : i8
  llvm.intr.ubsantrap <{failureKind = 9 : i8}>
  llvm.return
}

// -----

// CHECK: llvm.func @vectors(%arg0: vector<4xf32>, %arg1: vector<[4]xf32>, %arg2: vector<4xi1>, %arg3: i32, %arg4: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.intr.vector.reduce.fmax(%arg0) : (vector<4xf32>) -> f32
// CHECK-NEXT: %1 = llvm.intr.vector.insert %arg0, %arg1[4] : vector<4xf32> into vector<[4]xf32>
// CHECK-NEXT: %2 = llvm.intr.masked.load %arg4, %arg2, %arg0 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
// CHECK-NEXT: llvm.intr.masked.store %2, %arg4, %arg2 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
// CHECK-NEXT: %3 = llvm.intr.matrix.column.major.load %arg4, <stride = %arg3> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
// CHECK-NEXT: %4 = "llvm.intr.vp.fadd"(%arg0, %3, %arg2, %arg3) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
llvm.func @vectors(%v: vector<4xf32>, %s: vector<[4]xf32>, %m: vector<4xi1>, %n: i32, %p: !llvm.ptr) {
  %0 = llvm.intr.vector.reduce.fmax(%v) : (vector<4xf32>) -> f32
  %1 = llvm.intr.vector.insert %v, %s[4] : vector<4xf32> into vector<[4]xf32>
  %2 = llvm.intr.masked.load %p, %m, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  llvm.intr.masked.store %2, %p, %m {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
  %3 = llvm.intr.matrix.column.major.load %p, <stride = %n> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
  %4 = "llvm.intr.vp.fadd"(%v, %3, %m, %n) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  llvm.return
}
