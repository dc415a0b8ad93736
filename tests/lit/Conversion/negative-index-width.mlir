// RUN: not pyopt %s --finalize-memref-to-llvm 2>&1 | FileCheck %s
// CHECK: error: {{.*}} integer bitwidth is limited
module attributes {dlti.dl_spec = #dlti.dl_spec<index = -3>} {}
