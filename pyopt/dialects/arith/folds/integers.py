"""Folds of integer arithmetic.

An op that overflows against its flags gives poison, for which the wrapped value may stand.
An op that is undefined on its constants, such as a division by zero, is left as it is.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.flags import NSW, NUW, overflow_flags
from pyopt.ir import integer_arithmetic as integers
from pyopt.ir.attributes import to_unsigned
from pyopt.ir.constants import constant_integer, integer_of, is_poison, splat
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.elementwise import element_width, fold_elementwise, map_constants
from pyopt.rewrite.folding import folds

# Takes the op, its operands and the right one's constant value, and gives a result or None.
Identities = Callable[[Operation, Value, Value, int | None], Any]


def _width(op: Operation) -> int:
    return element_width(op.results[0].type)


def _is_one(op: Operation, value: int | None) -> bool:
    """The one bit of an `i1` reads as -1."""
    return value == 1 or (value == -1 and _width(op) == 1)


def _operands(value: Value, definition: OpDefinition) -> list[Value]:
    """The operands of the op that defines `value`, if it is of this kind, or else none."""
    op = value.op
    return op.operands if op is not None and op.definition is definition else []


def _partner(value: Value, definition: OpDefinition, known: Value) -> Value | None:
    """x, where `value` is that op on x and `known`, in either order."""
    operands = _operands(value, definition)
    if operands and operands[1] is known:
        return operands[0]
    return operands[1] if operands and operands[0] is known else None


def _is_complement(value: Value, of: Value) -> bool:
    operands = _operands(value, ops.XORI)
    return bool(operands) and operands[0] is of and constant_integer(operands[1]) == -1


def _binary(
    definition: OpDefinition, compute: integers.Binary, passes_poison: bool = True
) -> Callable[[Identities], Identities]:
    """Decorates an op's identities, which are tried before it is computed on constants."""

    def register(identities: Identities) -> Identities:
        def fold(op: Operation, constants: list[Any]) -> Any:
            found = identities(op, op.operands[0], op.operands[1], integer_of(constants[1]))
            if found is not None or (constants[0] is None and constants[1] is None):
                return found
            if passes_poison:
                return fold_elementwise(constants, op.results[0].type, compute)
            return map_constants(constants, op.results[0].type, compute)

        definition.fold = fold
        return identities

    return register


@_binary(ops.ADDI, integers.add)
def _add(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """a + 0 = a, and (x - b) + b = x."""
    if constant == 0:
        return a
    left, right = _operands(a, ops.SUBI), _operands(b, ops.SUBI)
    if left and left[1] is b:
        return left[0]
    return right[0] if right and right[1] is a else None


@_binary(ops.SUBI, integers.subtract)
def _subtract(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """a - a = 0, a - 0 = a, and (x + b) - b = x."""
    if a is b:
        return splat(0, op.results[0].type)
    return a if constant == 0 else _partner(a, ops.ADDI, b)


@_binary(ops.MULI, integers.multiply)
def _multiply(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    if constant == 0:
        return b
    return a if _is_one(op, constant) else None


def _ceil_divide(width: int, a: int, b: int) -> int | None:
    """MLIR leaves the op in place if negating an operand, or adding one, would overflow."""
    if a != 0 and integers.lowest(width) in (a, b):
        return None
    return integers.ceil_divide(width, a, b)


@_binary(ops.CEILDIVUI, integers.ceil_divide_unsigned)
@_binary(ops.CEILDIVSI, _ceil_divide)
@_binary(ops.FLOORDIVSI, integers.floor_divide)
def _divide_by_one(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    return a if _is_one(op, constant) else None


@_binary(ops.DIVUI, integers.divide_unsigned)
@_binary(ops.DIVSI, integers.divide)
def _divide(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """a / 1 = a, and (x * b) / b = x if the product did not wrap."""
    if _is_one(op, constant):
        return a
    factor = _partner(a, ops.MULI, b)
    if factor is None or a.op is None:
        return None
    return factor if overflow_flags(a.op) & (NSW if op.definition is ops.DIVSI else NUW) else None


@_binary(ops.REMUI, integers.remainder_unsigned)
@_binary(ops.REMSI, integers.remainder)
def _remainder(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    return splat(0, op.results[0].type) if _is_one(op, constant) else None


@_binary(ops.ANDI, integers.bit_and)
def _and(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """a & 0 = 0, a & -1 = a, a & ~a = 0, and a & (a & x) = a & x."""
    if constant == 0:
        return b
    if constant == -1:
        return a
    if _is_complement(b, a) or _is_complement(a, b):
        return splat(0, op.results[0].type)
    if _partner(a, ops.ANDI, b) is not None:
        return a
    return b if _partner(b, ops.ANDI, a) is not None else None


@_binary(ops.ORI, integers.bit_or)
def _or(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """a | 0 = a, a | -1 = -1, and a | ~a = -1."""
    if constant == 0:
        return a
    if constant == -1:
        return splat(-1, op.results[0].type)
    if _is_complement(b, a):
        return _operands(b, ops.XORI)[1]
    return _operands(a, ops.XORI)[1] if _is_complement(a, b) else None


@_binary(ops.XORI, integers.bit_xor)
def _xor(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """a ^ 0 = a, a ^ a = 0, and (x ^ b) ^ b = x."""
    if constant == 0:
        return a
    if a is b:
        return splat(0, op.results[0].type)
    return _partner(a, ops.XORI, b) or _partner(b, ops.XORI, a)


@_binary(ops.SHLI, integers.shift_left, passes_poison=False)
@_binary(ops.SHRUI, integers.shift_right_unsigned, passes_poison=False)
@_binary(ops.SHRSI, integers.shift_right, passes_poison=False)
def _shift(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    return a if constant == 0 else None


@_binary(ops.MAXSI, integers.maximum)
@_binary(ops.MINSI, integers.minimum)
@_binary(ops.MAXUI, integers.maximum_unsigned)
@_binary(ops.MINUI, integers.minimum_unsigned)
def _extreme(op: Operation, a: Value, b: Value, constant: int | None) -> Any:
    """One end of the range always wins, and the other never does."""
    if a is b:
        return b
    if constant is None:
        return None
    definition = op.definition
    is_signed = definition is ops.MAXSI or definition is ops.MINSI
    least = integers.lowest(_width(op)) if is_signed else 0
    winner = ~least if definition is ops.MAXSI or definition is ops.MAXUI else least
    if constant == winner:
        return b
    return a if constant == ~winner else None


def _both_results(
    op: Operation, constants: list[Any], low: integers.Binary, high: integers.Binary
) -> Any:
    first = fold_elementwise(constants, op.results[0].type, low)
    second = first if is_poison(first) else map_constants(constants, op.results[1].type, high)
    return None if first is None or second is None else [first, second]


def _carry(width: int, a: int, b: int) -> int:
    return to_unsigned(a, width) + to_unsigned(b, width) >> width


def _high_half(width: int, a: int, b: int) -> int:
    return a * b >> width


def _high_half_unsigned(width: int, a: int, b: int) -> int:
    return to_unsigned(a, width) * to_unsigned(b, width) >> width


def _with_zero_overflow(op: Operation) -> Any:
    zero = splat(0, op.results[1].type)
    return None if zero is None else [op.operands[0], zero]


@folds(ops.ADDUI_EXTENDED)
def _add_extended(op: Operation, constants: list[Any]) -> Any:
    if integer_of(constants[1]) == 0:
        return _with_zero_overflow(op)
    return _both_results(op, constants, integers.add, _carry)


@folds(ops.MULSI_EXTENDED, ops.MULUI_EXTENDED)
def _multiply_extended(op: Operation, constants: list[Any]) -> Any:
    constant = integer_of(constants[1])
    if constant == 0:
        return [constants[1], constants[1]]
    if op.definition is ops.MULSI_EXTENDED:
        return _both_results(op, constants, integers.multiply, _high_half)
    if _is_one(op, constant):
        return _with_zero_overflow(op)
    return _both_results(op, constants, integers.multiply, _high_half_unsigned)
