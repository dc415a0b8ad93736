"""The folds of the tensor dialect."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.declare.index_lists import join, known, mixed, slice_of, with_constants
from pyopt.dialects._elements import element_at, flat_position
from pyopt.dialects._reshaping import fold_reshape
from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.shapes import precise_source
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.constants import integer_of
from pyopt.ir.elements import DenseElementsAttr, scalar_type
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, ShapedType
from pyopt.ir.terms import Attribute
from pyopt.ir.types import FloatType, IndexType, IntegerType, index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, folds, producer


def _dense(type_: ShapedType, elements: list[Any]) -> Attribute | None:
    """From an attribute for each element, or one for all. None unless they are all numbers."""
    scalars = []
    for item in elements:
        for part in item.values if isinstance(item, ArrayAttr) else [item]:
            if not isinstance(part, (IntegerAttr, FloatAttr)):
                return None
            if part.type is not scalar_type(type_.element):
                return None
            scalars.append(part.bits if isinstance(part, FloatAttr) else part.value)
    return DenseElementsAttr.get(type_, scalars) if type_.is_static else None


def _retyped(constant: object, op: Operation, splats_only: bool = True) -> Attribute | None:
    """The same data, in the static shape of the op's result."""
    type_ = op["result"].type
    if not isinstance(constant, DenseElementsAttr) or not type_.is_static:
        return None
    fits = constant.is_splat or not splats_only
    return DenseElementsAttr.from_bytes(type_, constant.data) if fits else None


# New tensors.


@folds(ops.SPLAT, ops.FROM_ELEMENTS)
def fold_elements(op: Operation, constants: list[Any]) -> Any:
    type_ = op.part(op.definition.results[0]).type
    is_scalar = isinstance(scalar_type(type_.element), (IntegerType, IndexType, FloatType))
    return _dense(type_, constants) if is_scalar else None


@folds(ops.CONCAT)
def fold_concat(op: Operation, constants: list[Any]) -> Any:
    return op.operands[0] if op.operand_types == op.result_types else None


@folds(ops.PAD)
def fold_pad(op: Operation, constants: list[Any]) -> Any:
    source = op["source"]
    is_same = source.type.is_static and source.type is op.result.type
    # A border of -1 and one of 1 also keep the type.
    shifts = any(map(known, mixed(op, "low") + mixed(op, "high")))
    return source if is_same and not shifts and op["nofold"] is None else None


# Queries.


@folds(ops.RANK)
def fold_rank(op: Operation, constants: list[Any]) -> Any:
    type_ = op["tensor"].type
    return IntegerAttr.get(type_.rank, index) if type_.ranked else None


@folds(ops.DIM)
def fold_dim(op: Operation, constants: list[Any]) -> Any:
    source, dim = op["source"], integer_of(constants[1])
    if dim is None or not 0 <= dim < source.type.rank:
        return None
    if source.type.shape[dim] != DYNAMIC:
        return IntegerAttr.get(source.type.shape[dim], index)
    if maker := producer(source, ops.GENERATE):
        return join(source.type.shape, maker.operands)[dim]
    maker = producer(source, ops.EXTRACT_SLICE)
    if maker and maker["source"].type.rank == source.type.rank:
        return mixed(maker, "sizes")[dim]
    if precise := precise_source(source):
        op.set_operand(0, precise)
        return IN_PLACE
    return None


# Elements.


@folds(ops.EXTRACT)
def fold_extract(op: Operation, constants: list[Any]) -> Any:
    tensor, indices = op["tensor"], list(map(integer_of, constants[1:]))
    if listed := producer(tensor, ops.FROM_ELEMENTS):
        position = flat_position(tensor.type.shape, indices)
        return None if position is None else listed.operands[position]
    inserted = producer(tensor, ops.INSERT)
    if inserted and None not in indices and indices == [*map(known, inserted["indices"])]:
        return inserted["scalar"]
    return element_at(constants[0], indices)


@folds(ops.INSERT)
def fold_insert(op: Operation, constants: list[Any]) -> Any:
    there = element_at(constants[1], [None] * len(op["indices"]))
    return constants[1] if there is not None and there is constants[0] else None


@folds(ops.GATHER)
def fold_gather(op: Operation, constants: list[Any]) -> Any:
    return _retyped(constants[0], op)


# Slices.


def _same_slice(left: Operation, right: Operation) -> bool:
    return [*map(with_constants, slice_of(left))] == [*map(with_constants, slice_of(right))]


def _is_whole(op: Operation, type_: ShapedType) -> bool:
    offsets, sizes, strides = ([*map(known, items)] for items in slice_of(op))
    return sizes == [*type_.shape] and set(offsets) <= {0} and set(strides) <= {1}


@folds(ops.EXTRACT_SLICE)
def fold_extract_slice(op: Operation, constants: list[Any]) -> Any:
    source = op["source"]
    if splat := _retyped(constants[0], op):
        return splat
    if source.type is op["result"].type and _is_whole(op, source.type):
        return source
    inserted = producer(source, ops.INSERT_SLICE)
    return inserted["source"] if inserted and _same_slice(inserted, op) else None


@folds(ops.INSERT_SLICE)
def fold_insert_slice(op: Operation, constants: list[Any]) -> Any:
    source, dest = op["source"], op["dest"]
    if source.type is dest.type and _is_whole(op, dest.type):
        return source
    overwritten = producer(dest, ops.INSERT_SLICE)
    if overwritten and overwritten["source"].type is source.type and _same_slice(overwritten, op):
        op.set_operand(1, overwritten["dest"])
        return IN_PLACE
    taken = producer(source, ops.EXTRACT_SLICE)
    puts_back = taken and taken["source"] is dest and _same_slice(taken, op)
    return dest if puts_back or 0 in map(known, mixed(op, "sizes")) else None


# Reshapes.


def _is_size_of(size: Value, source: Value, dim: int) -> bool:
    query = producer(size, ops.DIM)
    if query is not None:
        return query["source"] is source and known(query["index"]) == dim
    return isinstance(source.type, ShapedType) and known(size) == source.type.shape[dim]


@folds(ops.RESHAPE)
def fold_dynamic_reshape(op: Operation, constants: list[Any]) -> Any:
    source = op["source"]
    if splat := _retyped(constants[0], op):
        return splat
    inner = producer(source, ops.RESHAPE)
    if inner and not _counts_differ(inner["source"].type, op["result"].type):
        op.set_operand(0, inner["source"])
        return IN_PLACE
    if source.type is not op["result"].type or not source.type.ranked:
        return None
    shape = producer(op["shape"], ops.FROM_ELEMENTS)
    keeps = shape and all(_is_size_of(size, source, dim) for dim, size in enumerate(shape.operands))
    return source if keeps or source.type.rank <= 1 else None


def _counts_differ(left: ShapedType, right: ShapedType) -> bool:
    return left.is_static and right.is_static and left.element_count != right.element_count


@folds(ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE)
def fold_regrouping(op: Operation, constants: list[Any]) -> Any:
    inverse = ops.COLLAPSE_SHAPE if op.definition is ops.EXPAND_SHAPE else ops.EXPAND_SHAPE
    if _counts_differ(op["src"].type, op["result"].type):
        return None
    return fold_reshape(op, inverse) or _retyped(constants[0], op, splats_only=False)
