func.func @tiles(%n: index, %w: i32) -> (index, i1, i64) {
  %tile = index.constant 77
  %width = index.casts %w : i32 to index
  %count = index.divs %n, %tile
  %rest = index.remu %n, %tile
  %area = index.mul %count, %width
  %end = index.add %area, %rest
  %cut = index.mins %end, %n
  %bits = index.sizeof
  %fits = index.cmp ult(%cut, %bits)
  %out = index.castu %cut : index to i64
  return %cut, %fits, %out : index, i1, i64
}
