// RUN: pyopt %s --convert-math-to-llvm | FileCheck %s

// mlir-opt lowers each of these to invalid IR.

// CHECK-LABEL: func.func @classify_rows
// CHECK: "llvm.intr.is.fpclass"(%{{.*}}) <{bit = 3 : i32}> : (vector<3xf32>) -> vector<3xi1>
// CHECK: "llvm.intr.is.fpclass"(%{{.*}}) <{bit = 3 : i32}> : (vector<3xf32>) -> vector<3xi1>
func.func @classify_rows(%v: vector<2x3xf32>) {
  math.isnan %v : vector<2x3xf32>
  return
}

// CHECK-LABEL: func.func @stays
// CHECK-NEXT: math.fpowi
// CHECK-NEXT: math.sincos
func.func @stays(%v: vector<2xf32>, %n: vector<2xi32>, %rows: vector<2x2xf32>) {
  math.fpowi %v, %n : vector<2xf32>, vector<2xi32>
  math.sincos %rows : vector<2x2xf32>
  return
}
