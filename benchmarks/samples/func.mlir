func.func private @outside(memref<77xf32>, i32) -> (i32, f32)
func.func private @unused(%x: i32) -> i32 {
  return %x : i32
}
func.func private @inner(%m: memref<77xf32> {llvm.noalias}, %x: i32) -> i32 {
  %r:2 = call @outside(%m, %x) : (memref<77xf32>, i32) -> (i32, f32)
  return %r#0 : i32
}
func.func @outer(%m: memref<77xf32>, %x: i32) -> i32 attributes {rank = 77 : i32} {
  %f = constant @inner : (memref<77xf32>, i32) -> i32
  %a = call_indirect %f(%m, %x) : (memref<77xf32>, i32) -> i32
  %b = call @inner(%m, %a) : (memref<77xf32>, i32) -> i32
  %c = call @inner(%m, %b) : (memref<77xf32>, i32) -> i32
  return %c : i32
}
