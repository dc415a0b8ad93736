// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @round_trip(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xi8>, %[[ARG1:[^ ,:]+]]: memref<4xi8, strided<[?]>>) -> (memref<4xi8>, memref<4xi8, strided<[?]>>, memref<4xi8>) {
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = memref.cast %[[ARG0]] : memref<4xi8> to memref<4xi8, strided<[?]>>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = bufferization.to_tensor %[[ARG1]] : memref<4xi8, strided<[?]>> to tensor<4xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = bufferization.to_buffer %[[V0]] : tensor<4xi8> to memref<4xi8>
// CHECK-NEXT:      return %[[ARG0]], %[[CAST]], %[[V1]] : memref<4xi8>, memref<4xi8, strided<[?]>>, memref<4xi8>
// CHECK-NEXT:    }
func.func @round_trip(%m: memref<4xi8>, %any: memref<4xi8, strided<[?]>>) -> (memref<4xi8>, memref<4xi8, strided<[?]>>, memref<4xi8>) {
  %t = bufferization.to_tensor %m : memref<4xi8> to tensor<4xi8>
  %0 = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8>
  %1 = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8, strided<[?]>>
  // No cast can promise a stride of 1.
  %u = bufferization.to_tensor %any : memref<4xi8, strided<[?]>> to tensor<4xi8>
  %2 = bufferization.to_buffer %u : tensor<4xi8> to memref<4xi8>
  return %0, %1, %2 : memref<4xi8>, memref<4xi8, strided<[?]>>, memref<4xi8>
}

// CHECK-LABEL:   func.func @loads(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi8>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:      %[[EXTRACTED:[^ ,:]+]] = tensor.extract %[[ARG0]][%[[ARG1]]] : tensor<4xi8>
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = bufferization.to_buffer %[[ARG0]] : tensor<4xi8> to memref<4xi8>
// CHECK-NEXT:      memref.store %[[ARG2]], %[[V0]][%[[ARG1]]] : memref<4xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = memref.load %[[V0]][%[[ARG1]]] : memref<4xi8>
// CHECK-NEXT:      return %[[EXTRACTED]], %[[V1]] : i8, i8
// CHECK-NEXT:    }
func.func @loads(%t: tensor<4xi8>, %i: index, %x: i8) -> (i8, i8) {
  %fixed = bufferization.to_buffer %t read_only : tensor<4xi8> to memref<4xi8>
  %0 = memref.load %fixed[%i] : memref<4xi8>
  %written = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8>
  memref.store %x, %written[%i] : memref<4xi8>
  %1 = memref.load %written[%i] : memref<4xi8>
  return %0, %1 : i8, i8
}

// CHECK-LABEL:   func.func @sizes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (tensor<?x?xi8>, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = bufferization.alloc_tensor(%[[ARG0]]) {memory_space = 3 : i64} : tensor<1x?xi8>
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[V0]] : tensor<1x?xi8> to tensor<?x?xi8>
// CHECK-NEXT:      return %[[CAST]], %[[ARG0]] : tensor<?x?xi8>, index
// CHECK-NEXT:    }
func.func @sizes(%n: index) -> (tensor<?x?xi8>, index) {
  %c1 = arith.constant 1 : index
  %0 = bufferization.alloc_tensor(%c1, %n) {memory_space = 3 : i64} : tensor<?x?xi8>
  %1 = tensor.dim %0, %c1 : tensor<?x?xi8>
  return %0, %1 : tensor<?x?xi8>, index
}

// CHECK-LABEL:   func.func @deallocation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<i8>, %[[ARG1:[^ ,:]+]]: memref<i8>, %[[ARG2:[^ ,:]+]]: i1, %[[ARG3:[^ ,:]+]]: i1) -> (i1, i1) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.ori %[[ARG2]], %[[ARG3]] : i1
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = bufferization.dealloc (%[[ARG0]] : memref<i8>) if (%[[V0]]) retain (%[[ARG1]] : memref<i8>)
// CHECK-NEXT:      return %[[V1]], %[[V1]] : i1, i1
// CHECK-NEXT:    }
func.func @deallocation(%a: memref<i8>, %b: memref<i8>, %p: i1, %q: i1) -> (i1, i1) {
  %false = arith.constant false
  %0:2 = bufferization.dealloc (%a, %b, %a : memref<i8>, memref<i8>, memref<i8>) if (%p, %false, %q) retain (%b, %b : memref<i8>, memref<i8>)
  return %0#0, %0#1 : i1, i1
}

// CHECK-LABEL:   func.func @clones(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<i8>, %[[ARG1:[^ ,:]+]]: memref<i8>, %[[ARG2:[^ ,:]+]]: i8) -> (memref<i8>, memref<i8>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = bufferization.clone %[[ARG1]] : memref<i8> to memref<i8>
// CHECK-NEXT:      memref.store %[[ARG2]], %[[ARG1]][] : memref<i8>
// CHECK-NEXT:      memref.dealloc %[[ARG1]] : memref<i8>
// CHECK-NEXT:      return %[[ARG0]], %[[V0]] : memref<i8>, memref<i8>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @clones(%a: memref<i8>, %b: memref<i8>, %x: i8) -> (memref<i8>, memref<i8>) {
  %0 = bufferization.clone %a : memref<i8> to memref<i8>
  memref.dealloc %a : memref<i8>
  %1 = bufferization.clone %b : memref<i8> to memref<i8>
  memref.store %x, %b[] : memref<i8>
  memref.dealloc %b : memref<i8>
  return %0, %1 : memref<i8>, memref<i8>
}
