// RUN: pyopt %s --allow-unregistered-dialect --test-legalize-patterns=test-legalize-mode=analysis --verify-diagnostics | FileCheck %s
// CHECK: func.func @unchanged(%{{.*}}: i64)
// CHECK-NEXT: "test.illegal_op_c"
// CHECK-NEXT: "test.illegal_op_f"
// CHECK-NEXT: "test.invalid"

// expected-remark@+1 {{op 'builtin.module' is legalizable}}
module {
  // expected-remark@+1 {{op 'func.func' is legalizable}}
  func.func @unchanged(%x: i64) {
    // expected-remark@+1 {{op 'test.illegal_op_c' is legalizable}}
    %0 = "test.illegal_op_c"() : () -> i32
    %1 = "test.illegal_op_f"() : () -> i32
    // expected-remark@+1 {{op 'test.invalid' is legalizable}}
    "test.invalid"(%x) : (i64) -> ()
  }
}
