// RUN: pyopt %s --convert-arith-to-llvm | FileCheck %s

// An attribute that is only named as another op's flags is passed on.
// CHECK: llvm.mul %{{.*}} overflow<nuw> {fastmath = "yes"} : i16
// CHECK: llvm.fmul %{{.*}} {fastmathFlags = #llvm.fastmath<nsz>, overflowFlags = 7 : i64} : f64
func.func @f(%i: i16, %x: f64) {
  %0 = arith.muli %i, %i overflow<nuw> {fastmath = "yes"} : i16
  %1 = arith.mulf %x, %x fastmath<nsz> {overflowFlags = 7} : f64
  return
}
