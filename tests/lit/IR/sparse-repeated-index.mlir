// A lone number would stand for one index, where there are two.
// RUN: pyopt %s --allow-unregistered-dialect | pyopt --allow-unregistered-dialect | FileCheck %s

// CHECK{LITERAL}: sparse<[[1, 1], [1, 1]], [5, 6]>
"net.hold"() {value = sparse<[[1, 1], [1, 1]], [5, 6]> : tensor<2x2xi8>} : () -> ()
