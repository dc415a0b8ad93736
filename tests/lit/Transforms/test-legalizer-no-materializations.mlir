// RUN: pyopt %s --test-legalize-patterns='build-materializations=false attach-debug-materialization-kind' | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @casts_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i43) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : i43 to i42 {__kind__ = "source"}
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.legal_op"(%[[V0]]) : (i42) -> i64
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V1]] : i64 to f64 {__kind__ = "target"}
// CHECK-NEXT:      "test.valid"(%[[V2]]) : (f64) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @casts_stay(%narrow: i42) {
  %0 = "test.legal_op"(%narrow) : (i42) -> i64
  "test.invalid"(%0) : (i64) -> ()
}
