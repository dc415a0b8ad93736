// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s --check-prefix=ALIAS
// RUN: pyopt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-pretty-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=PRETTY

// An argument's location is defined ahead of the module, and an op's after it.
// ALIAS: #[[ARG:loc[0-9]*]] = loc("k.c":1:9)
// ALIAS: module {
// ALIAS: #[[INNER:loc[0-9]*]] = loc("k.c":4:2)
// ALIAS: = loc("total"(#[[INNER]]))

// CHECK: func.func @kernel(%arg0: i32 loc("k.c":1:9))
func.func @kernel(%n: i32 loc("k.c":1:9)) {
  // CHECK: "t.range"() : () -> () loc("k.c":2:3 to 3:7)
  "t.range"() : () -> () loc("k.c":2:3 to 3:7)
  // CHECK: "t.named"() : () -> () loc("total"("k.c":4:2))
  "t.named"() : () -> () loc("total"("k.c":4:2))
  // CHECK: "t.inlined"() : () -> () loc(callsite("helper" at "k.c":5:1))
  // PRETTY: "t.inlined"() : () -> () "helper" at k.c:5:1
  "t.inlined"() : () -> () loc(callsite("helper" at "k.c":5:1))
  // CHECK: "t.fused"() : () -> () loc(fused["a", "b"])
  "t.fused"() : () -> () loc(fused["a", unknown, fused["b", "a"]])
  // CHECK: "t.tagged"() : () -> () loc(fused<"cse">[unknown])
  "t.tagged"() : () -> () loc(fused<"cse">[])
  // CHECK: "t.own"() : () -> () loc("{{.*}}locations.mlir":{{[0-9]+}}:3)
  "t.own"() : () -> ()
  // CHECK: return loc("k.c":9:1)
  return loc(#later)
}
#later = loc("k.c":9:1)
