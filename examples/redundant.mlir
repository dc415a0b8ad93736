// pyopt examples/redundant.mlir --pass-pipeline='builtin.module(reconcile-unrealized-casts,func.func(cse))'
func.func @twice_the_area(%w: i64, %h: i64) -> i64 {
  %area = arith.muli %w, %h : i64
  %again = arith.muli %h, %w : i64
  %as_index = builtin.unrealized_conversion_cast %again : i64 to index
  %back = builtin.unrealized_conversion_cast %as_index : index to i64
  %sum = arith.addi %area, %back : i64
  return %sum : i64
}
