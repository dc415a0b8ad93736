func.func @choose(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^table(%x : i32), ^check
^check:
  cf.assert %d, "more than 77"
  cf.br ^table(%y : i32)
^table(%key: i32):
  cf.switch %key : i32, [default: ^end(%x : i32), 1: ^check, 2: ^pair(%x, %y : i32, i32), 77: ^on]
^on:
  cf.br ^end(%key : i32)
^pair(%p: i32, %q: i32):
  cf.cond_br %d, ^end(%p : i32), ^table(%q : i32)
^end(%r: i32):
  return %r : i32
}
