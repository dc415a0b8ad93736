// A cast of itself must not be followed for ever.
// RUN: pyopt %s --allow-unregistered-dialect --convert-to-llvm | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --convert-to-llvm=allow-pattern-rollback=false | FileCheck %s

// CHECK: llvm.extractvalue
%ring = memref.cast %ring : memref<?xf32> to memref<?xf32>
%address = memref.extract_aligned_pointer_as_index %ring : memref<?xf32> -> index
"net.sink"(%address) : (index) -> ()
