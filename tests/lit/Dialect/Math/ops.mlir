// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @unary(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = math.absf %[[ARG0]] : f32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = math.ceil %[[ARG0]] : f32
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = math.floor %[[ARG0]] : f32
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = math.round %[[ARG0]] : f32
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = math.roundeven %[[ARG0]] : f32
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = math.trunc %[[ARG0]] : f32
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = math.sqrt %[[ARG0]] : f32
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = math.rsqrt %[[ARG0]] : f32
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = math.cbrt %[[ARG0]] : f32
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = math.exp %[[ARG0]] : f32
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = math.exp2 %[[ARG0]] : f32
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = math.expm1 %[[ARG0]] : f32
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = math.log %[[ARG0]] : f32
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = math.log2 %[[ARG0]] : f32
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = math.log10 %[[ARG0]] : f32
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = math.log1p %[[ARG0]] : f32
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = math.sin %[[ARG0]] : f32
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = math.cos %[[ARG0]] : f32
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = math.tan %[[ARG0]] : f32
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = math.asin %[[ARG0]] : f32
// CHECK-NEXT:      %[[V20:[^ ,:]+]] = math.acos %[[ARG0]] : f32
// CHECK-NEXT:      %[[V21:[^ ,:]+]] = math.atan %[[ARG0]] : f32
// CHECK-NEXT:      %[[V22:[^ ,:]+]] = math.sinh %[[ARG0]] : f32
// CHECK-NEXT:      %[[V23:[^ ,:]+]] = math.cosh %[[ARG0]] : f32
// CHECK-NEXT:      %[[V24:[^ ,:]+]] = math.tanh %[[ARG0]] : f32
// CHECK-NEXT:      %[[V25:[^ ,:]+]] = math.asinh %[[ARG0]] : f32
// CHECK-NEXT:      %[[V26:[^ ,:]+]] = math.acosh %[[ARG0]] : f32
// CHECK-NEXT:      %[[V27:[^ ,:]+]] = math.atanh %[[ARG0]] : f32
// CHECK-NEXT:      %[[V28:[^ ,:]+]] = math.erf %[[ARG0]] : f32
// CHECK-NEXT:      %[[V29:[^ ,:]+]] = math.erfc %[[ARG0]] : f32
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @unary(%x: f32) {
  %absf = math.absf %x : f32
  %ceil = math.ceil %x : f32
  %floor = math.floor %x : f32
  %round = math.round %x : f32
  %roundeven = math.roundeven %x : f32
  %trunc = math.trunc %x : f32
  %sqrt = math.sqrt %x : f32
  %rsqrt = math.rsqrt %x : f32
  %cbrt = math.cbrt %x : f32
  %exp = math.exp %x : f32
  %exp2 = math.exp2 %x : f32
  %expm1 = math.expm1 %x : f32
  %log = math.log %x : f32
  %log2 = math.log2 %x : f32
  %log10 = math.log10 %x : f32
  %log1p = math.log1p %x : f32
  %sin = math.sin %x : f32
  %cos = math.cos %x : f32
  %tan = math.tan %x : f32
  %asin = math.asin %x : f32
  %acos = math.acos %x : f32
  %atan = math.atan %x : f32
  %sinh = math.sinh %x : f32
  %cosh = math.cosh %x : f32
  %tanh = math.tanh %x : f32
  %asinh = math.asinh %x : f32
  %acosh = math.acosh %x : f32
  %atanh = math.atanh %x : f32
  %erf = math.erf %x : f32
  %erfc = math.erfc %x : f32
  return
}

// CHECK-LABEL:   func.func @several(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: vector<[4]xf16>, %[[ARG1:[^ ,:]+]]: vector<[4]xi32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = math.atan2 %[[ARG0]], %[[ARG0]] fastmath<nnan,afn> : vector<[4]xf16>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = math.copysign %[[ARG0]], %[[ARG0]] fastmath<nnan,afn> : vector<[4]xf16>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = math.powf %[[ARG0]], %[[ARG0]] fastmath<nnan,afn> : vector<[4]xf16>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = math.fma %[[ARG0]], %[[ARG0]], %[[ARG0]] : vector<[4]xf16>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = math.clampf %[[ARG0]] to [%[[ARG0]], %[[ARG0]]] fastmath<fast> : vector<[4]xf16>
// CHECK-NEXT:      %[[SIN:[^ ,:]+]], %[[COS:[^ ,:]+]] = math.sincos %[[ARG0]] : vector<[4]xf16>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = math.fpowi %[[ARG0]], %[[ARG1]] : vector<[4]xf16>, vector<[4]xi32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @several(%v: vector<[4]xf16>, %k: vector<[4]xi32>) {
  %atan2 = math.atan2 %v, %v fastmath<nnan,afn> : vector<[4]xf16>
  %copysign = math.copysign %v, %v fastmath<nnan,afn> : vector<[4]xf16>
  %powf = math.powf %v, %v fastmath<nnan,afn> : vector<[4]xf16>
  %0 = math.fma %v, %v, %v : vector<[4]xf16>
  %1 = math.clampf %v to [%v, %v] fastmath<fast> : vector<[4]xf16>
  %2:2 = math.sincos %v : vector<[4]xf16>
  %3 = math.fpowi %v, %k : vector<[4]xf16>, vector<[4]xi32>
  return
}

// CHECK-LABEL:   func.func @integers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = math.absi %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = math.ctlz %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = math.cttz %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = math.ctpop %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = math.ipowi %[[ARG0]], %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @integers(%k: tensor<?xi8>) {
  %absi = math.absi %k : tensor<?xi8>
  %ctlz = math.ctlz %k : tensor<?xi8>
  %cttz = math.cttz %k : tensor<?xi8>
  %ctpop = math.ctpop %k : tensor<?xi8>
  %0 = math.ipowi %k, %k : tensor<?xi8>
  return
}

// CHECK-LABEL:   func.func @classes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf64>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = math.isfinite %[[ARG0]] : tensor<2xf64>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = math.isinf %[[ARG0]] : tensor<2xf64>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = math.isnan %[[ARG0]] : tensor<2xf64>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = math.isnormal %[[ARG0]] : tensor<2xf64>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @classes(%t: tensor<2xf64>) {
  %isfinite = math.isfinite %t : tensor<2xf64>
  %isinf = math.isinf %t : tensor<2xf64>
  %isnan = math.isnan %t : tensor<2xf64>
  %isnormal = math.isnormal %t : tensor<2xf64>
  return
}
