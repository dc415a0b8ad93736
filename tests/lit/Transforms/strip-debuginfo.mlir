// RUN: pyopt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK: func.func @located(%{{.*}}: i8 loc(unknown))
// CHECK-NEXT: cf.br ^bb1(%{{.*}} : i8) loc(unknown)
// CHECK-NEXT: ^bb1(%{{.*}}: i8 loc(unknown)):
// CHECK-NEXT: return loc(unknown)
// CHECK-NEXT: } loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @located(%x: i8 loc("x")) {
  cf.br ^next(%x : i8) loc(callsite("a.c":1:2 at "b.c":3:4))
^next(%y: i8 loc("y")):
  return loc(fused["p", "q"])
} loc("f.c":9:1)
