// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @folds(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i32) -> (i32, i32, i32, i32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.constant"() <{value = 7 : i32}> : () -> i32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.op_in_place_fold"(%[[V0]]) <{attr = 7 : i32}> : (i32) -> i32
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = "test.op_in_place_self_fold"() <{folded}> : () -> i32
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = "test.op_commutative2"(%[[ARG0]], %[[V0]]) : (i32, i32) -> i32
// CHECK-NEXT:      return %[[ARG1]], %[[V1]], %[[V2]], %[[V3]] : i32, i32, i32, i32
// CHECK-NEXT:    }
func.func @folds(%a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %seven = "test.constant"() {value = 7 : i32} : () -> i32
  %0:2 = "test.op_with_variadic_results_and_folder"(%a, %b) : (i32, i32) -> (i32, i32)
  %1 = "test.op_with_region_fold"(%0#1) ({
    "test.finish"() : () -> ()
  }) : (i32) -> i32
  %2 = "test.op_in_place_fold"(%seven) : (i32) -> i32
  %3 = "test.op_in_place_self_fold"() : () -> i32
  %4 = "test.op_commutative2"(%seven, %0#0) : (i32, i32) -> i32
  return %1, %2, %3, %4 : i32, i32, i32, i32
}

// CHECK-LABEL:   func.func @patterns(
// CHECK-SAME:      ) -> i32 {
// CHECK-NEXT:      %[[C42_I32:[^ ,:]+]] = arith.constant 42 : i32
// CHECK-NEXT:      call @effects() : () -> ()
// CHECK-NEXT:      return %[[C42_I32]] : i32
// CHECK-NEXT:    }
func.func @patterns() -> i32 {
  "test.op_with_region_pattern"() ({
    "test.finish"() : () -> ()
  }) : () -> ()
  "test.fold_to_call_op"() {callee = @effects} : () -> ()
  %0 = "test.dialect_canonicalizable"() : () -> i32
  return %0 : i32
}

// CHECK-LABEL:   func.func @effects(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.side_effect_op"() {effects = [{effect = "write"}]} : () -> i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @effects() {
  %0 = "test.side_effect_op"() {effects = [{effect = "read"}]} : () -> i32
  %1 = "test.side_effect_op"() {effects = [{effect = "allocate", on_result}]} : () -> i32
  %2 = "test.side_effect_op"() {effects = [{effect = "write"}]} : () -> i32
  return
}
