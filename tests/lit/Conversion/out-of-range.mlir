// RUN: pyopt %s --finalize-memref-to-llvm --convert-cf-to-llvm | FileCheck %s
// What LLVM cannot hold is left as it is, and never cut to fit.

// CHECK: memref.global @negative
memref.global @negative : memref<f64, -1> = dense<2.5>
// CHECK: memref.global @wide
memref.global @wide : memref<f64, 4294967297> = dense<2.5>

// CHECK-LABEL: @atomics
func.func @atomics(%wide: memref<i128>, %bit: memref<i1>, %v: i128) {
  // CHECK: memref.atomic_rmw addi
  %0 = memref.atomic_rmw addi %v, %wide[] : (i128, memref<i128>) -> i128
  // CHECK: llvm.atomicrmw xchg
  %1 = memref.atomic_rmw assign %v, %wide[] : (i128, memref<i128>) -> i128
  // CHECK: memref.generic_atomic_rmw
  %2 = memref.generic_atomic_rmw %bit[] : memref<i1> {
  ^bb0(%old: i1):
    memref.atomic_yield %old : i1
  }
  return
}

// CHECK-LABEL: @unsigned_switch
// CHECK: llvm.switch %{{.*}} : i32
// CHECK-NEXT: 3: ^
func.func @unsigned_switch(%key: ui32) {
  cf.switch %key : ui32, [default: ^exit, 3: ^exit]
^exit:
  return
}

// CHECK-LABEL: @other_space
// CHECK: memref.reshape
func.func @other_space(%m: memref<4xf32>, %shape: memref<1xi32>) {
  %0 = memref.reshape %m(%shape) : (memref<4xf32>, memref<1xi32>) -> memref<4xf32, 2>
  return
}
