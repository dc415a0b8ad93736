// RUN: pyopt %s --test-legalize-patterns | FileCheck %s
// A pattern declines an unregistered op with more or fewer results than it replaces.

// CHECK: "test.replace_with_valid_producer"
// CHECK: "test.replace_with_valid_consumer"
// CHECK: "test.drop_operands_and_replace_with_valid"
"test.replace_with_valid_producer"() {type = i8} : () -> ()
%0 = "test.replace_with_valid_consumer"() : () -> i32
%1 = "test.drop_operands_and_replace_with_valid"() : () -> i32
