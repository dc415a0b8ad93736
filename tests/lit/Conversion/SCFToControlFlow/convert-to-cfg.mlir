// RUN: pyopt %s --allow-unregistered-dialect --convert-scf-to-cf | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --convert-scf-to-cf=allow-pattern-rollback=false | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @for_with_if(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      cf.br ^bb1(%[[ARG0]], %[[ARG2]] : i8, f32)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i8, %[[V1:[^ ,:]+]]: f32):  // 2 preds: ^bb0, ^bb6
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.cmpi ult, %[[V0]], %[[ARG0]] : i8
// CHECK-NEXT:      cf.cond_br %[[V2]], ^bb2, ^bb7
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      cf.cond_br %[[ARG1]], ^bb3, ^bb4
// CHECK-NEXT:    ^bb3:  // pred: ^bb2
// CHECK-NEXT:      cf.br ^bb5(%[[V1]] : f32)
// CHECK-NEXT:    ^bb4:  // pred: ^bb2
// CHECK-NEXT:      cf.br ^bb5(%[[ARG2]] : f32)
// CHECK-NEXT:    ^bb5(%[[V3:[^ ,:]+]]: f32):  // 2 preds: ^bb3, ^bb4
// CHECK-NEXT:      cf.br ^bb6
// CHECK-NEXT:    ^bb6:  // pred: ^bb5
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = arith.addi %[[V0]], %[[ARG0]] : i8
// CHECK-NEXT:      cf.br ^bb1(%[[V4]], %[[V3]] : i8, f32)
// CHECK-NEXT:    ^bb7:  // pred: ^bb1
// CHECK-NEXT:      return %[[V1]] : f32
// CHECK-NEXT:    }
func.func @for_with_if(%n: i8, %c: i1, %x: f32) -> f32 {
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%a = %x) -> (f32) : i8 {
    %b = scf.if %c -> f32 {
      scf.yield %a : f32
    } else {
      scf.yield %x : f32
    }
    scf.yield %b : f32
  }
  return %r : f32
}

// CHECK-LABEL:   func.func @while(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) -> f32 {
// CHECK-NEXT:      cf.br ^bb1(%[[ARG0]] : i8)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i8):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = "work.test"(%[[V0]]) : (i8) -> (i1, f32)
// CHECK-NEXT:      cf.cond_br %[[V1]]#0, ^bb2(%[[V1]]#1 : f32), ^bb3
// CHECK-NEXT:    ^bb2(%[[V2:[^ ,:]+]]: f32):  // pred: ^bb1
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = "work.step"(%[[V2]]) : (f32) -> i8
// CHECK-NEXT:      cf.br ^bb1(%[[V3]] : i8)
// CHECK-NEXT:    ^bb3:  // pred: ^bb1
// CHECK-NEXT:      return %[[V1]]#1 : f32
// CHECK-NEXT:    }
func.func @while(%x: i8) -> f32 {
  %r = scf.while (%a = %x) : (i8) -> f32 {
    %go, %f = "work.test"(%a) : (i8) -> (i1, f32)
    scf.condition(%go) %f : f32
  } do {
  ^bb0(%g: f32):
    %next = "work.step"(%g) : (f32) -> i8
    scf.yield %next : i8
  }
  return %r : f32
}

// CHECK-LABEL:   func.func @do_while(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8) {
// CHECK-NEXT:      cf.br ^bb1(%[[ARG0]] : i8)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i8):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = "work.test"(%[[V0]]) : (i8) -> (i1, i8)
// CHECK-NEXT:      cf.cond_br %[[V1]]#0, ^bb1(%[[V1]]#1 : i8), ^bb2
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @do_while(%x: i8) {
  %r = scf.while (%a = %x) : (i8) -> i8 {
    %go, %b = "work.test"(%a) : (i8) -> (i1, i8)
    scf.condition(%go) %b : i8
  } do {
  ^bb0(%c: i8):
    scf.yield %c : i8
  }
  return
}

// CHECK-LABEL:   func.func @execute_region(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      cf.br ^bb1
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^bb2, ^bb3
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      cf.br ^bb4(%[[ARG1]] : i8)
// CHECK-NEXT:    ^bb3:  // pred: ^bb1
// CHECK-NEXT:      cf.br ^bb4(%[[ARG2]] : i8)
// CHECK-NEXT:    ^bb4(%[[V0:[^ ,:]+]]: i8):  // 2 preds: ^bb2, ^bb3
// CHECK-NEXT:      return %[[V0]] : i8
// CHECK-NEXT:    }
func.func @execute_region(%c: i1, %x: i8, %y: i8) -> i8 {
  %r = scf.execute_region -> i8 {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %x : i8
  ^right:
    scf.yield %y : i8
  }
  return %r : i8
}

// CHECK-LABEL:   func.func @parallel_sum(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      cf.br ^bb1(%[[ARG0]], %[[ARG1]] : index, i8)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: index, %[[V1:[^ ,:]+]]: i8):  // 2 preds: ^bb0, ^bb5
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.cmpi slt, %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:      cf.cond_br %[[V2]], ^bb2, ^bb6
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      cf.br ^bb3(%[[ARG0]], %[[V1]] : index, i8)
// CHECK-NEXT:    ^bb3(%[[V3:[^ ,:]+]]: index, %[[V4:[^ ,:]+]]: i8):  // 2 preds: ^bb2, ^bb4
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = arith.cmpi slt, %[[V3]], %[[ARG0]] : index
// CHECK-NEXT:      cf.cond_br %[[V5]], ^bb4, ^bb5
// CHECK-NEXT:    ^bb4:  // pred: ^bb3
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = "work.at"(%[[V0]], %[[V3]]) : (index, index) -> i8
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = arith.addi %[[V4]], %[[V6]] : i8
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = arith.addi %[[V3]], %[[ARG0]] : index
// CHECK-NEXT:      cf.br ^bb3(%[[V8]], %[[V7]] : index, i8)
// CHECK-NEXT:    ^bb5:  // pred: ^bb3
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = arith.addi %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:      cf.br ^bb1(%[[V9]], %[[V4]] : index, i8)
// CHECK-NEXT:    ^bb6:  // pred: ^bb1
// CHECK-NEXT:      return %[[V1]] : i8
// CHECK-NEXT:    }
func.func @parallel_sum(%n: index, %zero: i8) -> i8 {
  %r = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%zero) -> i8 {
    %v = "work.at"(%i, %j) : (index, index) -> i8
    scf.reduce(%v : i8) {
    ^bb0(%a: i8, %b: i8):
      %s = arith.addi %a, %b : i8
      scf.reduce.return %s : i8
    }
  }
  return %r : i8
}

// CHECK-LABEL:   func.func @forall(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      cf.br ^bb1(%[[C0]] : index)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: index):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.cmpi slt, %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:      cf.cond_br %[[V1]], ^bb2, ^bb3
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      "work.at"(%[[V0]]) : (index) -> ()
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.addi %[[V0]], %[[C1]] : index
// CHECK-NEXT:      cf.br ^bb1(%[[V2]] : index)
// CHECK-NEXT:    ^bb3:  // pred: ^bb1
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @forall(%n: index) {
  scf.forall (%i) in (%n) {
    "work.at"(%i) : (index) -> ()
  }
  return
}

// The longer half of a block stays where it is, so the shorter takes over its arguments and edges.
// CHECK-LABEL:   func.func @cut_near_the_start(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) {
// CHECK-NEXT:      cf.br ^bb1(%[[ARG1]] : i8)
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i8):  // 2 preds: ^bb0, ^bb3
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^bb2, ^bb3
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      "work.at"(%[[V0]]) : (i8) -> ()
// CHECK-NEXT:      cf.br ^bb3
// CHECK-NEXT:    ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:      "work.one"() : () -> ()
// CHECK-NEXT:      "work.two"() : () -> ()
// CHECK-NEXT:      cf.br ^bb1(%[[V0]] : i8)
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @cut_near_the_start(%c: i1, %x: i8) {
  cf.br ^head(%x : i8)
^head(%a: i8):
  scf.if %c {
    "work.at"(%a) : (i8) -> ()
  }
  "work.one"() : () -> ()
  "work.two"() : () -> ()
  cf.br ^head(%a : i8)
}
