// RUN: pyopt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK: llvm.func @malloc(i16)
// CHECK: llvm.getelementptr %{{.*}} : (!llvm.ptr, i16) -> !llvm.ptr, i16
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16>} {
  func.func @narrow() {
    %m = memref.alloc() : memref<3xindex>
    return
  }
}
