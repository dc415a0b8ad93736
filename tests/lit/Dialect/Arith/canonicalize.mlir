// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @gather_constants
// CHECK-NEXT: %c9_i32 = arith.constant 9
// CHECK-NEXT: %0 = arith.subi %c9_i32, %arg0 : i32
// CHECK-NEXT: return %0
func.func @gather_constants(%x: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c15 = arith.constant 15 : i32
  %a = arith.addi %c3, %x : i32
  %b = arith.addi %a, %c3 : i32
  %r = arith.subi %c15, %b : i32
  return %r : i32
}

// -100 gets through both additions, but -100 + -56 overflows.
// CHECK-LABEL: @wrapped_constant_loses_nsw
// CHECK: arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
func.func @wrapped_constant_loses_nsw(%x: i8) -> i8 {
  %c = arith.constant 100 : i8
  %a = arith.addi %x, %c overflow<nsw, nuw> : i8
  %r = arith.addi %a, %c overflow<nsw, nuw> : i8
  return %r : i8
}

// CHECK-LABEL: @negated_addend
// CHECK-NEXT: arith.subi %arg1, %arg0 : vector<2xi8>
func.func @negated_addend(%x: vector<2xi8>, %y: vector<2xi8>) -> vector<2xi8> {
  %m = arith.constant dense<-1> : vector<2xi8>
  %n = arith.muli %x, %m : vector<2xi8>
  %r = arith.addi %n, %y : vector<2xi8>
  return %r : vector<2xi8>
}

// CHECK-LABEL: @dense_elements
// CHECK-DAG: arith.constant dense<[-1, 0, 3]> : vector<3xi8>
// CHECK-DAG: arith.constant dense<[true, false, false]>
// CHECK-DAG: arith.constant dense<[2, 0, 7]>
// CHECK-NEXT: return
func.func @dense_elements() -> (vector<3xi8>, vector<3xi1>, vector<3xi8>) {
  %a = arith.constant dense<[-1, 0, 7]> : vector<3xi8>
  %two = arith.constant dense<2> : vector<3xi8>
  %q = arith.floordivsi %a, %two : vector<3xi8>
  %zero = arith.subi %a, %a : vector<3xi8>
  %c = arith.cmpi slt, %a, %zero : vector<3xi8>
  %s = arith.select %c, %two, %a : vector<3xi1>, vector<3xi8>
  return %q, %c, %s : vector<3xi8>, vector<3xi1>, vector<3xi8>
}

// CHECK-LABEL: @undefined_stays
// CHECK: arith.divui
// CHECK: arith.divsi
// CHECK: arith.shli
func.func @undefined_stays() -> (vector<2xi8>, i8, i8) {
  %v = arith.constant dense<[0, 1]> : vector<2xi8>
  %lowest = arith.constant -128 : i8
  %m = arith.constant -1 : i8
  %a = arith.divui %v, %v : vector<2xi8>
  %b = arith.divsi %lowest, %m : i8
  %c = arith.shli %m, %lowest : i8
  return %a, %b, %c : vector<2xi8>, i8, i8
}

// No constant has this type.
// CHECK-LABEL: @dynamic_shape
// CHECK-NEXT: arith.xori
func.func @dynamic_shape(%t: tensor<?xi8>) -> tensor<?xi8> {
  %r = arith.xori %t, %t : tensor<?xi8>
  return %r : tensor<?xi8>
}

// CHECK-LABEL: @unused_high_halves
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1
// CHECK-NEXT: arith.addi %0, %arg1
func.func @unused_high_halves(%x: i32, %y: i32) -> i32 {
  %low, %high = arith.mulsi_extended %x, %y : i32
  %sum, %carry = arith.addui_extended %low, %y : i32, i1
  return %sum : i32
}

// CHECK-LABEL: @inverted_comparison
// CHECK: %0 = arith.cmpi ule, %arg0, %c5_i32
// CHECK-NEXT: return %0
func.func @inverted_comparison(%x: i32) -> i1 {
  %true = arith.constant true
  %c5 = arith.constant 5 : i32
  %c = arith.cmpi ult, %c5, %x : i32
  %r = arith.xori %c, %true : i1
  return %r : i1
}

// CHECK-LABEL: @extensions_move_out
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: arith.extsi %0 : i8 to i32
// CHECK-NEXT: arith.cmpi eq, %arg0, %arg1 : i8
func.func @extensions_move_out(%x: i8, %y: i8) -> (i32, i1) {
  %a = arith.extsi %x : i8 to i32
  %b = arith.extsi %y : i8 to i32
  %r = arith.andi %a, %b : i32
  %s = arith.cmpi eq, %a, %b : i32
  return %r, %s : i32, i1
}

// CHECK-LABEL: @selections
// CHECK-NEXT: arith.select %arg0, %arg2, %arg1
// CHECK-NEXT: arith.extui %arg0 : i1 to i8
func.func @selections(%c: i1, %x: i8, %y: i8) -> (i8, i8) {
  %true = arith.constant true
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %not = arith.xori %c, %true : i1
  %inner = arith.select %not, %x, %zero : i8
  %r = arith.select %c, %y, %inner : i8
  %s = arith.select %c, %one, %zero : i8
  return %r, %s : i8, i8
}

// CHECK-LABEL: @signed_zeros
// CHECK: %0 = arith.addf %arg0, %cst : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %cst : f32
// CHECK-NEXT: return %0, %arg0, %1, %cst
func.func @signed_zeros(%x: f32) -> (f32, f32, f32, f32) {
  %plus = arith.constant 0.0 : f32
  %minus = arith.negf %plus : f32
  %a = arith.addf %x, %plus : f32
  %b = arith.addf %x, %minus : f32
  %c = arith.mulf %x, %plus : f32
  %d = arith.mulf %x, %plus fastmath<nnan,nsz> : f32
  return %a, %b, %c, %d : f32, f32, f32, f32
}

// CHECK-LABEL: @wider_than_double
// CHECK-NEXT: arith.constant 0.333333333333333333333333333333333317 : f128
func.func @wider_than_double() -> f128 {
  %one = arith.constant 1.0 : f128
  %three = arith.constant 3.0 : f128
  %r = arith.divf %one, %three : f128
  return %r : f128
}

// An i64 is rounded on its way to f64, and rounding twice differs from rounding once.
// CHECK-LABEL: @double_rounding
// CHECK-NEXT: arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: arith.sitofp %arg1 : i64 to f64
// CHECK-NEXT: arith.truncf
func.func @double_rounding(%x: i32, %y: i64) -> (f32, f32) {
  %a = arith.sitofp %x : i32 to f64
  %r = arith.truncf %a : f64 to f32
  %b = arith.sitofp %y : i64 to f64
  %s = arith.truncf %b : f64 to f32
  return %r, %s : f32, f32
}

// CHECK-LABEL: @special_values_of_small_floats
// CHECK-DAG: arith.constant 0x7FC00000 : f32
// CHECK: arith.truncf %{{.*}} : f32 to f4E2M1FN
func.func @special_values_of_small_floats() -> (f32, f4E2M1FN) {
  %nan = arith.constant 0xFF : f8E8M0FNU
  %r = arith.extf %nan : f8E8M0FNU to f32
  %infinity = arith.constant 0x7F800000 : f32
  %s = arith.truncf %infinity : f32 to f4E2M1FN
  return %r, %s : f32, f4E2M1FN
}

// Only a scalar constant must be signless.
// CHECK-LABEL: @unsigned_elements
// CHECK-NEXT: %[[PICKED:.*]] = arith.constant dense<[7, 254]> : tensor<2xui8>
// CHECK-NEXT: return %[[PICKED]]
func.func @unsigned_elements() -> tensor<2xui8> {
  %mask = arith.constant dense<[true, false]> : tensor<2xi1>
  %a = arith.constant dense<[7, 200]> : tensor<2xui8>
  %b = arith.constant dense<[255, 254]> : tensor<2xui8>
  %r = arith.select %mask, %a, %b : tensor<2xi1>, tensor<2xui8>
  return %r : tensor<2xui8>
}
