// RUN: pyopt %s --allow-unregistered-dialect --test-legalize-type-conversion | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @made_from_nothing(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.type_producer"() : () -> i32
// CHECK-NEXT:      "old.user"(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:    }
func.func @made_from_nothing(%dropped: i32) {
  "old.user"(%dropped) : (i32) -> ()
}

// CHECK-LABEL:   func.func @cast_back_for_old_users(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.type_producer"() : () -> f64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.cast"(%[[V0]]) : (f64) -> bf16
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = "test.type_producer"() : () -> f64
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = "test.cast"(%[[V2]]) : (f64) -> f32
// CHECK-NEXT:      "old.user"(%[[V1]], %[[V3]]) : (bf16, f32) -> ()
// CHECK-NEXT:    }
func.func @cast_back_for_old_users() {
  %0 = "test.type_producer"() : () -> bf16
  %1 = "test.another_type_producer"() : () -> f32
  "old.user"(%0, %1) : (bf16, f32) -> ()
}

// CHECK-LABEL:   func.func @signature_is_restored(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.signature_conversion_undo"() ({
// CHECK-NEXT:      ^bb0(%[[ARG0:[^ ,:]+]]: bf16):
// CHECK-NEXT:        "old.user"(%[[ARG0]]) : (bf16) -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @signature_is_restored() {
  "test.signature_conversion_undo"() ({
  ^bb0(%a: bf16):
    "old.user"(%a) : (bf16) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL:   func.func @no_cast_is_needed(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.signature_conversion_no_converter"() ({
// CHECK-NEXT:      ^bb0(%[[ARG0:[^ ,:]+]]: f64):
// CHECK-NEXT:        "test.legal_op_d"(%[[ARG0]]) : (f64) -> ()
// CHECK-NEXT:        "test.finish"() : () -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @no_cast_is_needed() {
  "test.signature_conversion_no_converter"() ({
  ^bb0(%a: bf16):
    "test.replace_with_legal_op"(%a) : (bf16) -> ()
    "test.finish"() : () -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL:   func.func @recursive_type(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.type_producer"() : () -> !test.test_rec<outer_converted_type, smpla>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @recursive_type() {
  %0 = "test.type_producer"() : () -> !test.test_rec<list, test_rec<list>>
  return
}
