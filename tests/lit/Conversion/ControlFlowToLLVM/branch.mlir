// RUN: pyopt %s --convert-cf-to-llvm | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @block_arguments_follow(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      llvm.cond_br %[[ARG0]] weights([9, 1]), ^bb1(%[[V0]] : i64), ^bb2(%[[V0]] : i64)
// CHECK-NEXT:    ^bb1(%[[V1:[^ ,:]+]]: i64):  // pred: ^bb0
// CHECK-NEXT:      llvm.br ^bb2(%[[V1]] : i64)
// CHECK-NEXT:    ^bb2(%[[V2:[^ ,:]+]]: i64):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V2]] : i64 to index
// CHECK-NEXT:      return %[[V3]] : index
// CHECK-NEXT:    }
func.func @block_arguments_follow(%c: i1, %n: index) -> index {
  cf.cond_br %c weights([9, 1]), ^loop(%n : index), ^exit(%n : index)
^loop(%i: index):
  cf.br ^exit(%i : index)
^exit(%r: index):
  return %r : index
}

// CHECK-LABEL:   func.func @switch(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      llvm.switch %[[ARG0]] : i8, ^bb1 [
// CHECK-NEXT:        3: ^bb2(%[[V0]] : i64),
// CHECK-NEXT:        7: ^bb1
// CHECK-NEXT:      ]
// CHECK-NEXT:    ^bb1:  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:      return %[[ARG1]] : index
// CHECK-NEXT:    ^bb2(%[[V1:[^ ,:]+]]: i64):  // pred: ^bb0
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V1]] : i64 to index
// CHECK-NEXT:      return %[[V2]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @switch(%key: i8, %n: index) -> index {
  cf.switch %key : i8, [default: ^other, 3: ^exit(%n : index), 7: ^other]
^other:
  return %n : index
^exit(%r: index):
  return %r : index
}
