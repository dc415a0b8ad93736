// Four sweeps of a five-point stencil, as an affine loop nest over subviews of a grid.
// `main` returns a checksum of the grid.
//
//   pyopt --convert examples/stencil.mlir | mlir-runner -e main --entry-point-result=i32

!grid = memref<10x12xi32>
!window = memref<8x10xi32, strided<[12, 1], offset: ?>>

// Each inner cell of %to becomes (north + 2 * south + 3 * west + 4 * east + centre) mod 1009.
func.func @sweep(%from: !grid, %to: !grid) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %north = memref.subview %from[%c0, %c1] [8, 10] [1, 1] : !grid to !window
  %south = memref.subview %from[%c2, %c1] [8, 10] [1, 1] : !grid to !window
  %west = memref.subview %from[%c1, %c0] [8, 10] [1, 1] : !grid to !window
  %east = memref.subview %from[%c1, %c2] [8, 10] [1, 1] : !grid to !window
  %inner = memref.subview %to[%c1, %c1] [8, 10] [1, 1] : !grid to !window
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %four = arith.constant 4 : i32
  %modulus = arith.constant 1009 : i32
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 10 {
      %n = affine.load %north[%i, %j] : !window
      %s = affine.load %south[%i, %j] : !window
      %w = affine.load %west[%i, %j] : !window
      %e = affine.load %east[%i, %j] : !window
      %centre = affine.load %from[%i + 1, %j + 1] : !grid
      %s2 = arith.muli %s, %two : i32
      %w3 = arith.muli %w, %three : i32
      %e4 = arith.muli %e, %four : i32
      %vertical = arith.addi %n, %s2 : i32
      %horizontal = arith.addi %w3, %e4 : i32
      %around = arith.addi %vertical, %horizontal : i32
      %sum = arith.addi %around, %centre : i32
      %new = arith.remsi %sum, %modulus : i32
      affine.store %new, %inner[%i, %j] : !window
    }
  }
  return
}

func.func @main() -> i32 {
  %a = memref.alloca() : !grid
  %b = memref.alloca() : !grid
  // a[i, j] = b[i, j] = (5i + 3j) mod 17
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 12 {
      %n = affine.apply affine_map<(i, j) -> ((5 * i + 3 * j) mod 17)>(%i, %j)
      %value = arith.index_cast %n : index to i32
      affine.store %value, %a[%i, %j] : !grid
      affine.store %value, %b[%i, %j] : !grid
    }
  }
  affine.for %round = 0 to 2 {
    func.call @sweep(%a, %b) : (!grid, !grid) -> ()
    func.call @sweep(%b, %a) : (!grid, !grid) -> ()
  }

  // checksum = checksum * 31 + element, in row-major order
  %zero = arith.constant 0 : i32
  %prime = arith.constant 31 : i32
  %result = affine.for %n = 0 to 120 iter_args(%checksum = %zero) -> i32 {
    %element = affine.load %a[%n floordiv 12, %n mod 12] : !grid
    %scaled = arith.muli %checksum, %prime : i32
    %next = arith.addi %scaled, %element : i32
    affine.yield %next : i32
  }
  return %result : i32
}
