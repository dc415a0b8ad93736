// RUN: pyopt %s --arith-expand --split-input-file --verify-diagnostics | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: pyopt %s --arith-expand="include-bf16 include-f8e8m0" --split-input-file --verify-diagnostics | FileCheck %s --check-prefixes=CHECK,SMALL

// CHECK-LABEL: @floor
// CHECK-NEXT: %0 = arith.divsi %arg0, %arg1
// CHECK: %[[LOWER:.*]] = arith.addi %0, %cst_0
// CHECK-NEXT: arith.select %{{.*}}, %[[LOWER]], %0 : vector<2xi1>, vector<2xi8>
func.func @floor(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %r = arith.floordivsi %a, %b : vector<2xi8>
  return %r : vector<2xi8>
}

// CHECK-LABEL: @folds_first
// CHECK-NEXT: return %arg0
func.func @folds_first(%a: index) -> index {
  %r = arith.minui %a, %a : index
  return %r : index
}

// CHECK-LABEL: @zeros_are_ordered
// CHECK: arith.andi
// CHECK: arith.cmpf oeq
// CHECK-LABEL: @unless_their_sign_is_free
// CHECK-NOT: arith.bitcast
// CHECK: return
func.func @zeros_are_ordered(%a: f32, %b: f32) -> f32 {
  %r = arith.maximumf %a, %b : f32
  return %r : f32
}
func.func @unless_their_sign_is_free(%a: f32, %b: f32) -> f32 {
  %r = arith.maximumf %a, %b fastmath<nsz> : f32
  return %r : f32
}

// CHECK-LABEL: @bf16
// PLAIN-NEXT: arith.extf %arg0 : bf16 to f32
// SMALL: arith.shli
// CHECK: arith.extf %arg0 : bf16 to f64
func.func @bf16(%a: bf16) -> (f32, f64) {
  %r = arith.extf %a : bf16 to f32
  %s = arith.extf %a : bf16 to f64
  return %r, %s : f32, f64
}

// CHECK-LABEL: @scaled
// PLAIN-NEXT: arith.truncf %arg1 : f32 to f8E8M0FNU
// SMALL: arith.bitcast %{{.*}} : i8 to f8E8M0FNU
// CHECK: %[[QUOTIENT:.*]] = arith.divf %arg0
// CHECK-NEXT: arith.truncf %[[QUOTIENT]] upward : f32 to f8E5M2
func.func @scaled(%a: f32, %scale: f32) -> f8E5M2 {
  %r = arith.scaling_truncf %a, %scale upward : f32, f32 to f8E5M2
  return %r : f8E5M2
}

// -----

func.func @narrow_scale(%a: f8E5M2) -> f32 {
  // expected-error @+1 {{failed to legalize operation 'arith.scaling_extf'}}
  %r = arith.scaling_extf %a, %a : f8E5M2, f8E5M2 to f32
  return %r : f32
}

// -----

func.func @dynamic_shape(%a: tensor<?xi8>) -> tensor<?xi8> {
  // expected-error @+1 {{failed to legalize operation 'arith.ceildivsi'}}
  %r = arith.ceildivsi %a, %a : tensor<?xi8>
  return %r : tensor<?xi8>
}

// -----

func.func @static_result(%a: tensor<?xi8>) -> tensor<6xi8> {
  // expected-error @+1 {{failed to legalize operation 'arith.ceildivui'}}
  %r = "arith.ceildivui"(%a, %a) : (tensor<?xi8>, tensor<?xi8>) -> tensor<6xi8>
  return %r : tensor<6xi8>
}

// -----

func.func @one_dynamic_operand(%a: tensor<6xf32>, %b: tensor<?xf32>) -> tensor<6xf32> {
  // expected-error @+1 {{failed to legalize operation 'arith.maxnumf'}}
  %r = "arith.maxnumf"(%a, %b) : (tensor<6xf32>, tensor<?xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

// -----

func.func @one_scale_for_all(%a: vector<4xf16>, %scale: f8E8M0FNU) -> vector<4xf32> {
  // expected-error @+1 {{failed to legalize operation 'arith.scaling_extf'}}
  %r = arith.scaling_extf %a, %scale : vector<4xf16>, f8E8M0FNU to vector<4xf32>
  return %r : vector<4xf32>
}
