// RUN: pyopt %s --convert | FileCheck %s
// RUN: pyopt %s --convert-to-llvm=allow-pattern-rollback=false | FileCheck %s

// mlir-opt lowers each of these to wrong or invalid IR.

// With private linkage, this would be a new buffer of undefined values.
// CHECK: llvm.mlir.global external @elsewhere()
memref.global "private" @elsewhere : memref<4xi32>

// Going backwards wraps as an unsigned sum, so `nuw` would make the address poison.
// CHECK-LABEL: llvm.func @backwards
// CHECK: llvm.mul %{{.*}} overflow<nsw> : i64
// CHECK-NEXT: llvm.getelementptr inbounds %
// CHECK: llvm.mul %{{.*}} overflow<nsw> : i64
// CHECK-NEXT: llvm.getelementptr inbounds %
func.func @backwards(%a: memref<4xi32, strided<[-1], offset: 3>>, %b: memref<4xi32, strided<[?]>>,
                     %i: index) {
  %x = memref.load %a[%i] : memref<4xi32, strided<[-1], offset: 3>>
  memref.store %x, %b[%i] : memref<4xi32, strided<[?]>>
  return
}

// CHECK-LABEL: llvm.func @narrow_shape
// CHECK: %[[A:.*]] = llvm.load %{{.*}} : !llvm.ptr -> i32
// CHECK-NEXT: llvm.sext %[[A]] : i32 to i64
func.func @narrow_shape(%m: memref<?xf32>, %shape: memref<1xi32>) {
  %r = memref.reshape %m(%shape) : (memref<?xf32>, memref<1xi32>) -> memref<?xf32>
  return
}

// CHECK-LABEL: llvm.func @narrow_strided_shape
// CHECK: %[[OFFSET:.*]] = llvm.mlir.constant(7 : index)
// CHECK-NEXT: %[[FIRST:.*]] = llvm.getelementptr %{{.*}}[%[[OFFSET]]] : {{.*}}, i16
// CHECK: llvm.cond_br
// CHECK: %[[AT:.*]] = llvm.mul
// CHECK-NEXT: %[[P:.*]] = llvm.getelementptr %[[FIRST]][%[[AT]]] : {{.*}}, i16
// CHECK-NEXT: %[[SIZE:.*]] = llvm.load %[[P]] : !llvm.ptr -> i16
// CHECK-NEXT: llvm.sext %[[SIZE]] : i16 to i64
func.func @narrow_strided_shape(%m: memref<?xf32>, %shape: memref<?xi16, strided<[2], offset: 7>>) {
  %r = memref.reshape %m(%shape)
      : (memref<?xf32>, memref<?xi16, strided<[2], offset: 7>>) -> memref<*xf32>
  return
}

// CHECK-LABEL: llvm.func @free_in_another_space
// CHECK: %[[P:.*]] = llvm.addrspacecast %{{.*}} : !llvm.ptr<1> to !llvm.ptr
// CHECK-NEXT: llvm.call @free(%[[P]])
func.func @free_in_another_space(%m: memref<f32, 1>) {
  memref.dealloc %m : memref<f32, 1>
  return
}

// CHECK-LABEL: llvm.func @scope_gives_an_index
// CHECK: llvm.br ^[[EXIT:.*]](%{{.*}} : i64)
// CHECK-NEXT: ^[[EXIT]](%[[RESULT:.*]]: i64):
// CHECK: llvm.return %[[RESULT]]
func.func @scope_gives_an_index(%i: index) -> index {
  %r = memref.alloca_scope -> index {
    %twice = arith.addi %i, %i : index
    memref.alloca_scope.return %twice : index
  }
  return %r : index
}

// CHECK-LABEL: llvm.func @exchange_floats
// CHECK: %[[NEW:.*]] = llvm.fmul %[[OLD:.*]], %{{.*}} : f32
// CHECK-NEXT: %[[A:.*]] = llvm.bitcast %[[OLD]] : f32 to i32
// CHECK-NEXT: %[[B:.*]] = llvm.bitcast %[[NEW]] : f32 to i32
// CHECK-NEXT: llvm.cmpxchg %{{.*}}, %[[A]], %[[B]]
// CHECK: %[[FOUND:.*]] = llvm.bitcast %{{.*}} : i32 to f32
// CHECK: llvm.return %[[FOUND]]
func.func @exchange_floats(%m: memref<f32>) -> f32 {
  %r = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %old : f32
    memref.atomic_yield %new : f32
  }
  return %r : f32
}
