// RUN: pyopt %s --convert-func-to-llvm --split-input-file | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   llvm.func @scalars(
// CHECK-SAME:      i7, i64, i8, !llvm.struct<(f16, f16)>, !llvm.ptr) attributes {sym_visibility = "private"}
func.func private @scalars(ui7, si64, f8E4M3FN, complex<f16>, (i1) -> i1)
// CHECK-LABEL:   llvm.func @vectors(
// CHECK-SAME:      vector<1xf32>, vector<[4]xi64>, !llvm.array<2 x array<3 x vector<[4]xi1>>>) attributes {sym_visibility = "private"}
func.func private @vectors(vector<f32>, vector<[4]xindex>, vector<2x3x[4]xi1>)
// CHECK-LABEL:   llvm.func @memrefs(
// CHECK-SAME:      ) -> !llvm.struct<(struct<(ptr, ptr, i64)>, struct<(ptr<3>, ptr<3>, i64, array<2 x i64>, array<2 x i64>)>, struct<(i64, ptr)>)> attributes {sym_visibility = "private"}
func.func private @memrefs() -> (memref<i8>, memref<?x2xi8, 3>, memref<*xi8>)
// CHECK-LABEL:   llvm.func @inside_llvm_types(
// CHECK-SAME:      !llvm.array<2 x i64>, !llvm.struct<"_Converted.s", (i64, i1)>) attributes {sym_visibility = "private"}
func.func private @inside_llvm_types(!llvm.array<2 x index>, !llvm.struct<"s", (index, i1)>)
// CHECK-LABEL:   func.func private @no_llvm_float(
// CHECK-SAME:      tf32)
func.func private @no_llvm_float(tf32)
// CHECK-LABEL:   func.func private @scalable_rows(
// CHECK-SAME:      vector<[2]x2xi1>)
// CHECK-NEXT:  }
func.func private @scalable_rows(vector<[2]x2xi1>)

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16 : i32>} {
// CHECK:       module attributes {dlti.dl_spec = #dlti.dl_spec<index = 16 : i32>} {
// CHECK-LABEL:   llvm.func @index_from_the_layout(
// CHECK-SAME:      i16) attributes {sym_visibility = "private"}
// CHECK-NEXT:  }
  func.func private @index_from_the_layout(index)
}
