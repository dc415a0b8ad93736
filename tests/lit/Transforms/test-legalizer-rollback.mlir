// RUN: pyopt %s --allow-unregistered-dialect --split-input-file > %t.before
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --test-legalize-patterns --verify-diagnostics > %t.after
// RUN: diff %t.before %t.after

// Each pattern here makes its edits and is then undone.
func.func @patterns(%a: i32, %b: i8) {
  // expected-remark@+1 {{op 'test.create_illegal_block' is not legalizable}}
  "test.create_illegal_block"() : () -> ()
  // expected-remark@+1 {{op 'test.illegal_op_with_region_anchor' is not legalizable}}
  "test.illegal_op_with_region_anchor"() : () -> ()
  // expected-remark@+1 {{op 'test.undo_block_erase' is not legalizable}}
  "test.undo_block_erase"() ({
    "test.finish"() : () -> ()
  ^second:
    "test.return"(%b) : (i8) -> ()
  }) : () -> ()
  "test.one_region_op"() ({
    // expected-remark@+1 {{op 'test.hoist_me' is not legalizable}}
    %0 = "test.hoist_me"() : () -> i32
    "test.return"(%0) : (i32) -> ()
  }) : () -> ()
  // expected-remark@+1 {{op 'test.with_properties' is not legalizable}}
  test.with_properties a = 1, b = "x", c = "y", flag = false, array = [], array32 = [7] {modify_inplace}
  "test.return"(%a) : (i32) -> ()
}

// -----

// The signature and the first op were converted by the time that the second fails.
// expected-remark@+1 {{applyPartialConversion failed}}
module {
  func.func @conversion(%x: f32) {
    %0 = "test.illegal_op_a"() : () -> i32
    // expected-error@+1 {{failed to legalize operation 'test.illegal_op_g' that was explicitly marked illegal}}
    %1 = "test.illegal_op_g"() : () -> i32
    "test.return"(%x) : (f32) -> ()
  }
}

// -----

// expected-remark@+1 {{applyPartialConversion failed}}
module {
  func.func @value_replacement(%a: i32, %b: i8) {
    // expected-error@+1 {{failed to legalize operation 'test.value_replace'}}
    "test.value_replace"(%a, %b) {trigger_rollback} : (i32, i8) -> ()
    "test.return"(%a) : (i32) -> ()
  }
}

// -----

// Even the last step, which builds the casts, is undone.
// expected-remark@+1 {{applyPartialConversion failed}}
module {
  func.func @materialization(%x: i64) {
    "test.one_region_op"() ({
    ^bb0(%pair: f32):
      // expected-error@+2 {{failed to legalize unresolved materialization from ('f32') to ('f16', 'f16')}}
      // expected-note@+1 {{see existing live user here}}
      "test.invalid"(%x, %pair) : (i64, f32) -> ()
    }) : () -> ()
    "test.return"(%x) : (i64) -> ()
  }
}

// -----

// Recursion is bounded, whatever the input asks for.
// expected-remark@+1 {{applyPartialConversion failed}}
module {
  // expected-error@+1 {{failed to legalize operation 'test.recursive_rewrite'}}
  test.recursive_rewrite -1
}
