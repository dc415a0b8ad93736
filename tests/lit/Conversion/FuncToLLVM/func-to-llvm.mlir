// RUN: pyopt %s --convert-func-to-llvm --reconcile-unrealized-casts | FileCheck %s
// RUN: pyopt %s --convert-to-llvm=allow-pattern-rollback=false --reconcile-unrealized-casts | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   llvm.func @pair(
// CHECK-SAME:      i64) -> !llvm.struct<(i64, f16)> attributes {sym_visibility = "private"}
func.func private @pair(index) -> (index, f16)

// CHECK-LABEL:   llvm.func @several_results(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i64) -> !llvm.struct<(f16, i64)> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.call @pair(%[[ARG0]]) : (i64) -> !llvm.struct<(i64, f16)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.extractvalue %[[V0]][0] : !llvm.struct<(i64, f16)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.extractvalue %[[V0]][1] : !llvm.struct<(i64, f16)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f16, i64)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[V2]], %[[V3]][0] : !llvm.struct<(f16, i64)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.insertvalue %[[V1]], %[[V4]][1] : !llvm.struct<(f16, i64)>
// CHECK-NEXT:      llvm.return %[[V5]] : !llvm.struct<(f16, i64)>
// CHECK-NEXT:    }
func.func @several_results(%n: index) -> (f16, index) {
  %0:2 = call @pair(%n) : (index) -> (index, f16)
  return %0#1, %0#0 : f16, index
}

// CHECK-LABEL:   llvm.func @through_a_pointer(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i64) -> f16 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.addressof @pair : !llvm.ptr
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.call %[[V0]](%[[ARG0]]) : !llvm.ptr, (i64) -> !llvm.struct<(i64, f16)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.extractvalue %[[V1]][0] : !llvm.struct<(i64, f16)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.extractvalue %[[V1]][1] : !llvm.struct<(i64, f16)>
// CHECK-NEXT:      llvm.return %[[V3]] : f16
// CHECK-NEXT:    }
func.func @through_a_pointer(%n: index) -> f16 {
  %f = constant @pair : (index) -> (index, f16)
  %0:2 = call_indirect %f(%n) : (index) -> (index, f16)
  return %0#1 : f16
}

// CHECK-LABEL:   llvm.func extern_weak @attributes(
// CHECK-SAME:      i8 {llvm.signext}, !llvm.ptr, !llvm.ptr, i64, ...) -> (i8 {llvm.zeroext}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, sym_visibility = "private"}
func.func private @attributes(i8 {llvm.signext}, memref<f32> {llvm.noalias}) -> (i8 {llvm.zeroext})
    attributes {llvm.linkage = #llvm.linkage<extern_weak>, llvm.readnone, func.varargs = true}

// CHECK-LABEL:   llvm.func @by_value(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr {llvm.byval = i64}) -> i64 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.load %[[ARG0]] : !llvm.ptr -> i64
// CHECK-NEXT:      llvm.return %[[V0]] : i64
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @by_value(%x: index {llvm.byval = index}) -> index {
  return %x : index
}
