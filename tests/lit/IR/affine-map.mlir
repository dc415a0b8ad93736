// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// CHECK: affine_map<(d0, d1)[s0] -> (d0 + d1 + 5, d0 * 6, d1 + s0, 7)>
"t.ordered"() {m = affine_map<(i, j)[n] -> (2 + i + j + 3, 2 * i * 3, n + j, 15 floordiv 2)>} : () -> ()

// CHECK: affine_map<(d0, d1) -> (d0 - d1, d0 - d1 * 4, -d0, d0 - (d1 + 1) floordiv 2)>
"t.signs"() {m = affine_map<(i, j) -> (i - j, i + j * -4, -i, i - (j + 1) floordiv 2)>} : () -> ()

// CHECK: affine_map<(d0, d1) -> (d0 * 2, 0, d1 mod 4, d0 mod 8, d0 ceildiv 3)>
"t.divisions"() {m = affine_map<(i, j) -> ((i * 8) floordiv 4, (i * 8) mod 4, (i * 8 + j) mod 4,
    i - (i floordiv 8) * 8, i ceildiv 3)>} : () -> ()

// CHECK: affine_set<(d0)[s0] : (d0 >= 0, -d0 + s0 >= 0, d0 mod 2 - 1 == 0)>
"t.set"() {s = affine_set<(i)[n] : (i >= 0, i <= n, i mod 2 == 1)>} : () -> ()
