// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       #[[$MAP:[^ ,:]+]] = affine_map<(d0, d1) -> (d0)>
// CHECK-NEXT:  module {
// CHECK-LABEL:   func.func @extract_looks_past_other_rows(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<3x2xf32>, %[[ARG1:[^ ,:]+]]: vector<2xf32>, %[[ARG2:[^ ,:]+]]: vector<2xf32>) -> (f32, vector<2xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.extract %[[ARG1]][1] : f32 from vector<2xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.extract %[[ARG0]][2] : vector<2xf32> from vector<3x2xf32>
// CHECK-NEXT:      return %[[V0]], %[[V1]] : f32, vector<2xf32>
// CHECK-NEXT:    }
func.func @extract_looks_past_other_rows(%m: vector<3x2xf32>, %a: vector<2xf32>, %b: vector<2xf32>) -> (f32, vector<2xf32>) {
  %c1 = arith.constant 1 : index
  %0 = vector.insert %a, %m[0] : vector<2xf32> into vector<3x2xf32>
  %1 = vector.insert %b, %0[1] : vector<2xf32> into vector<3x2xf32>
  %2 = vector.extract %1[0, %c1] : f32 from vector<3x2xf32>
  %3 = vector.extract %1[2] : vector<2xf32> from vector<3x2xf32>
  return %2, %3 : f32, vector<2xf32>
}

// CHECK-LABEL:   func.func @poison_position(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<4xf32>) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = ub.poison : f32
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @poison_position(%v: vector<4xf32>) -> f32 {
  %0 = vector.extract %v[-1] : f32 from vector<4xf32>
  return %0 : f32
}

// CHECK-LABEL:   func.func @constants(
// CHECK-SAME:      ) -> (vector<2xi32>, vector<[4]xf32>, vector<2xi16>) {
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant dense<[3, 6]> : vector<2xi32>
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<5.000000e-01> : vector<[4]xf32>
// CHECK-NEXT:      %[[CST_1:[^ ,:]+]] = arith.constant dense<257> : vector<2xi16>
// CHECK-NEXT:      return %[[CST]], %[[CST_0]], %[[CST_1]] : vector<2xi32>, vector<[4]xf32>, vector<2xi16>
// CHECK-NEXT:    }
func.func @constants() -> (vector<2xi32>, vector<[4]xf32>, vector<2xi16>) {
  %m = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %0 = vector.extract_strided_slice %m {offsets = [0, 2], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi32> to vector<2x1xi32>
  %1 = vector.shape_cast %0 : vector<2x1xi32> to vector<2xi32>
  %half = arith.constant 0.5 : f32
  %2 = vector.broadcast %half : f32 to vector<[4]xf32>
  %bytes = arith.constant dense<1> : vector<4xi8>
  %3 = vector.bitcast %bytes : vector<4xi8> to vector<2xi16>
  return %1, %2, %3 : vector<2xi32>, vector<[4]xf32>, vector<2xi16>
}

// CHECK-LABEL:   func.func @masks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (vector<4x3xi1>, vector<3xi1>, vector<[4]xi1>) {
// CHECK-NEXT:      %[[C9:[^ ,:]+]] = arith.constant 9 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.constant_mask [2, 3] : vector<4x3xi1>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.create_mask %[[ARG0]] : vector<3xi1>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.create_mask %[[C9]] : vector<[4]xi1>
// CHECK-NEXT:      return %[[V0]], %[[V1]], %[[V2]] : vector<4x3xi1>, vector<3xi1>, vector<[4]xi1>
// CHECK-NEXT:    }
func.func @masks(%n: index) -> (vector<4x3xi1>, vector<3xi1>, vector<[4]xi1>) {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %0 = vector.create_mask %c2, %c9 : vector<4x3xi1>
  %1 = vector.create_mask %c2, %n : vector<4x3xi1>
  %2 = vector.extract %1[1] : vector<3xi1> from vector<4x3xi1>
  %scalable = vector.create_mask %c9 : vector<[4]xi1>
  return %0, %2, %scalable : vector<4x3xi1>, vector<3xi1>, vector<[4]xi1>
}

// CHECK-LABEL:   func.func @uniform_masks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: vector<4xf32>) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.load %[[ARG0]][%[[ARG1]]] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.reduction <add>, %[[V0]] : vector<4xf32> into f32
// CHECK-NEXT:      return %[[V1]] : f32
// CHECK-NEXT:    }
func.func @uniform_masks(%b: memref<?xf32>, %i: index, %v: vector<4xf32>) -> f32 {
  %all = vector.constant_mask [4] : vector<4xi1>
  %none = vector.constant_mask [0] : vector<4xi1>
  %0 = vector.maskedload %b[%i], %all, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i], %none, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  %1 = vector.mask %all { vector.reduction <add>, %0 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %1 : f32
}

// CHECK-LABEL:   func.func @read_after_write(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x4xf32>, %[[ARG1:[^ ,:]+]]: vector<4xf32>, %[[ARG2:[^ ,:]+]]: vector<4xf32>, %[[ARG3:[^ ,:]+]]: f32) -> vector<4xf32> {
// CHECK-NEXT:      return %[[ARG1]] : vector<4xf32>
// CHECK-NEXT:    }
func.func @read_after_write(%t: tensor<4x4xf32>, %a: vector<4xf32>, %b: vector<4xf32>, %pad: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] : vector<4xf32>, tensor<4x4xf32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] : vector<4xf32>, tensor<4x4xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %pad : tensor<4x4xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// These writes are columns, so the second overlaps the first though it starts a row lower.
// CHECK-LABEL:   func.func @overlapping_columns(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8x4xf32>, %[[ARG1:[^ ,:]+]]: vector<4xf32>, %[[ARG2:[^ ,:]+]]: vector<4xf32>, %[[ARG3:[^ ,:]+]]: f32) -> vector<4xf32> {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]], %[[C0]]] {in_bounds = [true], permutation_map = #[[$MAP]]} : vector<4xf32>, tensor<8x4xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.transfer_write %[[ARG2]], %[[V0]][%[[C1]], %[[C0]]] {in_bounds = [true], permutation_map = #[[$MAP]]} : vector<4xf32>, tensor<8x4xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = vector.transfer_read %[[V1]][%[[C0]], %[[C0]]], %[[ARG3]] {in_bounds = [true], permutation_map = #[[$MAP]]} : tensor<8x4xf32>, vector<4xf32>
// CHECK-NEXT:      return %[[V2]] : vector<4xf32>
// CHECK-NEXT:    }
func.func @overlapping_columns(%t: tensor<8x4xf32>, %a: vector<4xf32>, %b: vector<4xf32>, %pad: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %a, %t[%c0, %c0] {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<8x4xf32>
  %1 = vector.transfer_write %b, %0[%c1, %c0] {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, tensor<8x4xf32>
  %2 = vector.transfer_read %1[%c0, %c0], %pad {permutation_map = affine_map<(i, j) -> (i)>} : tensor<8x4xf32>, vector<4xf32>
  return %2 : vector<4xf32>
}

// A lane that is masked off keeps the accumulator. mlir-opt gives it the source's element.
// CHECK-LABEL:   func.func @masked_unit_reduction(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<2x1xf32>, %[[ARG1:[^ ,:]+]]: vector<2xf32>, %[[ARG2:[^ ,:]+]]: vector<2x1xi1>) -> vector<2xf32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = vector.shape_cast %[[ARG2]] : vector<2x1xi1> to vector<2xi1>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = vector.shape_cast %[[ARG0]] : vector<2x1xf32> to vector<2xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.addf %[[ARG1]], %[[V1]] : vector<2xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.select %[[V0]], %[[V2]], %[[ARG1]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:      return %[[V3]] : vector<2xf32>
// CHECK-NEXT:    }
func.func @masked_unit_reduction(%v: vector<2x1xf32>, %acc: vector<2xf32>, %mask: vector<2x1xi1>) -> vector<2xf32> {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [1] : vector<2x1xf32> to vector<2xf32> } : vector<2x1xi1> -> vector<2xf32>
  return %0 : vector<2xf32>
}

// The accumulator counts even where no dimension is reduced. mlir-opt drops it.
// CHECK-LABEL:   func.func @nothing_reduced(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<2xi32>, %[[ARG1:[^ ,:]+]]: vector<2xi32>) -> vector<2xi32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG1]], %[[ARG0]] : vector<2xi32>
// CHECK-NEXT:      return %[[V0]] : vector<2xi32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @nothing_reduced(%v: vector<2xi32>, %acc: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <mul>, %v, %acc [] : vector<2xi32> to vector<2xi32>
  return %0 : vector<2xi32>
}
