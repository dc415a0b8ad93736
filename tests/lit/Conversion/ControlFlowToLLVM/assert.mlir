// RUN: pyopt %s --convert-cf-to-llvm | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.mlir.global private constant @assert_msg_0(
// CHECK-SAME:      dense<[98, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>
// CHECK-LABEL:   llvm.func @abort(
// CHECK-SAME:      )
// CHECK-LABEL:   llvm.func @puts(
// CHECK-SAME:      !llvm.ptr)
// CHECK-LABEL:   llvm.mlir.global private constant @assert_msg(
// CHECK-SAME:      dense<[97, 0]> : tensor<2xi8>) {addr_space = 0 : i32} : !llvm.array<2 x i8>

// CHECK-LABEL:   func.func @each_has_its_message(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) {
// CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^bb1, ^bb3
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      llvm.cond_br %[[ARG1]], ^bb2, ^bb4
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      return
// CHECK-NEXT:    ^bb3:  // pred: ^bb0
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @assert_msg : !llvm.ptr
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.getelementptr %[[V0]][0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT:      llvm.call @puts(%[[V1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @abort() : () -> ()
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    ^bb4:  // pred: ^bb1
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.addressof @assert_msg_0 : !llvm.ptr
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.getelementptr %[[V2]][0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8>
// CHECK-NEXT:      llvm.call @puts(%[[V3]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @abort() : () -> ()
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @each_has_its_message(%a: i1, %b: i1) {
  cf.assert %a, "a"
  cf.assert %b, "b"
  return
}
