"""Folds of the ops that build, reshape or rearrange a whole vector."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.dialects.ub.ops import poison
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import POISON_INDEX, element_bits, extents
from pyopt.dialects.vector.contents import elements_of, is_splat, keeps_order, picked, uniform_mask
from pyopt.dialects.vector.mask_ops import CONSTANT_MASK
from pyopt.ir.attributes import FloatAttr, IntegerAttr, to_unsigned
from pyopt.ir.constants import is_poison
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Type
from pyopt.rewrite.folding import IN_PLACE, folds, producer


def _unchanged_by_moves(op: Operation, constants: list[Any]) -> Any:
    """Poison and splats are the same however their elements are moved."""
    if is_splat(constants[0]):
        result: Any = op.result.type
        return picked(constants[0], (), result)
    return poison if is_poison(constants[0]) else None


def _skip(op: Operation, inner: Operation) -> Any:
    op.set_operand(0, inner.operands[0])
    return IN_PLACE


def without_leading_ones(type_: Type) -> list[tuple[int, bool]]:
    dims = extents(type_)
    while dims[:1] == [(1, False)]:
        del dims[0]
    return dims


@folds(ops.BROADCAST)
def broadcast(op: Operation, constants: list[Any]) -> Any:
    source, result = op["source"], op["vector"].type
    if source.type is result:
        return source
    cast = producer(source, ops.SHAPE_CAST)
    if cast is not None and cast["source"].type.rank <= result.rank:
        same = without_leading_ones(cast["source"].type) == without_leading_ones(source.type)
        if same:
            return _skip(op, cast)
    if isinstance(constants[0], (IntegerAttr, FloatAttr)):
        return DenseElementsAttr.get(result, elements_of(constants[0]) or ())
    return _unchanged_by_moves(op, constants)


@folds(ops.SHAPE_CAST)
def shape_cast(op: Operation, constants: list[Any]) -> Any:
    source, result = op["source"], op["result"].type
    if source.type is result:
        return source
    if inner := producer(source, ops.SHAPE_CAST):
        return _skip(op, inner)
    if inner := producer(source, ops.TRANSPOSE):
        return _skip(op, inner) if keeps_order(inner) else None
    if (inner := producer(source, ops.BROADCAST)) and inner["source"].type is result:
        return inner["source"]
    if isinstance(constants[0], DenseElementsAttr):
        return DenseElementsAttr.from_bytes(result, constants[0].data)
    return _unchanged_by_moves(op, constants)


@folds(ops.TRANSPOSE)
def transpose(op: Operation, constants: list[Any]) -> Any:
    is_identity = op["vector"].type is op.result.type and keeps_order(op)
    return _unchanged_by_moves(op, constants) or (op["vector"] if is_identity else None)


@folds(ops.BITCAST)
def bitcast(op: Operation, constants: list[Any]) -> Any:
    source, result = op["source"], op["result"].type
    if source.type is result:
        return source
    if inner := producer(source, ops.BITCAST):
        return inner["source"] if inner["source"].type is result else _skip(op, inner)
    old, new = element_bits(source.type.element), element_bits(result.element)
    # Only a splat that is repeated whole has the same bits in either byte order.
    if not is_splat(constants[0]) or not 0 < old < new or new % old:
        return None
    if type(source.type.element) is not type(result.element):
        return None
    bits = to_unsigned(constants[0].stored_scalars()[0], old)
    return DenseElementsAttr.get(result, [sum(bits << shift for shift in range(0, new, old))])


@folds(ops.SHUFFLE)
def shuffle(op: Operation, constants: list[Any]) -> Any:
    first, second, mask = op["v1"], op["v2"], op.sizes("mask")
    if not first.type.rank:
        return None
    length = first.type.shape[0]
    for value, start in ((first, 0), (second, length)):
        if len(mask) == value.type.shape[0] and mask == tuple(range(start, start + len(mask))):
            return value
    if all(map(is_poison, constants)):
        return poison
    rows = [None if is_poison(constant) else elements_of(constant) or () for constant in constants]
    if first.type.rank != 1 or () in rows:
        return None
    # Any element may stand for poison.
    filler = next(row[0] for row in rows[::-1] if row)
    pool = [*(rows[0] or [filler] * length), *(rows[1] or [filler] * second.type.shape[0])]
    chosen = [pool[0] if at == POISON_INDEX else pool[at] for at in mask]
    return DenseElementsAttr.get(op["vector"].type, chosen)


@folds(ops.FROM_ELEMENTS)
def from_elements(op: Operation, constants: list[Any]) -> Any:
    whole = producer(op.operands[0], ops.TO_ELEMENTS)
    if whole is not None and whole.results == op.operands:
        return whole["source"]
    if not all(isinstance(constant, (IntegerAttr, FloatAttr)) for constant in constants):
        return None
    scalars = [scalar for constant in constants for scalar in elements_of(constant) or ()]
    return DenseElementsAttr.get(op["dest"].type, scalars)


@folds(ops.TO_ELEMENTS)
def to_elements(op: Operation, constants: list[Any]) -> Any:
    if inner := producer(op["source"], ops.FROM_ELEMENTS):
        return list(inner.operands)
    if inner := producer(op["source"], ops.SHAPE_CAST):
        return _skip(op, inner)
    inner = producer(op["source"], ops.BROADCAST)
    if inner is None or isinstance(inner["source"].type, VectorType):
        return None
    return inner.operands * len(op.results)


@folds(CONSTANT_MASK)
def constant_mask(op: Operation, constants: list[Any]) -> Any:
    uniform = uniform_mask(op.result)
    return None if uniform is None else DenseElementsAttr.get(op["result"].type, [uniform])
