// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @loops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i16, %[[ARG2:[^ ,:]+]]: f32) {
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[ARG0]] step %[[ARG0]] {
// CHECK-NEXT:      } {note}
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.for unsigned %[[ARG3]] = %[[ARG1]] to %[[ARG1]] step %[[ARG1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]], %[[ARG5:[^ ,:]+]] = %[[ARG1]]) -> (f32, i16)  : i16 {
// CHECK-NEXT:        scf.yield %[[ARG4]], %[[ARG3]] : f32, i16
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @loops(%n: index, %k: i16, %x: f32) {
  scf.for %i = %n to %n step %n {
  } {note}
  %0:2 = scf.for unsigned %i = %k to %k step %k iter_args(%a = %x, %b = %k) -> (f32, i16) : i16 {
    scf.yield %a, %i : f32, i16
  }
  return
}

// CHECK-LABEL:   func.func @conditionals(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: f32) {
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.if %[[ARG0]] -> (f32) {
// CHECK-NEXT:        scf.yield %[[ARG2]] : f32
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG2]] : f32
// CHECK-NEXT:      } {note}
// CHECK-NEXT:      scf.index_switch %[[ARG1]]
// CHECK-NEXT:      case -4 {
// CHECK-NEXT:        scf.yield
// CHECK-NEXT:      }
// CHECK-NEXT:      default {
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = scf.index_switch %[[ARG1]] {note} -> f32
// CHECK-NEXT:      default {
// CHECK-NEXT:        scf.yield %[[ARG2]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @conditionals(%c: i1, %n: index, %x: f32) {
  scf.if %c {
  }
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %x : f32
  } {note}
  scf.index_switch %n
  case -4 {
    scf.yield
  }
  default {
  }
  %1 = scf.index_switch %n {note} -> f32
  default {
    scf.yield %x : f32
  }
  return
}

// CHECK-LABEL:   func.func @while(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG1]]) : (f32) -> i1 {
// CHECK-NEXT:        scf.condition(%[[ARG0]]) {note} %[[ARG0]] : i1
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^bb0(%[[ARG2]]: i1):
// CHECK-NEXT:        scf.yield %[[ARG1]] : f32
// CHECK-NEXT:      } attributes {note}
// CHECK-NEXT:      scf.while : () -> () {
// CHECK-NEXT:        scf.condition(%[[ARG0]])
// CHECK-NEXT:      } do {
// CHECK-NEXT:        scf.yield
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @while(%c: i1, %x: f32) {
  %0 = scf.while (%a = %x) : (f32) -> i1 {
    scf.condition(%c) {note} %c : i1
  } do {
  ^bb0(%b: i1):
    scf.yield %x : f32
  } attributes {note}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL:   func.func @execute_region(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.execute_region -> f32 no_inline {
// CHECK-NEXT:        cf.br ^bb1
// CHECK-NEXT:      ^bb1:  // pred: ^bb0
// CHECK-NEXT:        scf.yield %[[ARG0]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @execute_region(%x: f32) {
  %0 = scf.execute_region -> f32 no_inline {
    cf.br ^exit
  ^exit:
    scf.yield %x : f32
  }
  return
}

// CHECK-LABEL:   func.func @parallel(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      scf.parallel (%[[ARG2:[^ ,:]+]], %[[ARG3:[^ ,:]+]]) = (%[[ARG0]], %[[ARG0]]) to (%[[ARG0]], %[[ARG0]]) step (%[[ARG0]], %[[ARG0]]) {
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.parallel (%[[ARG2]]) = (%[[ARG0]]) to (%[[ARG0]]) step (%[[ARG0]]) init (%[[ARG1]]) -> f32 {
// CHECK-NEXT:        scf.reduce(%[[ARG1]] : f32) {
// CHECK-NEXT:        ^bb0(%[[ARG3]]: f32, %[[ARG4:[^ ,:]+]]: f32):
// CHECK-NEXT:          scf.reduce.return %[[ARG4]] : f32
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parallel(%n: index, %x: f32) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%l: f32, %r: f32):
      scf.reduce.return %r : f32
    }
  }
  return
}

// CHECK-LABEL:   func.func @forall(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) {
// CHECK-NEXT:      scf.forall (%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]]) in (%[[ARG0]], 4) {
// CHECK-NEXT:      } {mapping = []}
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.forall (%[[ARG3]]) = (%[[ARG0]]) to (8) step (2) shared_outs(%[[ARG4]] = %[[ARG1]]) -> (tensor<8xf32>) {
// CHECK-NEXT:        scf.forall.in_parallel {
// CHECK-NEXT:          tensor.parallel_insert_slice %[[ARG2]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @forall(%n: index, %t: tensor<8xf32>, %s: tensor<1xf32>) {
  scf.forall (%i, %j) = (0, 0) to (%n, 4) step (1, 1) {
  } {mapping = []}
  %0 = scf.forall (%i) = (%n) to (8) step (2) shared_outs(%o = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
