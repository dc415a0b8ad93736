"""Exercises `lookup`, which converts values other than a pattern's own operands.

    "test.one_variadic_out_one_variadic_in1"(%x)      =>      the same op of (%x, %x)

A `test.remapped_value_region` is inlined, though what it yields is not converted yet.
"""

from __future__ import annotations

from pyopt.conversion import (
    Conversion,
    ConversionRewriter,
    Operands,
    PatternSet,
    Target,
    TypeConverter,
)
from pyopt.dialects.test import conversion_ops as test
from pyopt.dialects.test.ops import RETURN
from pyopt.ir.operations import Operation
from pyopt.ir.types import f32, f64
from pyopt.passes.test._legalizer_patterns import widening
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet(widening)


@patterns.on(test.VARIADIC_IN_OUT)
def repeat_operands(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    values = [rewriter.lookup(value) * 2 for value in op.operands]
    rewriter.replace_with(op, test.VARIADIC_IN_OUT, values, op.result_types)


@patterns.on(test.REMAPPED_REGION)
def inline_body(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    body, terminator = op.body, op.body.terminator
    if op.block is None or body.arguments or len(terminator.operands) != len(op.results):
        return "its region takes arguments, or does not yield its results"
    rewriter.inline_block(body, op.block, op)
    rewriter.replace_groups(op, [rewriter.lookup(value) for value in terminator.operands])
    rewriter.erase(terminator)
    return None


@define_pass("test-remapped-value", "Test looking up converted values")
def test_remapped_value(op: Operation, run: PassRun) -> None:
    converter = TypeConverter()
    converter.rule()(lambda type_: f64 if type_ is f32 else type_)
    target = Target().legal("builtin.module", "func.func", RETURN)
    target.legal(test.PRODUCER, test.CONSUMER, when=converter.is_legal)
    target.legal(test.VARIADIC_IN_OUT, when=lambda op: len(op.operands) > 1)
    Conversion(run.context, target).add(patterns, converter).full(op)
