// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: #access_group = #llvm.access_group<id = distinct[0]<>>
// CHECK-NEXT: #loop_annotation = #llvm.loop_annotation<mustProgress = false>
// CHECK-NEXT: #loop_vectorize = #llvm.loop_vectorize<disable = true>
// CHECK-NEXT: #loop_unroll = #llvm.loop_unroll<count = 4 : i32, followupAll = #loop_annotation>
// CHECK-NEXT: #loop_annotation1 = #llvm.loop_annotation<vectorize = #loop_vectorize, unroll = #loop_unroll, parallelAccesses = #access_group>
// CHECK: llvm.func @loop(%arg0: !llvm.ptr) {
// CHECK-NEXT: llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %0 = llvm.load %arg0 {access_groups = [#access_group]} : !llvm.ptr -> i8
// CHECK-NEXT: llvm.br ^bb1 {loop_annotation = #loop_annotation1}
// CHECK-NEXT: }
#group = #llvm.access_group<id = distinct[0]<>>
#after = #llvm.loop_annotation<mustProgress = false>
llvm.func @loop(%p: !llvm.ptr) {
  llvm.br ^bb1
^bb1:
  %0 = llvm.load %p {access_groups = [#group]} : !llvm.ptr -> i8
  llvm.br ^bb1 {loop_annotation = #llvm.loop_annotation<unroll = <count = 4 : i32, followupAll = #after>, vectorize = <disable = true>, parallelAccesses = #group>}
}
