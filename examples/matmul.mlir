// A matrix product with linalg. `main` returns a checksum of the result.
//
//   pyopt --convert examples/matmul.mlir | mlir-runner -e main --entry-point-result=i32

#identity = affine_map<(i, j) -> (i, j)>

func.func @matmul(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%c : memref<?x?xf32>)
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// m[i, j] = (i * step + j) mod 7
func.func @pattern(%m: memref<?x?xf32>, %step: index) {
  linalg.generic {indexing_maps = [#identity], iterator_types = ["parallel", "parallel"]}
      outs(%m : memref<?x?xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %row = arith.muli %i, %step : index
    %sum = arith.addi %row, %j : index
    %wrapped = affine.apply affine_map<(n) -> (n mod 7)>(%sum)
    %integer = arith.index_cast %wrapped : index to i32
    %float = arith.sitofp %integer : i32 to f32
    linalg.yield %float : f32
  }
  return
}

func.func @main() -> i32 {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %m = arith.constant 8 : index
  %k = arith.constant 12 : index
  %n = arith.constant 5 : index
  %a = memref.alloc(%m, %k) : memref<?x?xf32>
  %b = memref.alloc(%k, %n) : memref<?x?xf32>
  %c = memref.alloc(%m, %n) : memref<?x?xf32>
  call @pattern(%a, %c2) : (memref<?x?xf32>, index) -> ()
  call @pattern(%b, %c3) : (memref<?x?xf32>, index) -> ()
  call @matmul(%a, %b, %c) : (memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()

  // checksum = checksum * 31 + element, in row-major order
  %zero = arith.constant 0 : i32
  %prime = arith.constant 31 : i32
  %total = memref.alloca() : memref<i32>
  memref.store %zero, %total[] : memref<i32>
  linalg.reduce ins(%c : memref<?x?xf32>) outs(%total : memref<i32>) dimensions = [0, 1]
    (%element: f32, %checksum: i32) {
      %integer = arith.fptosi %element : f32 to i32
      %scaled = arith.muli %checksum, %prime : i32
      %next = arith.addi %scaled, %integer : i32
      linalg.yield %next : i32
    }
  %result = memref.load %total[] : memref<i32>
  memref.dealloc %a : memref<?x?xf32>
  memref.dealloc %b : memref<?x?xf32>
  memref.dealloc %c : memref<?x?xf32>
  return %result : i32
}
