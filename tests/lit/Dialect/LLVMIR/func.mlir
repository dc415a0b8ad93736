// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: llvm.comdat @groups {
// CHECK-NEXT: llvm.comdat_selector @inline nodeduplicate
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func extern_weak @maybe(i8 {llvm.signext}, ...) -> (!llvm.ptr {llvm.nonnull})
// CHECK-NEXT: llvm.func @void_result()
// CHECK-NEXT: llvm.func @empty_body()
// CHECK-NEXT: llvm.func linkonce_odr protected unnamed_addr swiftcc @all(%arg0: !llvm.ptr {llvm.byval = i64}) vscale_range(2, 8) comdat(@groups::@inline) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+sve", "-neon"]>} {
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }
// CHECK-NEXT: llvm.func @effects(i8 {llvm.range = #llvm.constant_range<i8, -6, 5>}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>}
llvm.comdat @groups {
  llvm.comdat_selector @inline nodeduplicate
}
llvm.func extern_weak @maybe(i8 {llvm.signext}, ...) -> (!llvm.ptr {llvm.nonnull})
llvm.func @void_result() -> !llvm.void
llvm.func @empty_body() {}
llvm.func linkonce_odr protected unnamed_addr swiftcc @all(%p: !llvm.ptr {llvm.byval = i64}) vscale_range(2, 8) comdat(@groups::@inline) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+sve", "-neon"]>} {
  llvm.return
}
llvm.func @effects(i8 {llvm.range = #llvm.constant_range<i8, 250, 5>}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>}
