// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// CHECK: func.func private @plain(!llvm.ptr, !llvm.ptr<3>, !llvm.array<2 x array<0 x ptr>>, !llvm.x86_amx)
// CHECK-NEXT: func.func private @functions(!llvm.func<void ()>, !llvm.func<i8 (...)>, !llvm.func<ptr (token, vector<2x!llvm.ptr>, ...)>)
// CHECK-NEXT: func.func private @structs(!llvm.struct<()>, !llvm.struct<packed (i1, struct<(f80)>)>, !llvm.struct<"a b", opaque>)
// CHECK-NEXT: func.func private @targets(!llvm.target<"tile">, !llvm.target<"image", !llvm.ptr, i8, 2, 0>)
func.func private @plain(!llvm.ptr<0>, !llvm.ptr<3>, !llvm.array<2 x !llvm.array<0 x !llvm.ptr>>, !llvm.x86_amx)
func.func private @functions(!llvm.func<void ()>, !llvm.func<i8 (...)>, !llvm.func<ptr (token, vector<2x!llvm.ptr>, ...)>)
func.func private @structs(!llvm.struct<()>, !llvm.struct<packed (i1, struct<(f80)>)>, !llvm.struct<"a b", opaque>)
func.func private @targets(!llvm.target<"tile">, !llvm.target<"image", ptr, i8, 2, 0>)

// -----

// An inner type keeps its prefix if LLVM IR has no such type, or if it is a float.
// CHECK: func.func private @prefixes(!llvm.struct<(!llvm.array<2 x index>, array<2 x i8>, !llvm.ppc_fp128)>)
func.func private @prefixes(!llvm.struct<(array<2 x index>, array<2 x i8>, ppc_fp128)>)

// -----

// A struct prints as its name only inside itself, wherever the cycle is entered.
// CHECK: func.func private @from_tree(!llvm.struct<"tree", (i8, array<0 x struct<"forest", (array<0 x struct<"tree">>, struct<"forest">)>>)>)
// CHECK-NEXT: func.func private @from_forest(!llvm.struct<"forest", (array<0 x struct<"tree", (i8, array<0 x struct<"forest">>)>>, struct<"forest">)>)
// CHECK-NEXT: func.func private @twice(!llvm.struct<(struct<"tree", (i8, array<0 x struct<"forest", (array<0 x struct<"tree">>, struct<"forest">)>>)>, struct<"tree", (i8, array<0 x struct<"forest", (array<0 x struct<"tree">>, struct<"forest">)>>)>)>)
!tree = !llvm.struct<"tree", (i8, array<0 x struct<"forest", (array<0 x struct<"tree">>, struct<"forest">)>>)>
func.func private @from_tree(!tree)
func.func private @from_forest(!llvm.struct<"forest", (array<0 x struct<"tree", (i8, array<0 x struct<"forest">>)>>, struct<"forest">)>)
func.func private @twice(!llvm.struct<(!tree, !tree)>)

// -----

// Each part of a split file has structs of its own.
// CHECK: func.func private @redefined(!llvm.struct<"tree", packed (f32)>)
func.func private @redefined(!llvm.struct<"tree", packed (f32)>)
