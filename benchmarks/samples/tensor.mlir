func.func @patch(%t: tensor<77x8xf32>, %i: index, %x: f32) -> (tensor<?xf32>, f32, index, tensor<6x8xf32>) {
  %c0 = arith.constant 0 : index
  %blank = tensor.empty(%i) : tensor<?x8xf32>
  %part = tensor.extract_slice %t[%i, 0] [4, 8] [1, 1] : tensor<77x8xf32> to tensor<4x8xf32>
  %set = tensor.insert %x into %part[%c0, %i] : tensor<4x8xf32>
  %whole = tensor.insert_slice %set into %blank[%c0, 0] [4, 8] [1, 1] : tensor<4x8xf32> into tensor<?x8xf32>
  %flat = tensor.collapse_shape %whole [[0, 1]] : tensor<?x8xf32> into tensor<?xf32>
  %loose = tensor.cast %t : tensor<77x8xf32> to tensor<?x8xf32>
  %rows = tensor.dim %loose, %c0 : tensor<?x8xf32>
  %y = tensor.extract %loose[%i, %c0] : tensor<?x8xf32>
  %padded = tensor.pad %set low[1, 0] high[1, 0] {
  ^bb0(%r: index, %c: index):
    tensor.yield %x : f32
  } : tensor<4x8xf32> to tensor<6x8xf32>
  return %flat, %y, %rows, %padded : tensor<?xf32>, f32, index, tensor<6x8xf32>
}
