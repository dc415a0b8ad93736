// RUN: pyopt %s --test-remapped-value | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @looks_up_the_replacement(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.one_variadic_out_one_variadic_in1"(%[[ARG0]], %[[ARG0]]) : (i32, i32) -> i32
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = "test.one_variadic_out_one_variadic_in1"(%[[V0]], %[[V0]]) : (i32, i32) -> (i32, i32)
// CHECK-NEXT:      "test.return"(%[[V1]]#1) : (i32) -> ()
// CHECK-NEXT:    }
func.func @looks_up_the_replacement(%x: i32) {
  %0 = "test.one_variadic_out_one_variadic_in1"(%x) : (i32) -> i32
  %1:2 = "test.one_variadic_out_one_variadic_in1"(%0) : (i32) -> (i32, i32)
  "test.return"(%1#1) : (i32) -> ()
}

// CHECK-LABEL:   func.func @before_it_is_converted(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.type_producer"() : () -> f64
// CHECK-NEXT:      "test.type_consumer"(%[[V0]]) : (f64) -> ()
// CHECK-NEXT:      "test.return"(%[[ARG0]]) : (i8) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @before_it_is_converted(%x: i8) {
  %0:2 = "test.remapped_value_region"() ({
    %1 = "test.type_producer"() : () -> f32
    "test.return"(%x, %1) : (i8, f32) -> ()
  }) : () -> (i8, f32)
  "test.type_consumer"(%0#1) : (f32) -> ()
  "test.return"(%0#0) : (i8) -> ()
}
