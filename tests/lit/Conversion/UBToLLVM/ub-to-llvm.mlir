// RUN: pyopt %s --convert-ub-to-llvm | FileCheck %s
// RUN: pyopt %s --convert-to-llvm=filter-dialects=ub | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @poison(
// CHECK-SAME:      ) -> (index, vector<2x2xf16>, tensor<1xi1>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.poison : i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V0]] : i64 to index
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.poison : !llvm.array<2 x vector<2xf16>>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V2]] : !llvm.array<2 x vector<2xf16>> to vector<2x2xf16>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = ub.poison : tensor<1xi1>
// CHECK-NEXT:      return %[[V1]], %[[V3]], %[[V4]] : index, vector<2x2xf16>, tensor<1xi1>
// CHECK-NEXT:    }
func.func @poison() -> (index, vector<2x2xf16>, tensor<1xi1>) {
  %0 = ub.poison : index
  %1 = ub.poison : vector<2x2xf16>
  %2 = ub.poison : tensor<1xi1>
  return %0, %1, %2 : index, vector<2x2xf16>, tensor<1xi1>
}

// CHECK-LABEL:   func.func @never(
// CHECK-SAME:      ) {
// CHECK-NEXT:      llvm.unreachable
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @never() {
  ub.unreachable
}
