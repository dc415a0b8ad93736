"""Patterns that shorten chains of casts, and move extensions outwards."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import OverflowAttr
from pyopt.dialects.arith.building import absorb, compare
from pyopt.dialects.arith.flags import NSW, integer_predicate, overflow_flags
from pyopt.ir import float_arithmetic as floats
from pyopt.ir.constants import constant_integer
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.floats import FloatFormat
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.elementwise import element_format, element_width
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

Condition = Callable[[Operation, Operation], bool]


def _merges(
    name: str,
    outer: OpDefinition,
    inner: OpDefinition,
    merged: OpDefinition,
    condition: Condition = lambda outer, inner: True,
) -> None:
    """outer(inner(x)) = merged(x)."""

    @canonicalizes(outer, name=name)
    def merge_casts(op: Operation, rewriter: Rewriter) -> str | None:
        first = producer(op.operands[0], inner)
        if first is None:
            return "the operand comes from another kind of op"
        if not condition(op, first):
            return "one cast would not give what the two do"
        absorb(rewriter, first)
        rewriter.replace_with(op, merged, first.operands, op.result_types)
        return None


@canonicalizes(ops.INDEX_CAST, name="IndexCastOfIndexCast")
@canonicalizes(ops.INDEX_CASTUI, name="IndexCastUIOfIndexCastUI")
def cancel_round_trip(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op.operands[0], op.definition)
    if inner is None or inner.operands[0].type is not op.result.type:
        return "it does not undo a cast"
    if element_width(op.operands[0].type) < element_width(op.result.type):
        return "the type in between drops bits"
    rewriter.replace(op, inner.operands)
    return None


def _still_widens(op: Operation, inner: Operation) -> bool:
    return element_width(op.result.type) > element_width(inner.operands[0].type)


def _rounds_once(op: Operation, inner: Operation) -> bool:
    """Whether the first conversion is exact for each integer that the second keeps finite."""
    if "roundingmode" in op.attrs:
        return False
    middle, target = element_format(inner.result.type), element_format(op.result.type)
    bits = element_width(inner.operands[0].type) - (inner.definition is ops.SITOFP)
    reach = 1 << max(0, min(bits, _whole_bits(target)))
    is_exact = floats.truncate(middle, floats.from_integer(middle, reach)) == reach
    return is_exact and reach <= 1 << middle.precision


def _whole_bits(format: FloatFormat) -> int:
    return (floats.truncate(format, format.largest) or 0).bit_length()


_merges("IndexCastOfExtSI", ops.INDEX_CAST, ops.EXTSI, ops.INDEX_CAST)
_merges("IndexCastUIOfExtUI", ops.INDEX_CASTUI, ops.EXTUI, ops.INDEX_CASTUI)
_merges("BitcastOfBitcast", ops.BITCAST, ops.BITCAST, ops.BITCAST)
_merges("ExtSIOfExtUI", ops.EXTSI, ops.EXTUI, ops.EXTUI)
_merges("TruncIExtSIToExtSI", ops.TRUNCI, ops.EXTSI, ops.EXTSI, _still_widens)
_merges("TruncIExtUIToExtUI", ops.TRUNCI, ops.EXTUI, ops.EXTUI, _still_widens)
_merges("TruncFSIToFPToSIToFP", ops.TRUNCF, ops.SITOFP, ops.SITOFP, _rounds_once)
_merges("TruncFUIToFPToUIToFP", ops.TRUNCF, ops.UITOFP, ops.UITOFP, _rounds_once)


@canonicalizes(ops.TRUNCI, name="TruncIShrSIToTrunciShrUI")
def shift_in_zeros(op: Operation, rewriter: Rewriter) -> str | None:
    """The bits that a shift brings in do not matter if they are all cut off."""
    shift = producer(op.operands[0], ops.SHRSI)
    if shift is None:
        return "the operand is not a signed shift"
    dropped = element_width(shift.result.type) - element_width(op.result.type)
    if constant_integer(shift.operands[1]) != dropped:
        return "the shift is not by the number of bits dropped"
    absorb(rewriter, shift)
    shifted = rewriter.value(ops.SHRUI, shift.operands, attrs={"isExact": shift["isExact"]})
    # With zeros shifted in, a negative result no longer equals the wide value.
    attrs = {"overflowFlags": OverflowAttr(overflow_flags(op) & ~NSW)}
    rewriter.replace_with(op, ops.TRUNCI, [shifted], op.result_types, attrs)
    return None


def _narrow_operands(rewriter: Rewriter, op: Operation, extension: OpDefinition) -> list[Value]:
    """The sources of both operands, if each extends a value of one type. Else none."""
    left, right = producer(op.operands[0], extension), producer(op.operands[1], extension)
    if left is None or right is None or left.operands[0].type is not right.operands[0].type:
        return []
    absorb(rewriter, left, right)
    return [left.operands[0], right.operands[0]]


def _works_before(extension: OpDefinition, suffix: str) -> None:
    @canonicalizes(ops.ANDI, name=f"AndOf{suffix}")
    @canonicalizes(ops.ORI, name=f"OrOf{suffix}")
    @canonicalizes(ops.XORI, name=f"XOrIOf{suffix}")
    def combine_then_extend(op: Operation, rewriter: Rewriter) -> str | None:
        operands = _narrow_operands(rewriter, op, extension)
        if not operands:
            return "the operands are not extended alike"
        narrow = rewriter.value(op.definition, operands)
        rewriter.replace_with(op, extension, [narrow], op.result_types)
        return None

    @canonicalizes(ops.CMPI, name=f"CmpI{suffix}")
    def compare_unextended(op: Operation, rewriter: Rewriter) -> str | None:
        operands = _narrow_operands(rewriter, op, extension)
        if not operands or integer_predicate(op) not in ("eq", "ne"):
            return "it is not an equality of values extended alike"
        rewriter.replace(op, [compare(rewriter, integer_predicate(op), *operands)])
        return None


_works_before(ops.EXTUI, "ExtUI")
_works_before(ops.EXTSI, "ExtSI")
