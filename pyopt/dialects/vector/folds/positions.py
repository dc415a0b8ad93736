"""Folds of the ops that extract or insert a part of a vector."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.declare.index_lists import Mixed, known, mixed, split
from pyopt.declare.indexing import inverse_order
from pyopt.dialects.ub.ops import poison
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import POISON_INDEX, extents
from pyopt.dialects.vector.contents import (
    MAX_LOOKBACK,
    block_numbers,
    delinearize,
    elements_of,
    is_splat,
    linearize,
    picked,
)
from pyopt.dialects.vector.slice_ops import EXTRACT_STRIDED_SLICE, INSERT_STRIDED_SLICE, integers
from pyopt.ir.attributes import ArrayAttr, IntegerAttr
from pyopt.ir.constants import is_poison
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, folds, producer

# A constant that has other users is copied only up to this many elements.
_MAX_COPIED_ELEMENTS = 256

# A value, and a position in it.
Place = tuple[Value, list[Any]]


def position_of(op: Operation) -> list[Mixed]:
    return mixed(op, "dynamic_position", "static_position")


def _set_position(op: Operation, position: list[Mixed]) -> None:
    dynamic, static = split(position)
    op.set_group("dynamic_position", dynamic)
    op.set_attr("static_position", static)


def _absorb_constant_indices(op: Operation, whole: VectorType) -> Any:
    old = position_of(op)
    numbers = [known(at) for at in old]
    new = [
        number if number is not None and POISON_INDEX <= number < size else at
        for at, number, size in zip(old, numbers, whole.shape, strict=False)
    ]
    if new == old:
        return None
    _set_position(op, new)
    return IN_PLACE


def is_regular(extract: Operation) -> bool:
    """False where a scalar is extracted as a vector of one element, or the other way round."""
    depth = len(extract.sizes("static_position"))
    return extract.result.type is ops.part_type(extract["source"].type, depth)


# Each of these takes a position in an op's result back to the same part of one of its operands.


def _through_extract(op: Operation, position: list[int]) -> Place | None:
    outer = position_of(op)
    is_plain = is_regular(op) and not op["dynamic_position"] and POISON_INDEX not in outer
    return (op["source"], outer + list(position)) if is_plain else None


def _through_insert(op: Operation, position: list[int]) -> Place | None:
    if op["dynamic_position"]:
        return None
    written = op.sizes("static_position")
    if any(mine != other for mine, other in zip(position, written, strict=False)):
        return op["dest"], position
    return (op["valueToStore"], position[len(written) :]) if len(position) >= len(written) else None


def _through_transpose(op: Operation, position: list[int]) -> Place | None:
    order, depth = op.sizes("permutation"), len(position)
    if order[depth:] != tuple(range(depth, len(order))):
        return None
    return op["vector"], [position[at] for at in inverse_order(order[:depth])]


def _through_broadcast(op: Operation, position: list[Any]) -> Place | None:
    source, result = extents(op["source"].type), extents(op.result.type)
    added = len(result) - len(source)
    depth = len(position) - added
    if depth < 0 or source[depth:] != result[len(position) :]:
        return None
    pairs = zip(position[added:], source, strict=False)
    return op["source"], [0 if extent == (1, False) else at for at, extent in pairs]


def _through_shuffle(op: Operation, position: list[int]) -> Place | None:
    if op["v1"].type.rank != 1 or not position:
        return None
    at, length = op.sizes("mask")[position[0]], op["v1"].type.shape[0]
    return (op["v1"], [at]) if at < length else (op["v2"], [at - length])


def _through_shape_cast(op: Operation, position: list[int]) -> Place | None:
    source, result = op["source"].type, op["result"].type
    kept = extents(result)[len(position) :]
    depth = source.rank - len(kept)
    if depth < 0 or extents(source)[depth:] != kept or any(source.scalable[:depth]):
        return None
    number = linearize(position, result.shape[: len(position)])
    return op["source"], delinearize(number, source.shape[:depth])


def _through_slice(op: Operation, position: list[int]) -> Place | None:
    depth, offsets = len(position), integers(op, "offsets")
    if op["source"].type.shape[depth:] != op["result"].type.shape[depth:]:
        return None
    offsets += [0] * depth
    return op["source"], [at + start for at, start in zip(position, offsets, strict=False)]


def _through_inserted_slice(op: Operation, position: list[int]) -> Place | None:
    part, whole, depth = op["valueToStore"].type, op["dest"].type, len(position)
    leading = whole.rank - part.rank
    sizes = (1,) * leading + part.shape
    inside = [at - start for at, start in zip(position, integers(op, "offsets"), strict=False)]
    if not all(0 <= at < size for at, size in zip(inside, sizes, strict=False)):
        return op["dest"], position
    if depth < leading or sizes[depth:] != whole.shape[depth:]:
        return None
    return op["valueToStore"], inside[leading:]


def _through_elements(op: Operation, position: list[int]) -> Place | None:
    shape = op["dest"].type.shape
    return (op.operands[linearize(position, shape)], []) if len(position) == len(shape) else None


_ORIGINS: dict[OpDefinition, Callable[[Operation, list[Any]], Place | None]] = {
    ops.EXTRACT: _through_extract,
    ops.INSERT: _through_insert,
    ops.TRANSPOSE: _through_transpose,
    ops.BROADCAST: _through_broadcast,
    ops.SHUFFLE: _through_shuffle,
    ops.SHAPE_CAST: _through_shape_cast,
    ops.FROM_ELEMENTS: _through_elements,
    EXTRACT_STRIDED_SLICE: _through_slice,
    INSERT_STRIDED_SLICE: _through_inserted_slice,
}


def _origin(value: Value, position: list[Mixed]) -> Place | None:
    """The earliest place that holds the same part. None if that is too far back."""
    for _ in range(MAX_LOOKBACK):
        if value.op is None or not isinstance(value.type, VectorType):
            return value, position
        step = _ORIGINS.get(value.op.definition)
        is_static = all(isinstance(at, int) and at != POISON_INDEX for at in position)
        found = (
            step(value.op, position) if step and (is_static or step is _through_broadcast) else None
        )
        if found is None:
            return value, position
        value, position = found
    return None


def _constant_part(op: Operation, constant: DenseElementsAttr, position: list[Any]) -> Any:
    result, start = op.result.type, 0
    if not constant.is_splat:
        if op["dynamic_position"]:
            return None
        start = linearize(position, constant.type.shape)
    if isinstance(result, VectorType):
        return picked(constant, range(start, start + result.element_count), result)
    return picked(constant, [start], VectorType.get((), result)).stored_attributes()[0]


@folds(ops.EXTRACT)
def extract(op: Operation, constants: list[Any]) -> Any:
    source = op["source"]
    if not op.sizes("static_position") and source.type is op.result.type:
        return source
    changed = _absorb_constant_indices(op, source.type)
    position = position_of(op)
    if is_poison(constants[0]) or POISON_INDEX in position:
        return poison
    if isinstance(constants[0], DenseElementsAttr):
        return _constant_part(op, constants[0], position) or changed
    found = _origin(source, position) if is_regular(op) else None
    if found is None or found[0] is source:
        return changed
    if not found[1] and found[0].type is op.result.type:
        return found[0]
    op.set_operand(0, found[0])
    _set_position(op, found[1])
    return IN_PLACE


def _with_constant_block(op: Operation, part: Any, whole: Any, offsets: list[int]) -> Any:
    """The constant that an insertion of one constant into another gives."""
    type_ = op["dest"].type
    if part is None or whole is None or type_.is_scalable:
        return None
    if type_.element_count > _MAX_COPIED_ELEMENTS and not op["dest"].has_one_use:
        return None
    new, merged = elements_of(part), elements_of(whole)
    if new is None or merged is None:
        return None
    shape = [size for size, _ in extents(op["valueToStore"].type)]
    sizes = [1] * (type_.rank - len(shape)) + shape
    offsets = offsets + [0] * (type_.rank - len(offsets))
    for number, scalar in zip(block_numbers(type_.shape, offsets, sizes), new, strict=True):
        merged[number] = scalar
    return DenseElementsAttr.get(type_, merged)


@folds(ops.INSERT)
def insert(op: Operation, constants: list[Any]) -> Any:
    if op["valueToStore"].type is op.result.type:
        return op["valueToStore"]
    changed = _absorb_constant_indices(op, op["dest"].type)
    position: list[Any] = position_of(op)
    if POISON_INDEX in position:
        return poison
    if not op["dynamic_position"]:
        merged = _with_constant_block(op, constants[0], constants[1], position)
        if merged is not None:
            return merged
    overwritten = producer(op["dest"], ops.INSERT)
    if overwritten is None or position_of(overwritten) != position:
        return changed
    op.set_operand(1, overwritten["dest"])
    return IN_PLACE


def _slice_of_inserted(op: Operation) -> Any:
    """Looks past the inserted blocks that the slice misses, for one that holds all of it."""
    offsets, sizes = integers(op, "offsets"), integers(op, "sizes")
    value = op["source"]
    for _ in range(MAX_LOOKBACK):
        inner = producer(value, INSERT_STRIDED_SLICE)
        if inner is None:
            return None
        part, whole = inner["valueToStore"].type, inner["dest"].type
        if part.rank != whole.rank:
            return None
        starts = [
            at - start for at, start in zip(offsets, integers(inner, "offsets"), strict=False)
        ]
        spans = list(zip(starts, sizes, part.shape, strict=False))
        if all(at >= 0 and at + size <= length for at, size, length in spans):
            if part.shape[len(sizes) :] != whole.shape[len(sizes) :]:
                return None
            op.set_operand(0, inner["valueToStore"])
            op.set_attr("offsets", ArrayAttr.get(map(IntegerAttr.get, starts)))
            return IN_PLACE
        if all(-size < at < length for at, size, length in spans):
            return None
        value = inner["dest"]
    return None


@folds(EXTRACT_STRIDED_SLICE)
def extract_strided_slice(op: Operation, constants: list[Any]) -> Any:
    source, result = op["source"], op["result"].type
    if source.type is result:
        return source
    if not isinstance(constants[0], DenseElementsAttr):
        return _slice_of_inserted(op)
    if is_splat(constants[0]):
        return picked(constants[0], (), result)
    numbers = block_numbers(source.type.shape, integers(op, "offsets"), integers(op, "sizes"))
    return picked(constants[0], numbers, result)


@folds(INSERT_STRIDED_SLICE)
def insert_strided_slice(op: Operation, constants: list[Any]) -> Any:
    if op["valueToStore"].type is op.result.type:
        return op["valueToStore"]
    return _with_constant_block(op, constants[0], constants[1], integers(op, "offsets"))
