// The attribute dictionary overrides the op's own syntax, before it or after it.
// RUN: pyopt %s | FileCheck %s

// CHECK: arith.constant 2 : i32
%0 = arith.constant {value = 2 : i32} 1 : i32
// CHECK: arith.cmpi ne,
%1 = arith.cmpi eq, %0, %0 {predicate = 1} : i32
