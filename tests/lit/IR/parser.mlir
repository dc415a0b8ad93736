// RUN: pyopt %s --allow-unregistered-dialect --verify-roundtrip | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-value-users | FileCheck %s --check-prefix=USERS
// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP

// SKIP: module {...}

// CHECK-LABEL: func.func @results
// GENERIC: "func.func"() <{function_type = () -> i8, sym_name = "results"}> ({
func.func @results() -> i8 {
  // CHECK-NEXT: %0:3 = "t.split"() <{ways = 3 : i64}> : () -> (i1, i8, i8)
  %flag, %rest:2 = "t.split"() <{ways = 3}> : () -> (i1, i8, i8)
  // CHECK-NEXT: return %0#2 : i8
  return %rest#1 : i8
}

// CHECK-LABEL: func.func @blocks
// USERS-LABEL: func.func @blocks
// USERS-NEXT: // %arg0 is used by
func.func @blocks(%go: i1) {
  cf.br ^define
// CHECK: ^bb1:  // 2 preds: ^bb1, ^bb2
^use:
  // CHECK-NEXT: "t.use"(%0)
  "t.use"(%late) : (f32) -> ()
  cf.cond_br %go, ^use, ^leave
// CHECK: ^bb2:  // pred: ^bb0
^define:
  %late = "t.make"() : () -> f32
  cf.br ^use
^leave:
  return
// CHECK: ^bb4(%1: i8):  // no predecessors
^orphan(%x: i8):
  return
}

// CHECK-LABEL: func.func @names
func.func @names() {
  // CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
  // CHECK-NEXT: %c3_i8_0 = arith.constant 3 : i8
  %a = arith.constant 3 : i8
  %b = arith.constant 3 : i8
  // Sibling regions reuse names.
  // CHECK: %0 = "t.left"
  // CHECK: %0 = "t.right"
  "t.fork"() ({
    %l = "t.left"() : () -> i1
  }, {
    %r = "t.right"() : () -> i1
  }) : () -> ()
  return
}

// A module's body is a graph region.
// CHECK: module @inner attributes {t.tag} {
module @inner attributes {t.tag} {
  // CHECK-NEXT: %0 = "t.delay"(%0)
  %ring = "t.delay"(%ring) : (i1) -> i1
}
