// RUN: not pyopt %s --split-input-file='// =='=cut --output-split-marker=NEXT 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERRORS < %t

// CHECK: @first
func.func private @first()

// ERRORS: :[[@LINE+1]]:8: warning: near miss with file split marker
// ===cu

// ===cut
// A part that fails prints nothing, and its lines are counted from the top of the file.
// CHECK: {{^}}NEXT
// ERRORS: :[[@LINE+1]]:{{[0-9]+}}: error:
func.func private @second(])

// ===cut
// CHECK-NEXT: {{^}}NEXT
// CHECK:      @first
func.func private @first()
