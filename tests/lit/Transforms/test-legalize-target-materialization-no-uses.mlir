// RUN: pyopt %s --test-target-materialization-with-no-uses | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @only_the_used_one_is_built(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i16) -> (i64, i16) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.cast"(%[[ARG0]]) : (i8) -> i64
// CHECK-NEXT:      return %[[V0]], %[[ARG1]] : i64, i16
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @only_the_used_one_is_built(%x: i8, %y: i16) -> (i64, i16) {
  %0 = "test.type_changer"(%x) : (i8) -> i16
  %1 = "test.type_changer"(%0) : (i16) -> i64
  %2 = "test.type_changer"(%y) : (i16) -> i16
  return %1, %2 : i64, i16
}
