func.func @blend(%a: i32, %b: i32, %x: f32, %v: vector<77xf32>) -> (i64, f32, vector<77xi1>, index) {
  %k = arith.constant 77 : i32
  %half = arith.constant 0.5 : f32
  %ones = arith.constant dense<1.0> : vector<77xf32>
  %sum = arith.addi %a, %k overflow<nsw> : i32
  %up = arith.ceildivsi %sum, %b : i32
  %down = arith.floordivsi %a, %k : i32
  %less = arith.cmpi slt, %up, %down : i32
  %pick = arith.select %less, %up, %down : i32
  %low, %high = arith.mului_extended %pick, %b : i32
  %most = arith.maxui %low, %high : i32
  %wide = arith.extsi %most : i32 to i64
  %real = arith.sitofp %pick : i32 to f32
  %scaled = arith.mulf %real, %half fastmath<fast> : f32
  %top = arith.subf %scaled, %x : f32
  %w = arith.addf %v, %ones : vector<77xf32>
  %mask = arith.cmpf ogt, %w, %v : vector<77xf32>
  %i = arith.index_cast %sum : i32 to index
  return %wide, %top, %mask, %i : i64, f32, vector<77xi1>, index
}
