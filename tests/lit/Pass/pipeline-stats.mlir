// DEFINE: %{run} = pyopt %s -o /dev/null --mlir-pass-statistics -p 'builtin.module(func.func(cse),cse)'

// RUN: %{run} 2>&1 | FileCheck %s --strict-whitespace
// CHECK:      ... Pass statistics report ...
// CHECK:      {{^}}'func.func' Pipeline
// CHECK-NEXT: {{^}}  CSE
// CHECK-NEXT: {{^}}    (S) 1 num-cse'd - Number of operations CSE'd
// CHECK-NEXT: {{^}}    (S) 0 num-dce'd
// CHECK-NEXT: {{^}}CSE
// CHECK-NEXT: {{^}}  (S) 0 num-cse'd

// RUN: %{run} --mlir-pass-statistics-display=list 2>&1 | FileCheck %s --check-prefix=LIST
// LIST:      {{^}}CSE
// LIST-NEXT: (S) 1 num-cse'd
// LIST-NOT:  num-cse'd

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
