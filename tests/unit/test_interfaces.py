"""The dialect of docs/interfaces.md takes part in each pass; and the passes on large inputs."""

import pytest
from test_docs import blocks

import pyopt
from pyopt.declare import functions

PROGRAM = """
flow.def "private" @unused (i32) -> i32 {
^bb0(%x: i32):
  flow.give %x
}
flow.def "private" @same (i32) -> i32 {
^bb0(%x: i32):
  flow.give %x
}
flow.def @main (i32) -> i32 {
^bb0(%n: i32):
  %one = arith.constant 1 : i32
  %r = flow.repeat %n from %one {
  ^bb0(%carried: i32):
    %safe = flow.quotient %n, %one
    %unsafe = flow.quotient %one, %n
    %same = flow.run @same(%carried)
    %square = arith.muli %same, %same : i32
    flow.give %square
  }
  flow.give %r
}
"""


def optimize(text, passes):
    names = {}
    exec(blocks("interfaces.md", "python")[0], names)
    optimizer = pyopt.Optimizer(names["dialect"])
    module = optimizer.parse(text)
    optimizer.run(module, f"builtin.module({passes})")
    return module


def named(module, name):
    return [op for op in module.walk() if op.name == name]


def symbols(module):
    return [op["sym_name"].value for op in module.body.ops]


def test_symbol_dce():
    assert symbols(optimize(PROGRAM, "symbol-dce")) == ["same", "main"]


def test_an_interface_may_be_subclassed(monkeypatch):
    """In a compiled install too, where the code that uses it checks its class."""
    for name in ("Call", "FunctionLike"):
        monkeypatch.setattr(functions, name, type("Own", (getattr(functions, name),), {}))
    names = {}
    exec(blocks("interfaces.md", "python")[0], names)
    monkeypatch.undo()
    optimizer = pyopt.Optimizer(names["dialect"])
    module = optimizer.parse(PROGRAM)
    optimizer.run(module, "sccp,inline")
    assert symbols(module) == ["main"]


def test_inline():
    module = optimize(PROGRAM, "inline{default-pipeline=cse}")
    assert symbols(module) == ["main"]
    [loop], [square] = named(module, "flow.repeat"), named(module, "arith.muli")
    assert square.operands == loop.body.arguments * 2


def test_sccp_sees_through_the_loop_and_the_call():
    module = optimize(PROGRAM, "sccp")
    assert pyopt.constant_integer(module.body.last.body.terminator["value"]) == 1


def test_only_the_safe_division_leaves_the_loop():
    module = optimize(PROGRAM, "loop-invariant-code-motion")
    assert [op.parent.name for op in named(module, "flow.quotient")] == ["flow.def", "flow.repeat"]


def chain(length, calls):
    """Each function calls the one before it, and then squares the result."""
    lines = ["func.func private @f0(%v0: i32) -> i32 { return %v0 : i32 }"]
    for number in range(1, length + 1):
        lines.append(f"func.func {'private' * (number < length)} @f{number}(%v0: i32) -> i32 {{")
        lines += [f"%v{n + 1} = call @f{number - 1}(%v{n}) : (i32) -> i32" for n in range(calls)]
        lines.append(f'%r = arith.muli %v{calls}, %v{calls} : i32 loc("m") return %r : i32 }}')
    return "\n".join(lines)


def test_a_long_chain_is_inlined_whole():
    module = optimize(chain(1500, 1), "inline{default-pipeline=}")
    assert symbols(module) == ["f1500"]
    squares = named(module, "arith.muli")
    assert [op.operands[0].op for op in squares] == [None, *squares[:-1]]
    assert len(squares) == 1500
    assert str(squares[0].loc.resolved()).count("callsite") == 1499


@pytest.mark.parametrize("calls", [3, 200])
def test_many_branching_calls_in_one_block_keep_their_order(calls):
    steps = "".join(f"%v{n + 1} = call @g(%v{n}) : (i32) -> i32\n" for n in range(calls))
    module = optimize(
        f"""
        func.func private @g(%x: i32) -> i32 {{
          cf.br ^next(%x : i32)
        ^next(%y: i32):
          %z = arith.muli %y, %y : i32
          return %z : i32
        }}
        func.func @main(%a: i32) -> i32 {{
          cf.br ^calls(%a : i32)
        ^calls(%v0: i32):
          {steps}
          return %v{calls} : i32
        }}""",
        "inline{default-pipeline=},canonicalize",
    )
    *squares, last = module.body.first.body.ops
    assert len(squares) == calls
    assert [op.operands[0].op for op in [*squares, last]] == [None, *squares]
