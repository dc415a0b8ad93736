// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK-LABEL: func.func @row_major
// CHECK: %[[BASE:.*]] = llvm.extractvalue %[[M:.*]][1]
// CHECK-NEXT: %[[STRIDE:.*]] = llvm.extractvalue %[[M]][4, 0]
// CHECK-NEXT: %[[ROW:.*]] = llvm.mul %[[I:.*]], %[[STRIDE]] overflow<nsw, nuw>
// CHECK-NEXT: %[[AT:.*]] = llvm.add %[[ROW]], %[[I]] overflow<nsw, nuw>
// CHECK-NEXT: %[[P:.*]] = llvm.getelementptr inbounds|nuw %[[BASE]][%[[AT]]]
// CHECK-NEXT: llvm.load %[[P]] {alignment = 2 : i64, nontemporal} : !llvm.ptr -> i64
func.func @row_major(%m: memref<3x?xindex>, %i: index) {
  %x = memref.load %m[%i, %i] {alignment = 2, nontemporal = true} : memref<3x?xindex>
  return
}

// CHECK-LABEL: func.func @offset
// CHECK: %[[BASE:.*]] = llvm.extractvalue %[[M:.*]][1]
// CHECK-NEXT: %[[OFFSET:.*]] = llvm.extractvalue %[[M]][2]
// CHECK-NEXT: %[[FIRST:.*]] = llvm.getelementptr %[[BASE]][%[[OFFSET]]]
// CHECK-NEXT: llvm.mlir.constant(6 : index)
// CHECK-NEXT: %[[AT:.*]] = llvm.mul
// CHECK-NEXT: %[[P:.*]] = llvm.getelementptr inbounds|nuw %[[FIRST]][%[[AT]]]
// CHECK-NEXT: llvm.store %arg2, %[[P]] : f32, !llvm.ptr<1>
func.func @offset(%m: memref<3xf32, strided<[6], offset: ?>, 1>, %i: index, %x: f32) {
  memref.store %x, %m[%i] : memref<3xf32, strided<[6], offset: ?>, 1>
  return
}

// CHECK-LABEL: func.func @scalar
// CHECK: %[[P:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK-NEXT: llvm.store %arg1, %[[P]] {nontemporal}
func.func @scalar(%m: memref<i8>, %x: i8) {
  memref.store %x, %m[] {nontemporal = true} : memref<i8>
  return
}

// CHECK-LABEL: func.func @prefetch
// CHECK: "llvm.intr.prefetch"(%{{.*}}) <{cache = 1 : i32, hint = 1 : i32, rw = 0 : i32}>
// CHECK: "llvm.intr.prefetch"(%{{.*}}) <{cache = 0 : i32, hint = 3 : i32, rw = 1 : i32}>
func.func @prefetch(%m: memref<9xf32>, %i: index) {
  memref.prefetch %m[%i], read, locality<1>, data : memref<9xf32>
  memref.prefetch %m[%i], write, locality<3>, instr : memref<9xf32>
  return
}

// CHECK-LABEL: func.func @atomics
func.func @atomics(%m: memref<i16>, %x: i16, %f: memref<f64>, %y: f64) {
  // CHECK: llvm.atomicrmw add %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw addi %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw _and %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw andi %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw xchg %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw assign %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw max %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw maxs %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw umax %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw maxu %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw min %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw mins %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw umin %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw minu %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw _or %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw ori %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw _xor %{{.*}}, %arg1 acq_rel
  memref.atomic_rmw xori %x, %m[] : (i16, memref<i16>) -> i16
  // CHECK: llvm.atomicrmw fadd %{{.*}}, %arg3 acq_rel
  memref.atomic_rmw addf %y, %f[] : (f64, memref<f64>) -> f64
  // CHECK: llvm.atomicrmw fmaximum %{{.*}}, %arg3 acq_rel
  memref.atomic_rmw maximumf %y, %f[] : (f64, memref<f64>) -> f64
  // CHECK: llvm.atomicrmw fmax %{{.*}}, %arg3 acq_rel
  memref.atomic_rmw maxnumf %y, %f[] : (f64, memref<f64>) -> f64
  // CHECK: llvm.atomicrmw fminimum %{{.*}}, %arg3 acq_rel
  memref.atomic_rmw minimumf %y, %f[] : (f64, memref<f64>) -> f64
  // CHECK: llvm.atomicrmw fmin %{{.*}}, %arg3 acq_rel
  memref.atomic_rmw minnumf %y, %f[] : (f64, memref<f64>) -> f64
  // CHECK-NEXT: memref.atomic_rmw mulf
  memref.atomic_rmw mulf %y, %f[] : (f64, memref<f64>) -> f64
  return
}

// CHECK-LABEL: func.func @exchange_loop
// CHECK: %[[FIRST:.*]] = llvm.load %[[P:.*]] : !llvm.ptr -> i32
// CHECK-NEXT: llvm.br ^[[LOOP:.*]](%[[FIRST]] : i32)
// CHECK-NEXT: ^[[LOOP]](%[[OLD:.*]]: i32):
// CHECK-NEXT: %[[NEW:.*]] = llvm.mul %[[OLD]], %[[OLD]]
// CHECK-NEXT: %[[PAIR:.*]] = llvm.cmpxchg %[[P]], %[[OLD]], %[[NEW]] acq_rel monotonic
// CHECK-NEXT: %[[FOUND:.*]] = llvm.extractvalue %[[PAIR]][0]
// CHECK-NEXT: %[[DONE:.*]] = llvm.extractvalue %[[PAIR]][1]
// CHECK-NEXT: llvm.cond_br %[[DONE]], ^{{.*}}, ^[[LOOP]](%[[FOUND]] : i32)
// CHECK: return %[[FOUND]]
func.func @exchange_loop(%m: memref<5xi32>, %i: index) -> i32 {
  %r = memref.generic_atomic_rmw %m[%i] : memref<5xi32> {
  ^bb0(%old: i32):
    %new = llvm.mul %old, %old : i32
    memref.atomic_yield %new : i32
  }
  return %r : i32
}

// CHECK-LABEL: func.func @body_is_not_llvm
// CHECK-NEXT: memref.generic_atomic_rmw
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.muli
func.func @body_is_not_llvm(%m: memref<i32>) -> i32 {
  %r = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%old: i32):
    %new = arith.muli %old, %old : i32
    memref.atomic_yield %new : i32
  }
  return %r : i32
}

// CHECK-LABEL: func.func @not_strided
// CHECK-NEXT: memref.load
func.func @not_strided(%m: memref<8xf32, affine_map<(i) -> (i floordiv 2)>>, %i: index) {
  %x = memref.load %m[%i] : memref<8xf32, affine_map<(i) -> (i floordiv 2)>>
  return
}
