func.func @rows(%m: memref<77x8xf32>, %i: index, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %row = vector.transfer_read %m[%i, %c0], %x {in_bounds = [true]} : memref<77x8xf32>, vector<8xf32>
  %other = vector.load %m[%c0, %c0] : memref<77x8xf32>, vector<8xf32>
  %all = vector.broadcast %x : f32 to vector<8xf32>
  %sum = vector.fma %row, %other, %all : vector<8xf32>
  %mixed = vector.shuffle %sum, %row [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xf32>, vector<8xf32>
  %first = vector.extract %mixed[3] : f32 from vector<8xf32>
  %set = vector.insert %first, %sum[0] : f32 into vector<8xf32>
  %mask = vector.create_mask %i : vector<8xi1>
  vector.maskedstore %m[%i, %c0], %mask, %set : memref<77x8xf32>, vector<8xi1>, vector<8xf32>
  vector.transfer_write %mixed, %m[%c0, %i] : vector<8xf32>, memref<77x8xf32>
  %total = vector.reduction <add>, %set : vector<8xf32> into f32
  return %total : f32
}
