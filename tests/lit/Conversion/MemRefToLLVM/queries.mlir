// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @dims
// CHECK: llvm.extractvalue %[[M:.*]][3, 1]
// CHECK: %[[SIZES:.*]] = llvm.extractvalue %[[M]][3]
// CHECK-NEXT: %[[SLOT:.*]] = llvm.alloca %{{.*}} x !llvm.array<2 x i64>
// CHECK-NEXT: llvm.store %[[SIZES]], %[[SLOT]]
// CHECK-NEXT: %[[P:.*]] = llvm.getelementptr %[[SLOT]][0, %{{.*}}]
// CHECK-NEXT: llvm.load %[[P]]
func.func @dims(%m: memref<7x?xf32>, %i: index) {
  %one = arith.constant 1 : index
  %known = memref.dim %m, %one : memref<7x?xf32>
  %chosen = memref.dim %m, %i : memref<7x?xf32>
  return
}

// CHECK-LABEL: func.func @unranked
// CHECK: llvm.extractvalue %[[M:.*]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %[[RANKED:.*]] = llvm.extractvalue %[[M]][1]
// CHECK-NEXT: %[[OFFSET:.*]] = llvm.getelementptr %[[RANKED]][0, 2]
// CHECK-NEXT: %[[ONE:.*]] = llvm.mlir.constant(1 : index)
// CHECK-NEXT: %[[STEP:.*]] = llvm.add %[[ONE]],
// CHECK-NEXT: %[[SIZE:.*]] = llvm.getelementptr %[[OFFSET]][%[[STEP]]]
// CHECK-NEXT: llvm.load %[[SIZE]]
// CHECK: %[[FIELD:.*]] = llvm.getelementptr %{{.*}}[1]
// CHECK-NEXT: %[[ALIGNED:.*]] = llvm.load %[[FIELD]]
// CHECK-NEXT: llvm.ptrtoint %[[ALIGNED]]
func.func @unranked(%m: memref<*xf32>, %i: index) {
  %rank = memref.rank %m : memref<*xf32>
  %size = memref.dim %m, %i : memref<*xf32>
  %address = memref.extract_aligned_pointer_as_index %m : memref<*xf32> -> index
  return
}

// CHECK-LABEL: func.func @metadata
// CHECK: llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK: llvm.extractvalue %[[M:.*]][2]
// CHECK-NEXT: llvm.extractvalue %[[M]][3, 0]
// CHECK-NEXT: llvm.extractvalue %[[M]][4, 0]
func.func @metadata(%m: memref<?xi8, strided<[?], offset: ?>>) {
  %parts:4 = memref.extract_strided_metadata %m
      : memref<?xi8, strided<[?], offset: ?>> -> memref<i8>, index, index, index
  return
}

// CHECK-LABEL: func.func @alignment
// CHECK: %[[FIRST:.*]] = llvm.getelementptr
// CHECK: %[[A:.*]] = llvm.mlir.constant(32 : index)
// CHECK-NEXT: llvm.intr.assume %{{.*}} ["align"(%[[FIRST]], %[[A]] : !llvm.ptr, i64)]
func.func @alignment(%m: memref<4xf32, strided<[1], offset: 8>>) {
  %same = memref.assume_alignment %m, 32 : memref<4xf32, strided<[1], offset: 8>>
  return
}

// CHECK-LABEL: func.func @distinct
// CHECK: %[[A:.*]] = llvm.extractvalue
// CHECK-NEXT: %[[B:.*]] = llvm.extractvalue
// CHECK-NEXT: %[[C:.*]] = llvm.extractvalue
// CHECK: "separate_storage"(%[[A]], %[[B]] :
// CHECK-NEXT: "separate_storage"(%[[A]], %[[C]] :
// CHECK-NEXT: "separate_storage"(%[[B]], %[[C]] :
// CHECK-NEXT: return
func.func @distinct(%a: memref<f32>, %b: memref<i8>, %c: memref<2xi8>) {
  %all:3 = memref.distinct_objects %a, %b, %c : memref<f32>, memref<i8>, memref<2xi8>
  %alone = memref.distinct_objects %a : memref<f32>
  return
}
