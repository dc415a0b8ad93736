// RUN: pyopt %s --verify-roundtrip | FileCheck %s
// An op whose custom form would not parse back to it prints in generic form.

// CHECK-LABEL: @one_type_is_written
func.func @one_type_is_written(%a: tensor<4xi8>) {
  // CHECK: "arith.andi"(%arg0, %arg0) : (tensor<4xi8>, tensor<4xi8>) -> tensor<?xi8>
  %0 = "arith.andi"(%a, %a) : (tensor<4xi8>, tensor<4xi8>) -> tensor<?xi8>
  // CHECK: arith.andi %arg0, %arg0 : tensor<4xi8>
  %1 = "arith.andi"(%a, %a) : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return
}

// CHECK-LABEL: @dictionary_like_a_region
func.func @dictionary_like_a_region(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    // CHECK: "scf.reduce"() {tag} : () -> ()
    "scf.reduce"() {tag} : () -> ()
  }
  return
}

// CHECK-LABEL: @no_implied_body
func.func @no_implied_body(%m: memref<4xvector<2xf32>>) {
  // CHECK: "linalg.negf"
  // CHECK: arith.mulf
  "linalg.negf"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: vector<2xf32>, %y: vector<2xf32>):
    %0 = arith.mulf %x, %x : vector<2xf32>
    linalg.yield %0 : vector<2xf32>
  }) : (memref<4xvector<2xf32>>, memref<4xvector<2xf32>>) -> ()
  return
}

// CHECK: "llvm.func"() <{{.*}}!llvm.func<ui32 ()>
"llvm.func"() <{function_type = !llvm.func<ui32 ()>, sym_name = "foreign"}> ({}) : () -> ()
