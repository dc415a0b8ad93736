// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

llvm.func @f(%i: i32) {
  // expected-error @below {{'less' is an incorrect value of the 'predicate' attribute}}
  %0 = llvm.icmp "less" %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  %0 = llvm.sext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  %0 = llvm.zext %v : vector<4xi32> to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<2>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{this target extension type cannot be used in alloca}}
  %0 = llvm.alloca %i x !llvm.target<"handle"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected index 1 indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, -1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{type 'f32' cannot be indexed (index #2)}}
  %0 = llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<1 x f32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'inbounds_flag' cannot be used directly.}}
  %0 = llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{result #0 must be LLVM type with size, but got '!llvm.struct<"hidden", opaque>'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"hidden", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected op to return a single LLVM pointer type}}
  %0 = llvm.load %p dereferenceable<bytes = 2> : !llvm.ptr -> i16
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{unsupported ordering 'acq_rel'}}
  %0 = llvm.load %p atomic acq_rel {alignment = 2} : !llvm.ptr -> i16
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{unsupported type 'i24' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected alignment for atomic access}}
  llvm.store %i, %p atomic release : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fsub %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected at least 'monotonic' ordering}}
  %0 = llvm.atomicrmw umax %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{failure ordering cannot be 'release' or 'acq_rel'}}
  %0 = llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence unordered
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
  // expected-error @below {{position out of bounds: 2}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{Type mismatch: extracting from '!llvm.struct<(i32, f32)>' should produce 'f32' but this op returns 'i32'}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%f: f32, %s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{Type mismatch: cannot insert 'f32' into '!llvm.struct<(i32, f32)>'}}
  %0 = "llvm.insertvalue"(%s, %f) <{position = array<i64: 0>}> : (!llvm.struct<(i32, f32)>, f32) -> !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected array type of 4 i8 elements for the string constant}}
  %0 = llvm.mlir.constant("four") : !llvm.array<5 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{attribute and type have different float semantics}}
  %0 = llvm.mlir.constant(1.0 : f16) : bf16
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expected integer type of width 16}}
  %0 = llvm.mlir.constant(1.0 : f16) : i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{type and attribute have a different number of elements: 8 vs. 6}}
  %0 = llvm.mlir.constant(dense<1> : tensor<6xi8>) : !llvm.array<2 x vector<4xi8>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{struct element at index 0 is of wrong type}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i16)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{array attribute size does not match array type size in dimension 1: 0 vs. 1}}
  %0 = llvm.mlir.constant([[#llvm.zero], []]) : !llvm.array<2 x array<1 x struct<()>>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{for array with an array attribute must have a struct element type}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.array<1 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'missing' does not reference a symbol in the current scope}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{incorrect number of operands (2) for callee (expecting: 1)}}
  llvm.call @f(%i, %i) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{calling function with void result must not produce values}}
  %0 = llvm.call @f(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{var_callee_type parameter type mismatch: 'f32' != 'i32'}}
  llvm.call %p(%i) vararg(!llvm.func<void (f32, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected 2 types for operand bundle operands for operand bundle #0, but actually got 1}}
  llvm.call %p() ["tag"(%i, %i : i32)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "sqrt"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke @f() to ^bb1 unwind ^bb1 : () -> ()
^bb1:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%i: i32) {
  // expected-error @below {{expected no operands}}
  llvm.return %i : i32
^bb1:
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 0>
  // expected-error @below {{duplicate block tag '0' in the same function:}}
  llvm.blocktag <id = 0>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{expects an existing block label target in the referenced function}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 2>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.cond_br %c weights([1]), ^bb1, ^bb1
^bb1:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{must appear at the module level}}
  llvm.linker_options []
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{expected result type to be an homogeneous struct with two elements matching the operand type, but got '!llvm.struct<(f32, f64)>'}}
  %0 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{failed to verify that it is not extracting scalable from fixed-length vectors.}}
  %0 = llvm.intr.vector.extract %v[0] : vector<[2]xi32> from vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{failed to verify that result has twice as many elements as 'vec1'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

// expected-error @below {{failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error @below {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func private @f()

// -----

// expected-error @below {{attribute 'CConv' occurs more than once in the attribute list}}
llvm.func @f() attributes {CConv = #llvm.cconv<fastcc>}

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@f)

// -----

// expected-error @below {{with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{type can only be omitted for string globals}}
llvm.mlir.global @g(1)

// -----

// expected-error @below {{expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : !llvm.label

// -----

// expected-error @below {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g([0, 1]) : !llvm.array<2 x i64>

// -----

// expected-error @below {{expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

llvm.mlir.global @g() : i8 {
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  llvm.fence acquire
  %0 = llvm.mlir.undef : i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.global @g() {addr_space = 1 : i32} : i8
// expected-error @below {{pointer address space must match address space of the referenced global or alias}}
%0 = llvm.mlir.addressof @g : !llvm.ptr

// -----

// expected-error @below {{initializer region must always return a pointer}}
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.undef : i8
  llvm.return %0 : i8
}

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{resolver must be a definition}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @f()
// expected-error @below {{'f' does not have a definition}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

llvm.comdat @c {
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}

// -----

// expected-error @below {{invalid data layout descriptor: unknown specifier 'q'}}
module attributes {llvm.data_layout = "e-q64"} {}

// -----

// expected-error @below {{invalid data layout descriptor: index size cannot be larger than the pointer size}}
module attributes {llvm.data_layout = "p:16:16:16:32"} {}

// -----

// expected-error @below {{target features must start with '+' or '-'}}
"test.op"() {value = #llvm.target_features<["avx"]>} : () -> ()

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"level"'}}
"test.op"() {value = #llvm.mlir.module_flag<min, "level", 1.0>} : () -> ()

// -----

// expected-error @below {{invalid debug info debug info tag name: DW_TAG_pointer}}
"test.op"() {value = #llvm.di_derived_type<tag = DW_TAG_pointer>} : () -> ()

// -----

// expected-error @below {{struct is missing required parameter: scope}}
"test.op"() {value = #llvm.di_label<name = "top">} : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
"test.op"() {value = #llvm.di_label<scope = #llvm.di_expression<>>} : () -> ()

// -----

// expected-error @below {{duplicate or unknown struct parameter name: count}}
"test.op"() {value = #llvm.loop_peeled<count = 1, count = 2>} : () -> ()
