// RUN: pyopt %s --test-pattern-selective-replacement | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @terminators_get_the_first(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      "test.type_consumer"(%[[ARG1]]) : (i8) -> ()
// CHECK-NEXT:      return %[[ARG0]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @terminators_get_the_first(%first: i8, %second: i8) -> i8 {
  %0 = "test.cast"(%first, %second) : (i8, i8) -> i8
  "test.type_consumer"(%0) : (i8) -> ()
  return %0 : i8
}
