"""Erases every op of the test dialect, by a pattern that has no root.

    %0 = "test.illegal_op_a"() : () -> i32      =>      (nothing)

It fails if another op still uses a result.
"""

from __future__ import annotations

from pyopt.conversion import Conversion, ConversionRewriter, Operands, PatternSet, Target
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet()


@patterns.on()
def erase_test_op(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if op.definition.dialect_name != "test":
        return "it is not of the test dialect"
    rewriter.erase(op)
    return None


@define_pass("test-legalize-unknown-root-patterns", "Test a pattern that matches any op")
def test_legalize_unknown_root_patterns(op: Operation, run: PassRun) -> None:
    Conversion(run.context, Target().illegal("test")).add(patterns).partial(op)
