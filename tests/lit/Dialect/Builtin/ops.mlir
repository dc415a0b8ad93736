// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK-LABEL: module @outer
// CHECK-SAME:      attributes {test.note} {
// CHECK-NEXT:    %[[V0:[^ ,:]+]] = unrealized_conversion_cast %[[V1:[^ ,:]+]]#1 : f32 to i8 {note}
// CHECK-NEXT:    %[[V1:[^ ,:]+]]:2 = unrealized_conversion_cast to index, f32
// CHECK-NEXT:    module {
// CHECK-NEXT:    }
// CHECK-NEXT:  }
module @outer attributes {test.note} {
  %early = builtin.unrealized_conversion_cast %late#1 : f32 to i8 {note}
  %late:2 = unrealized_conversion_cast to index, f32
  module {
  }
}
