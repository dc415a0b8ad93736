// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// The value stays 3 around the loop, because the branch that changes it is never taken.
// CHECK:       module {
// CHECK-LABEL:   func.func @optimistic(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1) -> i32 {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[C3_I32:[^ ,:]+]] = arith.constant 3 : i32
// CHECK-NEXT:      cf.br ^bb1(%[[C3_I32]] : i32)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i32):  // 2 preds: ^bb0, ^bb3
// CHECK-NEXT:      cf.cond_br %[[TRUE]], ^bb3(%[[C3_I32]] : i32), ^bb2
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.muli %[[C3_I32]], %[[C3_I32]] : i32
// CHECK-NEXT:      cf.br ^bb3(%[[V1]] : i32)
// CHECK-NEXT:    ^bb3(%[[V2:[^ ,:]+]]: i32):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^bb1(%[[C3_I32]] : i32), ^bb4
// CHECK-NEXT:    ^bb4:  // pred: ^bb3
// CHECK-NEXT:      return %[[C3_I32]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @optimistic(%again: i1) -> i32 {
  %three = arith.constant 3 : i32
  cf.br ^head(%three : i32)
^head(%x: i32):
  %same = arith.cmpi eq, %x, %three : i32
  cf.cond_br %same, ^latch(%x : i32), ^change
^change:
  %y = arith.muli %x, %x : i32
  cf.br ^latch(%y : i32)
^latch(%z: i32):
  cf.cond_br %again, ^head(%z : i32), ^exit
^exit:
  return %z : i32
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @structured(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i32) -> (i32, i32, i32, i32, i32) {
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.for %[[ARG2:[^ ,:]+]] = %[[C2]] to %[[ARG0]] step %[[C2]] iter_args(%[[ARG3:[^ ,:]+]] = %[[C1_I32]], %[[ARG4:[^ ,:]+]] = %[[C1_I32]]) -> (i32, i32) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[ARG4]], %[[C1_I32]] : i32
// CHECK-NEXT:        scf.yield %[[C1_I32]], %[[V1]] : i32, i32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[C1_I32]], %[[C1_I32]], %[[V0]]#1, %[[C1_I32]], %[[C1_I32]] : i32, i32, i32, i32, i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @structured(%n: index, %x: i32) -> (i32, i32, i32, i32, i32) {
  %true = arith.constant true
  %two = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %if = scf.if %true -> i32 {
    scf.yield %one : i32
  } else {
    scf.yield %x : i32
  }
  %for:2 = scf.for %i = %two to %n step %two iter_args(%p = %if, %s = %if) -> (i32, i32) {
    %product = arith.muli %p, %p : i32
    %sum = arith.addi %s, %p : i32
    scf.yield %product, %sum : i32, i32
  }
  %switch = scf.index_switch %two -> i32
  case 2 {
    scf.yield %one : i32
  }
  default {
    scf.yield %x : i32
  }
  %while = scf.while (%w = %one) : (i32) -> i32 {
    %more = arith.cmpi ne, %w, %one : i32
    scf.condition(%more) %w : i32
  } do {
  ^bb0(%v: i32):
    scf.yield %x : i32
  }
  return %if, %for#0, %for#1, %switch, %while : i32, i32, i32, i32, i32
}

// -----

// Only a function whose callers are all known takes their constants.
// CHECK:       module {
// CHECK-LABEL:   func.func private @hidden(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      %[[C5_I8:[^ ,:]+]] = arith.constant 5 : i8
// CHECK-NEXT:      return %[[C5_I8]] : i8
// CHECK-NEXT:    }
func.func private @hidden(%x: i8) -> i8 {
  return %x : i8
}
// CHECK-LABEL:   func.func private @address_taken(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      return %[[ARG0]] : i8
// CHECK-NEXT:    }
func.func private @address_taken(%x: i8) -> i8 {
  return %x : i8
}
// CHECK-LABEL:   func.func @visible(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      return %[[ARG0]] : i8
// CHECK-NEXT:    }
func.func @visible(%x: i8) -> i8 {
  return %x : i8
}
// CHECK-LABEL:   func.func @calls(
// CHECK-SAME:      ) -> (i8, i8, i8, (i8) -> i8) {
// CHECK-NEXT:      %[[F:[^ ,:]+]] = constant @address_taken : (i8) -> i8
// CHECK-NEXT:      %[[C5_I8:[^ ,:]+]] = arith.constant 5 : i8
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @hidden(%[[C5_I8]]) : (i8) -> i8
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = call @address_taken(%[[C5_I8]]) : (i8) -> i8
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = call @visible(%[[C5_I8]]) : (i8) -> i8
// CHECK-NEXT:      return %[[C5_I8]], %[[V1]], %[[V2]], %[[F]] : i8, i8, i8, (i8) -> i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @calls() -> (i8, i8, i8, (i8) -> i8) {
  %c = arith.constant 5 : i8
  %f = constant @address_taken : (i8) -> i8
  %0 = call @hidden(%c) : (i8) -> i8
  %1 = call @address_taken(%c) : (i8) -> i8
  %2 = call @visible(%c) : (i8) -> i8
  return %0, %1, %2, %f : i8, i8, i8, (i8) -> i8
}

// -----

// The address is also known to escape in a nested module.
// CHECK-LABEL: module @inner
// CHECK-SAME:      {
module @inner {
// CHECK-LABEL:   func.func private @escapes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      return %[[ARG0]] : i8
// CHECK-NEXT:    }
  func.func private @escapes(%x: i8) -> i8 {
    return %x : i8
  }
// CHECK-LABEL:   func.func @nested_calls(
// CHECK-SAME:      ) -> (i8, (i8) -> i8) {
// CHECK-NEXT:      %[[F:[^ ,:]+]] = constant @escapes : (i8) -> i8
// CHECK-NEXT:      %[[C5_I8:[^ ,:]+]] = arith.constant 5 : i8
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @escapes(%[[C5_I8]]) : (i8) -> i8
// CHECK-NEXT:      return %[[V0]], %[[F]] : i8, (i8) -> i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
  func.func @nested_calls() -> (i8, (i8) -> i8) {
    %c = arith.constant 5 : i8
    %f = constant @escapes : (i8) -> i8
    %0 = call @escapes(%c) : (i8) -> i8
    return %0, %f : i8, (i8) -> i8
  }
}

// -----

// `%back` folds to `%i`, which is no operand of it, and is constant only in the first iteration.
// CHECK:       module {
// CHECK-LABEL:   func.func @folds_to_a_distant_value(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[C1_I32:[^ ,:]+]] = arith.constant 1 : i32
// CHECK-NEXT:      cf.br ^bb1(%[[C1_I32]] : i32)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.subi %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.addi %[[V1]], %[[ARG0]] : i32
// CHECK-NEXT:      "test.use"(%[[V2]]) : (i32) -> ()
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.addi %[[V0]], %[[C1_I32]] : i32
// CHECK-NEXT:      cf.cond_br %[[ARG1]], ^bb1(%[[V3]] : i32), ^bb2
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @folds_to_a_distant_value(%k: i32, %again: i1) {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%i: i32):
  %away = arith.subi %i, %k : i32
  %back = arith.addi %away, %k : i32
  "test.use"(%back) : (i32) -> ()
  %next = arith.addi %i, %one : i32
  cf.cond_br %again, ^loop(%next : i32), ^exit
^exit:
  return
}

// -----

// The callee sees a copy, which is not at the address that it was given.
// CHECK:       module {
// CHECK-LABEL:   llvm.mlir.global external @g(
// CHECK-SAME:      0 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global @g(0 : i32) : i32
// CHECK-LABEL:   llvm.func @by_value(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr {llvm.byval = i32}, %[[ARG1:[^ ,:]+]]: i32) attributes {sym_visibility = "private"} {
// CHECK-NEXT:      llvm.store %[[ARG1]], %[[ARG0]] : i32, !llvm.ptr
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @by_value(%p: !llvm.ptr {llvm.byval = i32}, %v: i32) attributes {sym_visibility = "private"} {
  llvm.store %v, %p : i32, !llvm.ptr
  llvm.return
}
// CHECK-LABEL:   llvm.func @passes_a_global(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @g : !llvm.ptr
// CHECK-NEXT:      llvm.call @by_value(%[[V0]], %[[ARG0]]) : (!llvm.ptr, i32) -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @passes_a_global(%v: i32) {
  %g = llvm.mlir.addressof @g : !llvm.ptr
  llvm.call @by_value(%g, %v) : (!llvm.ptr, i32) -> ()
  llvm.return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @unknown_edges(
// CHECK-SAME:      ) -> i32 {
// CHECK-NEXT:      %[[C4_I32:[^ ,:]+]] = arith.constant 4 : i32
// CHECK-NEXT:      "other.jump"(%[[C4_I32]])[^bb1] : (i32) -> ()
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i32):  // pred: ^bb0
// CHECK-NEXT:      return %[[V0]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @unknown_edges() -> i32 {
  %c = arith.constant 4 : i32
  "other.jump"(%c)[^next] : (i32) -> ()
^next(%x: i32):
  return %x : i32
}
