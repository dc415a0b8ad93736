// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func @apply_split(%a: index) {
  // expected-error @below {{dimension or symbol index mismatch}}
  %0 = affine.apply affine_map<()[s0] -> (s0)>(%a)
  return
}

// -----

func.func @counter_as_symbol() {
  affine.for %i = 0 to 4 {
    // expected-error @below {{dimensional operand cannot be used as a symbol}}
    %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%i]
  }
  return
}

// -----

func.func @loaded_index(%m: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %j = affine.load %m[%i] : memref<4xindex>
    // expected-error @below {{operand cannot be used as a dimension id}}
    %k = affine.load %m[%j] : memref<4xindex>
  }
  return
}

// -----

func.func @varying_size() {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %buffer = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %buffer, %c0 : memref<?xf32>
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %size {
    }
  }
  return
}

// -----

func.func @index_that_is_its_own_source(%m: memref<4xf32>) {
  test.graph_region {
    %i = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    // expected-error @below {{operand cannot be used as a dimension id}}
    %x = affine.load %m[%i] : memref<4xf32>
  }
  return
}

// -----

func.func @rank(%m: memref<4xf32>) {
  // expected-error @below {{affine map num results must equal memref rank}}
  %x = affine.load %m[0, 0] : memref<4xf32>
  return
}

// -----

func.func @several_bounds() {
  // expected-error @below {{with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {
  }
  return
}

// -----

func.func @yield_count(%x: f32) {
  affine.for %i = 0 to 4 {
    // expected-error @below {{parent of yield must have same number of results}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @result_without_else(%x: f32) {
  // expected-error @below {{along control flow edge from parent to parent}}
  // expected-note @below {{region branch point}}
  %0 = affine.if affine_set<() : (0 >= 0)>() -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @reduction_type(%x: f32) {
  // expected-error @below {{result type cannot match reduction attribute}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @empty_digit(%a: index) {
  // expected-error @below {{no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %a into (0) : index, index
  return
}

// -----

func.func @transfer_without_maps(%m: memref<1xi32>, %n: index) {
  // expected-error @below {{requires an affine map attribute named 'tag_map'}}
  "affine.dma_wait"(%m, %n) : (memref<1xi32>, index) -> ()
  return
}
