// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @undefined(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = ub.poison : vector<2xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = ub.poison {note} : tensor<?xf32>
// CHECK-NEXT:      ub.unreachable {note}
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @undefined() {
  %0 = ub.poison : vector<2xi8>
  %1 = ub.poison {note} <#ub.poison> : tensor<?xf32>
  ub.unreachable {note}
}
