// RUN: pyopt %s --convert-math-to-llvm | FileCheck %s
// RUN: pyopt %s --convert-to-llvm=filter-dialects=math | FileCheck %s

// CHECK-LABEL: func.func @intrinsics
func.func @intrinsics(%x: f64, %y: f64, %n: i32) {
  // CHECK-NEXT: llvm.intr.fabs(%arg0) : (f64) -> f64
  math.absf %x : f64
  // CHECK-NEXT: llvm.intr.acos(%arg0) : (f64) -> f64
  math.acos %x : f64
  // CHECK-NEXT: llvm.intr.asin(%arg0) : (f64) -> f64
  math.asin %x : f64
  // CHECK-NEXT: llvm.intr.atan(%arg0) : (f64) -> f64
  math.atan %x : f64
  // CHECK-NEXT: llvm.intr.ceil(%arg0) : (f64) -> f64
  math.ceil %x : f64
  // CHECK-NEXT: llvm.intr.cos(%arg0) : (f64) -> f64
  math.cos %x : f64
  // CHECK-NEXT: llvm.intr.cosh(%arg0) : (f64) -> f64
  math.cosh %x : f64
  // CHECK-NEXT: llvm.intr.exp(%arg0) : (f64) -> f64
  math.exp %x : f64
  // CHECK-NEXT: llvm.intr.exp2(%arg0) : (f64) -> f64
  math.exp2 %x : f64
  // CHECK-NEXT: llvm.intr.floor(%arg0) : (f64) -> f64
  math.floor %x : f64
  // CHECK-NEXT: llvm.intr.log(%arg0) : (f64) -> f64
  math.log %x : f64
  // CHECK-NEXT: llvm.intr.log10(%arg0) : (f64) -> f64
  math.log10 %x : f64
  // CHECK-NEXT: llvm.intr.log2(%arg0) : (f64) -> f64
  math.log2 %x : f64
  // CHECK-NEXT: llvm.intr.round(%arg0) : (f64) -> f64
  math.round %x : f64
  // CHECK-NEXT: llvm.intr.roundeven(%arg0) : (f64) -> f64
  math.roundeven %x : f64
  // CHECK-NEXT: llvm.intr.sin(%arg0) : (f64) -> f64
  math.sin %x : f64
  // CHECK-NEXT: llvm.intr.sinh(%arg0) : (f64) -> f64
  math.sinh %x : f64
  // CHECK-NEXT: llvm.intr.sqrt(%arg0) : (f64) -> f64
  math.sqrt %x : f64
  // CHECK-NEXT: llvm.intr.tan(%arg0) : (f64) -> f64
  math.tan %x : f64
  // CHECK-NEXT: llvm.intr.tanh(%arg0) : (f64) -> f64
  math.tanh %x : f64
  // CHECK-NEXT: llvm.intr.trunc(%arg0) : (f64) -> f64
  math.trunc %x : f64
  // CHECK-NEXT: llvm.intr.atan2(%arg0, %arg1)
  math.atan2 %x, %y : f64
  // CHECK-NEXT: llvm.intr.copysign(%arg0, %arg1)
  math.copysign %x, %y : f64
  // CHECK-NEXT: llvm.intr.pow(%arg0, %arg1)
  math.powf %x, %y : f64
  // CHECK-NEXT: llvm.intr.fma(%arg0, %arg1, %arg0) {fastmathFlags = #llvm.fastmath<nsz, afn>}
  math.fma %x, %y, %x fastmath<nsz,afn> : f64
  // CHECK-NEXT: llvm.intr.powi(%arg0, %arg2) : (f64, i32) -> f64
  math.fpowi %x, %n : f64, i32
  // CHECK-NEXT: "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}>
  math.isnan %x : f64
  // CHECK-NEXT: "llvm.intr.is.fpclass"(%arg0) <{bit = 504 : i32}>
  math.isfinite %x : f64
  return
}

// CHECK-LABEL: func.func @integers
// CHECK: "llvm.intr.abs"(%arg0) <{is_int_min_poison = false}>
// CHECK-NEXT: "llvm.intr.ctlz"(%arg1) <{is_zero_poison = false}> : (vector<[4]xi8>)
// CHECK-NEXT: "llvm.intr.cttz"(%{{.*}}) <{is_zero_poison = false}> : (i64)
// CHECK-NEXT: llvm.intr.ctpop(%arg0)
func.func @integers(%n: i16, %v: vector<[4]xi8>, %i: index) {
  math.absi %n : i16
  math.ctlz %v : vector<[4]xi8>
  math.cttz %i : index
  math.ctpop %n : i16
  return
}

// CHECK-LABEL: func.func @sincos
// CHECK-NEXT: %[[PAIR:.*]] = llvm.intr.sincos(%arg0)
// CHECK-NEXT: %[[SIN:.*]] = llvm.extractvalue %[[PAIR]][0]
// CHECK-NEXT: %[[COS:.*]] = llvm.extractvalue %[[PAIR]][1]
// CHECK-NEXT: return %[[SIN]], %[[COS]]
func.func @sincos(%x: f32) -> (f32, f32) {
  %sin, %cos = math.sincos %x : f32
  return %sin, %cos : f32, f32
}

// CHECK-LABEL: func.func @formulas
func.func @formulas(%x: f16, %v: vector<3xf32>) {
  // CHECK-NEXT: %[[ONE:.*]] = llvm.mlir.constant(1.000000e+00 : f16)
  // CHECK-NEXT: %[[POWER:.*]] = llvm.intr.exp(%arg0) {fastmathFlags = #llvm.fastmath<fast>}
  // CHECK-NEXT: llvm.fsub %[[POWER]], %[[ONE]] {fastmathFlags = #llvm.fastmath<fast>}
  math.expm1 %x fastmath<fast> : f16
  // CHECK-NEXT: %[[ONE:.*]] = llvm.mlir.constant(1.000000e+00 : f16)
  // CHECK-NEXT: %[[SUM:.*]] = llvm.fadd %[[ONE]], %arg0
  // CHECK-NEXT: llvm.intr.log(%[[SUM]])
  math.log1p %x : f16
  // CHECK-NEXT: %[[ONES:.*]] = llvm.mlir.constant(dense<1.000000e+00> : vector<3xf32>)
  // CHECK-NEXT: %[[ROOT:.*]] = llvm.intr.sqrt(%arg1)
  // CHECK-NEXT: llvm.fdiv %[[ONES]], %[[ROOT]]
  math.rsqrt %v : vector<3xf32>
  return
}

// CHECK-LABEL: func.func @row_by_row
// CHECK: %[[ROW:.*]] = llvm.extractvalue %[[V:.*]][0]
// CHECK: llvm.intr.sqrt(%[[ROW]])
// CHECK-NEXT: %[[FIRST:.*]] = llvm.fdiv
// CHECK-NEXT: llvm.insertvalue %[[FIRST]], %{{.*}}[0]
// CHECK-NEXT: llvm.extractvalue %[[V]][1]
func.func @row_by_row(%v: vector<2x5xf32>) {
  math.rsqrt %v : vector<2x5xf32>
  return
}

// CHECK-LABEL: func.func @stays
// CHECK-NEXT: math.erf
// CHECK-NEXT: math.sqrt
// CHECK-NEXT: math.expm1
// CHECK-NEXT: math.cos
// CHECK-NEXT: math.ctlz
// CHECK-NEXT: return
func.func @stays(%x: f32, %small: f8E4M3FN, %t: tensor<2xf32>, %v: vector<2x2xi8>) {
  math.erf %x : f32
  math.sqrt %small : f8E4M3FN
  math.expm1 %small : f8E4M3FN
  math.cos %t : tensor<2xf32>
  math.ctlz %v : vector<2x2xi8>
  return
}
