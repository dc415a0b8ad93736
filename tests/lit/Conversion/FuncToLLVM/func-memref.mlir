// RUN: pyopt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv --reconcile-unrealized-casts | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @needs_a_descriptor(
// CHECK-SAME:      memref<?xi8>)
func.func private @needs_a_descriptor(memref<?xi8>)

// CHECK-LABEL:   llvm.func @one_pointer(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr<1>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V0]][0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V1]][1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[V3]], %[[V2]][2] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.mlir.constant(6 : index) : i64
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.insertvalue %[[V5]], %[[V4]][3, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.insertvalue %[[V7]], %[[V6]][4, 0] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.extractvalue %[[V8]][1] : !llvm.struct<(ptr<1>, ptr<1>, i64, array<1 x i64>, array<1 x i64>)>
// CHECK-NEXT:      llvm.call @one_pointer(%[[V9]]) : (!llvm.ptr<1>) -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @one_pointer(%m: memref<6xi8, strided<[2], offset: 3>, 1>) {
  call @one_pointer(%m) : (memref<6xi8, strided<[2], offset: 3>, 1>) -> ()
  return
}
