// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @casts
// CHECK: %[[SLOT:.*]] = llvm.alloca
// CHECK-NEXT: llvm.store %{{.*}}, %[[SLOT]]
// CHECK-NEXT: %[[RANK:.*]] = llvm.mlir.constant(2 : index)
// CHECK: llvm.insertvalue %[[RANK]], %{{.*}}[0]
// CHECK-NEXT: llvm.insertvalue %[[SLOT]], %{{.*}}[1]
// CHECK-NEXT: %[[RANKED:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK-NEXT: llvm.load %[[RANKED]] : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT: return
func.func @casts(%m: memref<2x3xf32>, %u: memref<*xf32>) {
  %forgotten = memref.cast %m : memref<2x3xf32> to memref<*xf32>
  %recalled = memref.cast %u : memref<*xf32> to memref<f32>
  %vague = memref.cast %m : memref<2x3xf32> to memref<?x?xf32>
  return
}

// CHECK-LABEL: func.func @spaces
// CHECK: %[[A:.*]] = llvm.addrspacecast %{{.*}} : !llvm.ptr<2> to !llvm.ptr
// CHECK-NEXT: %[[B:.*]] = llvm.addrspacecast
// CHECK: llvm.insertvalue %[[A]], %{{.*}}[0]
// CHECK-NEXT: llvm.insertvalue %[[B]], %{{.*}}[1]
// CHECK: %[[NEW:.*]] = llvm.alloca %[[SIZE:.*]] x i8
// CHECK: %[[C:.*]] = llvm.addrspacecast %{{.*}} : !llvm.ptr to !llvm.ptr<2>
// CHECK: llvm.store %[[C]], %[[NEW]]
// CHECK: %[[POINTERS:.*]] = llvm.mlir.constant(16 : index)
// CHECK-NEXT: %[[REST:.*]] = llvm.sub %[[SIZE]], %[[POINTERS]]
// CHECK-NEXT: "llvm.intr.memcpy"(%{{.*}}, %{{.*}}, %[[REST]])
func.func @spaces(%m: memref<4xf32, 2>, %u: memref<*xf32>) {
  %a = memref.memory_space_cast %m : memref<4xf32, 2> to memref<4xf32>
  %b = memref.memory_space_cast %u : memref<*xf32> to memref<*xf32, 2>
  return
}

// CHECK-LABEL: func.func @reinterpret
// CHECK: %[[N:.*]] = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK: llvm.insertvalue %[[N]], %{{.*}}[2]
// CHECK-NEXT: %[[SIZE:.*]] = llvm.mlir.constant(9 : index)
// CHECK-NEXT: llvm.insertvalue %[[SIZE]], %{{.*}}[3, 0]
// CHECK-NEXT: llvm.insertvalue %[[N]], %{{.*}}[4, 0]
func.func @reinterpret(%u: memref<*xi8>, %n: index) {
  %r = memref.reinterpret_cast %u to offset: [%n], sizes: [9], strides: [%n]
      : memref<*xi8> to memref<9xi8, strided<[?], offset: ?>>
  return
}

// CHECK-LABEL: func.func @transpose
// CHECK: %[[SIZE:.*]] = llvm.extractvalue %[[M:.*]][3, 2]
// CHECK-NEXT: llvm.insertvalue %[[SIZE]], %{{.*}}[3, 0]
// CHECK-NEXT: %[[STRIDE:.*]] = llvm.extractvalue %[[M]][4, 2]
// CHECK-NEXT: llvm.insertvalue %[[STRIDE]], %{{.*}}[4, 0]
// CHECK-NEXT: llvm.extractvalue %[[M]][3, 0]
func.func @transpose(%m: memref<2x3x4xf32>) {
  %t = memref.transpose %m (i, j, k) -> (k, i, j)
      : memref<2x3x4xf32> to memref<4x2x3xf32, strided<[1, 12, 4]>>
  return
}

// CHECK-LABEL: func.func @view
// CHECK: %[[N:.*]] = builtin.unrealized_conversion_cast %arg1 : index to i64
// CHECK: %[[START:.*]] = llvm.getelementptr %{{.*}}[%[[N]]] : {{.*}}, i8
// CHECK-NEXT: llvm.insertvalue %[[START]], %{{.*}}[1]
// CHECK: llvm.insertvalue %[[N]], %{{.*}}[3, 1]
// CHECK-NEXT: %[[ROW:.*]] = llvm.mlir.constant(6 : index)
// CHECK: %[[PLANE:.*]] = llvm.mul %[[ROW]], %[[N]]
// CHECK-NEXT: llvm.insertvalue %[[PLANE]], %{{.*}}[4, 0]
func.func @view(%bytes: memref<?xi8>, %n: index) {
  %v = memref.view %bytes[%n][%n] : memref<?xi8> to memref<2x?x6xf64>
  return
}

// CHECK-LABEL: func.func @reshape
// CHECK: %[[SIZE:.*]] = llvm.load %{{.*}} : !llvm.ptr -> i64
// CHECK-NEXT: llvm.insertvalue %[[SIZE]], %{{.*}}[3, 1]
// CHECK: %[[STRIDE:.*]] = llvm.mul %{{.*}}, %[[SIZE]]
// CHECK: llvm.insertvalue %[[STRIDE]], %{{.*}}[4, 0]
func.func @reshape(%m: memref<?xf32>, %shape: memref<2xi64>) {
  %r = memref.reshape %m(%shape) : (memref<?xf32>, memref<2xi64>) -> memref<3x?xf32>
  return
}

// CHECK-LABEL: func.func @reshape_to_any_rank
// CHECK: ^[[TEST:.*]](%[[DIM:.*]]: i64, %[[STRIDE:.*]]: i64):
// CHECK: llvm.icmp "sge" %[[DIM]]
// CHECK: %[[SIZE:.*]] = llvm.load
// CHECK: llvm.store %[[SIZE]]
// CHECK: llvm.store %[[STRIDE]]
// CHECK-NEXT: %[[OUTER:.*]] = llvm.mul %[[STRIDE]], %[[SIZE]]
// CHECK-NEXT: %[[NEXT:.*]] = llvm.sub %[[DIM]]
// CHECK-NEXT: llvm.br ^[[TEST]](%[[NEXT]], %[[OUTER]] : i64, i64)
func.func @reshape_to_any_rank(%u: memref<*xf32>, %shape: memref<?xindex>) {
  %r = memref.reshape %u(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  return
}

// CHECK-LABEL: func.func @must_be_expanded_first
// CHECK-NEXT: memref.subview
// CHECK-NEXT: memref.collapse_shape
func.func @must_be_expanded_first(%m: memref<4x4xf32>) {
  %s = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1]>>
  %c = memref.collapse_shape %m [[0, 1]] : memref<4x4xf32> into memref<16xf32>
  return
}
