// DEFINE: %{run} = pyopt %s %{passes} -o /dev/null --mlir-timing -p 'builtin.module(func.func(cse,test-dynamic),cse)'

// RUN: %{run} 2>&1 | FileCheck %s --strict-whitespace
// CHECK:      ... Execution time report ...
// CHECK:      Total Execution Time: {{[0-9.]+}} seconds
// CHECK:      ----Wall Time----  ----Name----
// CHECK-NEXT: %)  Parser
// CHECK-NEXT: %)  'func.func' Pipeline
// CHECK-NEXT: %)    CSE
// CHECK-NEXT: %)    TestDynamicPass
// CHECK-NEXT: %)      'any' Pipeline
// CHECK-NEXT: %)        CSE
// CHECK-NEXT: %)  CSE
// CHECK-NEXT: %)  Output
// CHECK-NEXT: %)  Rest
// CHECK-NEXT: (100.0%)  Total

// RUN: %{run} --mlir-timing-display=list 2>&1 | FileCheck %s --check-prefix=LIST --implicit-check-not=CSE
// LIST: (100.0%) root
// LIST: CSE
// LIST: Total

// RUN: %{run} --mlir-output-format=json 2>&1 | %python -m json.tool | FileCheck %s --check-prefix=JSON
// JSON: "duration":
// JSON: "name": "Parser"
// JSON: "name": "Total"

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
