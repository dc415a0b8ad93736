"""The folds of the memref dialect."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.declare.index_lists import as_folded, join, known, mixed, slice_of
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.casts import precise_source, ranked_source, skip_casts
from pyopt.dialects.memref.views import cast_compatible, subview_dropped_dims
from pyopt.ir.affine import AffineMap
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.constants import integer_of
from pyopt.ir.layouts import strided_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType, shapes_compatible
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, folds, producer


@folds(ops.LOAD, ops.PREFETCH, ops.DEALLOC, ops.DMA_WAIT)
def skip_cast_of_first(op: Operation, constants: list[Any]) -> Any:
    return skip_casts(op.uses[0])


@folds(ops.STORE, ops.ATOMIC_RMW)
def skip_cast_of_second(op: Operation, constants: list[Any]) -> Any:
    return skip_casts(op.uses[1])


@folds(ops.DMA_START)
def skip_all_casts(op: Operation, constants: list[Any]) -> Any:
    return skip_casts(*op.uses)


@folds(ops.COPY)
def copy(op: Operation, constants: list[Any]) -> Any:
    for use, other in zip(op.uses, op.operands[::-1], strict=True):
        source = precise_source(use.value)
        if source is not None and shapes_compatible([source.type, other.type]):
            use.set(source)
            return IN_PLACE
    return None


@folds(ops.CAST)
def cast(op: Operation, constants: list[Any]) -> Any:
    """Two casts are one, unless they contradict each other."""
    source: Any = ranked_source(op.operands[0])
    if source is None or not cast_compatible(source.type, op["dest"].type):
        return None
    return skip_casts(op.uses[0])


@folds(ops.MEMORY_SPACE_CAST)
def memory_space_cast(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op.operands[0], op.definition)
    if inner is None:
        return None
    op.set_operand(0, inner.operands[0])
    return IN_PLACE


@folds(ops.ASSUME_ALIGNMENT)
def assume_alignment(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op.operands[0], op.definition)
    return op.operands[0] if inner is not None and inner["alignment"] is op["alignment"] else None


@folds(ops.RANK)
def rank(op: Operation, constants: list[Any]) -> Any:
    type_ = op["memref"].type
    return IntegerAttr.get(type_.rank, index) if type_.ranked else None


def _given_size(maker: Operation, shape: tuple[int, ...], dim: int) -> Value | int | None:
    """An unknown size of the result of `maker`, if that op was told it."""
    if maker.definition in (ops.ALLOC, ops.ALLOCA, ops.VIEW):
        sizes: list[Value] = maker["sizes" if maker.definition is ops.VIEW else "dynamicSizes"]
        return join(shape, sizes)[dim]
    if maker.definition is ops.SUBVIEW:
        dropped = subview_dropped_dims(maker)
        return [size for at, size in enumerate(mixed(maker, "sizes")) if at not in dropped][dim]
    return None


@folds(ops.DIM)
def dim(op: Operation, constants: list[Any]) -> Any:
    source, position = op["source"], integer_of(constants[1])
    if position is None or not 0 <= position < source.type.rank:
        return None
    size = source.type.shape[position]
    if size == DYNAMIC:
        size = None if source.op is None else _given_size(source.op, source.type.shape, position)
    if size is None:
        return skip_casts(op.uses[0])
    return as_folded(size)


def _keeps_static_type(op: Operation) -> bool:
    """Whether the result has the source's type, and that leaves nothing about the view open."""
    type_ = op.result.type
    if type_ is not op.operands[0].type or not isinstance(type_, MemRefType):
        return False
    layout = strided_layout(type_)
    return layout is not None and DYNAMIC not in type_.shape + layout.strides + (layout.offset,)


def starts_at_origin(subview: Operation) -> bool:
    return all(known(offset) == 0 for offset in mixed(subview, "offsets"))


def skips_nothing(subview: Operation) -> bool:
    """Whether a subview takes every element from the first on, up to its sizes."""
    return starts_at_origin(subview) and all(known(step) == 1 for step in slice_of(subview)[2])


@folds(ops.SUBVIEW)
def subview(op: Operation, constants: list[Any]) -> Any:
    source = op.operands[0]
    if source.type is not op.result.type:
        return None
    inner = producer(source, op.definition)
    again = inner is not None and mixed(inner, "sizes") == mixed(op, "sizes") and skips_nothing(op)
    return source if again or _keeps_static_type(op) else None


@folds(ops.REINTERPRET_CAST)
def reinterpret_cast(op: Operation, constants: list[Any]) -> Any:
    """It looks only at the buffer of its source, so it can skip other views of that."""
    source = op.operands[0]
    inner = source.op
    if inner is not None and producer(source, inner.definition):
        kind = inner.definition
        if kind in (op.definition, ops.CAST) or (kind is ops.SUBVIEW and starts_at_origin(inner)):
            op.set_operand(0, inner.operands[0])
            return IN_PLACE
    return source if _keeps_static_type(op) and op.sizes("static_offsets") == (0,) else None


@folds(ops.VIEW)
def view(op: Operation, constants: list[Any]) -> Any:
    return op.operands[0] if integer_of(constants[1]) == 0 and _keeps_static_type(op) else None


@folds(ops.TRANSPOSE)
def transpose(op: Operation, constants: list[Any]) -> Any:
    source, order = op.operands[0], op["permutation"]
    if order.is_identity and source.type is op.result.type:
        return source
    inner = producer(source, op.definition)
    if inner is None:
        return None
    composed = [inner["permutation"].results[result.value] for result in order.results]
    op.set_attr("permutation", AffineMap.get(order.dims, 0, composed))
    op.set_operand(0, inner.operands[0])
    return IN_PLACE


@folds(ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE)
def reshape(op: Operation, constants: list[Any]) -> Any:
    from pyopt.dialects._reshaping import fold_reshape

    expands = op.definition is ops.EXPAND_SHAPE
    return fold_reshape(op, ops.COLLAPSE_SHAPE if expands else ops.EXPAND_SHAPE)
