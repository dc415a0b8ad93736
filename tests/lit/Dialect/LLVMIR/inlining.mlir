// RUN: pyopt %s --split-input-file --inline | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   llvm.func @use(
// CHECK-SAME:      !llvm.ptr)
llvm.func @use(!llvm.ptr)
llvm.func private @frames(%n: i64) attributes {sym_visibility = "private"} {
  %c = llvm.mlir.constant(3 : i64) : i64
  %fixed = llvm.alloca %c x i16 : (i64) -> !llvm.ptr
  %other = llvm.alloca %c x i8 : (i64) -> !llvm.ptr
  %varying = llvm.alloca %n x i16 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %other : !llvm.ptr
  llvm.call @use(%fixed) : (!llvm.ptr) -> ()
  llvm.call @use(%other) : (!llvm.ptr) -> ()
  llvm.call @use(%varying) : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func @allocas(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i64, %[[ARG1:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(3 : i64) : i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.alloca %[[V0]] x i16 : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.alloca %[[V0]] x i8 : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.br ^bb1
// CHECK-NEXT:    ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:      llvm.intr.lifetime.start %[[V1]] : !llvm.ptr
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.alloca %[[ARG0]] x i16 : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.intr.lifetime.start %[[V2]] : !llvm.ptr
// CHECK-NEXT:      llvm.call @use(%[[V1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @use(%[[V2]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @use(%[[V4]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.intr.stackrestore %[[V3]] : !llvm.ptr
// CHECK-NEXT:      llvm.intr.lifetime.end %[[V1]] : !llvm.ptr
// CHECK-NEXT:      llvm.cond_br %[[ARG1]], ^bb1, ^bb2
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @allocas(%n: i64, %again: i1) {
  llvm.br ^loop
^loop:
  llvm.call @frames(%n) : (i64) -> ()
  llvm.cond_br %again, ^loop, ^exit
^exit:
  llvm.return
}

// -----

// An alloca outside the callee's entry block must not pile up in the caller's loop.
// CHECK:       module {
// CHECK-LABEL:   llvm.func @use(
// CHECK-SAME:      !llvm.ptr)
llvm.func @use(!llvm.ptr)
llvm.func @late(%c: i1) attributes {sym_visibility = "private"} {
  %one = llvm.mlir.constant(1 : i64) : i64
  llvm.cond_br %c, ^work, ^exit
^work:
  %p = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.call tail @use(%p) : (!llvm.ptr) -> ()
  llvm.br ^exit
^exit:
  llvm.return
}
// CHECK-LABEL:   llvm.func @late_alloca(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      llvm.br ^bb1
// CHECK-NEXT:    ^bb1:  // 2 preds: ^bb0, ^bb4
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^bb2, ^bb3
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.alloca %[[V0]] x i64 : (i64) -> !llvm.ptr
// CHECK-NEXT:      llvm.call @use(%[[V2]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.br ^bb3
// CHECK-NEXT:    ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:      llvm.intr.stackrestore %[[V1]] : !llvm.ptr
// CHECK-NEXT:      llvm.br ^bb4
// CHECK-NEXT:    ^bb4:  // pred: ^bb3
// CHECK-NEXT:      llvm.cond_br %[[ARG0]], ^bb1, ^bb5
// CHECK-NEXT:    ^bb5:  // pred: ^bb4
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @late_alloca(%c: i1) {
  llvm.br ^loop
^loop:
  llvm.call @late(%c) : (i1) -> ()
  llvm.cond_br %c, ^loop, ^exit
^exit:
  llvm.return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   llvm.func @use(
// CHECK-SAME:      !llvm.ptr)
llvm.func @use(!llvm.ptr)
llvm.func @writes(%p: !llvm.ptr {llvm.byval = !llvm.array<3 x i32>}) attributes {sym_visibility = "private"} {
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @reads(%p: !llvm.ptr {llvm.byval = i32, llvm.align = 32}) attributes {sym_visibility = "private",
    memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func @by_value(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: !llvm.ptr {llvm.align = 64 : i64}) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.mlir.constant(4 : i64) : i64
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.mlir.constant(12 : i64) : i64
// CHECK-NEXT:      %[[V2:[^ ,:]+]] = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT:      %[[V3:[^ ,:]+]] = llvm.alloca %[[V2]] x i32 {alignment = 32 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[V4:[^ ,:]+]] = llvm.alloca %[[V2]] x !llvm.array<3 x i32> {alignment = 4 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT:      %[[V5:[^ ,:]+]] = llvm.alloca %[[V2]] x i32 {alignment = 32 : i64} : (i64) -> !llvm.ptr
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[V4]], %[[ARG0]], %[[V1]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      llvm.call @use(%[[V4]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      "llvm.intr.memcpy"(%[[V3]], %[[ARG0]], %[[V0]]) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
// CHECK-NEXT:      llvm.call @use(%[[V3]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @use(%[[ARG1]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.call @use(%[[V5]]) : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @by_value(%any: !llvm.ptr, %aligned: !llvm.ptr {llvm.align = 64}) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %local = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  llvm.call @writes(%any) : (!llvm.ptr) -> ()
  llvm.call @reads(%any) : (!llvm.ptr) -> ()
  llvm.call @reads(%aligned) : (!llvm.ptr) -> ()
  llvm.call @reads(%local) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "d">
#inner = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "inner">
#outer = #llvm.alias_scope<id = distinct[2]<>, domain = #domain, description = "outer">
#group = #llvm.access_group<id = distinct[3]<>>
llvm.func @scoped(%p: !llvm.ptr, %v: i8) attributes {sym_visibility = "private"} {
  llvm.intr.experimental.noalias.scope.decl #inner
  llvm.store %v, %p {alias_scopes = [#inner]} : i8, !llvm.ptr
  llvm.return
}
// CHECK:       #[[$ACCESS_GROUP:[^ ,:]+]] = #llvm.access_group<id = distinct[0]<>>
// CHECK-NEXT:  #[[$ALIAS_SCOPE_DOMAIN:[^ ,:]+]] = #llvm.alias_scope_domain<id = distinct[1]<>, description = "d">
// CHECK-NEXT:  #[[$ALIAS_SCOPE_DOMAIN1:[^ ,:]+]] = #llvm.alias_scope_domain<id = distinct[2]<>, description = "d">
// CHECK-NEXT:  #[[$ALIAS_SCOPE_DOMAIN2:[^ ,:]+]] = #llvm.alias_scope_domain<id = distinct[3]<>, description = "d">
// CHECK-NEXT:  #[[$ALIAS_SCOPE:[^ ,:]+]] = #llvm.alias_scope<id = distinct[4]<>, domain = #[[$ALIAS_SCOPE_DOMAIN]], description = "inner">
// CHECK-NEXT:  #[[$ALIAS_SCOPE1:[^ ,:]+]] = #llvm.alias_scope<id = distinct[5]<>, domain = #[[$ALIAS_SCOPE_DOMAIN1]], description = "inner">
// CHECK-NEXT:  #[[$ALIAS_SCOPE2:[^ ,:]+]] = #llvm.alias_scope<id = distinct[6]<>, domain = #[[$ALIAS_SCOPE_DOMAIN2]], description = "outer">
// CHECK-NEXT:  module {
// CHECK-LABEL:   llvm.func @fresh_scopes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: i8) {
// CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl #[[$ALIAS_SCOPE]]
// CHECK-NEXT:      llvm.store %[[ARG1]], %[[ARG0]] {alias_scopes = [#[[$ALIAS_SCOPE]]]} : i8, !llvm.ptr
// CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl #[[$ALIAS_SCOPE1]]
// CHECK-NEXT:      llvm.store %[[ARG1]], %[[ARG0]] {access_groups = [#[[$ACCESS_GROUP]]], alias_scopes = [#[[$ALIAS_SCOPE1]], #[[$ALIAS_SCOPE2]]]} : i8, !llvm.ptr
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @fresh_scopes(%p: !llvm.ptr, %v: i8) {
  llvm.call @scoped(%p, %v) : (!llvm.ptr, i8) -> ()
  llvm.call @scoped(%p, %v) {alias_scopes = [#outer], access_groups = [#group]} : (!llvm.ptr, i8) -> ()
  llvm.return
}

// -----

// `@later` may reach the pointer that `@keep` was given, but not the other.
// CHECK:       #[[$ALIAS_SCOPE_DOMAIN:[^ ,:]+]] = #llvm.alias_scope_domain<id = distinct[0]<>, description = "restricted">
// CHECK-NEXT:  #[[$ALIAS_SCOPE:[^ ,:]+]] = #llvm.alias_scope<id = distinct[1]<>, domain = #[[$ALIAS_SCOPE_DOMAIN]]>
// CHECK-NEXT:  #[[$ALIAS_SCOPE1:[^ ,:]+]] = #llvm.alias_scope<id = distinct[2]<>, domain = #[[$ALIAS_SCOPE_DOMAIN]]>
// CHECK-NEXT:  module {
// CHECK-LABEL:   llvm.func @keep(
// CHECK-SAME:      !llvm.ptr)
llvm.func @keep(!llvm.ptr)
// CHECK-LABEL:   llvm.func @later(
// CHECK-SAME:      )
llvm.func @later()
llvm.func @restricted(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr {llvm.noalias}) attributes {sym_visibility = "private"} {
  %next = llvm.getelementptr %from[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %v = llvm.load %next : !llvm.ptr -> i8
  llvm.call @keep(%to) : (!llvm.ptr) -> ()
  llvm.store %v, %to : i8, !llvm.ptr
  llvm.call @later() : () -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func @noalias(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: !llvm.ptr, %[[ARG1:[^ ,:]+]]: !llvm.ptr) {
// CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl #[[$ALIAS_SCOPE]]
// CHECK-NEXT:      llvm.intr.experimental.noalias.scope.decl #[[$ALIAS_SCOPE1]]
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.getelementptr %[[ARG1]][1] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = llvm.load %[[V0]] {alias_scopes = [#[[$ALIAS_SCOPE1]]], noalias_scopes = [#[[$ALIAS_SCOPE]]]} : !llvm.ptr -> i8
// CHECK-NEXT:      llvm.call @keep(%[[ARG0]]) {noalias_scopes = [#[[$ALIAS_SCOPE1]]]} : (!llvm.ptr) -> ()
// CHECK-NEXT:      llvm.store %[[V1]], %[[ARG0]] {alias_scopes = [#[[$ALIAS_SCOPE]]], noalias_scopes = [#[[$ALIAS_SCOPE1]]]} : i8, !llvm.ptr
// CHECK-NEXT:      llvm.call @later() {noalias_scopes = [#[[$ALIAS_SCOPE1]]]} : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @noalias(%a: !llvm.ptr, %b: !llvm.ptr) {
  llvm.call @restricted(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   llvm.func @marked(
// CHECK-SAME:      ) attributes {no_inline} {
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @marked() attributes {no_inline} {
  llvm.return
}
// CHECK-LABEL:   llvm.func @twice(
// CHECK-SAME:      ) attributes {passthrough = ["returns_twice"]} {
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @twice() attributes {passthrough = ["returns_twice"]} {
  llvm.return
}
// CHECK-LABEL:   llvm.func weak @replaceable(
// CHECK-SAME:      ) {
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func weak @replaceable() {
  llvm.return
}
// CHECK-LABEL:   llvm.func @variadic(
// CHECK-SAME:      ...) {
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @variadic(...) {
  llvm.return
}
// CHECK-LABEL:   llvm.func @forwards(
// CHECK-SAME:      ) {
// CHECK-NEXT:      llvm.call musttail @marked() : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
llvm.func @forwards() {
  llvm.call musttail @marked() : () -> ()
  llvm.return
}
// CHECK-LABEL:   llvm.func @refusals(
// CHECK-SAME:      ) {
// CHECK-NEXT:      llvm.call @marked() : () -> ()
// CHECK-NEXT:      llvm.call @twice() : () -> ()
// CHECK-NEXT:      llvm.call @replaceable() : () -> ()
// CHECK-NEXT:      llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
// CHECK-NEXT:      llvm.call @forwards() : () -> ()
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @refusals() {
  llvm.call @marked() : () -> ()
  llvm.call @twice() : () -> ()
  llvm.call @replaceable() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @forwards() : () -> ()
  llvm.return
}

// -----

#file = #llvm.di_file<"spin.c" in "">
#callee = #llvm.di_subprogram<scope = #file, name = "spin">
#caller = #llvm.di_subprogram<scope = #file, name = "loops">
#loop = #llvm.loop_annotation<startLoc = loc(fused<#callee>["spin.c":2:3])>
// CHECK:       #[[$DI_FILE:[^ ,:]+]] = #llvm.di_file<"spin.c" in "">
// CHECK-NEXT:  #[[$LOC:[^ ,:]+]] = loc("spin.c":2:3)
// CHECK-NEXT:  #[[$LOC1:[^ ,:]+]] = loc("spin.c":8:1)
// CHECK-NEXT:  #[[$DI_SUBPROGRAM:[^ ,:]+]] = #llvm.di_subprogram<scope = #[[$DI_FILE]], name = "loops">
// CHECK-NEXT:  #[[$DI_SUBPROGRAM1:[^ ,:]+]] = #llvm.di_subprogram<scope = #[[$DI_FILE]], name = "spin">
// CHECK-NEXT:  #[[$LOC2:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM1]]>[#[[$LOC]]])
// CHECK-NEXT:  #[[$LOC3:[^ ,:]+]] = loc(callsite(#[[$LOC2]] at #[[$LOC1]]))
// CHECK-NEXT:  #[[$LOC4:[^ ,:]+]] = loc(fused<#[[$DI_SUBPROGRAM]]>[#[[$LOC3]]])
// CHECK-NEXT:  #[[$LOOP_ANNOTATION:[^ ,:]+]] = #llvm.loop_annotation<startLoc = #[[$LOC4]]>
// CHECK-NEXT:  module {
// CHECK-LABEL:   llvm.func @poll(
// CHECK-SAME:      ) -> i1
llvm.func @poll() -> i1
llvm.func @spin() attributes {sym_visibility = "private"} {
  llvm.br ^loop
^loop:
  %c = llvm.call @poll() : () -> i1
  llvm.cond_br %c, ^loop, ^exit {loop_annotation = #loop}
^exit:
  llvm.return
}
// CHECK-LABEL:   llvm.func @loops(
// CHECK-SAME:      ) {
// CHECK-NEXT:      llvm.br ^bb1
// CHECK-NEXT:    ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.call @poll() : () -> i1
// CHECK-NEXT:      llvm.cond_br %[[V0]], ^bb1, ^bb2 {loop_annotation = #[[$LOOP_ANNOTATION]]}
// CHECK-NEXT:    ^bb2:  // pred: ^bb1
// CHECK-NEXT:      llvm.br ^bb3
// CHECK-NEXT:    ^bb3:  // pred: ^bb2
// CHECK-NEXT:      llvm.return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
llvm.func @loops() {
  llvm.call @spin() : () -> () loc("spin.c":8:1)
  llvm.return
} loc(fused<#caller>["spin.c":7:1])

// -----

// The callee changes the global that it is passed, and must still see the old value.
llvm.mlir.global @counter(1 : i32) : i32
llvm.func @reset(%p: !llvm.ptr {llvm.byval = i32}) -> i32 attributes {
  memory_effects = #llvm.memory_effects<other = readwrite, argMem = read, inaccessibleMem = none,
    errnoMem = none, targetMem0 = none, targetMem1 = none>
} {
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %zero = llvm.mlir.constant(0 : i32) : i32
  llvm.store %zero, %counter : i32, !llvm.ptr
  %old = llvm.load %p : !llvm.ptr -> i32
  llvm.return %old : i32
}

// CHECK-LABEL: llvm.func @passes_a_global
// CHECK: %[[COPY:.*]] = llvm.alloca
// CHECK: "llvm.intr.memcpy"(%[[COPY]],
// CHECK: llvm.store
// CHECK: llvm.load %[[COPY]]
llvm.func @passes_a_global() -> i32 {
  %counter = llvm.mlir.addressof @counter : !llvm.ptr
  %0 = llvm.call @reset(%counter) : (!llvm.ptr) -> i32
  llvm.return %0 : i32
}

// -----

llvm.func @read_published()
llvm.func @publish_masked(%p: !llvm.ptr {llvm.noalias}, %slot: !llvm.ptr, %mask: i64) {
  %masked = llvm.intr.ptrmask %p, %mask : (!llvm.ptr, i64) -> !llvm.ptr
  llvm.store %masked, %slot : !llvm.ptr, !llvm.ptr
  llvm.call @read_published() : () -> ()
  llvm.return
}
llvm.func @publish_lanes(%p: !llvm.ptr {llvm.noalias}, %slot: !llvm.ptr, %steps: vector<2xi64>) {
  %lanes = llvm.getelementptr %p[%steps] : (!llvm.ptr, vector<2xi64>) -> vector<2x!llvm.ptr>, i8
  llvm.store %lanes, %slot : vector<2x!llvm.ptr>, !llvm.ptr
  llvm.call @read_published() : () -> ()
  llvm.return
}

// CHECK-LABEL: llvm.func @escapes_indirectly
// CHECK: llvm.call @read_published() : () -> ()
// CHECK: llvm.call @read_published() : () -> ()
llvm.func @escapes_indirectly(%p: !llvm.ptr, %slot: !llvm.ptr, %mask: i64, %steps: vector<2xi64>) {
  llvm.call @publish_masked(%p, %slot, %mask) : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.call @publish_lanes(%p, %slot, %steps) : (!llvm.ptr, !llvm.ptr, vector<2xi64>) -> ()
  llvm.return
}
