"""Replaces calls by the bodies of their callees, and simplifies each function on the way.

    func.func private @twice(%x: i32) -> i32 {
      %y = arith.addi %x, %x : i32
      return %y : i32                             func.func @main(%a: i32) -> i32 {
    }                                       =>      %r = arith.addi %a, %a : i32
    func.func @main(%a: i32) -> i32 {               return %r : i32
      %r = call @twice(%a) : (i32) -> i32         }
      return %r : i32
    }

Callees come before their callers, so a body is simplified before it is copied. The last call of a
function that is not visible outside takes its body, and the function goes. Recursive calls stay,
and so do those that a dialect refuses (`pyopt.declare.inlining`).

The work is linear in the input. Calls stay once the copies exceed a budget, or where the regions
would nest too deeply. And where a long chain of functions would hand one growing body from each to
the next, the outermost takes them all in instead.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.ir.diagnostics import error_at
from pyopt.ir.limits import MAX_NESTING
from pyopt.ir.operations import Operation
from pyopt.passes._call_graph import CallGraph, DirectCall, Function
from pyopt.passes._call_sites import legal_site, replace_call, take_body
from pyopt.passes._symbol_uses import require_table
from pyopt.pipeline.passes import Option, PassRun, define_pass

_NO_THRESHOLD: Final = (1 << 32) - 1
# The ops that may be copied, and those that may be moved callee first: a base, and more per op.
_COPY_BASE: Final = 250_000
_COPIES_PER_OP: Final = 20
_MOVE_BASE: Final = 20_000
_MOVES_PER_OP: Final = 4
# In a longer cycle callers go first, or each would take in all the functions after it.
_LONG_CYCLE: Final = 100
# Leaves room for the ops around a function, and for the types and attributes in it.
_MAX_DEPTH: Final = MAX_NESTING * 3 // 4


class _Inliner:
    def __init__(self, root: Operation, run: PassRun) -> None:
        self.run = run
        self.graph = CallGraph(root)
        self.threshold: int = run["inlining-threshold"] & _NO_THRESHOLD
        self.pipelines: dict[str, str] = {}
        for text in run["op-pipelines"]:
            anchor, parenthesis, _ = text.partition("(")
            if not parenthesis or "." not in anchor:
                message = f"expected 'dialect.op(passes)' in op-pipelines, but got '{text}'"
                raise error_at(root.loc, message)
            self.pipelines[anchor.strip()] = text
        # The functions copied in this round. Only these can be among the origins of a call.
        self.copied: set[Function] = set()
        self.copy_budget = _COPY_BASE + _COPIES_PER_OP * self.graph.size
        self.move_budget = _MOVE_BASE + _MOVES_PER_OP * self.graph.size

    def inline_all(self) -> None:
        postponed: list[list[Function]] = []
        for cycle in self.graph.cycles():
            if self.move_budget < 0 and len(cycle) == 1 and cycle[0].has_last_use:
                self.simplify(cycle[0])
                postponed.append(cycle)
            else:
                self.settle(cycle[::-1] if len(cycle) > _LONG_CYCLE else cycle)
        for cycle in reversed(postponed):
            self.settle(cycle)
        for function in self.graph.functions.values():
            if function.is_dead and not function.op.erased:
                function.op.erase()

    def settle(self, cycle: list[Function]) -> None:
        for _ in range(max(1, self.run["max-iterations"] & _NO_THRESHOLD)):
            cycle = [function for function in cycle if not function.is_dead]
            for function in cycle:
                self.simplify(function)
            if not self.inline_calls(cycle):
                break

    def simplify(self, function: Function) -> None:
        op, default = function.op, self.run["default-pipeline"]
        # Simplifying a function that holds others could erase them.
        if op.definition.is_isolated and not function.holds_functions:
            pipeline = self.pipelines.get(op.name, default and f"{op.name}({default})")
            if pipeline:
                self.run.run_pipeline(pipeline, op)
        self.graph.survey(function)

    def inline_calls(self, cycle: list[Function]) -> bool:
        calls: list[DirectCall] = []
        for function in cycle:
            function.is_dead = function.discardable and function.use_count == 0
            if not function.is_dead:
                calls += function.calls
        self.copied.clear()
        changed, position = False, 0
        while position < len(calls):
            call = calls[position]
            position += 1
            if self.is_worthwhile(call):
                changed |= self.inline(call, calls)
        return changed

    def is_worthwhile(self, call: DirectCall) -> bool:
        caller, callee = call.caller, call.callee
        if caller.is_dead or callee.is_dead or callee.holds_functions:
            return False
        if callee is caller or callee in callee.edges or caller in callee.edges:
            return False
        origin = call.origin if callee in self.copied else None
        while origin is not None:
            if origin.callee is callee:
                return False
            origin = origin.origin
        if call.depth + callee.depth > _MAX_DEPTH:
            return False
        if callee.size > self.copy_budget and not callee.has_last_use:
            return False
        if self.threshold == _NO_THRESHOLD:
            return True
        return self.threshold > 0 and callee.size * 100 // caller.size <= self.threshold

    def inline(self, call: DirectCall, calls: list[DirectCall]) -> bool:
        """The calls in the inlined body join `calls`."""
        caller, callee = call.caller, call.callee
        site = legal_site(call.op, callee.op, self.graph.uses.tables, callee.movable)
        if site is None:
            return False
        copy = not callee.has_last_use
        blocks = take_body(site, copy)
        if copy:
            self.copy_budget -= callee.size
            self.copied.add(callee)
        else:
            self.move_budget -= callee.size
            callee.is_dead = True
            callee.forget_mentions()
        for inner in self.graph.scan(caller, blocks, call.depth):
            # A body that has moved cannot be met again.
            inner.origin = call if copy else call.origin
            calls.append(inner)
        self.graph.drop(caller, call.op)
        if len(blocks) == 1:
            caller.size -= 1
        caller.movable = {}
        replace_call(call.op, blocks)
        return True


@define_pass(
    "inline",
    "Inline function calls",
    options=[
        Option("default-pipeline", "canonicalize", "The passes that simplify each function"),
        Option("op-pipelines", (), "Other passes for some kinds of function, as dialect.op(...)"),
        Option("max-iterations", 4, "The most rounds of simplifying and inlining in a call cycle"),
        Option(
            "inlining-threshold",
            _NO_THRESHOLD,
            "The most ops that a callee may have, as a percentage of its caller's",
        ),
    ],
)
def inline(root: Operation, run: PassRun) -> None:
    require_table(root, "the inliner")
    _Inliner(root, run).inline_all()
