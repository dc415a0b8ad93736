// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --loop-invariant-code-motion | FileCheck %s

// Each op leaves as many loops as it can, and the load none.
// CHECK:       module {
// CHECK-LABEL:   func.func @nest(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xindex>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG1]], %[[ARG1]] : index
// CHECK-NEXT:      scf.for %[[ARG3:[^ ,:]+]] = %[[ARG2]] to %[[ARG1]] step %[[ARG2]] {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[V0]], %[[ARG3]] : index
// CHECK-NEXT:        affine.for %[[ARG4:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          %[[V2:[^ ,:]+]] = arith.addi %[[V1]], %[[ARG4]] : index
// CHECK-NEXT:          %[[V3:[^ ,:]+]] = memref.load %[[ARG0]][%[[V0]]] : memref<?xindex>
// CHECK-NEXT:          memref.store %[[V3]], %[[ARG0]][%[[V2]]] : memref<?xindex>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @nest(%m: memref<?xindex>, %n: index, %s: index) {
  scf.for %i = %s to %n step %s {
    affine.for %j = 0 to 8 {
      %outer = arith.muli %n, %n : index
      %middle = arith.addi %outer, %i : index
      %inner = arith.addi %middle, %j : index
      %loaded = memref.load %m[%outer] : memref<?xindex>
      memref.store %loaded, %m[%inner] : memref<?xindex>
    }
  }
  return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @conditionals(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i32, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:        scf.yield %[[V1]] : i32
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG1]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]]) = (%[[ARG2]]) to (%[[ARG2]]) step (%[[ARG2]]) {
// CHECK-NEXT:        scf.if %[[ARG0]] {
// CHECK-NEXT:          %[[V1:[^ ,:]+]] = arith.muli %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:          "test.use"(%[[V1]], %[[V0]]) : (i32, i32) -> ()
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @conditionals(%c: i1, %x: i32, %n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %whole = scf.if %c -> i32 {
      %y = arith.addi %x, %x : i32
      scf.yield %y : i32
    } else {
      scf.yield %x : i32
    }
    scf.if %c {
      %stays = arith.muli %x, %x : i32
      "test.use"(%stays, %whole) : (i32, i32) -> ()
    }
  }
  return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @both_regions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      scf.while : () -> () {
// CHECK-NEXT:        scf.condition(%[[ARG1]])
// CHECK-NEXT:      } do {
// CHECK-NEXT:        scf.yield
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @both_regions(%x: i32, %c: i1) {
  scf.while : () -> () {
    %a = arith.addi %x, %x : i32
    scf.condition(%c)
  } do {
    %b = arith.muli %x, %x : i32
    scf.yield
  }
  return
}

// -----

// The loop may not run, so only what cannot trap moves.
// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0] -> (s0 mod 3)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<()[s0, s1] -> (s0 mod s1)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @traps(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: tensor<?xf32>, %[[ARG3:[^ ,:]+]]: tensor<4xf32>) {
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.divsi %[[ARG0]], %[[C3]] : index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG0]]]
// CHECK-NEXT:      %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG3]][%[[C3]]] : tensor<4xf32>
// CHECK-NEXT:      scf.for %[[ARG4:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[C3]] {
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = arith.divsi %[[ARG0]], %[[C_1]] : index
// CHECK-NEXT:        %[[V3:[^ ,:]+]] = arith.remui %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:        %[[V4:[^ ,:]+]] = affine.apply #[[$MAP1]]()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:        %[[V5:[^ ,:]+]]:2 = affine.delinearize_index %[[ARG0]] into (%[[ARG1]]) : index, index
// CHECK-NEXT:        %[[EXTRACTED_0:[^ ,:]+]] = tensor.extract %[[ARG2]][%[[C3]]] : tensor<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @traps(%x: index, %n: index, %t: tensor<?xf32>, %u: tensor<4xf32>) {
  %three = arith.constant 3 : index
  %minus = arith.constant -1 : index
  scf.for %i = %x to %n step %three {
    %0 = arith.divsi %x, %three : index
    %1 = arith.divsi %x, %minus : index
    %2 = arith.remui %x, %n : index
    %3 = affine.apply affine_map<()[s0] -> (s0 mod 3)>()[%x]
    %4 = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%x, %n]
    %5:2 = affine.delinearize_index %x into (%n) : index, index
    %6 = tensor.extract %u[%three] : tensor<4xf32>
    %7 = tensor.extract %t[%three] : tensor<?xf32>
  }
  return
}

// -----

// A loop with another step may never end.
// CHECK:       module {
// CHECK-LABEL:   func.func @inner_loops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      scf.for %[[ARG2:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[C1]] {
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.for %[[ARG2]] = %[[ARG0]] to %[[ARG1]] step %[[C1]] {
// CHECK-NEXT:        scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[ARG0]] {
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @inner_loops(%x: index, %n: index) {
  %one = arith.constant 1 : index
  scf.for %i = %x to %n step %one {
    scf.for %j = %x to %n step %one {
    }
    scf.for %j = %x to %n step %x {
    }
  }
  return
}
