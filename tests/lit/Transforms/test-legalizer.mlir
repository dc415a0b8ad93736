// RUN: pyopt %s --allow-unregistered-dialect --test-legalize-patterns --verify-diagnostics | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --test-legalize-patterns=allow-pattern-rollback=false --verify-diagnostics -o /dev/null

// CHECK:       module {
// CHECK-LABEL:   func.func @by_benefit(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.legal_op_a"() <{status = "Success"}> : () -> i32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.legal_op_a"() <{status = "Success"}> : () -> i32
// CHECK-NEXT:      "test.return"(%[[V0]], %[[V1]]) : (i32, i32) -> ()
// CHECK-NEXT:    }
func.func @by_benefit() {
  %direct = "test.illegal_op_a"() : () -> i32
  %through_another = "test.illegal_op_c"() : () -> i32
  "test.return"(%direct, %through_another) : (i32, i32) -> ()
}

// CHECK-LABEL:   func.func private @each_rule(
// CHECK-SAME:      i43, f64, f16, f16, index) -> (f16, f16)
func.func private @each_rule(i16, i42, i64, f32, index) -> (i24, f32)

// CHECK-LABEL:   func.func @call_and_return(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i43, %[[ARG1:[^ ,:]+]]: f64, %[[ARG2:[^ ,:]+]]: f16, %[[ARG3:[^ ,:]+]]: f16, %[[ARG4:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = call @each_rule(%[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]], %[[ARG4]]) : (i43, f64, f16, f16, index) -> (f16, f16)
// CHECK-NEXT:      "test.return"(%[[V0]]#0, %[[V0]]#1) : (f16, f16) -> ()
// CHECK-NEXT:    }
func.func @call_and_return(%gone: i16, %narrow: i42, %wide: i64, %pair: f32, %n: index) {
  %r:2 = call @each_rule(%gone, %narrow, %wide, %pair, %n) : (i16, i42, i64, f32, index) -> (i24, f32)
  "test.return"(%r#1) : (f32) -> ()
}

// CHECK-LABEL:   func.func @old_users_get_casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f16, %[[ARG1:[^ ,:]+]]: f16) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.cast"(%[[ARG0]], %[[ARG1]]) : (f16, f16) -> f32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.cast"() : () -> i16
// CHECK-NEXT:      "old.user"(%[[V1]], %[[V0]]) : (i16, f32) -> ()
// CHECK-NEXT:    }
func.func @old_users_get_casts(%gone: i16, %pair: f32) {
  // expected-remark@+1 {{op 'old.user' is not legalizable}}
  "old.user"(%gone, %pair) : (i16, f32) -> ()
}

// CHECK-LABEL:   func.func @chain_of_replacements(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f64) {
// CHECK-NEXT:      "test.valid"(%[[ARG0]]) : (f64) -> ()
// CHECK-NEXT:    }
func.func @chain_of_replacements(%x: i64) {
  %0 = "test.rewrite"(%x) : (i64) -> i64
  %1 = "test.op_with_region_fold"(%0) ({ "test.finish"() : () -> () }) : (i64) -> i64
  "test.invalid"(%1) : (i64) -> ()
}

// CHECK-LABEL:   func.func @in_place(
// CHECK-SAME:      ) {
// CHECK-NEXT:      test.recursive_rewrite 0
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.op_in_place_self_fold"() <{folded}> : () -> i32
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
func.func @in_place() {
  test.recursive_rewrite 5
  %0 = "test.op_in_place_self_fold"() : () -> i32
  "test.finish"() : () -> ()
}

// CHECK-LABEL:   func.func @regions_move_and_clone(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i8):  // no predecessors
// CHECK-NEXT:      "test.valid"(%[[V0]]) : (i8) -> ()
// CHECK-NEXT:    ^bb2(%[[V1:[^ ,:]+]]: i1):  // no predecessors
// CHECK-NEXT:      "test.valid"(%[[V1]]) : (i1) -> ()
// CHECK-NEXT:    ^bb3(%[[V2:[^ ,:]+]]: i32, %[[V3:[^ ,:]+]]: i32):  // no predecessors
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
func.func @regions_move_and_clone() {
  "test.region"() ({
  ^bb0(%a: i8):
    "test.invalid"(%a) : (i8) -> ()
  }) : () -> ()
  "test.region"() ({
  ^bb0(%b: i1):
    "test.invalid"(%b) : (i1) -> ()
  }) {legalizer.should_clone} : () -> ()
  "test.create_block"() : () -> ()
  "test.finish"() : () -> ()
}

// CHECK-LABEL:   func.func @erased_with_their_contents(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.valid"() : () -> ()
// CHECK-NEXT:    }
func.func @erased_with_their_contents() {
  "test.drop_region_op"() ({
  ^bb0(%a: f32):
    "test.region_builder"() : () -> ()
    "test.invalid"(%a) : (f32) -> ()
  }) : () -> ()
  %0 = "test.erase_op"() ({ "test.region_builder"() : () -> () }) : () -> i64
  "test.drop_operands_and_replace_with_valid"(%0) : (i64) -> ()
}

// CHECK-LABEL:   func.func @block_signatures(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) {
// CHECK-NEXT:      test.convert_block_args  is_legal duplicate {
// CHECK-NEXT:      ^bb0(%[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8):
// CHECK-NEXT:        "test.valid"(%[[ARG1]], %[[ARG2]]) : (i8, i8) -> ()
// CHECK-NEXT:      } : () -> ()
// CHECK-NEXT:      test.convert_block_args %[[ARG0]] is_legal replace_with_operand {
// CHECK-NEXT:        "test.valid"(%[[ARG0]], %[[ARG0]]) : (i8, i8) -> ()
// CHECK-NEXT:      } : (i8) -> ()
// CHECK-NEXT:      "test.legal_op"() ({
// CHECK-NEXT:      ^bb0(%[[ARG1]]: f64):
// CHECK-NEXT:        "test.finish"() : () -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
func.func @block_signatures(%x: i8) {
  test.convert_block_args duplicate {
  ^bb0(%a: i8):
    "test.repetitive_1_to_n_consumer"(%a) : (i8) -> ()
  } : () -> ()
  test.convert_block_args %x replace_with_operand {
  ^bb0(%b: i8):
    "test.repetitive_1_to_n_consumer"(%b) : (i8) -> ()
  } : (i8) -> ()
  "test.detached_signature_conversion"() ({
  ^bb0(%c: i64):
    "test.finish"() : () -> ()
  }) : () -> ()
  "test.finish"() : () -> ()
}

// CHECK-LABEL:   func.func @replaced_twice(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:4 = "test.legal_op"() : () -> (f16, f16, f16, f16)
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.cast"(%[[V0]]#0, %[[V0]]#1, %[[V0]]#2, %[[V0]]#3) : (f16, f16, f16, f16) -> f16
// CHECK-NEXT:      "test.valid"(%[[V1]]) : (f16) -> ()
// CHECK-NEXT:    }
func.func @replaced_twice() {
  %0 = "test.multiple_1_to_n_replacement"() : () -> f16
  "test.invalid"(%0) : (f16) -> ()
}

// CHECK-LABEL:   func.func @with_and_without_a_converter(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.valid_producer"() : () -> i8
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.cast"(%[[V0]]) : (i8) -> f64
// CHECK-NEXT:      "test.valid_consumer"(%[[V1]]) : (f64) -> ()
// CHECK-NEXT:      "test.valid_consumer"(%[[V0]]) : (i8) -> ()
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
func.func @with_and_without_a_converter() {
  %0 = "test.replace_with_valid_producer"() {type = i8} : () -> i64
  "test.replace_with_valid_consumer"(%0) {with_converter} : (i64) -> ()
  "test.replace_with_valid_consumer"(%0) : (i64) -> ()
  "test.finish"() : () -> ()
}

// CHECK-LABEL:   func.func @one_value_by_two(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i8) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.cast"(%[[ARG1]], %[[ARG1]]) : (i8, i8) -> i32
// CHECK-NEXT:      "test.value_replace"(%[[V0]], %[[ARG1]], %[[ARG1]]) {is_legal} : (i32, i8, i8) -> ()
// CHECK-NEXT:      "test.return"(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @one_value_by_two(%a: i32, %b: i8) {
  "test.value_replace"(%a, %b, %b) : (i32, i8, i8) -> ()
  "test.return"(%a) : (i32) -> ()
}
