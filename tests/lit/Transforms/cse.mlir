// RUN: pyopt %s --allow-unregistered-dialect --pass-pipeline='builtin.module(func.func(cse))' | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-NEXT: %[[C:[^ ]+]] = arith.constant 5 : i8
// CHECK-NEXT: %[[W:[^ ]+]] = arith.constant 5 : i16
// CHECK-NEXT: return %[[C]], %[[C]], %[[W]]
func.func @constants() -> (i8, i8, i16) {
  %a = arith.constant 5 : i8
  %b = arith.constant 5 : i8
  %wide = arith.constant 5 : i16
  return %a, %b, %wide : i8, i8, i16
}

// CHECK-LABEL: @attributes_differ
// CHECK-COUNT-3: arith.shli
func.func @attributes_differ(%x: i8) -> (i8, i8, i8) {
  %a = arith.shli %x, %x : i8
  %b = arith.shli %x, %x overflow<nsw> : i8
  %c = arith.shli %x, %x {t.tag} : i8
  return %a, %b, %c : i8, i8, i8
}

// The entry's value reaches both arms; one arm's value does not reach the other or the join.
// CHECK-LABEL: @diamond
// CHECK-COUNT-1: arith.xori
// CHECK-NOT: arith.xori
// CHECK-COUNT-3: arith.muli
// CHECK-NOT: arith.xori
// CHECK: return
func.func @diamond(%c: i1, %x: i8, %y: i8) -> i8 {
  %top = arith.xori %x, %y : i8
  cf.cond_br %c, ^left, ^right
^left:
  %l = arith.xori %x, %y : i8
  %lm = arith.muli %l, %top : i8
  cf.br ^join(%lm : i8)
^right:
  %rm = arith.muli %top, %top : i8
  cf.br ^join(%rm : i8)
^join(%v: i8):
  %jm = arith.muli %top, %top : i8
  %sum = arith.addi %v, %jm : i8
  return %sum : i8
}

// CHECK-LABEL: @reads
// CHECK-NEXT: %[[A:[^ ]+]] = memref.load
// CHECK-NEXT: memref.store %[[A]]
// CHECK-NEXT: %[[B:[^ ]+]] = memref.load
// CHECK-NEXT: "t.unknown"
// CHECK-NEXT: %[[C:[^ ]+]] = memref.load
// CHECK-NEXT: return %[[A]], %[[B]], %[[C]]
func.func @reads(%m: memref<i8>, %n: memref<i8>) -> (i8, i8, i8) {
  %a = memref.load %m[] : memref<i8>
  %again = memref.load %m[] : memref<i8>
  memref.store %again, %n[] : memref<i8>
  %b = memref.load %m[] : memref<i8>
  "t.unknown"() : () -> ()
  %c = memref.load %m[] : memref<i8>
  return %a, %b, %c : i8, i8, i8
}

// CHECK-LABEL: @allocations_stay_apart
// CHECK-COUNT-2: memref.alloc
// CHECK-NEXT: return
func.func @allocations_stay_apart() -> (memref<i8>, memref<i8>) {
  %a = memref.alloc() : memref<i8>
  %b = memref.alloc() : memref<i8>
  %unused = memref.alloc() : memref<i8>
  return %a, %b : memref<i8>, memref<i8>
}

// CHECK-LABEL: @equal_regions
// CHECK: %[[R:[^ ]+]] = scf.if
// CHECK-NOT: scf.if
// CHECK: return %[[R]], %[[R]]
func.func @equal_regions(%c: i1, %x: i8, %y: i8) -> (i8, i8) {
  %a = scf.if %c -> i8 {
    %p = arith.muli %x, %y : i8
    scf.yield %p : i8
  } else {
    scf.yield %x : i8
  }
  %b = scf.if %c -> i8 {
    %p = arith.muli %y, %x : i8
    scf.yield %p : i8
  } else {
    scf.yield %x : i8
  }
  return %a, %b : i8, i8
}

// An unregistered op may be isolated from above.
// CHECK-LABEL: @unknown_region
// CHECK: arith.constant 9
// CHECK: "t.box"
// CHECK-NEXT: %[[IN:[^ ]+]] = arith.constant 9
// CHECK-NEXT: "t.use"(%[[IN]], %[[IN]])
func.func @unknown_region() -> i8 {
  %out = arith.constant 9 : i8
  "t.box"() ({
    %a = arith.constant 9 : i8
    %b = arith.constant 9 : i8
    "t.use"(%a, %b) : (i8, i8) -> ()
  }) : () -> ()
  return %out : i8
}

// The dialect's CSE interface keeps outer values out, though the region may use them.
// CHECK-LABEL: @interface
// CHECK: %[[OUT:[^ ]+]] = arith.constant 9
// CHECK: test.no_cse_one_region_op
// CHECK-NEXT: %[[IN:[^ ]+]] = arith.constant 9
// CHECK-NEXT: "t.use"(%[[IN]], %[[IN]], %[[OUT]])
func.func @interface() {
  %out = arith.constant 9 : i8
  "test.no_cse_one_region_op"() ({
    %a = arith.constant 9 : i8
    %b = arith.constant 9 : i8
    "t.use"(%a, %b, %out) : (i8, i8, i8) -> ()
  }) : () -> ()
  return
}
