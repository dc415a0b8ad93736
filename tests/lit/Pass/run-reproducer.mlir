// The pipeline is spelled as mlir-opt spells it, with every option.
// RUN: pyopt %s --run-reproducer | FileCheck %s --implicit-check-not=mlir_reproducer
// CHECK:      func.func @f
// CHECK-NEXT:   return
func.func @f() {
  %0 = arith.constant 1 : i32
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse, func.func(canonicalize{  max-iterations=10 max-num-rewrites=-1 region-simplify=normal test-convergence=false top-down=true}))",
      disable_threading: false,
      verify_each: false
    }
  }
#-}
