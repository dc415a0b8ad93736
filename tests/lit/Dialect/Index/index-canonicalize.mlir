// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @gathers
// CHECK-NEXT: %idx12 = index.constant 12
// CHECK-NEXT: index.mul %arg0, %idx12
func.func @gathers(%x: index) -> index {
  %three = index.constant 3
  %four = index.constant 4
  %a = index.mul %three, %x
  %r = index.mul %a, %four
  return %r : index
}

// CHECK-LABEL: @depends_on_the_width
// CHECK: index.divu
// CHECK: index.shl
// CHECK: index.cmp
func.func @depends_on_the_width() -> (index, index, i1) {
  %big = index.constant 4294967296
  %n = index.constant 40
  %a = index.divu %big, %n
  %b = index.shl %n, %n
  %c = index.cmp ugt(%big, %n)
  return %a, %b, %c : index, index, i1
}

// CHECK-LABEL: @lowest_keeps_its_sign
// CHECK-NEXT: index.constant -4611686018427387904
func.func @lowest_keeps_its_sign() -> index {
  %lowest = index.constant -9223372036854775808
  %two = index.constant 2
  %r = index.ceildivs %lowest, %two
  return %r : index
}

// CHECK-LABEL: @bounded
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: return %true
func.func @bounded(%x: index) -> i1 {
  %four = index.constant 4
  %five = index.constant 5
  %m = index.minu %x, %four
  %r = index.cmp slt(%m, %five)
  return %r : i1
}

// CHECK-LABEL: @differences_wrap
// CHECK: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: index.cmp ult(%0, %idx0)
func.func @differences_wrap(%x: index, %y: index) -> (i1, i1) {
  %zero = index.constant 0
  %d = index.sub %x, %y
  %a = index.cmp eq(%d, %zero)
  %b = index.cmp ult(%d, %zero)
  return %a, %b : i1, i1
}
