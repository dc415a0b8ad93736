func.func @cross(%t: tensor<77xf32>, %m: memref<77xf32>, %n: index) -> (tensor<77xf32>, tensor<?xf32>) {
  %buffer = bufferization.to_buffer %t : tensor<77xf32> to memref<77xf32>
  %copy = bufferization.clone %buffer : memref<77xf32> to memref<77xf32>
  %value = bufferization.to_tensor %copy restrict writable : memref<77xf32> to tensor<77xf32>
  %fresh = bufferization.alloc_tensor(%n) : tensor<?xf32>
  bufferization.materialize_in_destination %value in writable %m : (tensor<77xf32>, memref<77xf32>) -> ()
  return %value, %fresh : tensor<77xf32>, tensor<?xf32>
}
