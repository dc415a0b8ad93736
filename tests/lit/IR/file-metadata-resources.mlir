// RUN: pyopt %s --allow-unregistered-dialect | FileCheck %s

// CHECK: dense_resource<weights> : tensor<2xi8>
// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     weights: "0x04000000AB01"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   build: {
// CHECK-NEXT:     fast: true,
// CHECK-NEXT:     host: "ci"
"t.load"() {v = dense_resource<weights> : tensor<2xi8>} : () -> ()

{-#
  dialect_resources: { builtin: { unused: "0x0100000000", weights: "0x04000000ab01" } },
  external_resources: { build: { fast: true, host: "ci" } }
#-}
