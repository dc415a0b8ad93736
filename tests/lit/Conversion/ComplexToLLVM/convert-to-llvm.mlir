// RUN: pyopt %s --convert-complex-to-llvm | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @parts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f64) -> (f64, f64) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V0]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.insertvalue %[[ARG0]], %[[V1]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.mlir.constant([3.000000e+00, 4.000000e+00]) : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.extractvalue %[[V2]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.extractvalue %[[V2]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.extractvalue %[[V3]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.extractvalue %[[V3]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.fsub %[[V4]], %[[V6]] : f64
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.fsub %[[V5]], %[[V7]] : f64
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.insertvalue %[[V9]], %[[V8]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.insertvalue %[[V10]], %[[V11]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.extractvalue %[[V12]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = llvm.extractvalue %[[V12]][0] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = llvm.extractvalue %[[V12]][1] : !llvm.struct<(f64, f64)>
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = llvm.fmul %[[V14]], %[[V14]] : f64
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = llvm.fmul %[[V15]], %[[V15]] : f64
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = llvm.fadd %[[V16]], %[[V17]] : f64
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = llvm.intr.sqrt(%[[V18]]) : (f64) -> f64
// CHECK-NEXT:      return %[[V13]], %[[V19]] : f64, f64
// CHECK-NEXT:    }
func.func @parts(%a: f64) -> (f64, f64) {
  %z = complex.create %a, %a : complex<f64>
  %c = complex.constant [3.0, 4.0] : complex<f64>
  %difference = complex.sub %z, %c : complex<f64>
  %0 = complex.im %difference : complex<f64>
  %1 = complex.abs %difference : complex<f64>
  return %0, %1 : f64, f64
}

// CHECK-LABEL:   func.func @products(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: complex<f32>, %[[ARG1:[^ ,:]+]]: complex<f32>) -> complex<f32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG1]] : complex<f32> to !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[ARG0]] : complex<f32> to !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.extractvalue %[[V1]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.extractvalue %[[V1]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.extractvalue %[[V0]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.extractvalue %[[V0]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = llvm.fmul %[[V4]], %[[V2]] {fastmathFlags = #llvm.fastmath<contract>} : f32
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = llvm.fmul %[[V5]], %[[V3]] {fastmathFlags = #llvm.fastmath<contract>} : f32
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = llvm.fsub %[[V7]], %[[V8]] {fastmathFlags = #llvm.fastmath<contract>} : f32
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = llvm.fmul %[[V3]], %[[V4]] {fastmathFlags = #llvm.fastmath<contract>} : f32
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = llvm.fmul %[[V2]], %[[V5]] {fastmathFlags = #llvm.fastmath<contract>} : f32
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = llvm.fadd %[[V10]], %[[V11]] {fastmathFlags = #llvm.fastmath<contract>} : f32
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = llvm.insertvalue %[[V9]], %[[V6]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = llvm.insertvalue %[[V12]], %[[V13]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = llvm.extractvalue %[[V14]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = llvm.extractvalue %[[V14]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = llvm.extractvalue %[[V0]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = llvm.extractvalue %[[V0]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = llvm.mlir.poison : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V20:[^ ,:]+]] = llvm.fmul %[[V17]], %[[V17]] : f32
// CHECK-NEXT:      %[[V21:[^ ,:]+]] = llvm.fmul %[[V18]], %[[V18]] : f32
// CHECK-NEXT:      %[[V22:[^ ,:]+]] = llvm.fadd %[[V20]], %[[V21]] : f32
// CHECK-NEXT:      %[[V23:[^ ,:]+]] = llvm.fmul %[[V15]], %[[V17]] : f32
// CHECK-NEXT:      %[[V24:[^ ,:]+]] = llvm.fmul %[[V16]], %[[V18]] : f32
// CHECK-NEXT:      %[[V25:[^ ,:]+]] = llvm.fadd %[[V23]], %[[V24]] : f32
// CHECK-NEXT:      %[[V26:[^ ,:]+]] = llvm.fmul %[[V16]], %[[V17]] : f32
// CHECK-NEXT:      %[[V27:[^ ,:]+]] = llvm.fmul %[[V15]], %[[V18]] : f32
// CHECK-NEXT:      %[[V28:[^ ,:]+]] = llvm.fsub %[[V26]], %[[V27]] : f32
// CHECK-NEXT:      %[[V29:[^ ,:]+]] = llvm.fdiv %[[V25]], %[[V22]] : f32
// CHECK-NEXT:      %[[V30:[^ ,:]+]] = llvm.fdiv %[[V28]], %[[V22]] : f32
// CHECK-NEXT:      %[[V31:[^ ,:]+]] = llvm.insertvalue %[[V29]], %[[V19]][0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V32:[^ ,:]+]] = llvm.insertvalue %[[V30]], %[[V31]][1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT:      %[[V33:[^ ,:]+]] = builtin.unrealized_conversion_cast %[[V32]] : !llvm.struct<(f32, f32)> to complex<f32>
// CHECK-NEXT:      return %[[V33]] : complex<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @products(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.mul %a, %b fastmath<contract> : complex<f32>
  %1 = complex.div %0, %b : complex<f32>
  return %1 : complex<f32>
}
