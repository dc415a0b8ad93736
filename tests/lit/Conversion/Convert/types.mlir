// RUN: pyopt %s --allow-unregistered-dialect --convert='types={tuple<i32, f32> -> (i32, f32), !my.token -> (), !my.old -> !my.new}' | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @callee(
// CHECK-SAME:      i32 {my.tag}, f32 {my.tag}) -> (!my.new, i32, f32)
func.func private @callee(tuple<i32, f32> {my.tag}, !my.token) -> (!my.old, tuple<i32, f32>)

// CHECK-LABEL:   func.func @calls(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: f32) -> (i32, f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:3 = call @callee(%[[ARG0]], %[[ARG1]]) : (i32, f32) -> (!my.new, i32, f32)
// CHECK-NEXT:      %[[F:[^ ,:]+]] = constant @calls : (i32, f32) -> (i32, f32)
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = call_indirect %[[F]](%[[V0]]#1, %[[V0]]#2) : (i32, f32) -> (i32, f32)
// CHECK-NEXT:      return %[[V1]]#0, %[[V1]]#1 : i32, f32
// CHECK-NEXT:    }
func.func @calls(%t: tuple<i32, f32>, %k: !my.token) -> tuple<i32, f32> {
  %0:2 = call @callee(%t, %k) : (tuple<i32, f32>, !my.token) -> (!my.old, tuple<i32, f32>)
  %f = constant @calls : (tuple<i32, f32>, !my.token) -> tuple<i32, f32>
  %1 = call_indirect %f(%0#1, %k) : (tuple<i32, f32>, !my.token) -> tuple<i32, f32>
  return %1 : tuple<i32, f32>
}

// CHECK-LABEL:   func.func @regions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: i1, %[[ARG3:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.for %[[ARG4:[^ ,:]+]] = %[[ARG3]] to %[[ARG3]] step %[[ARG3]] iter_args(%[[ARG5:[^ ,:]+]] = %[[ARG0]], %[[ARG6:[^ ,:]+]] = %[[ARG1]]) -> (i32, f32) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG5]], %[[ARG6]] : i32, f32 to tuple<i32, f32>
// CHECK-NEXT:        %[[V2:[^ ,:]+]]:2 = scf.if %[[ARG2]] -> (i32, f32) {
// CHECK-NEXT:          %[[V3:[^ ,:]+]] = "my.swap"(%[[V1]]) : (tuple<i32, f32>) -> tuple<i32, f32>
// CHECK-NEXT:          %[[V4:[^ ,:]+]]:2 = builtin.unrealized_conversion_cast %[[V3]] : tuple<i32, f32> to i32, f32
// CHECK-NEXT:          scf.yield %[[V4]]#0, %[[V4]]#1 : i32, f32
// CHECK-NEXT:        } else {
// CHECK-NEXT:          scf.yield %[[ARG5]], %[[ARG6]] : i32, f32
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[V2]]#0, %[[V2]]#1 : i32, f32
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.while (%[[ARG4]] = %[[V0]]#0, %[[ARG5]] = %[[V0]]#1) : (i32, f32) -> () {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = "my.token"() : () -> !my.token
// CHECK-NEXT:        scf.condition(%[[ARG2]])
// CHECK-NEXT:      } do {
// CHECK-NEXT:        scf.yield %[[ARG0]], %[[ARG1]] : i32, f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @regions(%t: tuple<i32, f32>, %c: i1, %n: index) {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tuple<i32, f32> {
    %1 = scf.if %c -> tuple<i32, f32> {
      %2 = "my.swap"(%a) : (tuple<i32, f32>) -> tuple<i32, f32>
      scf.yield %2 : tuple<i32, f32>
    } else {
      scf.yield %a : tuple<i32, f32>
    }
    scf.yield %1 : tuple<i32, f32>
  }
  %3 = scf.while (%b = %0) : (tuple<i32, f32>) -> !my.token {
    %k = "my.token"() : () -> !my.token
    scf.condition(%c) %k : !my.token
  } do {
  ^bb0(%l: !my.token):
    scf.yield %t : tuple<i32, f32>
  }
  return
}

// A block that an unknown op leads to keeps its types.
// CHECK-LABEL:   func.func @branches(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: !my.new, %[[ARG3:[^ ,:]+]]: i1) -> !my.new {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : !my.new to !my.old
// CHECK-NEXT:      cf.cond_br %[[ARG3]], ^bb1(%[[ARG0]], %[[ARG1]] : i32, f32), ^bb2(%[[V0]] : !my.old)
// CHECK-NEXT:    ^bb1(%[[V1:[^ ,:]+]]: i32, %[[V2:[^ ,:]+]]: f32):  // pred: ^bb0
// CHECK-NEXT:      "my.br"(%[[V0]])[^bb2] : (!my.old) -> ()
// CHECK-NEXT:    ^bb2(%[[V3:[^ ,:]+]]: !my.old):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V3]] : !my.old to !my.new
// CHECK-NEXT:      return %[[V4]] : !my.new
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @branches(%t: tuple<i32, f32>, %k: !my.token, %o: !my.old, %c: i1) -> !my.old {
  cf.cond_br %c, ^known(%t, %k : tuple<i32, f32>, !my.token), ^shared(%o : !my.old)
^known(%u: tuple<i32, f32>, %l: !my.token):
  "my.br"(%o)[^shared] : (!my.old) -> ()
^shared(%p: !my.old):
  return %p : !my.old
}
