// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK: llvm.mlir.global private constant @table(dense<{{.*}}> : tensor<2x3xi8>) {addr_space = 0 : i32, alignment = 8 : i64} : !llvm.array<2 x array<3 x i8>>
memref.global "private" constant @table : memref<2x3xi8> = dense<[[1, 2, 3], [4, 5, 6]]> {alignment = 8}
// CHECK-NEXT: llvm.mlir.global external @scalar(2.500000e+00 : f64) {addr_space = 4 : i32} : f64
memref.global @scalar : memref<f64, 4> = dense<2.5>
// CHECK-NEXT: llvm.mlir.global external @declared() {addr_space = 0 : i32} : !llvm.array<6 x i64>{{$}}
memref.global @declared : memref<6xindex>
// CHECK-NEXT: llvm.mlir.global private @scratch() {addr_space = 3 : i32} : !llvm.array<6 x f16>{{$}}
memref.global "private" @scratch : memref<6xf16, 3>
// CHECK-NEXT: llvm.mlir.global private @blank()
// CHECK-NEXT: %[[UNDEF:.*]] = llvm.mlir.undef : !llvm.array<6 x f32>
// CHECK-NEXT: llvm.return %[[UNDEF]]
memref.global "private" @blank : memref<6xf32> = uninitialized

// CHECK-LABEL: func.func @get
// CHECK: %[[G:.*]] = llvm.mlir.addressof @table : !llvm.ptr
// CHECK-NEXT: %[[FIRST:.*]] = llvm.getelementptr %[[G]][0, 0, 0]
// CHECK-NEXT: llvm.mlir.constant(3735928559 : index) : i64
// CHECK-NEXT: %[[MARKER:.*]] = llvm.inttoptr
// CHECK: llvm.insertvalue %[[MARKER]], %{{.*}}[0]
// CHECK-NEXT: llvm.insertvalue %[[FIRST]], %{{.*}}[1]
// CHECK: llvm.mlir.addressof @scalar : !llvm.ptr<4>
func.func @get() {
  %table = memref.get_global @table : memref<2x3xi8>
  %scalar = memref.get_global @scalar : memref<f64, 4>
  return
}
