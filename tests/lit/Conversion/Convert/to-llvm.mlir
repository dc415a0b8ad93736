// RUN: pyopt %s --convert | FileCheck %s
// RUN: pyopt %s --convert='to=llvm index-bitwidth=32' | FileCheck %s --check-prefix=NARROW

// CHECK:       module {
// CHECK-LABEL:   llvm.func @sum(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i64) -> i64 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      llvm.br ^bb1(%[[V0]], %[[V0]] : i64, i64)
// CHECK-NEXT:    ^bb1(%[[V2:[^ ,:]+]]: i64, %[[V3:[^ ,:]+]]: i64):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.icmp "slt" %[[V2]], %[[ARG0]] : i64
// CHECK-NEXT:      llvm.cond_br %[[V4]], ^bb2, ^bb3
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.add %[[V3]], %[[V2]] : i64
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.add %[[V2]], %[[V1]] : i64
// CHECK-NEXT:      llvm.br ^bb1(%[[V6]], %[[V5]] : i64, i64)
// CHECK-NEXT:    ^bb3:  // pred: ^bb1
// CHECK-NEXT:      llvm.return %[[V3]] : i64
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// NARROW:       module {
// NARROW-LABEL:   llvm.func @sum(
// NARROW-SAME:      %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// NARROW-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(0 : i32) : i32
// NARROW-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i32
// NARROW-NEXT:      llvm.br ^bb1(%[[V0]], %[[V0]] : i32, i32)
// NARROW-NEXT:    ^bb1(%[[V2:[^ ,:]+]]: i32, %[[V3:[^ ,:]+]]: i32):  // 2 preds: ^bb0, ^bb2
// NARROW-NEXT:      %[[V4:[^ ,:]+]] = llvm.icmp "slt" %[[V2]], %[[ARG0]] : i32
// NARROW-NEXT:      llvm.cond_br %[[V4]], ^bb2, ^bb3
// NARROW-NEXT:    ^bb2:  // pred: ^bb1
// NARROW-NEXT:      %[[V5:[^ ,:]+]] = llvm.add %[[V3]], %[[V2]] : i32
// NARROW-NEXT:      %[[V6:[^ ,:]+]] = llvm.add %[[V2]], %[[V1]] : i32
// NARROW-NEXT:      llvm.br ^bb1(%[[V6]], %[[V5]] : i32, i32)
// NARROW-NEXT:    ^bb3:  // pred: ^bb1
// NARROW-NEXT:      llvm.return %[[V3]] : i32
// NARROW-NEXT:    }
// NARROW-NEXT:  }
func.func @sum(%n: index) -> index {
  %zero = index.constant 0
  %one = arith.constant 1 : index
  %r = scf.for %i = %zero to %n step %one iter_args(%a = %zero) -> (index) {
    %b = arith.addi %a, %i : index
    scf.yield %b : index
  }
  return %r : index
^unreachable:
  return %n : index
}
