"""Exercises a conversion whose ops are given by name alone.

"test.dynamic_one_operand_two_results"(%x)      =>      "test.dynamic_generic"(%x)
"""

from __future__ import annotations

from pyopt.conversion import Conversion, ConversionRewriter, Operands, PatternSet, Target
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import PassRun, define_pass

_OLD = "test.dynamic_one_operand_two_results"
_NEW = "test.dynamic_generic"

patterns = PatternSet()


@patterns.on(_OLD)
def rename(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    definition = rewriter.context.definition(_NEW)
    rewriter.replace_with(op, definition, operands.values, op.result_types, op.attrs)


@define_pass("test-rewrite-dynamic-op", "Test converting ops that are given by name")
def test_rewrite_dynamic_op(op: Operation, run: PassRun) -> None:
    Conversion(run.context, Target().legal(_NEW).illegal(_OLD)).add(patterns).partial(op)
