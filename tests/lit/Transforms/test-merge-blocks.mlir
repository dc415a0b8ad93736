// RUN: pyopt %s --test-merge-blocks --verify-diagnostics | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @merged(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "test.merge_blocks"() ({
// CHECK-NEXT:        "test.return"(%[[ARG0]]) : (i8) -> ()
// CHECK-NEXT:      }) : () -> i8
// CHECK-NEXT:      "test.return"(%[[V0]]) : (i8) -> ()
// CHECK-NEXT:    }
func.func @merged(%x: i8) {
  %0 = "test.merge_blocks"() ({
    "test.br"(%x)[^next] : (i8) -> ()
  ^next(%y: i8):
    "test.return"(%y) : (i8) -> ()
  }) : () -> i8
  "test.return"(%0) : (i8) -> ()
}

// CHECK-LABEL:   func.func @undone(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) {
// CHECK-NEXT:      "test.undo_blocks_merge"() ({
// CHECK-NEXT:        "test.br"(%[[ARG0]])[^bb1] : (i8) -> ()
// CHECK-NEXT:      ^bb1(%[[V0:[^ ,:]+]]: i8):  // pred: ^bb0
// CHECK-NEXT:        "test.return"(%[[V0]]) : (i8) -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
func.func @undone(%x: i8) {
  // expected-remark@+1 {{op 'test.undo_blocks_merge' is not legalizable}}
  "test.undo_blocks_merge"() ({
    "test.br"(%x)[^next] : (i8) -> ()
  ^next(%y: i8):
    "test.return"(%y) : (i8) -> ()
  }) : () -> ()
  "test.finish"() : () -> ()
}

// CHECK-LABEL:   func.func @inlined(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) {
// CHECK-NEXT:      "test.SingleBlockImplicitTerminator"() ({
// CHECK-NEXT:        "test.type_consumer"(%[[ARG0]]) : (i8) -> ()
// CHECK-NEXT:        "test.finish"() : () -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      "test.finish"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @inlined(%x: i8) {
  "test.SingleBlockImplicitTerminator"() ({
    "test.SingleBlockImplicitTerminator"() ({
      "test.type_consumer"(%x) : (i8) -> ()
      "test.finish"() : () -> ()
    }) : () -> ()
    "test.finish"() : () -> ()
  }) : () -> ()
  "test.finish"() : () -> ()
}
