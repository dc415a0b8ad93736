// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

memref.global "private" constant @table : memref<3xi32> = dense<[5, 6, 7]>

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0 + 8)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<()[s0, s1] -> (16, s1, s0 * 2)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<()[s0] -> (s0 + 1)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<()[s0] -> (s0 * 2)>
// CHECK-NEXT:  #[[$MAP5:[^ ,:]+]] = affine_map<()[s0] -> ((s0 floordiv 2 + (s0 * 3) floordiv 2) floordiv s0)>
// CHECK-NEXT:  module {
// CHECK-NEXT:    memref.global "private" constant @table : memref<3xi32> = dense<[5, 6, 7]>
// CHECK-LABEL:   func.func @compose(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: f32) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to %[[ARG1]] {
// CHECK-NEXT:        affine.store %[[ARG2]], %[[ARG0]][%[[ARG3]] * 2 - symbol(%[[ARG1]]) + 6] : memref<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @compose(%m: memref<?xf32>, %n: index, %x: f32) {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %1 = affine.apply affine_map<(d0, d1, d2) -> (d0 * 2 + d1 - d2)>(%0, %c4, %n)
    affine.store %x, %m[%1] : memref<?xf32>
  }
  return
}

// CHECK-LABEL:   func.func @constants(
// CHECK-SAME:      ) -> (index, index, index, i32) {
// CHECK-NEXT:      %[[C_3:[^ ,:]+]] = arith.constant -3 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = ub.poison : index
// CHECK-NEXT:      %[[C7_I32:[^ ,:]+]] = arith.constant 7 : i32
// CHECK-NEXT:      return %[[C_3]], %[[C_3]], %[[V0]], %[[C7_I32]] : index, index, index, i32
// CHECK-NEXT:    }
func.func @constants() -> (index, index, index, i32) {
  %c = arith.constant -7 : index
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 2 + d0 mod 4)>(%c)
  %1 = affine.max affine_map<(d0) -> (d0, d0 ceildiv 2)>(%c)
  %2 = affine.apply affine_map<(d0) -> (d0 floordiv 0)>(%c)
  %table = memref.get_global @table : memref<3xi32>
  %3 = affine.load %table[%c + 9] : memref<3xi32>
  return %0, %1, %2, %3 : index, index, index, i32
}

// A multiple of %b has no remainder, but its quotient is not 0.
// CHECK-LABEL:   func.func @rounded_down(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP]]()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:      return %[[C0]], %[[V0]] : index, index
// CHECK-NEXT:    }
func.func @rounded_down(%a: index, %b: index) -> (index, index) {
  %0 = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) mod s1)>()[%a, %b]
  %1 = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>()[%a, %b]
  return %0, %1 : index, index
}

// CHECK-LABEL:   func.func @counter_ranges(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x?xf32>, %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 64 step 8 {
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = 0 to 8 {
// CHECK-NEXT:          affine.store %[[ARG1]], %[[ARG0]][%[[ARG2]] floordiv 8, %[[ARG3]]] : memref<?x?xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:        affine.for %[[ARG3]] = 0 to #[[$MAP1]](%[[ARG2]]) {
// CHECK-NEXT:          affine.store %[[ARG1]], %[[ARG0]][%[[ARG3]] mod 8, 0] : memref<?x?xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @counter_ranges(%m: memref<?x?xf32>, %x: f32) {
  affine.for %i = 0 to 64 step 8 {
    affine.for %j = 0 to 8 {
      affine.store %x, %m[(%i + %j) floordiv 8, (%i + %j) mod 8] : memref<?x?xf32>
    }
    affine.for %j = 0 to min affine_map<(d0) -> (d0 + 8, 100)>(%i) {
      affine.store %x, %m[%j mod 8, 0] : memref<?x?xf32>
    }
  }
  return
}

// CHECK-LABEL:   func.func @nested_minima(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.min #[[$MAP2]]()[%[[ARG1]], %[[ARG0]]]
// CHECK-NEXT:      return %[[V0]] : index
// CHECK-NEXT:    }
func.func @nested_minima(%a: index, %b: index) -> index {
  %0 = affine.min affine_map<()[s0] -> (s0, 16)>()[%a]
  %1 = affine.min affine_map<()[s0, s1] -> (s0, s1 * 2, 16)>()[%0, %b]
  return %1 : index
}

// CHECK-LABEL:   func.func @idle_loops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32) -> (f32, f32, f32, f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = affine.for %[[ARG3:[^ ,:]+]] = 0 to 2 iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG1]], %[[ARG5:[^ ,:]+]] = %[[ARG2]]) -> (f32, f32) {
// CHECK-NEXT:        affine.yield %[[ARG5]], %[[ARG4]] : f32, f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[ARG1]], %[[ARG2]], %[[V0]]#0, %[[V0]]#1 : f32, f32, f32, f32
// CHECK-NEXT:    }
func.func @idle_loops(%n: index, %a: f32, %b: f32) -> (f32, f32, f32, f32) {
  %0 = affine.for %i = 5 to 5 iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  %1 = affine.for %i = 0 to 3 iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  %2:2 = affine.for %i = 0 to 2 iter_args(%x = %a, %y = %b) -> (f32, f32) {
    affine.yield %y, %x : f32, f32
  }
  return %0, %1, %2#0, %2#1 : f32, f32, f32, f32
}

// CHECK-LABEL:   func.func @decided(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      return %[[ARG1]] : f32
// CHECK-NEXT:    }
func.func @decided(%a: f32, %b: f32) -> f32 {
  %c1 = arith.constant 1 : index
  %0 = affine.if affine_set<(d0) : (d0 == 0)>(%c1) -> f32 {
    affine.yield %a : f32
  } else {
    affine.yield %b : f32
  }
  return %0 : f32
}

// CHECK-LABEL:   func.func @round_trips(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = affine.delinearize_index %[[ARG1]] into (2, 5) : index, index
// CHECK-NEXT:      return %[[C0]], %[[ARG0]], %[[ARG0]], %[[V0]]#0, %[[V0]]#1 : index, index, index, index, index
// CHECK-NEXT:    }
func.func @round_trips(%a: index, %b: index) -> (index, index, index, index, index) {
  %0:3 = affine.delinearize_index %a into (4, 1, 6) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1, %0#2] by (4, 1, 6) : index
  %2 = affine.linearize_index disjoint [%a, %b] by (3, 10) : index
  %3:3 = affine.delinearize_index %2 into (3, 2, 5) : index, index, index
  return %0#1, %1, %3#0, %3#1, %3#2 : index, index, index, index, index
}

// CHECK-LABEL:   module @ring
// CHECK-SAME:      {
// CHECK-NEXT:      func.func private @use(index)
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP3]]()[%[[V1:[^ ,:]+]]]
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = affine.apply #[[$MAP4]]()[%[[V0]]]
// CHECK-NEXT:      func.call @use(%[[V1]]) : (index) -> ()
// CHECK-NEXT:    }
module @ring {
  func.func private @use(index)
  %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%1]
  %1 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%0]
  func.call @use(%1) : (index) -> ()
}

// One term of a sum may leave a remainder. Two might add up to another whole.
// CHECK-LABEL:   func.func @symbolic_divisor(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[C7:[^ ,:]+]] = arith.constant 7 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP5]]()[%[[ARG0]]]
// CHECK-NEXT:      return %[[C7]], %[[V0]] : index, index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @symbolic_divisor(%a: index) -> (index, index) {
  %0 = affine.apply affine_map<()[s0] -> ((s0 * 7 + s0 floordiv 2) floordiv s0)>()[%a]
  %1 = affine.apply affine_map<()[s0] -> ((s0 floordiv 2 + (s0 * 3) floordiv 2) floordiv s0)>()[%a]
  return %0, %1 : index, index
}
