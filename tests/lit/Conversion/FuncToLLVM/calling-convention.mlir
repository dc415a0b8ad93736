// RUN: pyopt %s --convert-func-to-llvm --reconcile-unrealized-casts | FileCheck %s
// CHECK:       module {
// CHECK-LABEL:   llvm.func @malloc(
// CHECK-SAME:      i64) -> !llvm.ptr
// CHECK-LABEL:   llvm.func @free(
// CHECK-SAME:      !llvm.ptr)

// CHECK-LABEL:   llvm.func private @defined_in_c(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: !llvm.ptr, %[[ARG2:[^ ,:]+]]: i64) -> !llvm.struct<(i8, i8)> attributes {llvm.emit_c_interface, sym_visibility = "private"} {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.alloca %[[V0]] x !llvm.struct<(i8, i8)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V2]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[V3]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.insertvalue %[[ARG2]], %[[V4]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.alloca %[[V6]] x !llvm.struct<(ptr, ptr, i64)> : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.store %[[V5]], %[[V7]] : !llvm.struct<(ptr, ptr, i64)>, !llvm.ptr
// CHECK-NEXT:      llvm.call @_mlir_ciface_defined_in_c(%[[V1]], %[[V7]]) : (!llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.load %[[V1]] : !llvm.ptr -> !llvm.struct<(i8, i8)>
// CHECK-NEXT:      llvm.return %[[V8]] : !llvm.struct<(i8, i8)>
// CHECK-NEXT:    }
// CHECK-LABEL:   llvm.func @_mlir_ciface_defined_in_c(
// CHECK-SAME:      !llvm.ptr, !llvm.ptr) attributes {llvm.emit_c_interface, sym_visibility = "private"}
func.func private @defined_in_c(memref<f32>) -> (i8, i8) attributes {llvm.emit_c_interface}

// CHECK-LABEL:   llvm.func @called_from_c(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: !llvm.ptr, %[[ARG2:[^ ,:]+]]: i64) -> i8 attributes {llvm.emit_c_interface} {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V0]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[V1]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.insertvalue %[[ARG2]], %[[V2]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.extractvalue %[[V3]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.extractvalue %[[V3]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.extractvalue %[[V3]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.call @defined_in_c(%[[V4]], %[[V5]], %[[V6]]) : (!llvm.ptr, !llvm.ptr, i64) -> !llvm.struct<(i8, i8)>
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.extractvalue %[[V7]][0] : !llvm.struct<(i8, i8)>
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.extractvalue %[[V7]][1] : !llvm.struct<(i8, i8)>
// CHECK-NEXT:      llvm.return %[[V8]] : i8
// CHECK-NEXT:    }
// CHECK-LABEL:   llvm.func @_mlir_ciface_called_from_c(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr) -> i8 attributes {llvm.emit_c_interface} {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.load %[[ARG0]] : !llvm.ptr -> !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.extractvalue %[[V0]][0] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.extractvalue %[[V0]][1] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.extractvalue %[[V0]][2] : !llvm.struct<(ptr, ptr, i64)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.call @called_from_c(%[[V1]], %[[V2]], %[[V3]]) : (!llvm.ptr, !llvm.ptr, i64) -> i8
// CHECK-NEXT:      llvm.return %[[V4]] : i8
// CHECK-NEXT:    }
func.func @called_from_c(%m: memref<f32>) -> i8 attributes {llvm.emit_c_interface} {
  %0:2 = call @defined_in_c(%m) : (memref<f32>) -> (i8, i8)
  return %0#0 : i8
}

// The ranked descriptor moves to the heap for the return, and back to the caller's stack.
// CHECK-LABEL:   llvm.func @unranked(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i64, %[[ARG1:[^ ,:]+]]: !llvm.ptr) -> !llvm.struct<(i64, ptr)> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V0]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.insertvalue %[[ARG1]], %[[V1]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.extractvalue %[[V2]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.extractvalue %[[V2]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.call @unranked(%[[V3]], %[[V4]]) : (i64, !llvm.ptr) -> !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.mul %[[V7]], %[[V9]] : i64
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.extractvalue %[[V5]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.mul %[[V7]], %[[V11]] : i64
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.add %[[V12]], %[[V6]] : i64
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = llvm.mul %[[V13]], %[[V8]] : i64
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = llvm.add %[[V10]], %[[V14]] : i64
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = llvm.alloca %[[V15]] x i8 : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = llvm.extractvalue %[[V5]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[V16]], %[[V17]], %[[V15]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      llvm.call @free(%[[V17]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = llvm.extractvalue %[[V5]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V20:[^ ,:]+]] = llvm.insertvalue %[[V19]], %[[V18]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V21:[^ ,:]+]] = llvm.insertvalue %[[V16]], %[[V20]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V22:[^ ,:]+]] = llvm.mlir.constant(1 : index) : i64
// CHECK-NEXT:      %[[V23:[^ ,:]+]] = llvm.mlir.constant(2 : index) : i64
// CHECK-NEXT:      %[[V24:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[V25:[^ ,:]+]] = llvm.mlir.constant(8 : index) : i64
// CHECK-NEXT:      %[[V26:[^ ,:]+]] = llvm.mul %[[V23]], %[[V25]] : i64
// CHECK-NEXT:      %[[V27:[^ ,:]+]] = llvm.extractvalue %[[V21]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V28:[^ ,:]+]] = llvm.mul %[[V23]], %[[V27]] : i64
// CHECK-NEXT:      %[[V29:[^ ,:]+]] = llvm.add %[[V28]], %[[V22]] : i64
// CHECK-NEXT:      %[[V30:[^ ,:]+]] = llvm.mul %[[V29]], %[[V24]] : i64
// CHECK-NEXT:      %[[V31:[^ ,:]+]] = llvm.add %[[V26]], %[[V30]] : i64
// CHECK-NEXT:      %[[V32:[^ ,:]+]] = llvm.call @malloc(%[[V31]]) : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[V33:[^ ,:]+]] = llvm.extractvalue %[[V21]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[V32]], %[[V33]], %[[V31]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      %[[V34:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V35:[^ ,:]+]] = llvm.extractvalue %[[V21]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V36:[^ ,:]+]] = llvm.insertvalue %[[V35]], %[[V34]][0] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      %[[V37:[^ ,:]+]] = llvm.insertvalue %[[V32]], %[[V36]][1] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:      llvm.return %[[V37]] : !llvm.struct<(i64, ptr)>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @unranked(%m: memref<*xi8>) -> memref<*xi8> {
  %0 = call @unranked(%m) : (memref<*xi8>) -> memref<*xi8>
  return %0 : memref<*xi8>
}
