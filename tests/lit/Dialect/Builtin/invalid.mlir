// RUN: pyopt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{can only contain attributes with dialect-prefixed names, found: 'bare'}}
module attributes {bare} {
}

// -----

// expected-error @+1 {{region should have no arguments}}
"builtin.module"() ({
^bb0(%a: i8):
}) : () -> ()

// -----

// expected-error @+1 {{expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-note @+1 {{see existing symbol definition here}}
module @twin {
}
// expected-error @+1 {{redefinition of symbol named 'twin'}}
module @twin {
}
