// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --symbol-dce --verify-diagnostics | FileCheck %s

func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
// CHECK:       module {
// CHECK-LABEL:   func.func private @in_an_attribute(
// CHECK-SAME:      )
func.func private @in_an_attribute()
// CHECK-LABEL:   func.func private @in_properties(
// CHECK-SAME:      )
func.func private @in_properties()
memref.global "private" @unread : memref<2xi8>
// CHECK-LABEL:   func.func @root(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "other.op"() <{to = @in_properties}> {deep = {list = [@in_an_attribute, @missing]}} : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @root() {
  "other.op"() <{to = @in_properties}> {deep = {list = [@in_an_attribute, @missing]}} : () -> ()
  return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   module @library
// CHECK-SAME:      {
// CHECK-NEXT:      func.func nested @wanted()
// CHECK-NEXT:    }
// CHECK-NEXT:    "other.op"() {to = @library::@wanted} : () -> ()
// CHECK-NEXT:  }
module @library {
  func.func nested @wanted()
  func.func nested @unwanted()
}
module @sealed attributes {sym_visibility = "private"} {
  func.func @public_but_unreachable() {
    return
  }
}
"other.op"() {to = @library::@wanted} : () -> ()

// -----

// expected-error @+1 {{operation contains potentially unknown symbol table}}
func.func @opaque() {
  "other.scope"() ({
  }) : () -> ()
  return
}
