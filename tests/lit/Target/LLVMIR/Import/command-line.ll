; RUN: pyopt %s --cse | FileCheck %s
; RUN: pyopt --debug-import --cse < %s | FileCheck %s
; RUN: pyopt --import-llvm --cse < %s | FileCheck %s
; RUN: pyopt --pass-pipeline='builtin.module(debug-import,cse)' < %s | FileCheck %s
; RUN: echo 'module {}' | not pyopt --cse --debug-import 2>&1 | FileCheck %s --check-prefix=LATE
; RUN: not pyopt %s --debug-import=file=%t.none 2>&1 | FileCheck %s --check-prefix=MISSING
; RUN: %python -c "open(r'%t.bc', 'wb').write(bytes([66, 67, 192, 222, 53]))"
; RUN: not pyopt %s --debug-import=file=%t.bc 2>&1 | FileCheck %s --check-prefix=BITCODE

; LATE: error: debug-import needs file=FILE, unless it comes first and the input is LLVM IR
; MISSING: error: cannot open input file
; BITCODE: .bc:1:1: error: the input is LLVM bitcode

; CHECK: %0 = llvm.add %arg0, %arg0
; CHECK-NEXT: llvm.mul %0, %0
define i8 @square(i8 %x) {
  %a = add i8 %x, %x
  %b = add i8 %x, %x
  %c = mul i8 %a, %b
  ret i8 %c
}
