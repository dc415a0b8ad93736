// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @again
// CHECK-NEXT: %0 = call @again(%arg0) : (i32) -> i32
// CHECK-NEXT: return %0
func.func @again(%x: i32) -> i32 {
  %f = func.constant @again : (i32) -> i32
  %r = func.call_indirect %f(%x) : (i32) -> i32
  return %r : i32
}
