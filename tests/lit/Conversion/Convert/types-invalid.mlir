// RUN: not pyopt %s --convert='types=i8->i16,i16->(i8,i8)' 2>&1 | FileCheck %s --check-prefix=CYCLE
// RUN: not pyopt %s --convert='types=i8->i16,i8->i32' 2>&1 | FileCheck %s --check-prefix=TWICE
// RUN: not pyopt %s --convert='types=i8->i16,i32' 2>&1 | FileCheck %s --check-prefix=ARROW
// RUN: pyopt %s --allow-unregistered-dialect --convert='types=i8->!a.b,!a.b->i16 to=llvm' | FileCheck %s --check-prefix=CHAIN
// CYCLE: error: the rules for 'i8' lead back to it
// TWICE: <types>:2:1: error: there is already a rule for 'i8'
// ARROW: error: expected '->' in a rule; several types go in parentheses
// CHAIN: llvm.func @f(i16)
func.func private @f(i8)
