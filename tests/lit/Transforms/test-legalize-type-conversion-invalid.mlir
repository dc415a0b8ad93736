// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --test-legalize-type-conversion --verify-diagnostics

// expected-error@+1 {{failed to legalize unresolved materialization from () to ('i8') that remained live after conversion}}
func.func @dropped_but_used(%x: i8) {
  // expected-note@+1 {{see existing live user here}}
  "old.user"(%x) : (i8) -> ()
}

// -----

func.func @no_way_back() {
  // expected-error@+1 {{from ('f64') to ('f16') that remained live}}
  %0 = "test.another_type_producer"() : () -> f16
  // expected-note@+1 {{see existing live user here}}
  "old.user"(%0) : (f16) -> ()
}

// -----

func.func @no_converter_to_ask() {
  "test.signature_conversion_no_converter"() ({
  // expected-error@+1 {{from ('f64') to ('bf16') that remained live}}
  ^bb0(%a: bf16):
    // expected-note@+1 {{see existing live user here}}
    "old.user"(%a) : (bf16) -> ()
  }) : () -> ()
  return
}

// -----

// expected-error@+1 {{failed to legalize operation 'func.func'}}
func.func private @a_rule_fails(!test.test_rec<list, i8>)
