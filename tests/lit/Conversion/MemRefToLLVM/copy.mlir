// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK: llvm.func @memrefCopy(i64, !llvm.ptr, !llvm.ptr)

// CHECK-LABEL: func.func @contiguous
// CHECK: llvm.ptrtoint
// CHECK-NEXT: %[[BYTES:.*]] = llvm.mul
// CHECK: %[[FROM:.*]] = llvm.getelementptr
// CHECK: %[[TO:.*]] = llvm.getelementptr
// CHECK-NEXT: "llvm.intr.memcpy"(%[[TO]], %[[FROM]], %[[BYTES]])
func.func @contiguous(%a: memref<1x?xi16>, %b: memref<1x5xi16, strided<[40, 1], offset: ?>>) {
  memref.copy %a, %b : memref<1x?xi16> to memref<1x5xi16, strided<[40, 1], offset: ?>>
  return
}

// CHECK-LABEL: func.func @with_gaps
// CHECK: %[[SAVED:.*]] = llvm.intr.stacksave
// CHECK: %[[FROM:.*]] = llvm.alloca %{{.*}} x !llvm.struct<(i64, ptr)>
// CHECK: %[[TO:.*]] = llvm.alloca %{{.*}} x !llvm.struct<(i64, ptr)>
// CHECK: %[[SIZE:.*]] = llvm.ptrtoint
// CHECK-NEXT: llvm.call @memrefCopy(%[[SIZE]], %[[FROM]], %[[TO]])
// CHECK-NEXT: llvm.intr.stackrestore %[[SAVED]]
func.func @with_gaps(%a: memref<2x5xi16>, %b: memref<2x5xi16, strided<[40, 1]>>) {
  memref.copy %a, %b : memref<2x5xi16> to memref<2x5xi16, strided<[40, 1]>>
  return
}

// CHECK-LABEL: func.func @unranked
// CHECK-NOT: llvm.insertvalue
// CHECK: llvm.call @memrefCopy
func.func @unranked(%a: memref<*xf32>, %b: memref<*xf32>) {
  memref.copy %a, %b : memref<*xf32> to memref<*xf32>
  return
}
