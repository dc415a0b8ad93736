// Nothing is folded in a block that cannot run, where values may form a ring.
// RUN: pyopt %s --arith-expand --lower-affine | FileCheck %s

// CHECK-COUNT-2: vector.shape_cast
func.func @ring(%c: i1) {
  return
^dead:
  %square = vector.shape_cast %flat : vector<4xi8> to vector<2x2xi8>
  %chosen = scf.execute_region -> vector<2x2xi8> {
    scf.yield %square : vector<2x2xi8>
  }
  %flat = vector.shape_cast %chosen : vector<2x2xi8> to vector<4xi8>
  return
}
