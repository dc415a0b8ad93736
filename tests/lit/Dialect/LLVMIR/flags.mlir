// RUN: pyopt %s --cse | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// An entry of the dictionary that is named as the flags is an unrelated attribute.
// CHECK: llvm.sub %arg0, %arg0 {overflowFlags = #llvm.overflow<nuw>} : i8
// CHECK-NEXT: llvm.sub %arg0, %arg0 overflow<nsw> {a, overflowFlags = 2 : i32, z} : i8
// CHECK-NEXT: llvm.sub %arg0, %arg0 overflow<nsw> {a, overflowFlags = 3 : i32, z} : i8
// CHECK-NEXT: llvm.getelementptr %arg1[2] {noWrapFlags = 4 : i32}
// GENERIC: <{overflowFlags = 0 : i32}> {overflowFlags = #llvm.overflow<nuw>}
// GENERIC-NEXT: <{overflowFlags = 1 : i32}> {a, overflowFlags = 2 : i32, z}
llvm.func @namesakes(%x: i8, %p: !llvm.ptr) {
  %0 = llvm.sub %x, %x {overflowFlags = #llvm.overflow<nuw>} : i8
  %1 = llvm.sub %x, %x overflow<nsw> {z, overflowFlags = 2 : i32, a} : i8
  %2 = llvm.sub %x, %x overflow<nsw> {z, overflowFlags = 3 : i32, a} : i8
  %3 = "llvm.getelementptr"(%p) <{elem_type = i8, rawConstantIndices = array<i32: 2>}>
    {noWrapFlags = 4 : i32} : (!llvm.ptr) -> !llvm.ptr
  llvm.call @use(%0, %1, %2, %3) : (i8, i8, i8, !llvm.ptr) -> ()
  llvm.return
}
llvm.func @use(i8, i8, i8, !llvm.ptr)
