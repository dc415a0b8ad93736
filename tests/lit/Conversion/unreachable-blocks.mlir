// Unreachable blocks stay as they are, unless lowering the rest would make them invalid.
// RUN: pyopt %s --split-input-file --convert-to-llvm | FileCheck %s

// CHECK-LABEL: llvm.func @stays
// CHECK: arith.addi
// CHECK-NEXT: cf.br
func.func @stays(%x: i32) {
  return
^dead:
  %0 = arith.addi %x, %x : i32
  cf.br ^dead
}

// -----

// CHECK-LABEL: llvm.func @returns
// CHECK: llvm.return %arg0 : i64
// CHECK: llvm.return %arg0 : i64
func.func @returns(%n: index) -> index {
  return %n : index
^dead:
  return %n : index
}

// -----

// CHECK-LABEL: llvm.func @branches
// CHECK: llvm.br ^bb1(%arg0 : i64)
// CHECK: llvm.br ^bb1(%arg0 : i64)
func.func @branches(%n: index) -> index {
  cf.br ^live(%n : index)
^live(%m: index):
  return %m : index
^dead:
  cf.br ^live(%n : index)
}

// -----

// CHECK-LABEL: llvm.func @names_symbols
// CHECK: llvm.mlir.addressof @table
// CHECK: llvm.call @names_symbols()
memref.global @table : memref<2xi8> = dense<1>
func.func @names_symbols() {
  return
^dead:
  %0 = memref.get_global @table : memref<2xi8>
  call @names_symbols() : () -> ()
  cf.br ^dead
}
