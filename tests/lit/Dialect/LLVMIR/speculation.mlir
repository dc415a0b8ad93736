// RUN: pyopt %s --loop-invariant-code-motion --cse | FileCheck %s

func.func private @use(vector<4xi8>, vector<4xi8>, f32, f32)

// CHECK-LABEL: func.func @may_trap
// CHECK-NEXT: llvm.intr.vp.mul
// CHECK-NEXT: constrained.fptrunc %{{.*}} upward ignore
// CHECK-NEXT: scf.for
// CHECK-NEXT: llvm.intr.vp.udiv
// CHECK-NEXT: constrained.fptrunc %{{.*}} upward maytrap
!v = vector<4xi8>
func.func @may_trap(%n: index, %v: !v, %m: vector<4xi1>, %l: i32, %x: f64) {
  scf.for %i = %n to %n step %n {
    %0 = "llvm.intr.vp.mul"(%v, %v, %m, %l) : (!v, !v, vector<4xi1>, i32) -> !v
    %1 = "llvm.intr.vp.udiv"(%v, %v, %m, %l) : (!v, !v, vector<4xi1>, i32) -> !v
    %2 = llvm.intr.experimental.constrained.fptrunc %x upward ignore : f64 to f32
    %3 = llvm.intr.experimental.constrained.fptrunc %x upward maytrap : f64 to f32
    func.call @use(%0, %1, %2, %3) : (!v, !v, f32, f32) -> ()
  }
  return
}

func.func private @set_rounding()

// CHECK-LABEL: func.func @dynamic_rounding
// CHECK-NEXT: constrained.fptrunc
// CHECK-NEXT: call @set_rounding
// CHECK-NEXT: constrained.fptrunc
func.func @dynamic_rounding(%x: f64) -> (f32, f32) {
  %0 = llvm.intr.experimental.constrained.fptrunc %x dynamic ignore : f64 to f32
  call @set_rounding() : () -> ()
  %1 = llvm.intr.experimental.constrained.fptrunc %x dynamic ignore : f64 to f32
  return %0, %1 : f32, f32
}
