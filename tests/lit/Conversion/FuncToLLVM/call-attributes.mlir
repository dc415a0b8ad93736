// RUN: pyopt %s --convert-func-to-llvm | FileCheck %s

func.func private @log(i32) attributes {func.varargs = true}
func.func private @pair(memref<f32>, i8) -> (i8, i8)

// CHECK-LABEL: llvm.func @calls
// CHECK: llvm.call @log(%{{.*}}) vararg(!llvm.func<void (i32, ...)>) : (i32) -> ()
// CHECK: llvm.call @pair({{.*}}) : (!llvm.ptr, !llvm.ptr, i64, i8 {llvm.signext}) -> !llvm.struct<(i8, i8)>
// CHECK: llvm.call %{{.*}} : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i64, i8 {llvm.zeroext}) -> (i8 {llvm.signext})
func.func @calls(%n: i32, %m: memref<f32>, %b: i8, %f: (memref<f32>, i8) -> i8) {
  call @log(%n) : (i32) -> ()
  %0:2 = call @pair(%m, %b) {arg_attrs = [{llvm.noalias}, {llvm.signext}], res_attrs = [{llvm.signext}, {}]}
    : (memref<f32>, i8) -> (i8, i8)
  %1 = call_indirect %f(%m, %b) {arg_attrs = [{}, {llvm.zeroext}], res_attrs = [{llvm.signext}]}
    : (memref<f32>, i8) -> i8
  return
}
