"""Folds of casts. A cast between floats folds only where it loses nothing."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import OverflowAttr
from pyopt.dialects.arith.flags import allows, overflow_flags
from pyopt.ir import float_arithmetic as floats
from pyopt.ir.attributes import to_signed, to_unsigned
from pyopt.ir.floats import FloatFormat
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.elementwise import Compute, element_format, element_width, fold_elementwise
from pyopt.rewrite.folding import IN_PLACE, folds, producer


def _cast(op: Operation, constants: list[Any], compute: Compute) -> Any:
    return fold_elementwise(constants, op.results[0].type, compute)


def _signed(width: int, value: int) -> int:
    return value


def _unsigned(width: int, value: int) -> int:
    return to_unsigned(value, width)


def _start_from(op: Operation, source: Value) -> Any:
    op.set_operand(0, source)
    return IN_PLACE


@folds(ops.EXTSI, ops.EXTUI)
def _extend(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op.operands[0], op.definition)
    if inner is not None:
        return _start_from(op, inner.operands[0])
    return _cast(op, constants, _signed if op.definition is ops.EXTSI else _unsigned)


@folds(ops.INDEX_CAST, ops.INDEX_CASTUI)
def _index_cast(op: Operation, constants: list[Any]) -> Any:
    return _cast(op, constants, _signed if op.definition is ops.INDEX_CAST else _unsigned)


def _skip_extension(op: Operation, source: Value) -> Any:
    """For a truncation of an extension of `source`."""
    target = op.results[0].type
    if element_width(source.type) > element_width(target):
        return _start_from(op, source)
    return source if source.type is target else None


@folds(ops.TRUNCI)
def _truncate(op: Operation, constants: list[Any]) -> Any:
    value = op.operands[0]
    inner = producer(value, ops.EXTUI) or producer(value, ops.EXTSI)
    if inner is not None:
        skipped = _skip_extension(op, inner.operands[0])
        return _cast(op, constants, _signed) if skipped is None else skipped
    inner = producer(value, ops.TRUNCI)
    if inner is None:
        return _cast(op, constants, _signed)
    # A flag of the outer op alone says nothing of the bits that the inner one dropped.
    op.set_attr("overflowFlags", OverflowAttr(overflow_flags(op) & overflow_flags(inner)))
    return _start_from(op, inner.operands[0])


def _convert_float(op: Operation, constants: list[Any]) -> Any:
    target = element_format(op.results[0].type)
    return _cast(op, constants, lambda source, bits: floats.convert_exactly(source, target, bits))


@folds(ops.EXTF)
def _extend_float(op: Operation, constants: list[Any]) -> Any:
    """Undoing a truncation keeps precision that the input dropped, so both must allow it."""
    inner = producer(op.operands[0], ops.TRUNCF)
    if inner is None:
        return _convert_float(op, constants)
    undoes = inner.operands[0].type is op.results[0].type
    return (
        inner.operands[0]
        if undoes and allows(op, "contract") and allows(inner, "contract")
        else None
    )


@folds(ops.TRUNCF)
def _truncate_float(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op.operands[0], ops.EXTF)
    if inner is None:
        return _convert_float(op, constants)
    source = inner.operands[0]
    is_exact = floats.includes(element_format(op.operands[0].type), element_format(source.type))
    return _skip_extension(op, source) if is_exact else None


@folds(ops.SITOFP, ops.UITOFP)
def _to_float(op: Operation, constants: list[Any]) -> Any:
    read = _signed if op.definition is ops.SITOFP else _unsigned
    target = element_format(op.results[0].type)
    return _cast(
        op, constants, lambda width, value: floats.from_integer(target, read(width, value))
    )


@folds(ops.FPTOSI, ops.FPTOUI)
def _to_integer(op: Operation, constants: list[Any]) -> Any:
    wrap = to_signed if op.definition is ops.FPTOSI else to_unsigned
    width = element_width(op.results[0].type)

    def compute(format: FloatFormat, bits: int) -> int | None:
        whole = floats.truncate(format, bits)
        return whole if whole is not None and wrap(whole, width) == whole else None

    return _cast(op, constants, compute)


@folds(ops.BITCAST)
def _bitcast(op: Operation, constants: list[Any]) -> Any:
    width = element_width(op.results[0].type)
    return _cast(op, constants, lambda _, scalar: to_unsigned(scalar, width))
