// RUN: pyopt %s --allow-unregistered-dialect --canonicalize="test-convergence max-num-rewrites=1 max-iterations=3" | FileCheck %s

// One rewrite takes all the casts, however many the loop carries.
// CHECK: scf.for {{.*}} -> (tensor<2xf32>, tensor<3xf32>, tensor<4xf32>)
func.func @carried(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<4xf32>, %i: index, %n: index) {
  %0 = tensor.cast %a : tensor<2xf32> to tensor<?xf32>
  %1 = tensor.cast %b : tensor<3xf32> to tensor<?xf32>
  %2 = tensor.cast %c : tensor<4xf32> to tensor<?xf32>
  %r:3 = scf.for %k = %i to %n step %i iter_args(%x = %0, %y = %1, %z = %2) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    %next:3 = "t.step"(%x, %y, %z) : (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>)
    scf.yield %next#0, %next#1, %next#2 : tensor<?xf32>, tensor<?xf32>, tensor<?xf32>
  }
  "t.use"(%r#0, %r#1, %r#2) : (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) -> ()
  return
}
