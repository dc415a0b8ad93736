// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @round_trip
// CHECK-NEXT: return %arg0
func.func @round_trip(%x: i64) -> i64 {
  %a, %b = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %r = builtin.unrealized_conversion_cast %a, %b : i32, i32 to i64
  return %r : i64
}

// CHECK-LABEL: @swapped_halves
// CHECK-COUNT-2: unrealized_conversion_cast
func.func @swapped_halves(%x: i64) -> i64 {
  %a, %b = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %r = builtin.unrealized_conversion_cast %b, %a : i32, i32 to i64
  return %r : i64
}
