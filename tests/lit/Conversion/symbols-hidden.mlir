// An unregistered op may be a symbol table, so a call from inside it cannot reach `malloc`.
// RUN: pyopt %s --allow-unregistered-dialect --finalize-memref-to-llvm | FileCheck %s
// RUN: not pyopt %s --allow-unregistered-dialect --convert 2>&1 | FileCheck %s --check-prefix=WHY

// CHECK-NOT: llvm.func
// CHECK: memref.alloc()
// WHY: declined: it calls 'malloc', which an unregistered op around it may hide
"net.kernel"() ({
  %m = memref.alloc() : memref<f32>
  "net.end"(%m) : (memref<f32>) -> ()
}) : () -> ()
