// A block that cannot run keeps its tag while its address is taken.
// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK: llvm.return
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.blocktag <id = 1>
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: }
llvm.func @labels() -> !llvm.ptr {
  %address = llvm.blockaddress <function = @labels, tag = <id = 1>> : !llvm.ptr
  llvm.return %address : !llvm.ptr
^taken(%other: !llvm.ptr):
  llvm.blocktag <id = 1>
  llvm.br ^forgotten
^forgotten:
  llvm.blocktag <id = 2>
  llvm.return %other : !llvm.ptr
}
