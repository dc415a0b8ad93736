// RUN: pyopt %s --allow-unregistered-dialect --split-input-file --inline=default-pipeline= | FileCheck %s

// The first call copies the body, and the last takes it.
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
// CHECK:       module {
// CHECK-LABEL:   func.func @fourth(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.muli %[[V0]], %[[V0]] : i32
// CHECK-NEXT:      return %[[V1]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @fourth(%a: i32) -> i32 {
  %b = call @square(%a) : (i32) -> i32
  %c = call @square(%b) : (i32) -> i32
  return %c : i32
}

// -----

// Several blocks fit in a function, but not in a loop's one block.
// CHECK:       module {
// CHECK-LABEL:   func.func @pick(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      return %[[ARG1]] : i8
// CHECK-NEXT:    ^bb2:  // pred: ^bb0
// CHECK-NEXT:      return %[[ARG2]] : i8
// CHECK-NEXT:    }
func.func @pick(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^first, ^second
^first:
  return %x : i8
^second:
  return %y : i8
}
// CHECK-LABEL:   func.func @blocks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8, %[[ARG3:[^ ,:]+]]: index) -> i8 {
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      cf.br ^bb3(%[[ARG1]] : i8)
// CHECK-NEXT:    ^bb2:  // pred: ^bb0
// CHECK-NEXT:      cf.br ^bb3(%[[ARG2]] : i8)
// CHECK-NEXT:    ^bb3(%[[V0:[^ ,:]+]]: i8):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:      scf.for %[[ARG4:[^ ,:]+]] = %[[ARG3]] to %[[ARG3]] step %[[ARG3]] {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @pick(%[[ARG0]], %[[V0]], %[[ARG2]]) : (i1, i8, i8) -> i8
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : i8
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @blocks(%c: i1, %x: i8, %y: i8, %n: index) -> i8 {
  %p = call @pick(%c, %x, %y) : (i1, i8, i8) -> i8
  scf.for %i = %n to %n step %n {
    %q = func.call @pick(%c, %p, %y) : (i1, i8, i8) -> i8
  }
  return %p : i8
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @marked(
// CHECK-SAME:      ) attributes {no_inline} {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @marked() attributes {no_inline} {
  return
}
// CHECK-LABEL:   func.func @plain(
// CHECK-SAME:      ) {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @plain() {
  return
}
// CHECK-LABEL:   func.func @foreign(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "other.op"() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @foreign() {
  "other.op"() : () -> ()
  return
}
// CHECK-LABEL:   func.func private @declared(
// CHECK-SAME:      )
func.func private @declared()
// CHECK-LABEL:   func.func @refusals(
// CHECK-SAME:      ) {
// CHECK-NEXT:      call @marked() : () -> ()
// CHECK-NEXT:      call @plain() {no_inline} : () -> ()
// CHECK-NEXT:      call @foreign() : () -> ()
// CHECK-NEXT:      call @declared() : () -> ()
// CHECK-NEXT:      "other.regions"() ({
// CHECK-NEXT:        func.call @plain() : () -> ()
// CHECK-NEXT:      }, {
// CHECK-NEXT:      }) : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @refusals() {
  call @marked() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @foreign() : () -> ()
  call @declared() : () -> ()
  "other.regions"() ({
    func.call @plain() : () -> ()
  }, {}) : () -> ()
  return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func @itself(
// CHECK-SAME:      ) {
// CHECK-NEXT:      call @itself() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @itself() {
  call @itself() : () -> ()
  return
}
// CHECK-LABEL:   func.func @ping(
// CHECK-SAME:      ) {
// CHECK-NEXT:      call @pong() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @ping() {
  call @pong() : () -> ()
  return
}
// CHECK-LABEL:   func.func @pong(
// CHECK-SAME:      ) {
// CHECK-NEXT:      call @ping() : () -> ()
// CHECK-NEXT:      call @itself() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @pong() {
  call @ping() : () -> ()
  call @itself() : () -> ()
  return
}

// -----

// A function that is also mentioned elsewhere outlives its last call.
// CHECK:       module {
// CHECK-LABEL:   func.func private @registered(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.work"() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    "other.table"() {entries = [@registered]} : () -> ()
func.func private @registered() {
  "test.work"() : () -> ()
  return
}
func.func private @unused() {
  return
}
"other.table"() {entries = [@registered]} : () -> ()
// CHECK-LABEL:   func.func @mentions(
// CHECK-SAME:      ) {
// CHECK-NEXT:      "test.work"() : () -> ()
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @mentions() {
  call @registered() : () -> ()
  return
}

// -----

// An induction variable is a dimension, but not a symbol.
// CHECK:       module {
// CHECK-LABEL:   func.func @by_dim(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<9xf32>, %[[ARG1:[^ ,:]+]]: index) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG1]]] : memref<9xf32>
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @by_dim(%m: memref<9xf32>, %i: index) -> f32 {
  %v = affine.load %m[%i] : memref<9xf32>
  return %v : f32
}
// CHECK-LABEL:   func.func @by_symbol(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<9xf32>, %[[ARG1:[^ ,:]+]]: index) -> f32 {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = affine.load %[[ARG0]][symbol(%[[ARG1]])] : memref<9xf32>
// CHECK-NEXT:      return %[[V0]] : f32
// CHECK-NEXT:    }
func.func @by_symbol(%m: memref<9xf32>, %i: index) -> f32 {
  %v = affine.load %m[symbol(%i)] : memref<9xf32>
  return %v : f32
}
// CHECK-LABEL:   func.func @affine_loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<9xf32>) {
// CHECK-NEXT:      affine.for %[[ARG1:[^ ,:]+]] = 0 to 9 {
// CHECK-NEXT:        %[[V0:[^ ,:]+]] = affine.load %[[ARG0]][%[[ARG1]]] : memref<9xf32>
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @by_symbol(%[[ARG0]], %[[ARG1]]) : (memref<9xf32>, index) -> f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @affine_loop(%m: memref<9xf32>) {
  affine.for %i = 0 to 9 {
    %a = func.call @by_dim(%m, %i) : (memref<9xf32>, index) -> f32
    %b = func.call @by_symbol(%m, %i) : (memref<9xf32>, index) -> f32
  }
  return
}

// -----

// CHECK:       module {
// CHECK-LABEL:   func.func private @same(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32) -> i32 {
// CHECK-NEXT:      return %[[ARG0]] : i32
// CHECK-NEXT:    }
func.func private @same(%x: i32) -> i32 {
  return %x : i32
}
// CHECK-LABEL:   func.func @uses_itself(
// CHECK-SAME:      ) {
// CHECK-NEXT:      test.graph_region {
// CHECK-NEXT:        %[[V0:[^ ,:]+]] = func.call @same(%[[V0]]) : (i32) -> i32
// CHECK-NEXT:        "test.finish"() : () -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @uses_itself() {
  test.graph_region {
    %a = func.call @same(%a) : (i32) -> i32
    "test.finish"() : () -> ()
  }
  return
}

// -----

func.func private @stop() -> i32 {
  ub.unreachable
}
// CHECK:       module {
// CHECK-LABEL:   func.func @dead_end(
// CHECK-SAME:      ) -> i32 {
// CHECK-NEXT:      ub.unreachable
// CHECK-NEXT:    ^bb1(%[[V0:[^ ,:]+]]: i32):  // no predecessors
// CHECK-NEXT:      return %[[V0]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @dead_end() -> i32 {
  %a = call @stop() : () -> i32
  return %a : i32
}

// -----

// This op may be a symbol table, so the inner name need not mean the outer function.
// CHECK:       module {
// CHECK-LABEL:   func.func @shadowed(
// CHECK-SAME:      ) {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
// CHECK-NEXT:    "other.module"() ({
// CHECK-NEXT:      func.func private @shadowed() {
// CHECK-NEXT:        "test.work"() : () -> ()
// CHECK-NEXT:        return
// CHECK-NEXT:      }
// CHECK-NEXT:      func.func @inner() {
// CHECK-NEXT:        "test.mention"() {callee = @shadowed} : () -> ()
// CHECK-NEXT:        return
// CHECK-NEXT:      }
// CHECK-NEXT:    }) : () -> ()
// CHECK-NEXT:  }
func.func @shadowed() {
  return
}
"other.module"() ({
  func.func private @shadowed() {
    "test.work"() : () -> ()
    return
  }
  func.func @inner() {
    "test.mention"() {callee = @shadowed} : () -> ()
    return
  }
}) : () -> ()
