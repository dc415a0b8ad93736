// RUN: pyopt %s --allow-unregistered-dialect --split-input-file | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --mlir-print-op-generic | pyopt --allow-unregistered-dialect --split-input-file | FileCheck %s

// Unlike mlir-opt, pyopt survives these nested layouts.
// CHECK: module @layout attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64, !llvm.ptr<1> = dense<[32, 32, 64]> : vector<3xi64>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<8, function_dependent = false>>} {
// CHECK: module @narrower attributes {dlti.dl_spec = #dlti.dl_spec<index = 16 : i64>} {
// CHECK-NEXT: }
module @layout attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32>, !llvm.ptr<1> = dense<[32, 32, 64]> : vector<3xi64>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<8, function_dependent = false>>} {
  module @narrower attributes {dlti.dl_spec = #dlti.dl_spec<index = 16>} {
  }
}

// -----

// CHECK: "test.op"() {dlti.map = #dlti.map<f16 = #dlti.map<"native" = true>>, dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 2 : ui8>>} : () -> ()
"test.op"() {dlti.map = #dlti.map<f16 = #dlti.map<"native" = true>>, dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 2 : ui8>>} : () -> ()
