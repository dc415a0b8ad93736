// RUN: pyopt %s --pass-pipeline='builtin.module(func.func(convert-arith-to-llvm))' | FileCheck %s
// RUN: pyopt %s --convert-to-llvm=filter-dialects=arith | FileCheck %s
// RUN: pyopt %s --convert-to-llvm='filter-dialects=arith allow-pattern-rollback=false' -o /dev/null

// CHECK:       module {
// CHECK-LABEL:   func.func @integers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i16, %[[ARG1:[^ ,:]+]]: i16) -> i16 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.add %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i16
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.sdiv exact %[[V0]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.urem %[[V1]], %[[ARG0]] : i16
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.shl %[[V2]], %[[ARG1]] overflow<nuw> : i16
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.intr.umax(%[[V3]], %[[ARG0]]) : (i16, i16) -> i16
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.icmp "sle" %[[V4]], %[[ARG1]] : i16
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.select %[[V5]], %[[V4]], %[[V1]] : i1, i16
// CHECK-NEXT:      return %[[V6]] : i16
// CHECK-NEXT:    }
func.func @integers(%a: i16, %b: i16) -> i16 {
  %0 = arith.addi %a, %b overflow<nsw, nuw> : i16
  %1 = arith.divsi %0, %b exact : i16
  %2 = arith.remui %1, %a : i16
  %3 = arith.shli %2, %b overflow<nuw> : i16
  %4 = arith.maxui %3, %a : i16
  %5 = arith.cmpi sle, %4, %b : i16
  %6 = arith.select %5, %4, %1 : i16
  return %6 : i16
}

// CHECK-LABEL:   func.func @floats(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f64, %[[ARG1:[^ ,:]+]]: f64) -> (i1, f16, i8) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.fmul %[[ARG0]], %[[ARG1]] {fastmathFlags = #llvm.fastmath<ninf, reassoc>} : f64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.intr.minnum(%[[V0]], %[[ARG1]]) {fastmathFlags = #llvm.fastmath<fast>} : (f64, f64) -> f64
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.fneg %[[V1]] : f64
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.fcmp "ule" %[[V2]], %[[ARG0]] {fastmathFlags = #llvm.fastmath<nnan>} : f64
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.intr.experimental.constrained.fptrunc %[[V2]] towardzero ignore : f64 to f16
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.fptoui %[[V2]] : f64 to i8
// CHECK-NEXT:      return %[[V3]], %[[V4]], %[[V5]] : i1, f16, i8
// CHECK-NEXT:    }
func.func @floats(%x: f64, %y: f64) -> (i1, f16, i8) {
  %0 = arith.mulf %x, %y fastmath<reassoc,ninf> : f64
  %1 = arith.minnumf %0, %y fastmath<fast> : f64
  %2 = arith.negf %1 : f64
  %3 = arith.cmpf ule, %2, %x fastmath<nnan> : f64
  %4 = arith.truncf %2 toward_zero : f64 to f16
  %5 = arith.fptoui %2 : f64 to i8
  return %3, %4, %5 : i1, f16, i8
}

// CHECK-LABEL:   func.func @index_casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i64) -> (i8, index, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG2]] : i64 to index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.trunc %[[V1]] : i64 to i8
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.sext %[[ARG1]] : i8 to i64
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V3]] : i64 to index
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.zext %[[ARG1]] : i8 to i64
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V5]] : i64 to index
// CHECK-NEXT:      return %[[V2]], %[[V4]], %[[V6]], %[[V0]] : i8, index, index, index
// CHECK-NEXT:    }
func.func @index_casts(%n: index, %b: i8, %w: i64) -> (i8, index, index, index) {
  %0 = arith.index_cast %n : index to i8
  %1 = arith.index_cast %b : i8 to index
  %2 = arith.index_castui %b : i8 to index
  %3 = arith.index_cast %w : i64 to index
  return %0, %1, %2, %3 : i8, index, index, index
}

// CHECK-LABEL:   func.func @extended(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: vector<2xi8>) -> (i1, vector<2xi8>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = "llvm.intr.uadd.with.overflow"(%[[ARG0]], %[[ARG0]]) : (i8, i8) -> !llvm.struct<(i8, i1)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.extractvalue %[[V0]][0] : !llvm.struct<(i8, i1)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.extractvalue %[[V0]][1] : !llvm.struct<(i8, i1)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.sext %[[ARG1]] : vector<2xi8> to vector<2xi16>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.sext %[[ARG1]] : vector<2xi8> to vector<2xi16>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mul %[[V3]], %[[V4]] : vector<2xi16>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.trunc %[[V5]] : vector<2xi16> to vector<2xi8>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.mlir.constant(dense<8> : vector<2xi16>) : vector<2xi16>
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.lshr %[[V5]], %[[V7]] : vector<2xi16>
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.trunc %[[V8]] : vector<2xi16> to vector<2xi8>
// CHECK-NEXT:      return %[[V2]], %[[V9]] : i1, vector<2xi8>
// CHECK-NEXT:    }
func.func @extended(%a: i8, %v: vector<2xi8>) -> (i1, vector<2xi8>) {
  %sum, %carry = arith.addui_extended %a, %a : i8, i1
  %low, %high = arith.mulsi_extended %v, %v : vector<2xi8>
  return %carry, %high : i1, vector<2xi8>
}

// CHECK-LABEL:   func.func @rounded_division(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i8) : i8
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.icmp "eq" %[[ARG0]], %[[V0]] : i8
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(1 : i8) : i8
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.sub %[[ARG0]], %[[V2]] : i8
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.udiv %[[V3]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.add %[[V4]], %[[V2]] : i8
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.select %[[V1]], %[[V0]], %[[V5]] : i1, i8
// CHECK-NEXT:      return %[[V6]] : i8
// CHECK-NEXT:    }
func.func @rounded_division(%a: i8, %b: i8) -> i8 {
  %0 = arith.ceildivui %a, %b : i8
  return %0 : i8
}

// CHECK-LABEL:   func.func @row_by_row(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<2x3xi8>) -> vector<2x3xi32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : vector<2x3xi8> to !llvm.array<2 x vector<3xi8>>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.poison : !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.extractvalue %[[V0]][0] : !llvm.array<2 x vector<3xi8>>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.sext %[[V2]] : vector<3xi8> to vector<3xi32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[V3]], %[[V1]][0] : !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.extractvalue %[[V0]][1] : !llvm.array<2 x vector<3xi8>>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.sext %[[V5]] : vector<3xi8> to vector<3xi32>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.insertvalue %[[V6]], %[[V4]][1] : !llvm.array<2 x vector<3xi32>>
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V7]] : !llvm.array<2 x vector<3xi32>> to vector<2x3xi32>
// CHECK-NEXT:      return %[[V8]] : vector<2x3xi32>
// CHECK-NEXT:    }
func.func @row_by_row(%v: vector<2x3xi8>) -> vector<2x3xi32> {
  %0 = arith.extsi %v : vector<2x3xi8> to vector<2x3xi32>
  return %0 : vector<2x3xi32>
}

// An op is folded before it is lowered. A fold sees the original operands, so only the first does.
// CHECK-LABEL:   func.func @folds_first(
// CHECK-SAME:      ) -> i32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(2 : i32) : i32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(4 : i32) : i32
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mul %[[V1]], %[[V1]] : i32
// CHECK-NEXT:      return %[[V2]] : i32
// CHECK-NEXT:    }
func.func @folds_first() -> i32 {
  %two = arith.constant 2 : i32
  %0 = arith.muli %two, %two : i32
  %1 = arith.muli %0, %0 : i32
  return %1 : i32
}

// CHECK-LABEL:   func.func @beyond_llvm(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: f8E5M2) -> (tensor<2xi8>, f8E5M2, i8) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : f8E5M2 to i8
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG0]] : tensor<2xi8>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.addf %[[ARG1]], %[[ARG1]] : f8E5M2
// CHECK-NEXT:      return %[[V1]], %[[V2]], %[[V0]] : tensor<2xi8>, f8E5M2, i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @beyond_llvm(%t: tensor<2xi8>, %e: f8E5M2) -> (tensor<2xi8>, f8E5M2, i8) {
  %0 = arith.addi %t, %t : tensor<2xi8>
  %1 = arith.addf %e, %e : f8E5M2
  %2 = arith.bitcast %e : f8E5M2 to i8
  return %0, %1, %2 : tensor<2xi8>, f8E5M2, i8
}
