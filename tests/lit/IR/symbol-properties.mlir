// An unregistered op may have its name among its properties.
// RUN: pyopt %s --allow-unregistered-dialect --verify-diagnostics

// expected-note@+1 {{see existing symbol definition here}}
"net.port"() <{sym_name = "a"}> : () -> ()
// expected-error@+1 {{redefinition of symbol named 'a'}}
"net.port"() <{sym_name = "a"}> : () -> ()
