// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0) -> (d0, 16)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<()[s0] -> (0, s0 - 3)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0) -> (d0, 0)>
// CHECK-NEXT:  #[[$MAP4:[^ ,:]+]] = affine_map<(d0)[s0] -> (d0 + 3, s0)>
// CHECK-NEXT:  #[[$SET:[^ ,:]+]] = affine_set<()[s0] : (s0 mod 2 == 0)>
// CHECK-NEXT:  #[[$SET1:[^ ,:]+]] = affine_set<(d0) : (d0 - 1 >= 0, -d0 + 7 >= 0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @maps(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.apply #[[$MAP]](%[[ARG0]])[%[[ARG1]]] {tag}
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = affine.min #[[$MAP1]](%[[V0]])
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = affine.max #[[$MAP2]]()[%[[ARG1]]]
// CHECK-NEXT:      return %[[V0]], %[[V1]], %[[V2]] : index, index, index
// CHECK-NEXT:    }
func.func @maps(%a: index, %n: index) -> (index, index, index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (s0 + d0 * 2)>(%a)[%n] {tag}
  %1 = affine.min affine_map<(d0) -> (d0, 16)>(%0)
  %2 = affine.max affine_map<()[s0] -> (0, s0 - 3)>()[%n]
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL:   func.func @mixed_bases(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:3 = affine.delinearize_index %[[ARG0]] into (%[[ARG1]], 6) : index, index, index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = affine.linearize_index disjoint [%[[V0]]#0, %[[V0]]#1] by (3, %[[ARG1]]) : index
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = affine.linearize_index [%[[V0]]#2, %[[ARG0]]] by (5) : index
// CHECK-NEXT:      return %[[V1]], %[[V2]] : index, index
// CHECK-NEXT:    }
func.func @mixed_bases(%a: index, %n: index) -> (index, index) {
  %0:3 = affine.delinearize_index %a into (%n, 6) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1] by (3, %n) : index
  %2 = affine.linearize_index [%0#2, %a] by (5) : index
  return %1, %2 : index, index
}

// CHECK-LABEL:   func.func @loops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.for %[[ARG2:[^ ,:]+]] = -2 to %[[ARG0]] step 3 iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG1]]) -> (f32) {
// CHECK-NEXT:        affine.for %[[ARG4:[^ ,:]+]] = max #[[$MAP3]](%[[ARG2]]) to min #[[$MAP4]](%[[ARG2]])[%[[ARG0]]] {
// CHECK-NEXT:        } {unroll}
// CHECK-NEXT:        affine.yield %[[ARG3]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @loops(%n: index, %x: f32) -> f32 {
  %sum = affine.for %i = -2 to %n step 3 iter_args(%acc = %x) -> f32 {
    affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i) to min affine_map<(d0)[s0] -> (d0 + 3, s0)>(%i)[%n] {
    } {unroll}
    affine.yield %acc : f32
  }
  return %sum : f32
}

// CHECK-LABEL:   func.func @conditions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      affine.if #[[$SET]]()[%[[ARG0]]] {
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.if #[[$SET1]](%[[ARG0]]) -> f32 {
// CHECK-NEXT:        affine.yield %[[ARG1]] : f32
// CHECK-NEXT:      } else {
// CHECK-NEXT:        affine.yield %[[ARG1]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @conditions(%n: index, %x: f32) -> f32 {
  affine.if affine_set<()[s0] : (s0 mod 2 == 0)>()[%n] {
  }
  %0 = affine.if affine_set<(d0) : (d0 >= 1, d0 <= 7)>(%n) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  return %0 : f32
}

// CHECK-LABEL:   func.func @parallel(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.parallel (%[[ARG2:[^ ,:]+]], %[[ARG3:[^ ,:]+]]) = (max(0, %[[ARG0]]), 1) to (9, min(symbol(%[[ARG0]]), 4)) step (2, 1) reduce ("mulf") -> (f32) {
// CHECK-NEXT:        affine.yield %[[ARG1]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @parallel(%n: index, %x: f32) -> f32 {
  %0 = affine.parallel (%i, %j) = (max(0, %n), 1) to (9, min(symbol(%n), 4)) step (2, 1) reduce ("mulf") -> f32 {
    affine.yield %x : f32
  }
  return %0 : f32
}

// CHECK-LABEL:   func.func @accesses(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?x8xf32>, %[[ARG1:[^ ,:]+]]: memref<1xi32>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG3:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:        %[[V0:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG3]] + symbol(%[[ARG2]]), %[[ARG3]] floordiv 2] : memref<?x8xf32>
// CHECK-NEXT:        affine.store %[[V0]], %[[ARG0]][%[[ARG3]] * 3, 7] : memref<?x8xf32>
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = affine.vector_load %[[ARG0]][%[[ARG3]], 0] : memref<?x8xf32>, vector<4xf32>
// CHECK-NEXT:        affine.vector_store %[[V1]], %[[ARG0]][%[[ARG3]], 4] : memref<?x8xf32>, vector<4xf32>
// CHECK-NEXT:        affine.prefetch %[[ARG0]][%[[ARG3]] + 1, 0], read, locality<2>, data : memref<?x8xf32>
// CHECK-NEXT:        affine.dma_start %[[ARG0]][%[[ARG3]], 0], %[[ARG0]][%[[ARG3]] + 4, 0], %[[ARG1]][0], %[[ARG2]], %[[ARG2]], %[[ARG2]] : memref<?x8xf32>, memref<?x8xf32>, memref<1xi32>
// CHECK-NEXT:        affine.dma_wait %[[ARG1]][0], %[[ARG2]] : memref<1xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @accesses(%m: memref<?x8xf32>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to 4 {
    %x = affine.load %m[%i + symbol(%n), %i floordiv 2] : memref<?x8xf32>
    affine.store %x, %m[%i * 3, 7] : memref<?x8xf32>
    %v = affine.vector_load %m[%i, 0] : memref<?x8xf32>, vector<4xf32>
    affine.vector_store %v, %m[%i, 4] : memref<?x8xf32>, vector<4xf32>
    affine.prefetch %m[%i + 1, 0], read, locality<2>, data : memref<?x8xf32>
    affine.dma_start %m[%i, 0], %m[%i + 4, 0], %tag[0], %n, %n, %n : memref<?x8xf32>, memref<?x8xf32>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}

// Pure functions of symbols are symbols, and so are sizes that are fixed outside the loop.
// CHECK-LABEL:   func.func @symbols_inside_a_loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      affine.for %[[ARG2:[^ ,:]+]] = 0 to 4 {
// CHECK-NEXT:        %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:        %[[V0:[^ ,:]+]] = arith.addi %[[ARG1]], %[[ARG1]] : index
// CHECK-NEXT:        %[[ALLOC:[^ ,:]+]] = memref.alloc(%[[V0]]) : memref<?xf32>
// CHECK-NEXT:        %[[DIM:[^ ,:]+]] = memref.dim %[[ALLOC]], %[[C0]] : memref<?xf32>
// CHECK-NEXT:        affine.for %[[ARG3:[^ ,:]+]] = %[[V0]] to %[[DIM]] {
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @symbols_inside_a_loop(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %twice = arith.addi %n, %n : index
    %buffer = memref.alloc(%twice) : memref<?xf32>
    %size = memref.dim %buffer, %c0 : memref<?xf32>
    affine.for %j = %twice to %size {
    }
  }
  return
}
