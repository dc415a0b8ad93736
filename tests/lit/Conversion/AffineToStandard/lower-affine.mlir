// RUN: pyopt %s --lower-affine | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @divisions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.cmpi slt, %[[V0]], %[[C0]] : index
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.addi %[[V0]], %[[ARG1]] : index
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.select %[[V1]], %[[V2]], %[[V0]] : index
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = arith.cmpi slt, %[[ARG0]], %[[C0_0]] : index
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = arith.subi %[[C_1]], %[[ARG0]] : index
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = arith.select %[[V4]], %[[V5]], %[[ARG0]] : index
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = arith.divsi %[[V6]], %[[C3]] : index
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = arith.subi %[[C_1]], %[[V7]] : index
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = arith.select %[[V4]], %[[V8]], %[[V7]] : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = arith.muli %[[ARG0]], %[[C2]] overflow<nsw> : index
// CHECK-NEXT:      %[[C5:[^ ,:]+]] = arith.constant 5 : index
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = arith.cmpi sle, %[[V10]], %[[C0_1]] : index
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = arith.subi %[[C0_1]], %[[V10]] : index
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = arith.subi %[[V10]], %[[C1]] : index
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = arith.select %[[V11]], %[[V12]], %[[V13]] : index
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = arith.divsi %[[V14]], %[[C5]] : index
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = arith.subi %[[C0_1]], %[[V15]] : index
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = arith.addi %[[V15]], %[[C1]] : index
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = arith.select %[[V11]], %[[V16]], %[[V17]] : index
// CHECK-NEXT:      return %[[V3]], %[[V9]], %[[V18]] : index, index, index
// CHECK-NEXT:    }
func.func @divisions(%a: index, %b: index) -> (index, index, index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%a)[%b]
  %1 = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%a)
  %2 = affine.apply affine_map<(d0) -> ((d0 * 2) ceildiv 5)>(%a)
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL:   func.func @tiles(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[ARG1]] step %[[C4]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (f32) {
// CHECK-NEXT:        %[[C4_0:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[ARG3]], %[[C4_0]] : index
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = arith.minsi %[[V1]], %[[ARG1]] : index
// CHECK-NEXT:        %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:        scf.for %[[ARG5:[^ ,:]+]] = %[[ARG3]] to %[[V2]] step %[[C1]] {
// CHECK-NEXT:          %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:          %[[C_1:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:          %[[V4:[^ ,:]+]] = arith.addi %[[ARG5]], %[[C_1]] : index
// CHECK-NEXT:          %[[V5:[^ ,:]+]] = arith.cmpi sge, %[[V4]], %[[C0_1]] : index
// CHECK-NEXT:          %[[C_1_2:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:          %[[V6:[^ ,:]+]] = arith.muli %[[ARG5]], %[[C_1_2]] overflow<nsw> : index
// CHECK-NEXT:          %[[V7:[^ ,:]+]] = arith.addi %[[V6]], %[[ARG1]] : index
// CHECK-NEXT:          %[[V8:[^ ,:]+]] = arith.cmpi eq, %[[V7]], %[[C0_1]] : index
// CHECK-NEXT:          %[[V9:[^ ,:]+]] = arith.andi %[[V5]], %[[V8]] : i1
// CHECK-NEXT:          scf.if %[[V9]] {
// CHECK-NEXT:            %[[C_1_3:[^ ,:]+]] = arith.constant -1 : index
// CHECK-NEXT:            %[[V10:[^ ,:]+]] = arith.addi %[[ARG5]], %[[C_1_3]] : index
// CHECK-NEXT:            memref.store %[[ARG4]], %[[ARG0]][%[[V10]]] : memref<?xf32>
// CHECK-NEXT:          }
// CHECK-NEXT:        }
// CHECK-NEXT:        %[[V3:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG3]]] : memref<?xf32>
// CHECK-NEXT:        scf.yield %[[V3]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @tiles(%m: memref<?xf32>, %n: index, %x: f32) -> f32 {
  %sum = affine.for %i = 0 to %n step 4 iter_args(%acc = %x) -> f32 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to min affine_map<(d0)[s0] -> (d0 + 4, s0)>(%i)[%n] {
      affine.if affine_set<(d0)[s0] : (d0 >= 1, s0 - d0 == 0)>(%j)[%n] {
        affine.store %acc, %m[%j - 1] : memref<?xf32>
      }
    }
    %y = affine.load %m[%i] : memref<?xf32>
    affine.yield %y : f32
  }
  return %sum : f32
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<8xf32>, %[[ARG1:[^ ,:]+]]: i8) -> (f32, i8) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C8:[^ ,:]+]] = arith.constant 8 : index
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:      %[[C_1_I8:[^ ,:]+]] = arith.constant -1 : i8
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.parallel (%[[ARG2:[^ ,:]+]]) = (%[[C0]]) to (%[[C8]]) step (%[[C2]]) init (%[[CST]], %[[C_1_I8]]) -> (f32, i8) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = memref.load %[[ARG0]][%[[ARG2]]] : memref<8xf32>
// CHECK-NEXT:        scf.reduce(%[[V1]], %[[ARG1]] : f32, i8) {
// CHECK-NEXT:        ^bb0(%[[ARG3:[^ ,:]+]]: f32, %[[ARG4:[^ ,:]+]]: f32):
// CHECK-NEXT:          %[[V2:[^ ,:]+]] = arith.minimumf %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:          scf.reduce.return %[[V2]] : f32
// CHECK-NEXT:        }, {
// CHECK-NEXT:        ^bb0(%[[ARG3]]: i8, %[[ARG4]]: i8):
// CHECK-NEXT:          %[[V2:[^ ,:]+]] = arith.andi %[[ARG3]], %[[ARG4]] : i8
// CHECK-NEXT:          scf.reduce.return %[[V2]] : i8
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]]#0, %[[V0]]#1 : f32, i8
// CHECK-NEXT:    }
func.func @reductions(%m: memref<8xf32>, %k: i8) -> (f32, i8) {
  %0:2 = affine.parallel (%i) = (0) to (8) step (2) reduce ("minimumf", "andi") -> (f32, i8) {
    %x = affine.load %m[%i] : memref<8xf32>
    affine.yield %x, %k : f32, i8
  }
  return %0#0, %0#1 : f32, i8
}

// CHECK-LABEL:   func.func @no_loops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<f32>, %[[ARG1:[^ ,:]+]]: f32) {
// CHECK-NEXT:      memref.store %[[ARG1]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @no_loops(%m: memref<f32>, %x: f32) {
  affine.parallel () = () to () {
    affine.store %x, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL:   func.func @mixed_bases(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[C6:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[C6_0:[^ ,:]+]] = arith.constant 6 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG1]], %[[C6_0]] overflow<nsw, nuw> : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.floordivsi %[[ARG0]], %[[V0]] : index
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[V0]] : index
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.cmpi slt, %[[V2]], %[[C0]] : index
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = arith.addi %[[V2]], %[[V0]] overflow<nsw> : index
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = arith.select %[[V3]], %[[V4]], %[[V2]] : index
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = arith.divsi %[[V5]], %[[C6]] : index
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[C6]] : index
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = arith.cmpi slt, %[[V7]], %[[C0]] : index
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = arith.addi %[[V7]], %[[C6]] overflow<nsw> : index
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = arith.select %[[V8]], %[[V9]], %[[V7]] : index
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C4_1:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = arith.muli %[[ARG1]], %[[C4_1]] overflow<nsw> : index
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = arith.muli %[[V10]], %[[V11]] overflow<nsw> : index
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = arith.muli %[[V6]], %[[C4]] overflow<nsw> : index
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = arith.addi %[[V12]], %[[V13]] overflow<nsw> : index
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = arith.addi %[[V14]], %[[V1]] overflow<nsw> : index
// CHECK-NEXT:      return %[[V15]] : index
// CHECK-NEXT:    }
func.func @mixed_bases(%a: index, %n: index) -> index {
  %0:3 = affine.delinearize_index %a into (%n, 6) : index, index, index
  %1 = affine.linearize_index [%0#2, %0#1, %0#0] by (6, %n, 4) : index
  return %1 : index
}

// CHECK-LABEL:   func.func @transfers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<8xf32>, %[[ARG1:[^ ,:]+]]: memref<1xi32>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      memref.prefetch %[[ARG0]][%[[ARG2]]], write, locality<0>, data : memref<8xf32>
// CHECK-NEXT:      %[[C4:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.dma_start %[[ARG0]][%[[ARG2]]], %[[ARG0]][%[[C4]]], %[[ARG2]], %[[ARG1]][%[[C0]]] : memref<8xf32>, memref<8xf32>, memref<1xi32>
// CHECK-NEXT:      %[[C0_0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      memref.dma_wait %[[ARG1]][%[[C0_0]]], %[[ARG2]] : memref<1xi32>
// CHECK-NEXT:      %[[C0_1:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.load %[[ARG0]][%[[C0_1]]] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:      %[[C4_2:[^ ,:]+]] = arith.constant 4 : index
// CHECK-NEXT:      vector.store %[[V0]], %[[ARG0]][%[[C4_2]]] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @transfers(%m: memref<8xf32>, %tag: memref<1xi32>, %n: index) {
  affine.prefetch %m[%n], write, locality<0>, data : memref<8xf32>
  affine.dma_start %m[%n], %m[4], %tag[0], %n : memref<8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  %v = affine.vector_load %m[0] : memref<8xf32>, vector<4xf32>
  affine.vector_store %v, %m[4] : memref<8xf32>, vector<4xf32>
  return
}
