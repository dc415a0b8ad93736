// RUN: pyopt %s --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: @there_and_back
// CHECK-NEXT: return %arg0, %arg0, %arg0
func.func @there_and_back(%x: i16) -> (i16, i16, i16) {
  %same = builtin.unrealized_conversion_cast %x : i16 to i16
  %half = builtin.unrealized_conversion_cast %x : i16 to f16
  %short = builtin.unrealized_conversion_cast %half : f16 to i16
  %brain = builtin.unrealized_conversion_cast %half : f16 to bf16
  %long = builtin.unrealized_conversion_cast %brain : bf16 to i16
  return %same, %short, %long : i16, i16, i16
}

// CHECK-LABEL: @dead
// CHECK-NEXT: return
func.func @dead(%x: i16) {
  %half = builtin.unrealized_conversion_cast %x : i16 to f16
  %brain = builtin.unrealized_conversion_cast %half : f16 to bf16
  %nothing = builtin.unrealized_conversion_cast to i1
  return
}

// CHECK-LABEL: @one_branch_lives
// CHECK-NEXT: %[[H:[^ ]+]] = builtin.unrealized_conversion_cast %arg0 : i16 to f16
// CHECK-NEXT: return %arg0, %[[H]]
func.func @one_branch_lives(%x: i16) -> (i16, f16) {
  %half = builtin.unrealized_conversion_cast %x : i16 to f16
  %back = builtin.unrealized_conversion_cast %half : f16 to i16
  return %back, %half : i16, f16
}

// CHECK-LABEL: @join_split
// CHECK-NEXT: return %arg0, %arg1
func.func @join_split(%re: f32, %im: f32) -> (f32, f32) {
  %z = builtin.unrealized_conversion_cast %re, %im : f32, f32 to complex<f32>
  %parts:2 = builtin.unrealized_conversion_cast %z : complex<f32> to f32, f32
  return %parts#0, %parts#1 : f32, f32
}

// CHECK-LABEL: module @dead_ring
// CHECK-NEXT: }
module @dead_ring {
  %a = builtin.unrealized_conversion_cast %b : i8 to f16
  %b = builtin.unrealized_conversion_cast %a : f16 to i8
}
