// RUN: pyopt %s --allow-unregistered-dialect --canonicalize=region-simplify=aggressive | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --canonicalize | FileCheck %s --check-prefix=NORMAL

// CHECK-LABEL: @differing_operands
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: "t.use"(%0, %0)
// NORMAL-LABEL: @differing_operands
// NORMAL-NEXT: cf.cond_br
func.func @differing_operands(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^a, ^b
^a:
  "t.use"(%x, %x) : (i32, i32) -> ()
  return
^b:
  "t.use"(%y, %y) : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @differing_attributes
// CHECK-NEXT: cf.cond_br
func.func @differing_attributes(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  "t.say"() {what = 1} : () -> ()
  return
^b:
  "t.say"() {what = 2} : () -> ()
  return
}

// CHECK-LABEL: @unknown_branch_takes_no_operands
// CHECK: return %arg0
// CHECK: return %arg1
func.func @unknown_branch_takes_no_operands(%x: i32, %y: i32) -> i32 {
  "t.either"()[^a, ^b] : () -> ()
^a:
  return %x : i32
^b:
  return %y : i32
}

// CHECK-LABEL: @redundant_argument
// CHECK: return %arg1
func.func @redundant_argument(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^work, ^exit(%x : i32)
^work:
  "t.work"() : () -> ()
  cf.br ^exit(%x : i32)
^exit(%r: i32):
  return %r : i32
}

// An LLVM branch cannot pass a value of another dialect's type.
// CHECK-LABEL: @cannot_pass
// CHECK: return %arg1
// CHECK: return %arg2
func.func @cannot_pass(%c: i1, %a: index, %b: index) -> index {
  llvm.cond_br %c, ^left, ^right
^left:
  return %a : index
^right:
  return %b : index
}
