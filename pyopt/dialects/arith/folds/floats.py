"""Folds of float arithmetic. An identity holds for NaN and for both zeros, or it is not used."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.flags import allows
from pyopt.ir import float_arithmetic as floats
from pyopt.ir.attributes import FloatAttr
from pyopt.ir.constants import float_of
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.floats import FloatFormat
from pyopt.ir.operations import Operation
from pyopt.rewrite.elementwise import Compute, fold_elementwise
from pyopt.rewrite.folding import folds, producer

Test = Callable[[FloatFormat, int], bool]


def _zero(negative: bool) -> Test:
    return lambda format, bits: (
        floats.is_zero(format, bits) and (format.is_negative(bits) == negative)
    )


def _infinity(negative: bool) -> Test:
    return lambda format, bits: format.is_infinite(bits) and format.is_negative(bits) == negative


def _one(format: FloatFormat, bits: int) -> bool:
    return bits == floats.from_integer(format, 1)


def _is_absorbing_zero(op: Operation, constant: FloatAttr) -> bool:
    """x * 0 = 0, given leave to ignore NaN and the sign of zero."""
    return (
        op.definition is ops.MULF
        and floats.is_zero(constant.type.format, constant.bits)
        and allows(op, "nnan", "nsz")
    )


def _binary(
    definition: OpDefinition, compute: Compute, neutral: Test | None, idempotent: bool = False
) -> None:
    """`neutral` recognizes a right operand that leaves the left one as it is."""

    @folds(definition)
    def fold(op: Operation, constants: list[Any]) -> Any:
        left, right = op.operands
        if idempotent and left is right:
            return right
        if constants[0] is None and constants[1] is None:
            return None
        constant = float_of(constants[1])
        if constant is not None and neutral is not None:
            if neutral(constant.type.format, constant.bits):
                return left
            if _is_absorbing_zero(op, constant):
                return right
        return fold_elementwise(constants, op.results[0].type, compute)


_binary(ops.ADDF, floats.add, _zero(negative=True))
_binary(ops.SUBF, floats.subtract, _zero(negative=False))
_binary(ops.MULF, floats.multiply, _one)
_binary(ops.DIVF, floats.divide, _one)
_binary(ops.REMF, floats.remainder, None)
_binary(ops.MAXIMUMF, floats.maximum, _infinity(negative=True), idempotent=True)
_binary(ops.MINIMUMF, floats.minimum, _infinity(negative=False), idempotent=True)
_binary(ops.MAXNUMF, floats.maximum_number, FloatFormat.is_nan, idempotent=True)
_binary(ops.MINNUMF, floats.minimum_number, FloatFormat.is_nan, idempotent=True)


@folds(ops.NEGF)
def _negate(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op.operands[0], ops.NEGF)
    if inner is not None:
        return inner.operands[0]
    return fold_elementwise(constants, op.results[0].type, floats.negate)
