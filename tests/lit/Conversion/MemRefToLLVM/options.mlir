// RUN: pyopt %s --finalize-memref-to-llvm=use-aligned-alloc | FileCheck %s --check-prefix=ALIGNED
// RUN: pyopt %s --finalize-memref-to-llvm=use-generic-functions | FileCheck %s --check-prefix=GENERIC
// RUN: pyopt %s --finalize-memref-to-llvm="use-generic-functions use-aligned-alloc" | FileCheck %s --check-prefix=BOTH
// RUN: pyopt %s --finalize-memref-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

// GENERIC: llvm.call @_mlir_memref_to_llvm_alloc(
// GENERIC: llvm.call @_mlir_memref_to_llvm_free(
// BOTH: llvm.call @_mlir_memref_to_llvm_aligned_alloc(
// BOTH: llvm.call @_mlir_memref_to_llvm_free(
// NARROW: llvm.func @malloc(i32)
// NARROW: llvm.mlir.poison : !llvm.struct<(ptr, ptr, i32, array<2 x i32>, array<2 x i32>)>

// ALIGNED-LABEL: func.func @already_a_multiple
// ALIGNED: %[[BYTES:.*]] = llvm.ptrtoint
// ALIGNED-NEXT: %[[A:.*]] = llvm.mlir.constant(16 : index)
// ALIGNED-NEXT: llvm.call @aligned_alloc(%[[A]], %[[BYTES]])
func.func @already_a_multiple(%n: index) {
  %m = memref.alloc(%n) : memref<?x8xf16>
  memref.dealloc %m : memref<?x8xf16>
  return
}

// ALIGNED-LABEL: func.func @padded
// ALIGNED: %[[A:.*]] = llvm.mlir.constant(64 : index)
// ALIGNED: llvm.urem
// ALIGNED-NEXT: %[[PADDED:.*]] = llvm.sub
// ALIGNED-NEXT: llvm.call @aligned_alloc(%[[A]], %[[PADDED]])
func.func @padded() {
  %m = memref.alloc() {alignment = 64} : memref<5xf32>
  return
}

// A descriptor of rank 3 has 72 bytes.
// ALIGNED-LABEL: func.func @descriptors
// ALIGNED: %[[A:.*]] = llvm.mlir.constant(128 : index)
// ALIGNED: llvm.call @aligned_alloc(%[[A]],
func.func @descriptors() {
  %m = memref.alloc() : memref<2xmemref<1x1x1xf32>>
  return
}

// GENERIC-LABEL: module @small
// GENERIC-NEXT: llvm.func @_mlir_memref_to_llvm_alloc(i64)
module @small {
  func.func @declares_in_its_own_module() {
    %m = memref.alloc() : memref<f32>
    return
  }
}
