// RUN: pyopt %s --split-input-file --verify-diagnostics

func.func private @a() // expected-note {{see existing symbol}}
func.func private @a() // expected-error-re {{redefinition {{.*}} named '{{[[:alpha:]]}}'}}

// -----

// expected-error @+1 {{func.return}}
"func.return"() : () -> ()

// -----

// expected-error@below {{expects parent op}}
"func.return"() : () -> ()

// -----

"func.return"() : () -> ()
// expected-error@above {{expects parent op}}

// -----

"func.return"() : () -> () loc(unknown)
// expected-error@unknown {{expects parent op}}
