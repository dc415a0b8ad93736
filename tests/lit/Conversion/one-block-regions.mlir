// An op that lowers to branches stays where its region cannot have a second block.
// RUN: not pyopt %s --allow-unregistered-dialect --split-input-file --convert-scf-to-cf 2>&1 | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --finalize-memref-to-llvm | FileCheck %s --check-prefix=MEMREF

// CHECK: error: failed to legalize operation 'scf.if'
// CHECK: the region of 'affine.for' around it must stay one block; run --lower-affine first
// MEMREF-LABEL: @in_affine_loop
// MEMREF: memref.alloca_scope
func.func @in_affine_loop(%c: i1) {
  affine.for %i = 0 to 4 {
    scf.if %c {
      memref.alloca_scope {
        "work.step"() : () -> ()
      }
    }
  }
  return
}

// -----

// CHECK: error: failed to legalize operation 'scf.execute_region'
// CHECK: the region of 'builtin.module' around it must stay one block
scf.execute_region {
  scf.yield
}

// -----

// CHECK: error: failed to legalize operation 'scf.execute_region'
// CHECK: the region of 'net.mesh' around it is a graph, with a use before its definition
"net.mesh"() ({
  "net.use"(%late) : (i8) -> ()
  %late = scf.execute_region -> i8 {
    %0 = arith.constant 1 : i8
    scf.yield %0 : i8
  }
  "net.end"() : () -> ()
}) : () -> ()

// -----

// CHECK: error: failed to legalize operation 'scf.execute_region'
// CHECK: the region of 'net.mesh' around it has no terminator
"net.mesh"() ({
  scf.execute_region {
    scf.yield
  }
}) : () -> ()

// -----

// The region of an unknown op may branch if it is in order and has an end.
// MEMREF-LABEL: "net.kernel"
// MEMREF: llvm.intr.stacksave
// MEMREF: ^bb1:
"net.kernel"() ({
  memref.alloca_scope {
    "work.step"() : () -> ()
  }
  "net.end"() : () -> ()
}) : () -> ()
