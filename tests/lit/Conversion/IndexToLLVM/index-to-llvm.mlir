// RUN: pyopt %s --convert-index-to-llvm | FileCheck %s
// RUN: pyopt %s --convert-index-to-llvm=index-bitwidth=16 | FileCheck %s --check-prefix=NARROW

// CHECK:       module {
// CHECK-LABEL:   func.func @simple(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i32) -> (i1, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(65539 : i64) : i64
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.intr.smin(%[[V0]], %[[V1]]) : (i64, i64) -> i64
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.zext %[[ARG1]] : i32 to i64
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V3]] : i64 to index
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.icmp "ugt" %[[V2]], %[[V3]] : i64
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.constant(64 : i64) : i64
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V6]] : i64 to index
// CHECK-NEXT:      return %[[V5]], %[[V4]], %[[V7]] : i1, index, index
// CHECK-NEXT:    }
// NARROW:       module {
// NARROW-LABEL:   func.func @simple(
// NARROW-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i32) -> (i1, index, index) {
// NARROW-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i16
// NARROW-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(3 : i16) : i16
// NARROW-NEXT:      %[[V2:[^ ,:]+]] = llvm.intr.smin(%[[V0]], %[[V1]]) : (i16, i16) -> i16
// NARROW-NEXT:      %[[V3:[^ ,:]+]] = llvm.trunc %[[ARG1]] : i32 to i16
// NARROW-NEXT:      %[[V4:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V3]] : i16 to index
// NARROW-NEXT:      %[[V5:[^ ,:]+]] = llvm.icmp "ugt" %[[V2]], %[[V3]] : i16
// NARROW-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.constant(16 : i16) : i16
// NARROW-NEXT:      %[[V7:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V6]] : i16 to index
// NARROW-NEXT:      return %[[V5]], %[[V4]], %[[V7]] : i1, index, index
// NARROW-NEXT:    }
func.func @simple(%a: index, %w: i32) -> (i1, index, index) {
  %big = index.constant 65539
  %0 = index.mins %a, %big
  %1 = index.castu %w : i32 to index
  %2 = index.cmp ugt(%0, %1)
  %3 = index.sizeof
  return %2, %1, %3 : i1, index, index
}

// CHECK-LABEL:   func.func @rounded(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i64
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.sub %[[V1]], %[[V3]] : i64
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.udiv %[[V4]], %[[V0]] : i64
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.add %[[V5]], %[[V3]] : i64
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.icmp "eq" %[[V1]], %[[V2]] : i64
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.select %[[V7]], %[[V2]], %[[V6]] : i1, i64
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V8]] : i64 to index
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.mlir.constant(-1 : i64) : i64
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.sdiv %[[V1]], %[[V0]] : i64
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.mul %[[V12]], %[[V0]] : i64
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = llvm.icmp "ne" %[[V1]], %[[V13]] : i64
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = llvm.icmp "slt" %[[V1]], %[[V10]] : i64
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = llvm.icmp "slt" %[[V0]], %[[V10]] : i64
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = llvm.icmp "ne" %[[V15]], %[[V16]] : i1
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = llvm.and %[[V14]], %[[V17]] : i1
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = llvm.add %[[V12]], %[[V11]] : i64
// CHECK-NEXT:      %[[V20:[^ ,:]+]] = llvm.select %[[V18]], %[[V19]], %[[V12]] : i1, i64
// CHECK-NEXT:      %[[V21:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V20]] : i64 to index
// CHECK-NEXT:      return %[[V9]], %[[V21]] : index, index
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// NARROW-LABEL:   func.func @rounded(
// NARROW-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// NARROW-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : index to i16
// NARROW-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : index to i16
// NARROW-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
// NARROW-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(1 : i16) : i16
// NARROW-NEXT:      %[[V4:[^ ,:]+]] = llvm.sub %[[V1]], %[[V3]] : i16
// NARROW-NEXT:      %[[V5:[^ ,:]+]] = llvm.udiv %[[V4]], %[[V0]] : i16
// NARROW-NEXT:      %[[V6:[^ ,:]+]] = llvm.add %[[V5]], %[[V3]] : i16
// NARROW-NEXT:      %[[V7:[^ ,:]+]] = llvm.icmp "eq" %[[V1]], %[[V2]] : i16
// NARROW-NEXT:      %[[V8:[^ ,:]+]] = llvm.select %[[V7]], %[[V2]], %[[V6]] : i1, i16
// NARROW-NEXT:      %[[V9:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V8]] : i16 to index
// NARROW-NEXT:      %[[V10:[^ ,:]+]] = llvm.mlir.constant(0 : i16) : i16
// NARROW-NEXT:      %[[V11:[^ ,:]+]] = llvm.mlir.constant(-1 : i16) : i16
// NARROW-NEXT:      %[[V12:[^ ,:]+]] = llvm.sdiv %[[V1]], %[[V0]] : i16
// NARROW-NEXT:      %[[V13:[^ ,:]+]] = llvm.mul %[[V12]], %[[V0]] : i16
// NARROW-NEXT:      %[[V14:[^ ,:]+]] = llvm.icmp "ne" %[[V1]], %[[V13]] : i16
// NARROW-NEXT:      %[[V15:[^ ,:]+]] = llvm.icmp "slt" %[[V1]], %[[V10]] : i16
// NARROW-NEXT:      %[[V16:[^ ,:]+]] = llvm.icmp "slt" %[[V0]], %[[V10]] : i16
// NARROW-NEXT:      %[[V17:[^ ,:]+]] = llvm.icmp "ne" %[[V15]], %[[V16]] : i1
// NARROW-NEXT:      %[[V18:[^ ,:]+]] = llvm.and %[[V14]], %[[V17]] : i1
// NARROW-NEXT:      %[[V19:[^ ,:]+]] = llvm.add %[[V12]], %[[V11]] : i16
// NARROW-NEXT:      %[[V20:[^ ,:]+]] = llvm.select %[[V18]], %[[V19]], %[[V12]] : i1, i16
// NARROW-NEXT:      %[[V21:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V20]] : i16 to index
// NARROW-NEXT:      return %[[V9]], %[[V21]] : index, index
// NARROW-NEXT:    }
// NARROW-NEXT:  }
func.func @rounded(%n: index, %m: index) -> (index, index) {
  %0 = index.ceildivu %n, %m
  %1 = index.floordivs %n, %m
  return %0, %1 : index, index
}
