// The results of the next op are not the operand of a bare `vector.print`.
// RUN: pyopt %s | pyopt | FileCheck %s

// CHECK: vector.print{{$}}
// CHECK-NEXT: arith.mului_extended
// CHECK-NEXT: vector.print %low : i8
func.func @print_before_results(%x: i8) {
  vector.print punctuation <newline>
  %low, %high = arith.mului_extended %x, %x : i8
  vector.print
    %low : i8
  return
}
