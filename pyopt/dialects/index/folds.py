"""The folds of the index dialect.

An index may turn out to have 32 bits or 64, so an op folds only if both give the same answer.
"""

from __future__ import annotations

from typing import Any

from pyopt.dialects.index import ops
from pyopt.ir import integer_arithmetic as integers
from pyopt.ir.attributes import IntegerAttr, bool_attr, to_signed, to_unsigned
from pyopt.ir.constants import constant_integer, integer_of
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.types import bit_width, index
from pyopt.rewrite.folding import folds

_NARROW, _WIDE = 32, 64


def _wrapping(divide: integers.Binary) -> integers.Binary:
    """A quotient that overflows is undefined, and must not keep the other width from folding."""
    return lambda width, a, b: divide(width + 1, a, b)


_ARITHMETIC: dict[OpDefinition, integers.Binary] = {
    ops.ADD: integers.add,
    ops.SUB: integers.subtract,
    ops.MUL: integers.multiply,
    ops.DIVS: _wrapping(integers.divide),
    ops.DIVU: integers.divide_unsigned,
    ops.CEILDIVS: _wrapping(integers.ceil_divide),
    ops.CEILDIVU: integers.ceil_divide_unsigned,
    ops.FLOORDIVS: _wrapping(integers.floor_divide),
    ops.REMS: integers.remainder,
    ops.REMU: integers.remainder_unsigned,
    ops.MAXS: integers.maximum,
    ops.MAXU: integers.maximum_unsigned,
    ops.MINS: integers.minimum,
    ops.MINU: integers.minimum_unsigned,
    ops.SHL: integers.shift_left,
    ops.SHRS: integers.shift_right,
    ops.SHRU: integers.shift_right_unsigned,
    ops.AND: integers.bit_and,
    ops.OR: integers.bit_or,
    ops.XOR: integers.bit_xor,
}
_NEUTRAL = {ops.ADD: 0, ops.SUB: 0, ops.MUL: 1}


def compute_portably(definition: OpDefinition, a: int, b: int) -> IntegerAttr | None:
    """A binary op's result, if its low 32 bits are also the result on a 32-bit target."""
    compute = _ARITHMETIC[definition]
    wide = compute(_WIDE, a, b)
    narrow = compute(_NARROW, to_signed(a, _NARROW), to_signed(b, _NARROW))
    if wide is None or narrow is None or to_unsigned(wide - narrow, _NARROW):
        return None
    return IntegerAttr.get(wide, index)


@folds(*_ARITHMETIC)
def _binary(op: Operation, constants: list[Any]) -> Any:
    a, b = map(integer_of, constants)
    if b is None:
        return None
    if a is not None:
        return compute_portably(op.definition, a, b)
    if op.definition is ops.MUL and b == 0:
        return constants[1]
    return op.operands[0] if _NEUTRAL.get(op.definition) == b else None


@folds(ops.CASTS, ops.CASTU)
def _cast(op: Operation, constants: list[Any]) -> Any:
    source, target = constants[0], op.result.type
    if not isinstance(source, IntegerAttr):
        return None
    read = to_signed if op.definition is ops.CASTS else to_unsigned
    value = read(source.value, bit_width(source.type))
    if target is not index and to_unsigned(value - read(value, _NARROW), bit_width(target)):
        return None
    return IntegerAttr.get(value, target)


# How the result of each op relates to either of its operands.
_BOUNDS = {ops.MAXS: "sge", ops.MAXU: "uge", ops.MINS: "sle", ops.MINU: "ule"}


def _samples(op: Operation | None, limit: int, width: int) -> list[int]:
    """For a minimum or maximum with a constant, enough of its results to show how any compares.

    They are those among the constant, `limit` and the ends of the signed and unsigned orders.
    """
    if op is None or op.definition not in _BOUNDS:
        return []
    bound = constant_integer(op.operands[1])
    if bound is None:
        return []
    bound = to_signed(bound, width)
    candidates = [bound, limit, 0, -1, integers.lowest(width), integers.highest(width)]
    return [x for x in candidates if integers.holds(_BOUNDS[op.definition], width, x, bound)]


@folds(ops.CMP)
def _compare(op: Operation, constants: list[Any]) -> Any:
    predicate = ops.CmpPredicate.keywords[op["pred"]["value"]]
    left, right = op.operands
    a, b = map(integer_of, constants)
    if left is right:
        return bool_attr(integers.holds(predicate, _WIDE, 0, 0))
    if b is None:
        return None
    answers = set()
    for width in (_NARROW, _WIDE):
        limit = to_signed(b, width)
        values = [to_signed(a, width)] if a is not None else _samples(left.op, limit, width)
        answers |= {integers.holds(predicate, width, value, limit) for value in values}
    return bool_attr(answers.pop()) if len(answers) == 1 else None
