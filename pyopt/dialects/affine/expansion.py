"""Computes affine expressions and mixed-basis indices with `arith` ops."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from pyopt.declare.index_lists import Mixed
from pyopt.dialects.affine.composition import Applied
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import OverflowAttr
from pyopt.dialects.arith.building import compare
from pyopt.dialects.arith.flags import NSW, NUW
from pyopt.dialects.arith.indices import index_value, index_values
from pyopt.ir.affine import ADD, CEILDIV, CONSTANT, FLOORDIV, MOD, MUL, AffineExpr
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.terms import InvalidValue
from pyopt.ir.types import index
from pyopt.ir.values import Value


def _op(builder: Builder, definition: OpDefinition, *operands: Value, flags: int = 0) -> Value:
    attrs = {"overflowFlags": OverflowAttr(flags)} if flags else None
    return builder.value(definition, operands, index, attrs)


def _wrapped(builder: Builder, remainder: Value, modulus: Value, zero: Value, flags: int) -> Value:
    """A remainder that has the sign of its dividend, brought up to zero or more."""
    negative = compare(builder, "slt", remainder, zero)
    raised = _op(builder, arith.ADDI, remainder, modulus, flags=flags)
    return _op(builder, arith.SELECT, negative, raised, remainder)


def _modulo(builder: Builder, a: Value, b: Value) -> Value:
    return _wrapped(builder, _op(builder, arith.REMSI, a, b), b, index_value(builder, 0), 0)


def _floor_quotient(builder: Builder, a: Value, b: Value) -> Value:
    """a / b, or for a negative a, -1 - (-1 - a) / b."""
    zero, minus_one = index_values(builder, (0, -1))
    negative = compare(builder, "slt", a, zero)
    dividend = _op(builder, arith.SELECT, negative, _op(builder, arith.SUBI, minus_one, a), a)
    quotient = _op(builder, arith.DIVSI, dividend, b)
    mirrored = _op(builder, arith.SUBI, minus_one, quotient)
    return _op(builder, arith.SELECT, negative, mirrored, quotient)


def _ceiling_quotient(builder: Builder, a: Value, b: Value) -> Value:
    """-(-a / b), or for a positive a, (a - 1) / b + 1."""
    zero, one = index_values(builder, (0, 1))
    low = compare(builder, "sle", a, zero)
    negated, lowered = _op(builder, arith.SUBI, zero, a), _op(builder, arith.SUBI, a, one)
    quotient = _op(builder, arith.DIVSI, _op(builder, arith.SELECT, low, negated, lowered), b)
    negated, raised = (
        _op(builder, arith.SUBI, zero, quotient),
        _op(builder, arith.ADDI, quotient, one),
    )
    return _op(builder, arith.SELECT, low, negated, raised)


_EXPANSIONS = {
    ADD: lambda builder, a, b: _op(builder, arith.ADDI, a, b),
    MUL: lambda builder, a, b: _op(builder, arith.MULI, a, b, flags=NSW),
    MOD: _modulo,
    FLOORDIV: _floor_quotient,
    CEILDIV: _ceiling_quotient,
}


def expand(builder: Builder, given: Applied, root: AffineExpr) -> Value:
    """Raises `InvalidValue` for a division by a constant below 1."""
    values: list[Value] = []
    stack = [(root, False)]
    while stack:
        expr, is_ready = stack.pop()
        if (leaf := given.value_of(expr)) is not None:
            values.append(index_value(builder, leaf))
        elif is_ready:
            values[-2:] = [_EXPANSIONS[expr.kind](builder, *values[-2:])]
        elif expr.kind not in (ADD, MUL) and expr.rhs.kind == CONSTANT and expr.rhs.value < 1:
            noun = "modulo" if expr.kind == MOD else "division"
            raise InvalidValue(f"{noun} by non-positive value is not supported")
        else:
            stack += [(expr, True), (expr.rhs, False), (expr.lhs, False)]
    return values[0]


def expand_all(builder: Builder, given: Applied) -> list[Value]:
    return [expand(builder, given, result) for result in given.map.results]


def expand_extremum(builder: Builder, given: Applied, greatest: bool) -> Value:
    pick = arith.MAXSI if greatest else arith.MINSI
    return reduce(lambda a, b: _op(builder, pick, a, b), expand_all(builder, given))


def _strides(builder: Builder, sizes: Sequence[Mixed], non_negative: bool) -> list[Value]:
    """For each size, the product of it and those after it."""
    flags = NSW | NUW if non_negative else NSW
    strides: list[Value] = []
    static, dynamic = 1, None
    for size in reversed(sizes):
        if isinstance(size, int):
            static *= size
        else:
            dynamic = (
                size if dynamic is None else _op(builder, arith.MULI, dynamic, size, flags=flags)
            )
        if dynamic is None:
            strides.append(index_value(builder, static))
        elif static == 1:
            strides.append(dynamic)
        else:
            strides.append(
                _op(builder, arith.MULI, dynamic, index_value(builder, static), flags=flags)
            )
    return strides[::-1]


def expand_digits(builder: Builder, linear: Value, sizes: Sequence[Mixed]) -> list[Value]:
    """`sizes` are those of all digits but the first."""
    strides = _strides(builder, sizes, True)
    zero = index_value(builder, 0)
    digits = [_op(builder, arith.FLOORDIVSI, linear, strides[0])]
    for stride, following in zip(strides, [*strides[1:], None], strict=True):
        rest = _wrapped(builder, _op(builder, arith.REMSI, linear, stride), stride, zero, NSW)
        digits.append(rest if following is None else _op(builder, arith.DIVSI, rest, following))
    return digits


def expand_linear_index(
    builder: Builder,
    digits: Sequence[Value],
    sizes: Sequence[Mixed],
    disjoint: bool,
    order: list[int],
) -> Value:
    """`sizes` are those of all digits but the first, and `order` is that of the additions."""
    strides = _strides(builder, sizes, disjoint)
    pairs = zip(digits, strides, strict=False)
    terms = [*(_op(builder, arith.MULI, *pair, flags=NSW) for pair in pairs), digits[-1]]
    return reduce(lambda a, b: _op(builder, arith.ADDI, a, b, flags=NSW), [terms[n] for n in order])
