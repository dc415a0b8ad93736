// RUN: not pyopt %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: not pyopt %s --split-input-file --verify-diagnostics=only-expected 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='error: unexpected'

// CHECK: :[[@LINE+1]]:4: error: expected error "never" was not produced
// expected-error@+1 {{never}}
func.func private @fine()

// -----

// ALL: :[[@LINE+1]]:1: error: unexpected error: 'func.return' op expects parent op
"func.return"() : () -> ()

// -----

// ALL: :[[@LINE+1]]:4: error: 'error' diagnostic emitted when expecting a 'warning'
// expected-warning@+1 {{expects parent op}}
"func.return"() : () -> ()

// -----

// CHECK: :[[@LINE+1]]:4: error: invalid regex
// expected-error-re@+1 {{{{(}}}}
