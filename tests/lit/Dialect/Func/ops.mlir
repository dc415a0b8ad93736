// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @declared(
// CHECK-SAME:      i8 {test.first}, f32) -> (i1 {test.result}) attributes {note}
func.func private @declared(i8 {test.first}, f32) -> (i1 {test.result}) attributes {note}

// CHECK-LABEL:   func.func nested @"odd name"(
// CHECK-SAME:      ) -> (() -> ()) attributes {no_inline} {
// CHECK-NEXT:      %[[F:[^ ,:]+]] = constant @nothing : () -> ()
// CHECK-NEXT:      return %[[F]] : () -> ()
// CHECK-NEXT:    }
func.func nested @"odd name"() -> (() -> ()) attributes {no_inline} {
  %0 = func.constant @nothing : () -> ()
  return %0 : () -> ()
}

// CHECK-LABEL:   func.func private @nothing(
// CHECK-SAME:      )
func.func private @nothing()

// CHECK-LABEL:   func.func @calls(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: (i8) -> (i8, i8)) -> i1 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @declared(%[[ARG0]], %[[ARG1]]) {note} : (i8, f32) -> i1
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = call_indirect %[[ARG2]](%[[ARG0]]) : (i8) -> (i8, i8)
// CHECK-NEXT:      return %[[V0]] : i1
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @calls(%a: i8, %x: f32, %callee: (i8) -> (i8, i8)) -> i1 {
  %0 = call @declared(%a, %x) {note} : (i8, f32) -> i1
  %1:2 = call_indirect %callee(%a) : (i8) -> (i8, i8)
  return %0 : i1
}
