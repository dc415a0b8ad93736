"""Exercises replacing only some uses of a value, in the greedy driver.

%0 = "test.cast"(%a, %b)      =>      terminators use %a, and other ops %b
"""

from __future__ import annotations

from pyopt.dialects.test.conversion_ops import CAST
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import PassRun, define_pass
from pyopt.rewrite.greedy import apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

patterns = PatternSet()


@patterns.on(CAST)
def choose_operand(op: Operation, rewriter: Rewriter) -> str | None:
    if len(op.operands) != 2 or op.result in op.operands:
        return "it is not a cast of two other values"
    for use in op.result.uses():
        rewriter.set_use(use, op.operands[0 if use.op.definition.is_terminator else 1])
    rewriter.erase(op)
    return None


@define_pass("test-pattern-selective-replacement", "Test replacing some uses of a value")
def test_pattern_selective_replacement(op: Operation, run: PassRun) -> None:
    apply_patterns(op, patterns, run.context)
