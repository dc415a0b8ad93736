// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s
// RUN: pyopt %s --convert-to-llvm=filter-dialects=memref | FileCheck %s
// RUN: pyopt %s --convert-to-llvm="filter-dialects=memref allow-pattern-rollback=false" | FileCheck %s

// CHECK-DAG: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK-DAG: llvm.func @free(!llvm.ptr)

// CHECK-LABEL: func.func @mixed_sizes
// CHECK: %[[N:.*]] = builtin.unrealized_conversion_cast %arg0 : index to i64
// CHECK-NEXT: %[[THREE:.*]] = llvm.mlir.constant(3 : index) : i64
// CHECK-NEXT: %[[FIVE:.*]] = llvm.mlir.constant(5 : index) : i64
// CHECK-NEXT: %[[ONE:.*]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT: %[[PLANE:.*]] = llvm.mul %[[FIVE]], %[[N]] : i64
// CHECK-NEXT: %[[COUNT:.*]] = llvm.mul %[[PLANE]], %[[THREE]] : i64
// CHECK-NEXT: %[[NULL:.*]] = llvm.mlir.zero
// CHECK-NEXT: %[[END:.*]] = llvm.getelementptr %[[NULL]][%[[COUNT]]] : {{.*}}, f64
// CHECK-NEXT: %[[BYTES:.*]] = llvm.ptrtoint %[[END]]
// CHECK-NEXT: %[[P:.*]] = llvm.call @malloc(%[[BYTES]])
// CHECK: llvm.insertvalue %[[P]], %{{.*}}[0]
// CHECK-NEXT: llvm.insertvalue %[[P]], %{{.*}}[1]
// CHECK: llvm.insertvalue %[[THREE]], %{{.*}}[3, 0]
// CHECK-NEXT: llvm.insertvalue %[[N]], %{{.*}}[3, 1]
// CHECK-NEXT: llvm.insertvalue %[[FIVE]], %{{.*}}[3, 2]
// CHECK-NEXT: llvm.insertvalue %[[PLANE]], %{{.*}}[4, 0]
// CHECK-NEXT: llvm.insertvalue %[[FIVE]], %{{.*}}[4, 1]
// CHECK-NEXT: %[[D:.*]] = llvm.insertvalue %[[ONE]], %{{.*}}[4, 2]
// CHECK-NEXT: %[[FREED:.*]] = llvm.extractvalue %[[D]][0]
// CHECK-NEXT: llvm.call @free(%[[FREED]])
func.func @mixed_sizes(%n: index) {
  %m = memref.alloc(%n) : memref<3x?x5xf64>
  memref.dealloc %m : memref<3x?x5xf64>
  return
}

// CHECK-LABEL: func.func @aligned
// CHECK: %[[BYTES:.*]] = llvm.ptrtoint
// CHECK-NEXT: %[[A:.*]] = llvm.mlir.constant(128 : index)
// CHECK-NEXT: %[[MORE:.*]] = llvm.add %[[BYTES]], %[[A]]
// CHECK-NEXT: %[[P:.*]] = llvm.call @malloc(%[[MORE]])
// CHECK: %[[BEYOND:.*]] = llvm.add
// CHECK-NEXT: %[[EXCESS:.*]] = llvm.urem %[[BEYOND]], %[[A]]
// CHECK-NEXT: %[[START:.*]] = llvm.sub %[[BEYOND]], %[[EXCESS]]
// CHECK-NEXT: %[[Q:.*]] = llvm.inttoptr %[[START]]
// CHECK: llvm.insertvalue %[[P]], %{{.*}}[0]
// CHECK-NEXT: llvm.insertvalue %[[Q]], %{{.*}}[1]
func.func @aligned() {
  %m = memref.alloc() {alignment = 128} : memref<7x6xi16>
  return
}

// CHECK-LABEL: func.func @vectors_align_to_their_size
// CHECK: %[[END:.*]] = llvm.getelementptr %{{.*}}[1] : {{.*}}, vector<16xf32>
// CHECK-NEXT: %[[A:.*]] = llvm.ptrtoint %[[END]]
// CHECK: llvm.urem %{{.*}}, %[[A]]
func.func @vectors_align_to_their_size() {
  %m = memref.alloc() : memref<vector<16xf32>>
  return
}

// CHECK-LABEL: func.func @unranked
// CHECK: %[[RANKED:.*]] = llvm.extractvalue %{{.*}}[1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT: %[[P:.*]] = llvm.load %[[RANKED]]
// CHECK-NEXT: llvm.call @free(%[[P]])
func.func @unranked(%m: memref<*xi8>) {
  memref.dealloc %m : memref<*xi8>
  return
}

// CHECK-LABEL: func.func @stack
// CHECK: %[[COUNT:.*]] = llvm.mlir.constant(12 : index)
// CHECK-NEXT: llvm.alloca %[[COUNT]] x i64 {alignment = 32 : i64} : (i64) -> !llvm.ptr<5>
func.func @stack() {
  %m = memref.alloca() {alignment = 32} : memref<4x3xindex, 5>
  return
}

// CHECK-LABEL: func.func @scope
// CHECK: %[[SAVED:.*]] = llvm.intr.stacksave
// CHECK-NEXT: llvm.br ^[[BODY:.*]]
// CHECK-NEXT: ^[[BODY]]:
// CHECK: llvm.alloca
// CHECK: %[[X:.*]] = llvm.load
// CHECK-NEXT: llvm.intr.stackrestore %[[SAVED]]
// CHECK-NEXT: llvm.br ^[[EXIT:.*]](%[[X]] : f32)
// CHECK-NEXT: ^[[EXIT]](%[[RESULT:.*]]: f32):
// CHECK: return %[[RESULT]]
func.func @scope() -> f32 {
  %r = memref.alloca_scope -> f32 {
    %m = memref.alloca() : memref<f32>
    %x = memref.load %m[] : memref<f32>
    memref.alloca_scope.return %x : f32
  }
  return %r : f32
}

// CHECK-LABEL: func.func @stays
// CHECK-NEXT: memref.alloc() : memref<4xf32, strided<[2]>>
// CHECK-NEXT: memref.alloca() : memref<4xf32, "fast">
// CHECK-NEXT: return
func.func @stays() {
  %a = memref.alloc() : memref<4xf32, strided<[2]>>
  %b = memref.alloca() : memref<4xf32, "fast">
  return
}
