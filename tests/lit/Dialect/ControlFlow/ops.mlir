// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @branches(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) {
// CHECK-NEXT:      cf.assert %[[ARG0]], "it holds" {note}
// CHECK-NEXT:      cf.cond_br %[[ARG0]] weights([9, 1]), ^bb1(%[[ARG1]] : i8), ^bb3
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i8):  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT:      cf.switch %[[V0]] : i8, [
// CHECK-NEXT:        default: ^bb2,
// CHECK-NEXT:        3: ^bb1(%[[ARG1]] : i8),
// CHECK-NEXT:        100: ^bb3
// CHECK-NEXT:      ]
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      cf.br ^bb1(%[[V0]] : i8)
// CHECK-NEXT:    ^bb3:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @branches(%c: i1, %k: i8) {
  cf.assert %c, "it holds" {note}
  cf.cond_br %c weights([9, 1]), ^choose(%k : i8), ^exit
^choose(%n: i8):
  cf.switch %n : i8, [default: ^back, 3: ^choose(%k : i8), 100: ^exit]
^back:
  cf.br ^choose(%n : i8)
^exit:
  return
}
