// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --test-legalize-patterns=test-legalize-mode=full --verify-diagnostics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @through_several_patterns(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.type_producer"() : () -> f64
// CHECK-NEXT:      "test.type_consumer"(%[[V0]]) : (f64) -> ()
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = "test.legal_op_b"() : () -> i32
// CHECK-NEXT:      "test.return"(%[[V1]]) : (i32) -> ()
// CHECK-NEXT:    }
func.func @through_several_patterns() {
  %0 = "test.type_producer"() : () -> i32
  "test.type_consumer"(%0) : (i32) -> ()
  %1 = "test.replace_non_root"() : () -> i32
  %2 = "test.blackhole_producer"() {test.dynamically_legal} : () -> i32
  "test.blackhole"(%2) : (i32) -> ()
  "test.return"(%1) : (i32) -> ()
}

// CHECK-LABEL:   func.func @recursively_legal(
// CHECK-SAME:      ) attributes {test.recursively_legal} {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.illegal_op_f"() : () -> i32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @recursively_legal() attributes {test.recursively_legal} {
  %0 = "test.illegal_op_f"() : () -> i32
  return
}

// -----

// expected-remark@+1 {{applyFullConversion failed}}
module {
// CHECK:       module {
// CHECK-LABEL:   func.func @unknown_ops_must_go_too(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.region"() ({
// CHECK-NEXT:        "test.valid"() : () -> ()
// CHECK-NEXT:      }) {legalizer.should_clone} : () -> ()
// CHECK-NEXT:      "some.op"() {test.dynamically_legal} : () -> ()
// CHECK-NEXT:      "some.op"() : () -> ()
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
  func.func @unknown_ops_must_go_too() {
    "test.region"() ({ "test.valid"() : () -> () }) {legalizer.should_clone} : () -> ()
    "some.op"() {test.dynamically_legal} : () -> ()
    // expected-error@+1 {{failed to legalize operation 'some.op'}}
    "some.op"() : () -> ()
    "test.finish"() : () -> ()
  }
}
