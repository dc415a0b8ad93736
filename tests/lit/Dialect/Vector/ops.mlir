// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (d0, d1)>
// CHECK-NEXT:  #[[$MAP1:[^ ,:]+]] = affine_map<(d0, d1) -> (d1)>
// CHECK-NEXT:  #[[$MAP2:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  #[[$MAP3:[^ ,:]+]] = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @shapes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: vector<4xf32>, %[[ARG2:[^ ,:]+]]: vector<2x4xf32>, %[[ARG3:[^ ,:]+]]: vector<f32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.broadcast %[[ARG1]] : vector<4xf32> to vector<[2]x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.shape_cast %[[ARG2]] : vector<2x4xf32> to vector<8xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.bitcast %[[ARG2]] : vector<2x4xf32> to vector<2x16xi8>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = vector.transpose %[[ARG2]], [1, 0] : vector<2x4xf32> to vector<4x2xf32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = vector.shuffle %[[ARG2]], %[[ARG2]] [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = vector.interleave %[[ARG3]], %[[ARG3]] : vector<f32> -> vector<2xf32>
// CHECK-NEXT:      %[[RES1:[^ ,:]+]], %[[RES2:[^ ,:]+]] = vector.deinterleave %[[ARG2]] : vector<2x4xf32> -> vector<2x2xf32>
// CHECK-NEXT:      %[[V6:[^ ,:]+]]:4 = vector.to_elements %[[ARG1]] : vector<4xf32>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = vector.from_elements %[[V6]]#3, %[[ARG0]] : vector<1x2xf32>
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = vector.fma %[[ARG1]], %[[ARG1]], %[[ARG1]] : vector<4xf32>
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = vector.step : vector<[4]xindex>
// CHECK-NEXT:      %[[VSCALE:[^ ,:]+]] = vector.vscale
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @shapes(%s: f32, %v: vector<4xf32>, %m: vector<2x4xf32>, %z: vector<f32>) {
  %0 = vector.broadcast %v : vector<4xf32> to vector<[2]x4xf32>
  %1 = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %2 = vector.bitcast %m : vector<2x4xf32> to vector<2x16xi8>
  %3 = vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %4 = vector.shuffle %m, %m [3, -1, 0] : vector<2x4xf32>, vector<2x4xf32>
  %5 = vector.interleave %z, %z : vector<f32> -> vector<2xf32>
  %6:2 = vector.deinterleave %m : vector<2x4xf32> -> vector<2x2xf32>
  %7:4 = vector.to_elements %v : vector<4xf32>
  %8 = vector.from_elements %7#3, %s : vector<1x2xf32>
  %9 = vector.fma %v, %v, %v : vector<4xf32>
  %10 = vector.step : vector<[4]xindex>
  %11 = vector.vscale
  return
}

// CHECK-LABEL:   func.func @parts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: vector<4xf32>, %[[ARG2:[^ ,:]+]]: vector<3x4xf32>, %[[ARG3:[^ ,:]+]]: vector<[8]xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.extract %[[ARG2]][%[[ARG0]], 2] : f32 from vector<3x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.insert %[[ARG1]], %[[ARG2]] [-1] : vector<4xf32> into vector<3x4xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.extract_strided_slice %[[ARG2]] {offsets = [1], sizes = [2], strides = [1]} : vector<3x4xf32> to vector<2x4xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = vector.insert_strided_slice %[[ARG1]], %[[ARG2]] {offsets = [2, 0], strides = [1]} : vector<4xf32> into vector<3x4xf32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = vector.scalable.extract %[[ARG3]][4] : vector<4xf32> from vector<[8]xf32>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = vector.scalable.insert %[[ARG1]], %[[ARG3]][0] : vector<4xf32> into vector<[8]xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parts(%i: index, %v: vector<4xf32>, %m: vector<3x4xf32>, %w: vector<[8]xf32>) {
  %0 = vector.extract %m[%i, 2] : f32 from vector<3x4xf32>
  %1 = vector.insert %v, %m[-1] : vector<4xf32> into vector<3x4xf32>
  %2 = vector.extract_strided_slice %m {offsets = [1], sizes = [2], strides = [1]} : vector<3x4xf32> to vector<2x4xf32>
  %3 = vector.insert_strided_slice %v, %m {offsets = [2, 0], strides = [1]} : vector<4xf32> into vector<3x4xf32>
  %4 = vector.scalable.extract %w[4] : vector<4xf32> from vector<[8]xf32>
  %5 = vector.scalable.insert %v, %w[0] : vector<4xf32> into vector<[8]xf32>
  return
}

#matvec = {
  indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
  iterator_types = ["parallel", "reduction"]
}

// CHECK-LABEL:   func.func @reductions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: vector<3xf32>, %[[ARG2:[^ ,:]+]]: vector<4xf32>, %[[ARG3:[^ ,:]+]]: vector<3x4xf32>, %[[ARG4:[^ ,:]+]]: vector<3x4xi1>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.reduction <maxnumf>, %[[ARG2]], %[[ARG0]] fastmath<nnan> : vector<4xf32> into f32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.multi_reduction <mul>, %[[ARG3]], %[[ARG1]] [1] : vector<3x4xf32> to vector<3xf32>
// CHECK-NEXT:      %[[DEST:[^ ,:]+]], %[[ACCUMULATED_VALUE:[^ ,:]+]] = vector.scan <add>, %[[ARG3]], %[[ARG2]] {inclusive = true, reduction_dim = 0 : i64} : vector<3x4xf32>, vector<4xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.outerproduct %[[ARG1]], %[[ARG2]], %[[ARG3]] {kind = #vector.kind<add>} : vector<3xf32>, vector<4xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = vector.outerproduct %[[ARG1]], %[[ARG0]] : vector<3xf32>, f32
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = vector.mask %[[ARG4]] { vector.contract {indexing_maps = [#[[$MAP]], #[[$MAP1]], #[[$MAP2]]], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %[[ARG3]], %[[ARG2]], %[[ARG1]] : vector<3x4xf32>, vector<4xf32> into vector<3xf32> } : vector<3x4xi1> -> vector<3xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @reductions(%s: f32, %a: vector<3xf32>, %v: vector<4xf32>, %m: vector<3x4xf32>, %mask: vector<3x4xi1>) {
  %0 = vector.reduction <maxnumf>, %v, %s fastmath<nnan> : vector<4xf32> into f32
  %1 = vector.multi_reduction <mul>, %m, %a [1] : vector<3x4xf32> to vector<3xf32>
  %2:2 = vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 0} : vector<3x4xf32>, vector<4xf32>
  %3 = vector.outerproduct %a, %v, %m : vector<3xf32>, vector<4xf32>
  %4 = vector.outerproduct %a, %s : vector<3xf32>, f32
  %5 = vector.mask %mask { vector.contract #matvec %m, %v, %a : vector<3x4xf32>, vector<4xf32> into vector<3xf32> } : vector<3x4xi1> -> vector<3xf32>
  return
}

// CHECK-LABEL:   func.func @memory(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: memref<8x8xf32>, %[[ARG2:[^ ,:]+]]: vector<4xf32>, %[[ARG3:[^ ,:]+]]: vector<4xi32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.create_mask %[[ARG0]] : vector<4xi1>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.constant_mask [2] : vector<4xi1>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.load %[[ARG1]][%[[ARG0]], %[[ARG0]]] {alignment = 16 : i64, nontemporal = true} : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:      vector.store %[[V2]], %[[ARG1]][%[[ARG0]], %[[ARG0]]] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = vector.maskedload %[[ARG1]][%[[ARG0]], %[[ARG0]]], %[[V0]], %[[ARG2]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:      vector.maskedstore %[[ARG1]][%[[ARG0]], %[[ARG0]]], %[[V1]], %[[V3]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = vector.expandload %[[ARG1]][%[[ARG0]], %[[ARG0]]], %[[V0]], %[[ARG2]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:      vector.compressstore %[[ARG1]][%[[ARG0]], %[[ARG0]]], %[[V0]], %[[V4]] : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = vector.gather %[[ARG1]][%[[ARG0]], %[[ARG0]]] [%[[ARG3]]], %[[V0]], %[[ARG2]] : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
// CHECK-NEXT:      vector.scatter %[[ARG1]][%[[ARG0]], %[[ARG0]]] [%[[ARG3]]], %[[V0]], %[[V5]] : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = vector.type_cast %[[ARG1]] : memref<8x8xf32> to memref<vector<8x8xf32>>
// CHECK-NEXT:      vector.print %[[V5]] : vector<4xf32> punctuation <comma>
// CHECK-NEXT:      vector.print str "done"
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @memory(%i: index, %b: memref<8x8xf32>, %v: vector<4xf32>, %at: vector<4xi32>) {
  %mask = vector.create_mask %i : vector<4xi1>
  %half = vector.constant_mask [2] : vector<4xi1>
  %0 = vector.load %b[%i, %i] {alignment = 16, nontemporal = true} : memref<8x8xf32>, vector<4xf32>
  vector.store %0, %b[%i, %i] : memref<8x8xf32>, vector<4xf32>
  %1 = vector.maskedload %b[%i, %i], %mask, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i, %i], %half, %1 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %2 = vector.expandload %b[%i, %i], %mask, %v : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %b[%i, %i], %mask, %2 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %b[%i, %i] [%at], %mask, %v : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %b[%i, %i] [%at], %mask, %3 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %4 = vector.type_cast %b : memref<8x8xf32> to memref<vector<8x8xf32>>
  vector.print %3 : vector<4xf32> punctuation <comma>
  vector.print str "done"
  return
}

// CHECK-LABEL:   func.func @transfers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: memref<?x?xf32>, %[[ARG3:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG4:[^ ,:]+]]: vector<4x2xi1>, %[[ARG5:[^ ,:]+]]: vector<4xi1>, %[[ARG6:[^ ,:]+]]: vector<4xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.transfer_read %[[ARG2]][%[[ARG0]], %[[ARG0]]], %[[ARG1]], %[[ARG4]] {in_bounds = [true, false], permutation_map = #[[$MAP3]]} : memref<?x?xf32>, vector<2x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.transfer_write %[[V0]], %[[ARG3]][%[[ARG0]], %[[ARG0]]] : vector<2x4xf32>, tensor<?x?xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.mask %[[ARG5]], %[[ARG6]] { vector.transfer_read %[[ARG3]][%[[ARG0]], %[[ARG0]]], %[[ARG1]] : tensor<?x?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
// CHECK-NEXT:      vector.mask %[[ARG5]] { vector.transfer_write %[[V2]], %[[ARG2]][%[[ARG0]], %[[ARG0]]] : vector<4xf32>, memref<?x?xf32> } : vector<4xi1>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @transfers(%i: index, %pad: f32, %b: memref<?x?xf32>, %t: tensor<?x?xf32>, %mask: vector<4x2xi1>, %row: vector<4xi1>, %v: vector<4xf32>) {
  %0 = vector.transfer_read %b[%i, %i], %pad, %mask {permutation_map = affine_map<(i, j) -> (j, i)>, in_bounds = [true, false]} : memref<?x?xf32>, vector<2x4xf32>
  %1 = vector.transfer_write %0, %t[%i, %i] {in_bounds = [false, false]} : vector<2x4xf32>, tensor<?x?xf32>
  %2 = vector.mask %row, %v { vector.transfer_read %t[%i, %i], %pad : tensor<?x?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %row { vector.transfer_write %2, %b[%i, %i] : vector<4xf32>, memref<?x?xf32> } : vector<4xi1>
  return
}
