// RUN: pyopt %s --test-legalize-type-conversion | FileCheck %s
// The same type becomes a different one in each function, so no answer may come from a cache.

// CHECK:       module {
// CHECK-LABEL:   func.func @by_three(
// CHECK-SAME:      ) attributes {increment = 3 : i64} {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.context_op"() : () -> i37
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V0]] : i37 to i40
// CHECK-NEXT:      "test.legal_op_d"(%[[V1]]) : (i40) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @by_three() attributes {increment = 3} {
  %0 = "test.context_op"() : () -> i37
  "test.replace_with_legal_op"(%0) : (i37) -> ()
  return
}

// CHECK-LABEL:   func.func @by_ten(
// CHECK-SAME:      ) attributes {increment = 10 : i64} {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.context_op"() : () -> i37
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V0]] : i37 to i47
// CHECK-NEXT:      "test.legal_op_d"(%[[V1]]) : (i47) -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @by_ten() attributes {increment = 10} {
  %0 = "test.context_op"() : () -> i37
  "test.replace_with_legal_op"(%0) : (i37) -> ()
  return
}
