// RUN: pyopt %s --allow-unregistered-dialect --canonicalize --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @constants_are_shared
// CHECK-NEXT: %c8_i32 = arith.constant 8 : i32 loc(unknown)
// CHECK-NEXT: %c7_i32 = arith.constant 7 : i32 loc(unknown)
// CHECK-NEXT: %c6_i32 = arith.constant 6 : i32 loc("six")
// CHECK: "t.use"(%c7_i32, %c8_i32)
// CHECK: "t.closed"
// CHECK-NEXT: arith.constant 7 : i32 loc("inside")
func.func @constants_are_shared(%c: i1) {
  %six = arith.constant 6 : i32 loc("six")
  "t.use"(%six) : (i32) -> ()
  %a = arith.constant 7 : i32 loc("first")
  "t.use"(%a) : (i32) -> ()
  scf.if %c {
    %b = arith.constant 7 : i32 loc("second")
    %d = arith.constant 8 : i32 loc("moved")
    "t.use"(%b, %d) : (i32, i32) -> ()
  }
  "t.closed"() ({
    %e = arith.constant 7 : i32 loc("inside")
    "t.use"(%e) : (i32) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @dead_loop_counter
// CHECK-NEXT: cf.br ^bb1 loc
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: "t.more"
// CHECK-NEXT: cf.cond_br %0, ^bb1, ^bb2
func.func @dead_loop_counter(%x: i32) {
  cf.br ^loop(%x : i32)
^loop(%n: i32):
  %next = arith.addi %n, %x : i32
  %more = "t.more"() : () -> i1
  cf.cond_br %more, ^loop(%next : i32), ^exit
^exit:
  return
}

// CHECK-LABEL: @unknown_branch_keeps_arguments
// CHECK: ^bb1(%0: i32
func.func @unknown_branch_keeps_arguments(%x: i32) {
  "t.jump"(%x)[^exit] : (i32) -> ()
^exit(%unused: i32):
  return
}

// CHECK-LABEL: @unreachable_blocks
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_blocks() {
  return
^a(%x: i32):
  %y = "t.step"(%x) : (i32) -> i32
  cf.br ^b
^b:
  cf.br ^a(%y : i32)
}
