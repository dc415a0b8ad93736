// An op stays if another, which is not lowered, would be invalid without it.
// RUN: pyopt %s --convert-to-llvm --mlir-print-op-generic | FileCheck %s
// RUN: pyopt %s --convert | FileCheck %s --check-prefix=ALL
// ALL-NOT: {{arith|memref|affine|linalg}}.

// CHECK: "linalg.matmul"
// CHECK: "arith.mulf"
// CHECK-NEXT: "arith.addf"
// CHECK: "llvm.fadd"
func.func @body_of_a_contraction(%m: memref<2x2xf32>, %x: f32) -> f32 {
  linalg.matmul ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  %0 = arith.addf %x, %x : f32
  return %0 : f32
}

// CHECK: "affine.apply"
// CHECK-NEXT: "affine.load"
func.func @would_fold(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %zero = affine.apply affine_map<(d0) -> (0)>(%i)
    %x = affine.load %m[%zero] : memref<4xf32>
  }
  return
}

// CHECK: "llvm.sub"
// CHECK: "affine.for"
// CHECK: "arith.addi"
// CHECK: "llvm.mul"
// CHECK: "memref.alloc"
// CHECK: "memref.dim"
// CHECK: "affine.for"
func.func @affine_symbols(%n: index, %m: index) {
  %outer = arith.subi %n, %m : index
  affine.for %i = 0 to %outer {
    %c0 = arith.constant 0 : index
    %size = arith.addi %n, %m : index
    %other = arith.muli %n, %m : index
    %buffer = memref.alloc(%size) : memref<?xindex>
    %bound = memref.dim %buffer, %c0 : memref<?xindex>
    affine.for %j = 0 to %bound {
      affine.store %other, %buffer[%j] : memref<?xindex>
    }
  }
  return
}
