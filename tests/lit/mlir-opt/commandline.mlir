// RUN: pyopt --help | FileCheck %s --check-prefix=HELP --implicit-check-not=tree-dir
// HELP: Usage: pyopt
// HELP: Debugging:
// HELP: Examples:
// RUN: pyopt -help-hidden | FileCheck %s --check-prefix=HIDDEN
// HIDDEN: --mlir-print-ir-tree-dir=DIR

// RUN: pyopt --list-passes | FileCheck %s --check-prefix=PASSES
// PASSES: --reconcile-unrealized-casts
// PASSES: strict=false
// RUN: pyopt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: {{.*}}arith,{{.*}}func,
// RUN: pyopt --version | FileCheck %s --check-prefix=VERSION
// VERSION: pyopt {{.*}} ({{compiled|interpreted}}), for MLIR 22

// RUN: not pyopt %s --canonicalise 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: No such option or pass: '--canonicalise'. Did you mean '--canonicalize'?
// RUN: not pyopt %s --debug-only=greedy-rewrite 2>&1 | FileCheck %s --check-prefix=DRIVER
// DRIVER: Did you mean 'greedy-rewriter'?
// RUN: not pyopt %s --load-pass-plugin=%t.py 2>&1 | FileCheck %s --check-prefix=PLUGIN
// PLUGIN: cannot load plugin '{{.*}}': there is no such file

// The last spelling of a switch counts, and mlir-opt is pyopt.
// RUN: mlir-opt -mlir-print-op-generic --mlir-print-op-generic=0 < %s | FileCheck %s
// CHECK: func.func private @f()
func.func private @f()
