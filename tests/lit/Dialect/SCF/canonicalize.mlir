// RUN: pyopt %s --canonicalize=test-convergence | FileCheck %s

// CHECK:       module {
// CHECK-LABEL:   func.func private @use(
// CHECK-SAME:      index)
func.func private @use(index)
// CHECK-LABEL:   func.func private @make(
// CHECK-SAME:      ) -> index
func.func private @make() -> index
// CHECK-LABEL:   func.func private @test(
// CHECK-SAME:      index) -> i1
func.func private @test(index) -> i1

// CHECK-LABEL:   func.func @for_never_runs(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: i32) -> (i32, i32) {
// CHECK-NEXT:      return %[[ARG1]], %[[ARG1]] : i32, i32
// CHECK-NEXT:    }
func.func @for_never_runs(%n: index, %x: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %0 = scf.for %i = %c5 to %c2 step %n iter_args(%a = %x) -> i32 {
    %s = arith.addi %a, %a : i32
    scf.yield %s : i32
  }
  %1 = scf.for %i = %n to %n step %c2 iter_args(%a = %x) -> i32 {
    %s = arith.muli %a, %a : i32
    scf.yield %s : i32
  }
  return %0, %1 : i32, i32
}

// CHECK-LABEL:   func.func @for_runs_once(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.muli %[[ARG0]], %[[C2]] : index
// CHECK-NEXT:      return %[[V0]] : index
// CHECK-NEXT:    }
func.func @for_runs_once(%x: index) -> index {
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %0 = scf.for %i = %c2 to %c5 step %c5 iter_args(%a = %x) -> index {
    %s = arith.muli %a, %i : index
    scf.yield %s : index
  }
  return %0 : index
}

// -1 is 255 to an unsigned loop, so that one runs and the signed one does not.
// CHECK-LABEL:   func.func @for_signedness(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<i8>) {
// CHECK-NEXT:      %[[C1_I8:[^ ,:]+]] = arith.constant 1 : i8
// CHECK-NEXT:      %[[C_1_I8:[^ ,:]+]] = arith.constant -1 : i8
// CHECK-NEXT:      scf.for unsigned %[[ARG1:[^ ,:]+]] = %[[C1_I8]] to %[[C_1_I8]] step %[[C1_I8]]  : i8 {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][] : memref<i8>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @for_signedness(%m: memref<i8>) {
  %c1 = arith.constant 1 : i8
  %all = arith.constant -1 : i8
  scf.for unsigned %i = %c1 to %all step %c1 : i8 {
    memref.store %i, %m[] : memref<i8>
  }
  scf.for %i = %c1 to %all step %c1 : i8 {
    memref.store %i, %m[] : memref<i8>
  }
  return
}

// The distance, 200, does not fit the counter's type.
// CHECK-LABEL:   func.func @for_wide_range(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<i8>) {
// CHECK-NEXT:      %[[C_100_I8:[^ ,:]+]] = arith.constant -100 : i8
// CHECK-NEXT:      %[[C100_I8:[^ ,:]+]] = arith.constant 100 : i8
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[C_100_I8]] to %[[C100_I8]] step %[[C100_I8]]  : i8 {
// CHECK-NEXT:        memref.store %[[ARG1]], %[[ARG0]][] : memref<i8>
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @for_wide_range(%m: memref<i8>) {
  %low = arith.constant -100 : i8
  %high = arith.constant 100 : i8
  scf.for %i = %low to %high step %high : i8 {
    memref.store %i, %m[] : memref<i8>
  }
  return
}

// Only a sum that cannot wrap gives the distance.
// CHECK-LABEL:   func.func @for_relative_bound(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.addi %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:      call @use(%[[ARG0]]) : (index) -> ()
// CHECK-NEXT:      scf.for %[[ARG1:[^ ,:]+]] = %[[ARG0]] to %[[V0]] step %[[C1]] {
// CHECK-NEXT:        func.call @use(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @for_relative_bound(%n: index) {
  %c1 = arith.constant 1 : index
  %exact = arith.addi %n, %c1 overflow<nsw> : index
  %wrapping = arith.addi %n, %c1 : index
  scf.for %i = %n to %exact step %c1 {
    func.call @use(%i) : (index) -> ()
  }
  scf.for %i = %n to %wrapping step %c1 {
    func.call @use(%i) : (index) -> ()
  }
  return
}

// A step must be positive.
// CHECK-LABEL:   func.func @for_invalid_steps(
// CHECK-SAME:      ) {
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @for_invalid_steps() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %back = arith.constant -1 : index
  scf.for %i = %c0 to %c4 step %c0 {
    func.call @use(%i) : (index) -> ()
  }
  scf.for %i = %c0 to %c4 step %back {
    func.call @use(%i) : (index) -> ()
  }
  return
}

// The second loop may not run at all.
// CHECK-LABEL:   func.func @for_only_yields(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32) -> (f32, f32) {
// CHECK-NEXT:      %[[C0:[^ ,:]+]] = arith.constant 0 : index
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[C0]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG1]]) -> (f32) {
// CHECK-NEXT:        scf.yield %[[ARG2]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[ARG2]], %[[V0]] : f32, f32
// CHECK-NEXT:    }
func.func @for_only_yields(%n: index, %x: f32, %y: f32) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %0 = scf.for %i = %c0 to %c9 step %c1 iter_args(%a = %x) -> f32 {
    scf.yield %y : f32
  }
  %1 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> f32 {
    scf.yield %y : f32
  }
  return %0, %1 : f32, f32
}

// CHECK-LABEL:   func.func @for_carried_values(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[ARG1]] to %[[ARG0]] step %[[ARG1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG0]]) -> (index) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[ARG3]], %[[ARG1]] : index
// CHECK-NEXT:        func.call @use(%[[ARG3]]) : (index) -> ()
// CHECK-NEXT:        scf.yield %[[V1]] : index
// CHECK-NEXT:      } {kept}
// CHECK-NEXT:      return %[[ARG1]], %[[V0]], %[[V0]] : index, index, index
// CHECK-NEXT:    }
func.func @for_carried_values(%n: index, %x: index) -> (index, index, index) {
  %0:4 = scf.for %i = %x to %n step %x iter_args(%same = %x, %a = %n, %b = %n, %dead = %x)
      -> (index, index, index, index) {
    %s = arith.addi %a, %same : index
    func.call @use(%b) : (index) -> ()
    scf.yield %same, %s, %s, %i : index, index, index, index
  } {kept}
  return %0#0, %0#1, %0#2 : index, index, index
}

// Values that trade places are invariant only if they start equal.
// CHECK-LABEL:   func.func @for_swapped_values(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32) -> (f32, f32) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @make() : () -> index
// CHECK-NEXT:      %[[V1:[^ ,:]+]]:2 = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[V0]] step %[[ARG0]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG1]], %[[ARG5:[^ ,:]+]] = %[[ARG2]]) -> (f32, f32) {
// CHECK-NEXT:        scf.yield %[[ARG5]], %[[ARG4]] : f32, f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V1]]#0, %[[ARG1]] : f32, f32
// CHECK-NEXT:    }
func.func @for_swapped_values(%n: index, %x: f32, %y: f32) -> (f32, f32) {
  %0:4 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %y, %c = %x, %d = %x)
      -> (f32, f32, f32, f32) {
    scf.yield %b, %a, %d, %c : f32, f32, f32, f32
  }
  %m = func.call @make() : () -> index
  %1:4 = scf.for %i = %n to %m step %n iter_args(%a = %0#0, %b = %y, %c = %x, %d = %x)
      -> (f32, f32, f32, f32) {
    scf.yield %b, %a, %d, %c : f32, f32, f32, f32
  }
  return %1#0, %1#2 : f32, f32
}

// CHECK-LABEL:   func.func @for_tensor_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.for %[[ARG3:[^ ,:]+]] = %[[ARG0]] to %[[ARG1]] step %[[ARG0]] iter_args(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (tensor<4xf32>) {
// CHECK-NEXT:        %[[CAST_0:[^ ,:]+]] = tensor.cast %[[ARG4]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = "test.step"(%[[CAST_0]]) : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:        %[[CAST_1:[^ ,:]+]] = tensor.cast %[[V1]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:        scf.yield %[[CAST_1]] : tensor<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[V0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:    }
func.func @for_tensor_cast(%n: index, %m: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %vague = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = scf.for %i = %n to %m step %n iter_args(%a = %vague) -> tensor<?xf32> {
    %next = "test.step"(%a) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// CHECK-LABEL:   func.func @if_known(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @make() : () -> index
// CHECK-NEXT:      return %[[V0]] : index
// CHECK-NEXT:    }
func.func @if_known(%x: index) -> index {
  %true = arith.constant true
  %false = arith.constant false
  scf.if %false {
    func.call @use(%x) : (index) -> ()
  }
  %0 = scf.if %true -> index {
    %a = func.call @make() : () -> index
    scf.yield %a : index
  } else {
    scf.yield %x : index
  }
  return %0 : index
}

// CHECK-LABEL:   func.func @if_negated(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        func.call @use(%[[ARG2]]) : (index) -> ()
// CHECK-NEXT:      } else {
// CHECK-NEXT:        func.call @use(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @if_negated(%c: i1, %x: index, %y: index) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @use(%x) : (index) -> ()
  } else {
    func.call @use(%y) : (index) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @if_to_select(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = scf.if %[[ARG0]] -> (index) {
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        scf.yield %[[V2]] : index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]], %[[V1]], %[[ARG2]] : index, index, index
// CHECK-NEXT:    }
func.func @if_to_select(%c: i1, %x: index, %y: index) -> (index, index, index) {
  %0:4 = scf.if %c -> (index, index, index, index) {
    %a = func.call @make() : () -> index
    scf.yield %x, %a, %y, %a : index, index, index, index
  } else {
    scf.yield %y, %x, %y, %y : index, index, index, index
  }
  return %0#0, %0#1, %0#2 : index, index, index
}

// CHECK-LABEL:   func.func @if_yields_booleans(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index) -> (i1, i1) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.xori %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        func.call @use(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[ARG0]], %[[V0]] : i1, i1
// CHECK-NEXT:    }
func.func @if_yields_booleans(%c: i1, %x: index) -> (i1, i1) {
  %true = arith.constant true
  %false = arith.constant false
  %0:2 = scf.if %c -> (i1, i1) {
    func.call @use(%x) : (index) -> ()
    scf.yield %true, %false : i1, i1
  } else {
    scf.yield %false, %true : i1, i1
  }
  return %0#0, %0#1 : i1, i1
}

// CHECK-LABEL:   func.func @if_uses_its_condition(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1) {
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        "test.sink"(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT:      } else {
// CHECK-NEXT:        "test.sink"(%[[FALSE]]) : (i1) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @if_uses_its_condition(%c: i1) {
  scf.if %c {
    "test.sink"(%c) : (i1) -> ()
  } else {
    "test.sink"(%c) : (i1) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @if_neighbours(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.if %[[ARG0]] -> (index, index) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = arith.addi %[[V1]], %[[ARG1]] : index
// CHECK-NEXT:        scf.yield %[[V1]], %[[V2]] : index, index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.muli %[[ARG1]], %[[ARG1]] : index
// CHECK-NEXT:        scf.yield %[[ARG1]], %[[V1]] : index, index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]]#0, %[[V0]]#1 : index, index
// CHECK-NEXT:    }
func.func @if_neighbours(%c: i1, %x: index) -> (index, index) {
  %0 = scf.if %c -> index {
    %a = func.call @make() : () -> index
    scf.yield %a : index
  } else {
    scf.yield %x : index
  }
  %1 = scf.if %c -> index {
    %b = arith.addi %0, %x : index
    scf.yield %b : index
  } else {
    %b = arith.muli %0, %x : index
    scf.yield %b : index
  }
  return %0, %1 : index, index
}

// CHECK-LABEL:   func.func @if_opposite_neighbours(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        func.call @use(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      } else {
// CHECK-NEXT:        func.call @use(%[[ARG2]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @if_opposite_neighbours(%c: i1, %x: index, %y: index) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %c {
    func.call @use(%x) : (index) -> ()
  }
  scf.if %not {
    func.call @use(%y) : (index) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @if_nested(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = arith.andi %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = scf.if %[[V0]] -> (index) {
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        scf.yield %[[V2]] : index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V1]] : index
// CHECK-NEXT:    }
func.func @if_nested(%c: i1, %d: i1, %x: index) -> index {
  %0 = scf.if %c -> index {
    %1 = scf.if %d -> index {
      %a = func.call @make() : () -> index
      scf.yield %a : index
    } else {
      scf.yield %x : index
    }
    scf.yield %1 : index
  } else {
    scf.yield %x : index
  }
  return %0 : index
}

// CHECK-LABEL:   func.func @if_nested_fallbacks_differ(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.if %[[ARG0]] -> (index) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = scf.if %[[ARG1]] -> (index) {
// CHECK-NEXT:          %[[V2:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:          scf.yield %[[V2]] : index
// CHECK-NEXT:        } else {
// CHECK-NEXT:          scf.yield %[[ARG3]] : index
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.yield %[[V1]] : index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]] : index
// CHECK-NEXT:    }
func.func @if_nested_fallbacks_differ(%c: i1, %d: i1, %x: index, %y: index) -> index {
  %0 = scf.if %c -> index {
    %1 = scf.if %d -> index {
      %a = func.call @make() : () -> index
      scf.yield %a : index
    } else {
      scf.yield %y : index
    }
    scf.yield %1 : index
  } else {
    scf.yield %x : index
  }
  return %0 : index
}

// CHECK-LABEL:   func.func @switch_known(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      call @use(%[[ARG0]]) : (index) -> ()
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @make() : () -> index
// CHECK-NEXT:      return %[[V0]] : index
// CHECK-NEXT:    }
func.func @switch_known(%x: index) -> index {
  %c7 = arith.constant 7 : index
  scf.index_switch %c7
  case 1 {
    scf.yield
  }
  default {
    func.call @use(%x) : (index) -> ()
  }
  %0 = scf.index_switch %c7 -> index
  case 7 {
    %a = func.call @make() : () -> index
    scf.yield %a : index
  }
  default {
    scf.yield %x : index
  }
  return %0 : index
}

// CHECK-LABEL:   func.func @switch_results(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.index_switch %[[ARG0]] -> index
// CHECK-NEXT:      case 3 {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        scf.yield %[[V1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      default {
// CHECK-NEXT:        scf.yield %[[ARG0]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[ARG0]], %[[V0]] : index, index
// CHECK-NEXT:    }
func.func @switch_results(%x: index) -> (index, index) {
  %0:3 = scf.index_switch %x -> index, index, index
  case 3 {
    %a = func.call @make() : () -> index
    scf.yield %a, %x, %a : index, index, index
  }
  default {
    scf.yield %x, %x, %x : index, index, index
  }
  return %0#1, %0#2 : index, index
}

// CHECK-LABEL:   func.func @execute_one_block(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @make() : () -> index
// CHECK-NEXT:      scf.execute_region no_inline {
// CHECK-NEXT:        func.call @use(%[[V0]]) : (index) -> ()
// CHECK-NEXT:        scf.yield
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]], %[[ARG0]] : index, index
// CHECK-NEXT:    }
func.func @execute_one_block(%x: index) -> (index, index) {
  %0 = scf.execute_region -> index {
    %a = func.call @make() : () -> index
    scf.yield %a : index
  }
  %1 = scf.execute_region -> index no_inline {
    func.call @use(%0) : (index) -> ()
    scf.yield %x : index
  }
  return %0, %1 : index, index
}

// CHECK-LABEL:   func.func @execute_blocks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @make() : () -> index
// CHECK-NEXT:      cf.br ^bb3(%[[V0]] : index)
// CHECK-NEXT:    ^bb2:  // pred: ^bb0
// CHECK-NEXT:      call @use(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      cf.br ^bb3(%[[ARG1]] : index)
// CHECK-NEXT:    ^bb3(%[[V1:[^ ,:]+]]: index):  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:      return %[[V1]] : index
// CHECK-NEXT:    }
func.func @execute_blocks(%c: i1, %x: index) -> index {
  %0 = scf.execute_region -> index {
    cf.cond_br %c, ^made, ^given
  ^made:
    %a = func.call @make() : () -> index
    scf.yield %a : index
  ^given:
    func.call @use(%x) : (index) -> ()
    scf.yield %x : index
  }
  return %0 : index
}

// CHECK-LABEL:   func.func @while_known_in_body(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[FALSE:[^ ,:]+]] = arith.constant false
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG0]]) : (index) -> index {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.cmpi slt, %[[ARG2]], %[[ARG1]] : index
// CHECK-NEXT:        scf.condition(%[[V1]]) %[[ARG2]] : index
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^bb0(%[[ARG2]]: index):
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.cmpi slt, %[[ARG1]], %[[ARG2]] : index
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = "test.step"(%[[TRUE]], %[[TRUE]], %[[FALSE]], %[[V1]]) : (i1, i1, i1, i1) -> index
// CHECK-NEXT:        scf.yield %[[V2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @while_known_in_body(%x: index, %n: index) {
  %0:2 = scf.while (%i = %x) : (index) -> (index, i1) {
    %go = arith.cmpi slt, %i, %n : index
    scf.condition(%go) %i, %go : index, i1
  } do {
  ^bb0(%j: index, %went: i1):
    %again = arith.cmpi slt, %j, %n : index
    %done = arith.cmpi sge, %j, %n : index
    %flipped = arith.cmpi slt, %n, %j : index
    %next = "test.step"(%went, %again, %done, %flipped) : (i1, i1, i1, i1) -> index
    scf.yield %next : index
  }
  return
}

// CHECK-LABEL:   func.func @while_carried_values(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG0]]) : (index) -> index {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @test(%[[ARG2]]) : (index) -> i1
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        scf.condition(%[[V1]]) %[[V2]] : index
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^bb0(%[[ARG2]]: index):
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[ARG2]], %[[ARG2]] : index
// CHECK-NEXT:        scf.yield %[[V1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]], %[[ARG1]], %[[V0]] : index, index, index
// CHECK-NEXT:    }
func.func @while_carried_values(%x: index, %y: index) -> (index, index, index) {
  %0:4 = scf.while (%i = %x, %same = %y, %dead = %x)
      : (index, index, index) -> (index, index, index, index) {
    %go = func.call @test(%i) : (index) -> i1
    %a = func.call @make() : () -> index
    scf.condition(%go) %a, %same, %a, %i : index, index, index, index
  } do {
  ^bb0(%p: index, %q: index, %r: index, %s: index):
    %next = arith.addi %p, %r : index
    scf.yield %next, %q, %p : index, index, index
  }
  return %0#0, %0#1, %0#2 : index, index, index
}

// CHECK-LABEL:   func.func @while_permutes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> (f32, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.while (%[[ARG2:[^ ,:]+]] = %[[ARG0]], %[[ARG3:[^ ,:]+]] = %[[ARG1]]) : (index, f32) -> (index, f32) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @test(%[[ARG2]]) : (index) -> i1
// CHECK-NEXT:        scf.condition(%[[V1]]) %[[ARG2]], %[[ARG3]] : index, f32
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^bb0(%[[ARG2]]: index, %[[ARG3]]: f32):
// CHECK-NEXT:        %[[V1:[^ ,:]+]]:2 = "test.step"(%[[ARG3]], %[[ARG2]]) : (f32, index) -> (index, f32)
// CHECK-NEXT:        scf.yield %[[V1]]#0, %[[V1]]#1 : index, f32
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]]#1, %[[V0]]#0 : f32, index
// CHECK-NEXT:    }
func.func @while_permutes(%x: index, %y: f32) -> (f32, index) {
  %0:2 = scf.while (%i = %x, %f = %y) : (index, f32) -> (f32, index) {
    %go = func.call @test(%i) : (index) -> i1
    scf.condition(%go) %f, %i : f32, index
  } do {
  ^bb0(%g: f32, %j: index):
    %next:2 = "test.step"(%g, %j) : (f32, index) -> (index, f32)
    scf.yield %next#0, %next#1 : index, f32
  }
  return %0#0, %0#1 : f32, index
}

// CHECK-LABEL:   func.func @while_guarded_work(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:      %[[V0:[^ ,:]+]]:2 = scf.while (%[[ARG1:[^ ,:]+]] = %[[ARG0]]) : (index) -> (index, index) {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @test(%[[ARG1]]) : (index) -> i1
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        scf.condition(%[[V1]]) %[[ARG1]], %[[V2]] : index, index
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^bb0(%[[ARG1]]: index, %[[ARG2:[^ ,:]+]]: index):
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = arith.addi %[[ARG2]], %[[ARG1]] : index
// CHECK-NEXT:        scf.yield %[[V1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]]#0 : index
// CHECK-NEXT:    }
func.func @while_guarded_work(%x: index) -> index {
  %0 = scf.while (%i = %x) : (index) -> index {
    %go = func.call @test(%i) : (index) -> i1
    %a = func.call @make() : () -> index
    %1 = scf.if %go -> index {
      %b = arith.addi %a, %i : index
      scf.yield %b : index
    } else {
      scf.yield %i : index
    }
    scf.condition(%go) %1 : index
  } do {
  ^bb0(%j: index):
    scf.yield %j : index
  }
  return %0 : index
}

// Both arguments get the value of the branch, and both results the other one.
// CHECK-LABEL:   func.func @while_guarded_value_twice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.while (%[[ARG1:[^ ,:]+]] = %[[ARG0]]) : (index) -> index {
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @test(%[[ARG1]]) : (index) -> i1
// CHECK-NEXT:        scf.condition(%[[V1]]) %[[ARG1]] : index
// CHECK-NEXT:      } do {
// CHECK-NEXT:      ^bb0(%[[ARG1]]: index):
// CHECK-NEXT:        %[[V1:[^ ,:]+]] = func.call @make() : () -> index
// CHECK-NEXT:        %[[V2:[^ ,:]+]] = arith.addi %[[V1]], %[[V1]] : index
// CHECK-NEXT:        scf.yield %[[V2]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[V0]], %[[V0]] : index, index
// CHECK-NEXT:    }
func.func @while_guarded_value_twice(%x: index) -> (index, index) {
  %0:2 = scf.while (%i = %x) : (index) -> (index, index) {
    %go = func.call @test(%i) : (index) -> i1
    %1 = scf.if %go -> index {
      %b = func.call @make() : () -> index
      scf.yield %b : index
    } else {
      scf.yield %i : index
    }
    scf.condition(%go) %1, %1 : index, index
  } do {
  ^bb0(%j: index, %k: index):
    %next = arith.addi %j, %k : index
    scf.yield %next : index
  }
  return %0#0, %0#1 : index, index
}

// CHECK-LABEL:   func.func @parallel_trivial_dims(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:      %[[C1:[^ ,:]+]] = arith.constant 1 : index
// CHECK-NEXT:      scf.parallel (%[[ARG2:[^ ,:]+]]) = (%[[C1]]) to (%[[ARG0]]) step (%[[C1]]) {
// CHECK-NEXT:        "test.sink"(%[[C1]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = call @make() : () -> index
// CHECK-NEXT:      %[[V1:[^ ,:]+]] = arith.subi %[[ARG1]], %[[V0]] : index
// CHECK-NEXT:      return %[[V1]], %[[ARG1]] : index, index
// CHECK-NEXT:    }
func.func @parallel_trivial_dims(%n: index, %x: index) -> (index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c1) to (%c2, %n) step (%c1, %c1) {
    "test.sink"(%i, %j) : (index, index) -> ()
  }
  %0 = scf.parallel (%i) = (%c1) to (%c2) step (%c2) init (%x) -> index {
    %a = func.call @make() : () -> index
    scf.reduce(%a : index) {
    ^bb0(%l: index, %r: index):
      %s = arith.subi %l, %r : index
      scf.reduce.return %s : index
    }
  }
  %1 = scf.parallel (%i, %j) = (%c1, %c2) to (%n, %c1) step (%c1, %c1) init (%x) -> index {
    scf.reduce(%i : index) {
    ^bb0(%l: index, %r: index):
      scf.reduce.return %r : index
    }
  }
  return %0, %1 : index, index
}

// The innermost loop's bound depends on a counter.
// CHECK-LABEL:   func.func @parallel_nest(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) {
// CHECK-NEXT:      scf.parallel (%[[ARG3:[^ ,:]+]], %[[ARG4:[^ ,:]+]]) = (%[[ARG0]], %[[ARG1]]) to (%[[ARG1]], %[[ARG2]]) step (%[[ARG2]], %[[ARG0]]) {
// CHECK-NEXT:        scf.parallel (%[[ARG5:[^ ,:]+]]) = (%[[ARG0]]) to (%[[ARG4]]) step (%[[ARG0]]) {
// CHECK-NEXT:          "test.sink"(%[[ARG3]], %[[ARG4]], %[[ARG5]]) : (index, index, index) -> ()
// CHECK-NEXT:          scf.reduce
// CHECK-NEXT:        }
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @parallel_nest(%a: index, %b: index, %c: index) {
  scf.parallel (%i) = (%a) to (%b) step (%c) {
    scf.parallel (%j) = (%b) to (%c) step (%a) {
      scf.parallel (%k) = (%a) to (%j) step (%a) {
        "test.sink"(%i, %j, %k) : (index, index, index) -> ()
      }
    }
  }
  return
}

// CHECK-LABEL:   func.func @forall_bounds(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index) {
// CHECK-NEXT:      %[[C2:[^ ,:]+]] = arith.constant 2 : index
// CHECK-NEXT:      scf.forall (%[[ARG1:[^ ,:]+]], %[[ARG2:[^ ,:]+]]) = (0, 0) to (%[[ARG0]], 8) step (2, 2) {
// CHECK-NEXT:        "test.sink"(%[[ARG1]], %[[C2]], %[[ARG2]]) : (index, index, index) -> ()
// CHECK-NEXT:      } {kept}
// CHECK-NEXT:      return
// CHECK-NEXT:    }
func.func @forall_bounds(%n: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.forall (%i, %j, %k) = (%c0, %c2, 0) to (%n, %c3, 8) step (%c2, 1, %c2) {
    "test.sink"(%i, %j, %k) : (index, index, index) -> ()
  } {kept}
  scf.forall (%i, %j) in (%n, %c0) {
    "test.sink"(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @forall_idle_outputs(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<1xf32>, %[[ARG2:[^ ,:]+]]: tensor<8xf32>, %[[ARG3:[^ ,:]+]]: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.forall (%[[ARG4:[^ ,:]+]]) in (%[[ARG0]]) shared_outs(%[[ARG5:[^ ,:]+]] = %[[ARG2]]) -> (tensor<8xf32>) {
// CHECK-NEXT:        "test.sink"(%[[ARG3]]) : (tensor<8xf32>) -> ()
// CHECK-NEXT:        scf.forall.in_parallel {
// CHECK-NEXT:          tensor.parallel_insert_slice %[[ARG1]] into %[[ARG5]][%[[ARG4]]] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      return %[[ARG3]], %[[V0]] : tensor<8xf32>, tensor<8xf32>
// CHECK-NEXT:    }
func.func @forall_idle_outputs(%n: index, %s: tensor<1xf32>, %a: tensor<8xf32>, %b: tensor<8xf32>)
    -> (tensor<8xf32>, tensor<8xf32>) {
  %0:3 = scf.forall (%i) in (%n) shared_outs(%unread = %a, %unwritten = %b, %live = %a)
      -> (tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
    "test.sink"(%unwritten) : (tensor<8xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %unread[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
      tensor.parallel_insert_slice %s into %live[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %0#1, %0#2 : tensor<8xf32>, tensor<8xf32>
}

// Each result comes from the updates of its own output, whatever their order and number.
// CHECK-LABEL:   func.func @forall_runs_once(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1xf32>, %[[ARG1:[^ ,:]+]]: tensor<8xf32>, %[[ARG2:[^ ,:]+]]: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
// CHECK-NEXT:      %[[INSERTED_SLICE:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][2] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:      %[[INSERTED_SLICE_0:[^ ,:]+]] = tensor.insert_slice %[[ARG0]] into %[[ARG2]][1] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:      return %[[INSERTED_SLICE]], %[[INSERTED_SLICE_0]] : tensor<8xf32>, tensor<8xf32>
// CHECK-NEXT:    }
func.func @forall_runs_once(%s: tensor<1xf32>, %a: tensor<8xf32>, %b: tensor<8xf32>)
    -> (tensor<8xf32>, tensor<8xf32>) {
  %0:2 = scf.forall (%i) in (1) shared_outs(%x = %a, %y = %b) -> (tensor<8xf32>, tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %y[1] [1] [1] : tensor<1xf32> into tensor<8xf32>
      tensor.parallel_insert_slice %s into %x[2] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %0#0, %0#1 : tensor<8xf32>, tensor<8xf32>
}

// CHECK-LABEL:   func.func @forall_tensor_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<1xf32>, %[[ARG2:[^ ,:]+]]: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.forall (%[[ARG3:[^ ,:]+]]) in (%[[ARG0]]) shared_outs(%[[ARG4:[^ ,:]+]] = %[[ARG2]]) -> (tensor<8xf32>) {
// CHECK-NEXT:        %[[CAST_0:[^ ,:]+]] = tensor.cast %[[ARG4]] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:        "test.sink"(%[[CAST_0]]) : (tensor<?xf32>) -> ()
// CHECK-NEXT:        scf.forall.in_parallel {
// CHECK-NEXT:          tensor.parallel_insert_slice %[[ARG1]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<8xf32>
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[CAST:[^ ,:]+]] = tensor.cast %[[V0]] : tensor<8xf32> to tensor<?xf32>
// CHECK-NEXT:      return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:    }
func.func @forall_tensor_cast(%n: index, %s: tensor<1xf32>, %t: tensor<8xf32>)
    -> tensor<?xf32> {
  %vague = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.forall (%i) in (%n) shared_outs(%x = %vague) -> tensor<?xf32> {
    "test.sink"(%x) : (tensor<?xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %x[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0 : tensor<?xf32>
}

// CHECK-LABEL:   func.func @forall_measured(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<1xf32>, %[[ARG2:[^ ,:]+]]: tensor<?xf32>) -> index {
// CHECK-NEXT:      %[[DIM:[^ ,:]+]] = tensor.dim %[[ARG2]], %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:      return %[[DIM]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    module {
// CHECK-NEXT:      %[[TRUE:[^ ,:]+]] = arith.constant true
// CHECK-NEXT:      %[[V0:[^ ,:]+]] = scf.if %[[TRUE]] -> (i1) {
// CHECK-NEXT:        scf.yield %[[V0]] : i1
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[TRUE]] : i1
// CHECK-NEXT:      }
// CHECK-NEXT:      "test.sink"(%[[V0]]) : (i1) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @forall_measured(%n: index, %s: tensor<1xf32>, %t: tensor<?xf32>) -> index {
  %0 = scf.forall (%i) in (%n) shared_outs(%x = %t) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %x[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %size = tensor.dim %0, %n : tensor<?xf32>
  return %size : index
}

// In a graph region an op may use its own results, and then nothing can replace it.
module {
  %true = arith.constant true
  %0 = scf.if %true -> i1 {
    scf.yield %0 : i1
  } else {
    scf.yield %true : i1
  }
  "test.sink"(%0) : (i1) -> ()
}
