// RUN: pyopt %s --allow-unregistered-dialect --canonicalize=test-convergence | FileCheck %s

// CHECK-LABEL: @known_condition
// CHECK-NEXT: return %arg1
func.func @known_condition(%x: i32, %y: i32) -> i32 {
  %false = arith.constant false
  %true = arith.constant true
  cf.assert %true, "holds"
  cf.cond_br %false, ^exit(%x : i32), ^exit(%y : i32)
^exit(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @diamond_to_select
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg2
// CHECK-NEXT: return %0
func.func @diamond_to_select(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^left, ^right(%y : i32)
^left:
  cf.br ^exit(%x : i32)
^right(%v: i32):
  cf.br ^exit(%v : i32)
^exit(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @condition_is_known_below
// CHECK: cf.cond_br %arg0 weights([9, 1]), ^bb1, ^bb2
// CHECK: "t.use"(%true)
// CHECK-NEXT: "t.again"
// CHECK: "t.use"(%false)
func.func @condition_is_known_below(%c: i1) {
  cf.cond_br %c weights([9, 1]), ^yes, ^hop
^yes:
  "t.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^again, ^no
^again:
  "t.again"() : () -> ()
  return
^hop:
  cf.br ^no
^no:
  "t.use"(%c) : (i1) -> ()
  return
}

// CHECK-LABEL: @endless_ring
// CHECK: ^bb1:
// CHECK-NEXT: cf.br ^bb1
func.func @endless_ring() {
  cf.br ^a
^a:
  cf.br ^b
^b:
  cf.br ^a
}

// CHECK-LABEL: @unreachable_side
// CHECK-NEXT: return
func.func @unreachable_side(%c: i1) {
  cf.cond_br %c, ^never, ^exit
^never:
  ub.unreachable
^exit:
  return
}

// CHECK-LABEL: @known_flag
// CHECK-NEXT: return %arg1
func.func @known_flag(%x: i32, %y: i32) -> i32 {
  %flag = arith.constant 1180591620717411303425 : i80
  cf.switch %flag : i80, [
    default: ^exit(%x : i32),
    1: ^other,
    1180591620717411303425: ^exit(%y : i32)
  ]
^other:
  "t.stop"() : () -> ()
^exit(%r: i32):
  return %r : i32
}

// CHECK-LABEL: @nested_switches
// CHECK: default: ^bb1,
// CHECK-NEXT: 1: ^bb2
// CHECK-NEXT: ]
// CHECK: "t.default"
// CHECK-NEXT: cf.switch
// CHECK-NEXT: default:
// CHECK-NEXT: 3:
// CHECK-NEXT: ]
// CHECK: "t.one"
// CHECK-NEXT: cf.br
func.func @nested_switches(%flag: i8) {
  cf.switch %flag : i8, [default: ^default, 1: ^one, 2: ^default]
^default:
  "t.default"() : () -> ()
  cf.switch %flag : i8, [default: ^a, 1: ^b, 3: ^b]
^one:
  "t.one"() : () -> ()
  cf.switch %flag : i8, [default: ^a, 1: ^b]
^a:
  "t.a"() : () -> ()
^b:
  "t.b"() : () -> ()
}
