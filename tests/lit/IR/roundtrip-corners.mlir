// RUN: pyopt %s --verify-roundtrip | FileCheck %s

// CHECK: llvm.comdat @empty {
"llvm.comdat"() <{sym_name = "empty"}> ({
^bb0:
}) : () -> ()

// CHECK: test.affine_scope {
// CHECK: } {tag}
test.affine_scope {
  "test.return"() : () -> ()
} {tag}

// CHECK: test.alloca_scope_region attributes {tag} {
test.alloca_scope_region attributes {tag} {
  "test.return"() : () -> ()
}

// CHECK: #complex.number<:f16 0x7C00, 1.000000e+00>
func.func private @infinite() attributes {v = #complex.number<:f16 1.0e+40, 0x3FF0000000000000>}

// CHECK-LABEL: @least_index
// CHECK-SAME: #map
func.func private @least_index() attributes {
  v = affine_map<(i, j) -> (-9223372036854775808, i - 9223372036854775808, i + j * -9223372036854775808)>
}

// CHECK-LABEL: @type_as_scope
func.func private @type_as_scope() attributes {
  v = #llvm.di_common_block<scope = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "t">, name = "c">
}
