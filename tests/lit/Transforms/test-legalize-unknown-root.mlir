// RUN: pyopt %s --test-legalize-unknown-root-patterns --split-input-file --verify-diagnostics | FileCheck %s
// CHECK-LABEL: func.func @users_go_too
// CHECK-NEXT: return
func.func @users_go_too() {
  %0 = "test.illegal_op_d"() : () -> i32
  "test.anything"(%0) : (i32) -> ()
  return
}

// -----

func.func @a_user_stays() -> f16 {
  // expected-error@+1 {{failed to legalize unresolved materialization from () to ('f16')}}
  %0 = "test.type_producer"() : () -> f16
  // expected-note@+1 {{see existing live user here}}
  return %0 : f16
}
