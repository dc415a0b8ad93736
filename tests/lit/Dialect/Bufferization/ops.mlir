// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @border(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8> {bufferization.writable = true}, %[[ARG1:[^ ,:]+]]: memref<?xi8>, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = bufferization.alloc_tensor(%[[ARG2]]) size_hint=%[[ARG2]] {memory_space = 1 : i64} : tensor<?xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = bufferization.alloc_tensor() copy(%[[ARG0]]) : tensor<?xi8>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = bufferization.materialize_in_destination %[[V1]] in %[[V0]] : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
// CHECK-NEXT:      bufferization.materialize_in_destination %[[V2]] in restrict writable %[[ARG1]] : (tensor<?xi8>, memref<?xi8>) -> ()
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = bufferization.to_tensor %[[ARG1]] restrict : memref<?xi8> to tensor<?xi8>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = bufferization.to_buffer %[[V3]] read_only : tensor<?xi8> to memref<?xi8, strided<[?], offset: ?>>
// CHECK-NEXT:      bufferization.dealloc_tensor %[[V0]] : tensor<?xi8>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @border(%t: tensor<?xi8> {bufferization.writable = true}, %m: memref<?xi8>, %n: index) {
  %0 = bufferization.alloc_tensor(%n) size_hint=%n {memory_space = 1 : i64} : tensor<?xi8>
  %1 = bufferization.alloc_tensor() copy(%t) : tensor<?xi8>
  %2 = bufferization.materialize_in_destination %1 in %0 : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
  bufferization.materialize_in_destination %2 in restrict writable %m : (tensor<?xi8>, memref<?xi8>) -> ()
  %3 = bufferization.to_tensor %m restrict : memref<?xi8> to tensor<?xi8>
  %4 = bufferization.to_buffer %3 read_only : tensor<?xi8> to memref<?xi8, strided<[?], offset: ?>>
  bufferization.dealloc_tensor %0 : tensor<?xi8>
  return
}

// CHECK-LABEL:   func.func @ownership(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<2xi8>, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = bufferization.clone %[[ARG0]] {bufferization.manual_deallocation} : memref<2xi8> to memref<2xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = bufferization.dealloc (%[[ARG0]] : memref<2xi8>) if (%[[ARG1]]) retain (%[[V0]] : memref<2xi8>)
// CHECK-NEXT:      bufferization.dealloc
// CHECK-NEXT:      return %[[V1]] : i1
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @ownership(%a: memref<2xi8>, %owned: i1) -> i1 {
  %b = bufferization.clone %a {bufferization.manual_deallocation} : memref<2xi8> to memref<2xi8>
  %0 = bufferization.dealloc (%a : memref<2xi8>) if (%owned) retain (%b : memref<2xi8>)
  bufferization.dealloc
  return %0 : i1
}
