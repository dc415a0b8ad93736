// RUN: pyopt %s --cse | FileCheck %s

// Inside, duplicates merge and outer values are used, but nothing outside is reused.
// CHECK:       module {
// CHECK-LABEL:   func.func @barrier(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      "test.no_cse_one_region_op"() ({
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:        "test.sink"(%[[V0]], %[[V1]], %[[V1]]) : (i32, i32, i32) -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      "test.one_region_op"() ({
// CHECK-NEXT:        "test.sink"(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      return %[[V0]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @barrier(%x: i32) -> i32 {
  %outer = arith.muli %x, %x : i32
  "test.no_cse_one_region_op"() ({
    %first = arith.muli %x, %x : i32
    %second = arith.muli %x, %x : i32
    "test.sink"(%outer, %first, %second) : (i32, i32, i32) -> ()
  }) : () -> ()
  "test.one_region_op"() ({
    %inner = arith.muli %x, %x : i32
    "test.sink"(%inner) : (i32) -> ()
  }) : () -> ()
  return %outer : i32
}
