// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @broadcast_size(%v: vector<4xf32>) {
  // expected-error @+1 {{dimension mismatch (4 vs. [4])}}
  %0 = vector.broadcast %v : vector<4xf32> to vector<3x[4]xf32>
  return
}

// -----

func.func @shape_cast_count(%m: vector<3x4xf32>) {
  // expected-error @+1 {{has different number of elements at source (12) and result (10)}}
  %0 = vector.shape_cast %m : vector<3x4xf32> to vector<10xf32>
  return
}

// -----

func.func @bitcast_width(%v: vector<4xf32>) {
  // expected-error @+1 {{source/result bitwidth of the minor 1-D vectors must be equal}}
  %0 = vector.bitcast %v : vector<4xf32> to vector<3xi64>
  return
}

// -----

func.func @transpose_twice(%m: vector<3x4xf32>) {
  // expected-error @+1 {{duplicate position index: 1}}
  %0 = vector.transpose %m, [1, 1] : vector<3x4xf32> to vector<4x4xf32>
  return
}

// -----

func.func @shuffle_range(%v: vector<4xf32>) {
  // expected-error @+1 {{mask index #2 out of range}}
  %0 = vector.shuffle %v, %v [0, 8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @extract_range(%m: vector<3x4xf32>) {
  // expected-error @+1 {{expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %m[3] : vector<4xf32> from vector<3x4xf32>
  return
}

// -----

func.func @insert_rank(%v: vector<4xf32>, %m: vector<3x4xf32>) {
  // expected-error @+1 {{expected position attribute rank + source rank to match dest vector rank}}
  %0 = vector.insert %v, %m[0, 0] : vector<4xf32> into vector<3x4xf32>
  return
}

// -----

func.func @slice_end(%v: vector<4xf32>) {
  // expected-error @+1 {{expected sum(offsets, sizes) dimension 0 to be confined to [1, 5)}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @reduction_kind(%v: vector<4xf32>) {
  // expected-error @+1 {{unsupported reduction type ''f32'' for kind 'xor'}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @multi_reduction_type(%v: vector<4xf32>, %m: vector<3x4xf32>) {
  // expected-error @+1 {{destination type 'vector<4xf32>' is incompatible with source type 'vector<3x4xf32>'}}
  %0 = vector.multi_reduction <add>, %m, %v [1] : vector<3x4xf32> to vector<4xf32>
  return
}

// -----

func.func @contract_nothing(%v: vector<4xf32>) {
  // expected-error @+1 {{expected at least one contracting dimension pair}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} %v, %v, %v : vector<4xf32>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @load_stride(%b: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{most minor memref dim must have unit stride}}
  %0 = vector.load %b[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @transfer_indices(%b: memref<?x?xf32>, %i: index, %s: f32) {
  // expected-error @+1 {{requires 2 indices}}
  %0 = vector.transfer_read %b[%i], %s : memref<?x?xf32>, vector<4xf32>
  return
}

// -----

func.func @transfer_broadcast(%b: memref<?x?xf32>, %i: index, %v: vector<4xf32>) {
  // expected-error @+1 {{should not have broadcast dimensions}}
  vector.transfer_write %v, %b[%i, %i] {permutation_map = affine_map<(i, j) -> (0)>} : vector<4xf32>, memref<?x?xf32>
  return
}

// -----

func.func @transfer_in_bounds(%b: memref<?x?xf32>, %i: index, %v: vector<4xf32>) {
  // expected-error @+1 {{expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0, d1) -> (d1)> vs inBounds of size: 2}}
  vector.transfer_write %v, %b[%i, %i] {in_bounds = [true, true]} : vector<4xf32>, memref<?x?xf32>
  return
}

// -----

func.func @half_empty_mask() {
  // expected-error @+1 {{expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %0 = vector.constant_mask [0, 2] : vector<3x4xi1>
  return
}

// -----

func.func @mask_type(%v: vector<4xf32>, %mask: vector<3xi1>) {
  // expected-error @+1 {{expects a 'vector<4xi1>' mask for the maskable operation}}
  %0 = vector.mask %mask { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @not_maskable(%v: vector<4xf32>, %mask: vector<4xi1>) {
  // expected-error @+1 {{expects a MaskableOpInterface within the mask region}}
  %0 = vector.mask %mask { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

#dot = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>]
func.func @contract_into_a_tensor(%v: vector<4xi32>, %acc: tensor<2xi32>) {
  // expected-error@+1 {{unsupported contraction type}}
  %0 = vector.contract {indexing_maps = #dot, iterator_types = ["reduction"]} %v, %v, %acc : vector<4xi32>, vector<4xi32> into tensor<2xi32>
  return
}
