// Custom syntax takes the type of the passthru value from the result.
// RUN: pyopt %s | FileCheck %s

// CHECK: "vector.mask"(%arg0, %arg0)
func.func @no_result(%m: vector<4xi1>) {
  "vector.mask"(%m, %m) ({ vector.yield }) : (vector<4xi1>, vector<4xi1>) -> ()
  return
}
