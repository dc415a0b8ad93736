// RUN: pyopt %s --test-rewrite-dynamic-op | FileCheck %s
// CHECK: %[[R:.*]]:2 = "test.dynamic_generic"(%{{.*}}) {kept} : (i8) -> (i1, f16)
// CHECK-NEXT: return %[[R]]#1
func.func @renamed(%x: i8) -> f16 {
  %0:2 = "test.dynamic_one_operand_two_results"(%x) {kept} : (i8) -> (i1, f16)
  return %0#1 : f16
}
