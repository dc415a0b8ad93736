// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --canonicalize=max-iterations=-1 | FileCheck %s
// In a graph region, an op may use its own result.

// CHECK-LABEL: module @own_result
// CHECK: %0 = arith.muli %0, %c1_i32
// CHECK: %1 = arith.addi %1, %c1_i32
module @own_result {
  %one = arith.constant 1 : i32
  %a = arith.muli %a, %one : i32
  %b = arith.addi %b, %one : i32
  "t.use"(%a, %b) : (i32, i32) -> ()
}

// -----

// CHECK-LABEL: module @dead_ring
// CHECK-NEXT: }
module @dead_ring {
  %a = arith.mulf %b, %b : f32
  %b = arith.addf %a, %a : f32
}

// -----

// Gathering the constants of %tail goes round the ring without end.
// CHECK-LABEL: module @ring_with_tail
// CHECK: "t.use"
module @ring_with_tail {
  %one = arith.constant 1 : i32
  %tail = arith.addi %a, %one : i32
  %a = arith.addi %b, %one : i32
  %b = arith.addi %a, %one : i32
  "t.use"(%tail) : (i32) -> ()
}
