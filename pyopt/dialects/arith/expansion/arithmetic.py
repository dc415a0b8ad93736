"""Expansions of rounding divisions, and of minima and maxima."""

from __future__ import annotations

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.expansion.emitter import Emitter, expands
from pyopt.dialects.arith.flags import allows
from pyopt.ir.types import IntegerType, bit_width
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet

patterns = PatternSet()

_FIRST_WINS_IF = {ops.MAXSI: "sgt", ops.MAXUI: "ugt", ops.MINSI: "slt", ops.MINUI: "ult"}


@expands(patterns, ops.CEILDIVUI)
def ceil_divide_unsigned(emit: Emitter, a: Value, b: Value) -> Value:
    """(a - 1) / b + 1, unless a is 0."""
    zero = emit.constant(0, emit.element)
    is_zero = emit.cmpi("eq", a, zero)
    one = emit.constant(1, emit.element)
    quotient = emit(ops.DIVUI, emit(ops.SUBI, a, one), b)
    return emit(ops.SELECT, is_zero, zero, emit(ops.ADDI, quotient, one))


def _divide(emit: Emitter, a: Value, b: Value) -> tuple[Value, Value]:
    """The quotient towards zero, and whether that is inexact. No operand is negated."""
    quotient = emit(ops.DIVSI, a, b)
    return quotient, emit.cmpi("ne", a, emit(ops.MULI, quotient, b))


def _signs(emit: Emitter, relation: str, a: Value, b: Value, zero: Value) -> Value:
    return emit.cmpi(relation, emit.cmpi("slt", a, zero), emit.cmpi("slt", b, zero))


@expands(patterns, ops.CEILDIVSI)
def ceil_divide(emit: Emitter, a: Value, b: Value) -> Value:
    zero, one = emit.constant(0, emit.element), emit.constant(1, emit.element)
    quotient, inexact = _divide(emit, a, b)
    too_low = emit(ops.ANDI, inexact, _signs(emit, "eq", a, b, zero))
    return emit(ops.SELECT, too_low, emit(ops.ADDI, quotient, one), quotient)


@expands(patterns, ops.FLOORDIVSI)
def floor_divide(emit: Emitter, a: Value, b: Value) -> Value:
    quotient, inexact = _divide(emit, a, b)
    too_high = emit(ops.ANDI, inexact, _signs(emit, "ne", a, b, emit.constant(0, emit.element)))
    lower = emit(ops.ADDI, quotient, emit.constant(-1, emit.element))
    return emit(ops.SELECT, too_high, lower, quotient)


@expands(patterns, *_FIRST_WINS_IF)
def integer_extreme(emit: Emitter, a: Value, b: Value) -> Value:
    return emit(ops.SELECT, emit.cmpi(_FIRST_WINS_IF[emit.op.definition], a, b), a, b)


def _extreme(emit: Emitter, a: Value, b: Value, greatest: bool, suspect: Value) -> Value:
    """`a` if it wins or either is NaN, but `b` if `suspect` is NaN."""
    winner = emit(ops.SELECT, emit.cmpf("ugt" if greatest else "ult", a, b), a, b)
    return emit(ops.SELECT, emit.cmpf("uno", suspect, suspect), b, winner)


@expands(patterns, ops.MAXNUMF, ops.MINNUMF)
def extreme_number(emit: Emitter, a: Value, b: Value) -> Value:
    return _extreme(emit, a, b, emit.op.definition is ops.MAXNUMF, a)


@expands(patterns, ops.MAXIMUMF, ops.MINIMUMF)
def extreme_or_nan(emit: Emitter, a: Value, b: Value) -> Value:
    greatest = emit.op.definition is ops.MAXIMUMF
    result = _extreme(emit, a, b, greatest, b)
    if allows(emit.op, "nsz"):
        return result
    # -0.0 counts as below +0.0, but compares equal. Equal floats differ at most in the sign bit.
    integer = IntegerType.get(bit_width(emit.element))
    bits = [emit.cast(ops.BITCAST, value, integer) for value in (a, b)]
    tie = emit.cast(ops.BITCAST, emit(ops.ANDI if greatest else ops.ORI, *bits), emit.element)
    return emit(ops.SELECT, emit.cmpf("oeq", a, b), tie, result)
