// RUN: pyopt %s %{passes} --test-dynamic | FileCheck %s
// RUN: pyopt %s %{passes} --test-dynamic='pipeline=func.func(cse)' | FileCheck %s
// CHECK:      arith.addi
// CHECK-NEXT: arith.muli

// RUN: not pyopt %s %{passes} --test-dynamic='pipeline=func.func(test-fail)' 2>&1 | FileCheck %s --check-prefix=FAIL
// FAIL: error: this function is bad

func.func @twice(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %0, %1 : i32
  %3 = arith.subi %2, %a : i32
  return %3 : i32
}

func.func @bad() {
  return
}
