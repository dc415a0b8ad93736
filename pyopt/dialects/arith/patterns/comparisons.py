"""Patterns of comparisons and selections."""

# pyopt: compiled
from __future__ import annotations

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.building import absorb, compare, scalar_constant
from pyopt.dialects.arith.flags import float_predicate, integer_predicate, opposite
from pyopt.ir import float_arithmetic as floats
from pyopt.ir.attributes import FloatAttr, false, true
from pyopt.ir.constants import constant_integer, constant_value
from pyopt.ir.floats import FloatFormat
from pyopt.ir.integer_arithmetic import highest, lowest
from pyopt.ir.operations import Operation
from pyopt.ir.types import IntegerType, bit_width, i1
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_RELATIONS = ("eq", "ne", "lt", "le", "gt", "ge")


@canonicalizes(ops.XORI, name="XOrINotCmpI")
def invert_comparison(op: Operation, rewriter: Rewriter) -> str | None:
    test = producer(op.operands[0], ops.CMPI)
    if test is None or constant_value(op.operands[1]) is not true:
        return "it does not negate a scalar comparison"
    absorb(rewriter, test)
    rewriter.replace(op, [compare(rewriter, opposite(integer_predicate(test)), *test.operands)])
    return None


def _rounding_may_matter(format: FloatFormat, bits: int, width: int, signed: bool) -> bool:
    """Whether an integer might be rounded onto or past this value as it is converted."""
    extreme = lowest(width) if signed else (1 << width) - 1
    largest = floats.truncate(format, format.largest) or 0
    if abs(extreme) > largest and not format.is_infinite(floats.from_integer(format, extreme)):
        return True
    whole = floats.truncate(format, bits)
    if whole is None:
        return abs(extreme) > largest
    exponent = abs(whole).bit_length() - 1
    return width > format.precision and format.precision <= exponent <= width - signed


def _decide(relation: str, bound: FloatAttr, width: int, signed: bool) -> bool | tuple[str, int]:
    """How an integer compares with a float: always alike, or as in a relation to an integer."""
    format = bound.type.format
    least, most = (lowest(width), highest(width)) if signed else (0, (1 << width) - 1)
    if floats.compare(format, bound.bits, floats.from_integer(format, most)) == 1:
        return relation in ("ne", "lt", "le")
    if floats.compare(format, bound.bits, floats.from_integer(format, least)) == -1:
        return relation in ("ne", "gt", "ge")
    numerator, denominator = format.ratio(bound.bits)
    floor, rest = divmod(numerator, denominator)
    if not rest:
        return relation, floor
    if relation in ("eq", "ne"):
        return relation == "ne"
    # The constant is the bound rounded towards zero.
    if floor < 0:
        return ("lt" if relation[0] == "l" else "ge"), floor + 1
    return ("le" if relation[0] == "l" else "gt"), floor


@canonicalizes(ops.CMPF, name="CmpFIntToFPConst")
def compare_as_integer(op: Operation, rewriter: Rewriter) -> str | None:
    """A converted integer is compared with a constant before its conversion."""
    conversion = producer(op.operands[0], ops.SITOFP) or producer(op.operands[0], ops.UITOFP)
    bound = None if conversion is None else constant_value(op.operands[1])
    if conversion is None or not isinstance(bound, FloatAttr):
        return "it does not compare a converted integer with a scalar constant"
    x, format = conversion.operands[0], bound.type.format
    width, signed = bit_width(x.type), conversion.definition is ops.SITOFP
    if format.is_nan(bound.bits) or not format.signed:
        return "the constant is not an ordinary number"
    if _rounding_may_matter(format, bound.bits, width, signed):
        return "the conversion may round"
    predicate = float_predicate(op)
    decision: bool | tuple[str, int] = predicate in ("ord", "true")
    if predicate[1:] in _RELATIONS:
        decision = _decide(predicate[1:], bound, width, signed)
    if isinstance(decision, bool):
        result = scalar_constant(rewriter, decision, i1)
    else:
        relation, constant = decision
        prefix = "" if relation in ("eq", "ne") else "s" if signed else "u"
        result = compare(
            rewriter, prefix + relation, x, scalar_constant(rewriter, constant, x.type)
        )
    rewriter.replace(op, [result])
    return None


def _skips_repeated_condition(name: str, side: int) -> None:
    @canonicalizes(ops.SELECT, name=name)
    def skip_inner_selection(op: Operation, rewriter: Rewriter) -> str | None:
        inner = producer(op.operands[side], ops.SELECT)
        if inner is None or inner.operands[0] is not op.operands[0]:
            return "the operand is not a selection on the same condition"
        operands = list(op.operands)
        operands[side] = inner.operands[side]
        absorb(rewriter, inner)
        rewriter.replace_with(op, ops.SELECT, operands, op.result_types)
        return None


_skips_repeated_condition("RedundantSelectFalse", 2)
_skips_repeated_condition("RedundantSelectTrue", 1)


@canonicalizes(ops.SELECT, name="SelectNotCond")
def swap_choices(op: Operation, rewriter: Rewriter) -> str | None:
    """select(~c, a, b) = select(c, b, a)."""
    condition, chosen, other = op.operands
    negation = producer(condition, ops.XORI)
    if negation is None or constant_integer(negation.operands[1]) != -1:
        return "the condition is not negated"
    absorb(rewriter, negation)
    rewriter.replace_with(op, ops.SELECT, [negation.operands[0], other, chosen], op.result_types)
    return None


@canonicalizes(ops.SELECT, name="SelectI1ToNot")
def negate_condition(op: Operation, rewriter: Rewriter) -> str | None:
    """select(c, false, true) = ~c."""
    condition, chosen, other = op.operands
    if constant_value(chosen) is not false or constant_value(other) is not true:
        return "the choices are not false and true"
    rewriter.replace_with(op, ops.XORI, [condition, ops.constant(rewriter, true)])
    return None


@canonicalizes(ops.SELECT, name="SelectToExtUI")
def extend_condition(op: Operation, rewriter: Rewriter) -> str | None:
    """select(c, 1, 0) = extui(c), and select(c, 0, 1) = extui(~c)."""
    condition, chosen, other = op.operands
    choices = constant_integer(chosen), constant_integer(other)
    if choices not in ((1, 0), (0, 1)) or not isinstance(chosen.type, IntegerType):
        return "the choices are not the integers 0 and 1"
    if choices == (0, 1):
        condition = rewriter.value(ops.XORI, [condition, ops.constant(rewriter, true)])
    rewriter.replace_with(op, ops.EXTUI, [condition], op.result_types)
    return None
