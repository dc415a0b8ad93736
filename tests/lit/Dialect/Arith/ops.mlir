// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @constants(
// CHECK-SAME:      ) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[C_7_I12:[^ ,:]+]] = arith.constant -7 : i12
// CHECK-NEXT:      %[[C3:[^ ,:]+]] = arith.constant 3 : index
// CHECK-NEXT:      %[[CST:[^ ,:]+]] = arith.constant 5.000000e-01 : bf16
// CHECK-NEXT:      %[[CST_0:[^ ,:]+]] = arith.constant dense<1> : vector<[2]xi8>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -7 : i12
  %2 = arith.constant 3 : index
  %3 = arith.constant 0.5 : bf16
  %4 = arith.constant dense<1> : vector<[2]xi8>
  return
}

// CHECK-LABEL:   func.func @integers(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.addi %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i8
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.subi %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i8
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i8
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.shli %[[ARG0]], %[[ARG1]] overflow<nsw, nuw> : i8
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = arith.divui %[[ARG0]], %[[ARG1]] exact : i8
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = arith.divsi %[[ARG0]], %[[ARG1]] exact : i8
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = arith.shrui %[[ARG0]], %[[ARG1]] exact : i8
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = arith.shrsi %[[ARG0]], %[[ARG1]] exact : i8
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = arith.ceildivui %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = arith.ceildivsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = arith.floordivsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = arith.remui %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = arith.remsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = arith.andi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = arith.ori %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = arith.xori %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = arith.maxsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = arith.maxui %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = arith.minsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = arith.minui %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[SUM:[^ ,:]+]], %[[OVERFLOW:[^ ,:]+]] = arith.addui_extended %[[ARG0]], %[[ARG1]] : i8, i1
// CHECK-NEXT:      %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mulsi_extended %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      %[[LOW_0:[^ ,:]+]], %[[HIGH_1:[^ ,:]+]] = arith.mului_extended %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @integers(%a: i8, %b: i8) {
  %addi = arith.addi %a, %b overflow<nsw, nuw> : i8
  %subi = arith.subi %a, %b overflow<nsw, nuw> : i8
  %muli = arith.muli %a, %b overflow<nsw, nuw> : i8
  %shli = arith.shli %a, %b overflow<nsw, nuw> : i8
  %divui = arith.divui %a, %b exact : i8
  %divsi = arith.divsi %a, %b exact : i8
  %shrui = arith.shrui %a, %b exact : i8
  %shrsi = arith.shrsi %a, %b exact : i8
  %ceildivui = arith.ceildivui %a, %b : i8
  %ceildivsi = arith.ceildivsi %a, %b : i8
  %floordivsi = arith.floordivsi %a, %b : i8
  %remui = arith.remui %a, %b : i8
  %remsi = arith.remsi %a, %b : i8
  %andi = arith.andi %a, %b : i8
  %ori = arith.ori %a, %b : i8
  %xori = arith.xori %a, %b : i8
  %maxsi = arith.maxsi %a, %b : i8
  %maxui = arith.maxui %a, %b : i8
  %minsi = arith.minsi %a, %b : i8
  %minui = arith.minui %a, %b : i8
  %0:2 = arith.addui_extended %a, %b : i8, i1
  %1:2 = arith.mulsi_extended %a, %b : i8
  %2:2 = arith.mului_extended %a, %b : i8
  return
}

// CHECK-LABEL:   func.func @floats(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.addf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.subf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.mulf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.divf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = arith.remf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = arith.maximumf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = arith.minimumf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = arith.maxnumf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = arith.minnumf %[[ARG0]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = arith.negf %[[ARG0]] fastmath<nsz,contract> : tensor<?xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @floats(%x: tensor<?xf32>) {
  %addf = arith.addf %x, %x : tensor<?xf32>
  %subf = arith.subf %x, %x : tensor<?xf32>
  %mulf = arith.mulf %x, %x : tensor<?xf32>
  %divf = arith.divf %x, %x : tensor<?xf32>
  %remf = arith.remf %x, %x : tensor<?xf32>
  %maximumf = arith.maximumf %x, %x : tensor<?xf32>
  %minimumf = arith.minimumf %x, %x : tensor<?xf32>
  %maxnumf = arith.maxnumf %x, %x : tensor<?xf32>
  %minnumf = arith.minnumf %x, %x : tensor<?xf32>
  %0 = arith.negf %x fastmath<nsz,contract> : tensor<?xf32>
  return
}

// CHECK-LABEL:   func.func @casts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f8E8M0FNU) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.extui %[[ARG0]] : i8 to i9
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.extsi %[[ARG0]] : i8 to i9
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.uitofp %[[ARG0]] : i8 to f16
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.sitofp %[[ARG0]] : i8 to f16
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = arith.fptoui %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = arith.fptosi %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = arith.bitcast %[[ARG1]] : f32 to i32
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = arith.index_cast %[[ARG0]] : i8 to index
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = arith.index_castui %[[ARG0]] : i8 to index
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = arith.trunci %[[ARG0]] overflow<nuw> : i8 to i1
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = arith.extf %[[ARG1]] : f32 to f80
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = arith.truncf %[[ARG1]] toward_zero : f32 to f16
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = arith.scaling_extf %[[ARG1]], %[[ARG2]] : f32, f8E8M0FNU to f64
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = arith.scaling_truncf %[[ARG1]], %[[ARG2]] : f32, f8E8M0FNU to f16
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @casts(%a: i8, %x: f32, %s: f8E8M0FNU) {
  %extui = arith.extui %a : i8 to i9
  %extsi = arith.extsi %a : i8 to i9
  %uitofp = arith.uitofp %a : i8 to f16
  %sitofp = arith.sitofp %a : i8 to f16
  %fptoui = arith.fptoui %x : f32 to i32
  %fptosi = arith.fptosi %x : f32 to i32
  %bitcast = arith.bitcast %x : f32 to i32
  %index_cast = arith.index_cast %a : i8 to index
  %index_castui = arith.index_castui %a : i8 to index
  %0 = arith.trunci %a overflow<nuw> : i8 to i1
  %1 = arith.extf %x : f32 to f80
  %2 = arith.truncf %x toward_zero : f32 to f16
  %3 = arith.scaling_extf %x, %s : f32, f8E8M0FNU to f64
  %4 = arith.scaling_truncf %x, %s : f32, f8E8M0FNU to f16
  return
}

// CHECK-LABEL:   func.func @choices(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: vector<2xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.cmpi ule, %[[ARG0]], %[[ARG0]] : index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.cmpf uno, %[[ARG1]], %[[ARG1]] fastmath<ninf> : vector<2xf32>
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = arith.select %[[V0]], %[[ARG1]], %[[ARG1]] : vector<2xf32>
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = arith.select %[[V1]], %[[ARG1]], %[[ARG1]] : vector<2xi1>, vector<2xf32>
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @choices(%a: index, %v: vector<2xf32>) {
  %0 = arith.cmpi ule, %a, %a : index
  %1 = arith.cmpf uno, %v, %v fastmath<ninf> : vector<2xf32>
  %2 = arith.select %0, %v, %v : vector<2xf32>
  %3 = arith.select %1, %v, %v : vector<2xi1>, vector<2xf32>
  return
}
