"""The folds of the complex dialect."""

from __future__ import annotations

from typing import Any, TypeGuard

from pyopt.dialects.arith.flags import allows
from pyopt.dialects.complex import ops
from pyopt.ir.attributes import ArrayAttr, FloatAttr
from pyopt.ir.operations import Operation
from pyopt.rewrite.folding import folds, producer


def _is_pair(constant: object) -> TypeGuard[ArrayAttr]:
    """Another dialect's constant may hold any attribute."""
    return isinstance(constant, ArrayAttr) and len(constant.values) == 2


def _is(constant: object, real: float, imaginary: float) -> bool:
    """Whether it is exactly that number, down to the signs of its zeros."""
    return _is_pair(constant) and all(
        isinstance(part, FloatAttr) and part is FloatAttr.get(wanted, part.type)
        for part, wanted in zip(constant.values, (real, imaginary), strict=True)
    )


@folds(ops.CREATE)
def fold_create(op: Operation, constants: list[Any]) -> Any:
    real, imaginary = producer(op["real"], ops.RE), producer(op["imaginary"], ops.IM)
    return real["complex"] if real and imaginary and real.operands == imaginary.operands else None


@folds(ops.RE, ops.IM)
def fold_part(op: Operation, constants: list[Any]) -> Any:
    position = int(op.definition is ops.IM)
    if _is_pair(constants[0]):
        return constants[0].values[position]
    created = producer(op["complex"], ops.CREATE)
    return created and created.operands[position]


@folds(ops.BITCAST)
def fold_bitcast(op: Operation, constants: list[Any]) -> Any:
    return op.operands[0] if op.operands[0].type is op.result.type else None


@folds(ops.NEG, ops.CONJ)
def fold_twice(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op["complex"], op.definition)
    return inner and inner["complex"]


@folds(ops.EXP)
def fold_exp(op: Operation, constants: list[Any]) -> Any:
    """Not the other way round: log(exp(a)) is off by a multiple of 2 pi i."""
    inner = producer(op["complex"], ops.LOG)
    return inner["complex"] if inner and allows(op, "reassoc") else None


@folds(ops.ADD)
def fold_add(op: Operation, constants: list[Any]) -> Any:
    if _is(constants[1], -0.0, -0.0) or (_is(constants[1], 0.0, 0.0) and allows(op, "nsz")):
        return op["lhs"]
    for difference, term in (op.operands, op.operands[::-1]):
        inner = producer(difference, ops.SUB)
        if inner and inner["rhs"] is term and allows(op, "reassoc"):
            return inner["lhs"]
    return None


@folds(ops.SUB)
def fold_sub(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op["lhs"], ops.ADD)
    if inner and inner["rhs"] is op["rhs"] and allows(op, "reassoc"):
        return inner["lhs"]
    return op["lhs"] if _is(constants[1], 0.0, 0.0) else None


@folds(ops.MUL, ops.DIV)
def fold_by_one(op: Operation, constants: list[Any]) -> Any:
    """The imaginary 0 makes NaN of an infinite part, and may change the sign of a zero."""
    return op["lhs"] if _is(constants[1], 1.0, 0.0) and allows(op, "nnan", "nsz") else None
