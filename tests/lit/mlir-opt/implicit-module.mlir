// RUN: pyopt %s | FileCheck %s --check-prefixes=MODULE,CHECK
// RUN: pyopt %s --no-implicit-module --verify-roundtrip | FileCheck %s --implicit-check-not=module
// MODULE: module {
// CHECK:  func.func @f

// RUN: pyopt %s --no-implicit-module -p 'func.func(cse)' | FileCheck %s --implicit-check-not=constant
// RUN: pyopt %s --no-implicit-module --cse | FileCheck %s --implicit-check-not=constant

// RUN: echo | not pyopt --no-implicit-module 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: source must contain a single top-level operation, found: 0
func.func @f() {
  %0 = arith.constant 1 : i32
  return
}
