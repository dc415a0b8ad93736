// RUN: pyopt %s --test-legalize-patterns=allow-pattern-rollback=false 2>&1 | FileCheck %s
// CHECK: error: 'append_block' changed the IR and then failed on 'test.create_illegal_block', and rollback is off
// CHECK: note: it created 'test.illegal_op_f', which could not be legalized
func.func @needs_rollback() {
  "test.create_illegal_block"() : () -> ()
  "test.finish"() : () -> ()
}
