// RUN: pyopt %s | pyopt | FileCheck %s
// RUN: pyopt %s --mlir-print-op-generic | pyopt | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func @binary(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = index.add %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = index.sub %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = index.mul %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = index.divs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = index.divu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = index.ceildivs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V6:[^ ,:]+]] = index.ceildivu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V7:[^ ,:]+]] = index.floordivs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V8:[^ ,:]+]] = index.rems %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V9:[^ ,:]+]] = index.remu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V10:[^ ,:]+]] = index.maxs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V11:[^ ,:]+]] = index.maxu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V12:[^ ,:]+]] = index.mins %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V13:[^ ,:]+]] = index.minu %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V14:[^ ,:]+]] = index.shl %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V15:[^ ,:]+]] = index.shrs %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V16:[^ ,:]+]] = index.shru %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V17:[^ ,:]+]] = index.and %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V18:[^ ,:]+]] = index.or %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      %[[V19:[^ ,:]+]] = index.xor %[[ARG0]], %[[ARG1]]
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @binary(%a: index, %b: index) {
  %add = index.add %a, %b
  %sub = index.sub %a, %b
  %mul = index.mul %a, %b
  %divs = index.divs %a, %b
  %divu = index.divu %a, %b
  %ceildivs = index.ceildivs %a, %b
  %ceildivu = index.ceildivu %a, %b
  %floordivs = index.floordivs %a, %b
  %rems = index.rems %a, %b
  %remu = index.remu %a, %b
  %maxs = index.maxs %a, %b
  %maxu = index.maxu %a, %b
  %mins = index.mins %a, %b
  %minu = index.minu %a, %b
  %shl = index.shl %a, %b
  %shrs = index.shrs %a, %b
  %shru = index.shru %a, %b
  %and = index.and %a, %b
  %or = index.or %a, %b
  %xor = index.xor %a, %b
  return
}

// CHECK-LABEL:   func.func @others(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: ui8) {
// CHECK-NEXT:      %[[IDX_12:[^ ,:]+]] = index.constant -12
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = index.bool.constant false
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = index.sizeof
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = index.casts %[[ARG0]] : index to i80
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = index.castu %[[ARG1]] : ui8 to index
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = index.cmp uge(%[[ARG0]], %[[IDX_12]]) {other = #index<cmp_predicate slt>}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @others(%a: index, %n: ui8) {
  %0 = index.constant -12
  %1 = index.bool.constant false
  %2 = index.sizeof
  %3 = index.casts %a : index to i80
  %4 = index.castu %n : ui8 to index
  %5 = index.cmp uge(%a, %0) {other = #index<cmp_predicate slt>}
  return
}
