// RUN: pyopt %s --convert-math-to-llvm=approximate-log1p=false | FileCheck %s

// CHECK: math.log1p
// CHECK-NEXT: llvm.intr.log(
func.func @exact(%x: f32) -> f32 {
  %a = math.log1p %x : f32
  %b = math.log %a : f32
  return %b : f32
}
