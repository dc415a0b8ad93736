// RUN: not pyopt %s --convert 2>&1 | FileCheck %s
// RUN: not pyopt %s --convert-to-llvm --reconcile-unrealized-casts=strict=true 2>&1 | FileCheck %s --check-prefix=STEPS
func.func @f(%m: memref<2xf32>, %x: f32, %n: i32) -> memref<4xf32> {
  %0 = memref.realloc %m : memref<2xf32> to memref<4xf32>
  %1 = math.erf %x : f32
  %2 = math.ipowi %n, %n : i32
  return %0 : memref<4xf32>
}
// CHECK: note: no pass lowers 'memref.realloc'
// CHECK: note: no pass lowers 'math.erf'
// CHECK: note: no pass lowers 'math.ipowi'

// STEPS: note: 'memref.realloc' still
// STEPS-NOT: lowers 'memref.realloc'
