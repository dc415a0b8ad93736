// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{invalid array element type: '!llvm.token'}}
"test.op"() {value = !llvm.array<2 x token>} : () -> ()

// -----

// expected-error @below {{invalid function result type: '!llvm.label'}}
"test.op"() {value = !llvm.func<label ()>} : () -> ()

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.func<void ()>'}}
"test.op"() {value = !llvm.struct<(i8, func<void ()>)>} : () -> ()

// -----

// expected-error @below {{only identified structs can be opaque}}
"test.op"() {value = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{struct without a body only allowed in a recursive struct}}
"test.op"() {value = !llvm.struct<"alone">} : () -> ()

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
"test.op"() {value = !llvm.struct<"s", (array<1 x struct<"s", (i8)>>)>} : () -> ()

// -----

// expected-error @below {{identified type already used with a different body}}
"test.op"() {value = [!llvm.struct<"s", (i8)>, !llvm.struct<"s", packed (i8)>]} : () -> ()

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
"test.op"() {value = [!llvm.struct<"s", (i8)>, !llvm.struct<"s", opaque>]} : () -> ()

// -----

// expected-error @below {{unknown LLVM type: pointer}}
"test.op"() {value = !llvm.array<2 x pointer>} : () -> ()

// -----

// expected-error @below {{failed to parse parameter list for target extension type}}
"test.op"() {value = !llvm.target<"t", 1, i8>} : () -> ()

// -----

// expected-error @below {{integer value too large}}
llvm.func @f(!llvm.target<"t", 4294967296>)
