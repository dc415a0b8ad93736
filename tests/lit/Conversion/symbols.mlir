// A lowered op names only symbols that are lowered too.
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --convert-to-llvm | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --convert-to-llvm=allow-pattern-rollback=false | FileCheck %s

// The user's own declaration of a library function serves, wherever it stands.
// CHECK-NOT: llvm.func @free
// CHECK-LABEL: llvm.func @releases
// CHECK: llvm.call @free
// CHECK: llvm.func @free(!llvm.ptr)
func.func @releases(%m: memref<f32>) {
  memref.dealloc %m : memref<f32>
  return
}
func.func private @free(!llvm.ptr)

// -----

// CHECK-LABEL: llvm.func @takes_address
// CHECK: func.constant @on_tensors
func.func @takes_address() -> ((tensor<f32>) -> ()) {
  %f = constant @on_tensors : (tensor<f32>) -> ()
  return %f : (tensor<f32>) -> ()
}
func.func private @on_tensors(tensor<f32>)

// -----

// CHECK-LABEL: "net.library"
// CHECK-NEXT: memref.global
"net.library"() ({
  memref.global @table : memref<2xi8> = dense<1>
}) : () -> ()
