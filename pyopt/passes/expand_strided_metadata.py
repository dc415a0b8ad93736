"""Spells out the offset, sizes and strides of views, so that only `reinterpret_cast` makes one.

    %v = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, ...>
                                        =>
    %base, ... = memref.extract_strided_metadata %m
    %offset = affine.apply affine_map<()[s0] -> (s0 * 8)>()[%i]
    %v = memref.reinterpret_cast %base to offset: [%offset], sizes: [8], strides: [1]

It covers `subview`, `expand_shape` and `collapse_shape`, and answers `extract_strided_metadata`
from the op that made the memref where it can. `view`, `reshape` and `transpose` stay as they are.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

from pyopt.declare.index_lists import Mixed, join, mixed, slice_of, slice_parts
from pyopt.declare.reshapes import reassociation
from pyopt.dialects.affine.composition import apply_folded, multiply_folded
from pyopt.dialects.arith.indices import index_value, index_values
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.patterns.metadata import use_static_metadata
from pyopt.dialects.memref.views import subview_dropped_dims
from pyopt.ir.affine import constant, symbol
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.layouts import has_identity_layout, strided_layout, strides_of
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.terms import Type
from pyopt.ir.values import Value
from pyopt.pipeline.passes import PassRun, define_pass
from pyopt.rewrite.folding import producer
from pyopt.rewrite.greedy import GreedyConfig, apply_patterns
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter

patterns = PatternSet()

# The ops whose result lies in the buffer of their first operand.
_VIEWS = (
    memref.SUBVIEW,
    memref.EXPAND_SHAPE,
    memref.COLLAPSE_SHAPE,
    memref.REINTERPRET_CAST,
    memref.CAST,
    memref.RESHAPE,
    memref.ASSUME_ALIGNMENT,
    memref.EXTRACT_STRIDED_METADATA,
)


class Metadata(NamedTuple):
    base: Value
    offset: Mixed
    sizes: list[Mixed]
    strides: list[Mixed]


def _stated(numbers: Sequence[int], values: Sequence[Mixed]) -> list[Mixed]:
    return [value if n == DYNAMIC else n for n, value in zip(numbers, values, strict=True)]


def _extract(rewriter: Rewriter, source: Value) -> Metadata:
    """With integers for what the type states."""
    assert isinstance(source.type, MemRefType)
    op, layout = rewriter.create(memref.EXTRACT_STRIDED_METADATA, [source]), strides_of(source.type)
    return Metadata(
        op["base_buffer"],
        _stated([layout.offset], [op["offset"]])[0],
        _stated(source.type.shape, op["sizes"]),
        _stated(layout.strides, op["strides"]),
    )


def _reinterpret(rewriter: Rewriter, view: Metadata, type_: Type) -> Value:
    """Only a value can be a negative offset or size, or the least integer as a stride."""
    assert isinstance(type_, MemRefType)
    strides = _stated(strides_of(type_).strides, view.strides)
    lists = [
        [index_value(rewriter, n) if isinstance(n, int) and n < least else n for n in items]
        for items, least in (([view.offset], 0), (view.sizes, 0), (strides, DYNAMIC + 1))
    ]
    groups, attrs = slice_parts(*lists)
    return rewriter.value(memref.REINTERPRET_CAST, [view.base, *groups], type_, attrs)


# The metadata of a view, from that of its source.


def _sliced(rewriter: Rewriter, op: Operation, source: Metadata) -> Metadata:
    offsets, sizes, steps = slice_of(op)
    strides = [multiply_folded(rewriter, pair) for pair in zip(steps, source.strides, strict=True)]
    total, operands = symbol(0), [source.offset]
    for pair in zip(offsets, source.strides, strict=True):
        total += symbol(len(operands)) * symbol(len(operands) + 1)
        operands += pair
    kept = sorted(set(range(len(sizes))).difference(subview_dropped_dims(op)))
    offset = apply_folded(rewriter, total, operands)
    return Metadata(source.base, offset, [sizes[d] for d in kept], [strides[d] for d in kept])


def _split_dim(
    rewriter: Rewriter, size: Mixed, stride: Mixed, shape: list[int], given: list[Mixed]
) -> tuple[list[Mixed], list[Mixed]]:
    """The sizes and strides of one group. A lone unknown size follows from the whole `size`."""
    sizes = [item if n == DYNAMIC else n for n, item in zip(shape, given, strict=True)]
    if shape.count(DYNAMIC) != 1 or 0 in shape:
        inner = [[stride, *sizes[dim + 1 :]] for dim in range(len(sizes))]
        return sizes, [multiply_folded(rewriter, factors) for factors in inner]
    unknown = shape.index(DYNAMIC)
    shape[unknown] = 1
    sizes[unknown] = apply_folded(rewriter, symbol(0) // prod(shape), [size])
    strides = []
    for dim in range(len(shape)):
        span = constant(prod(shape[dim + 1 :]))
        span = symbol(0) * span // prod(shape) if dim < unknown else span
        strides.append(apply_folded(rewriter, span * symbol(1), [size, stride]))
    return sizes, strides


def _expanded(rewriter: Rewriter, op: Operation, source: Metadata) -> Metadata:
    shape, given = op["result"].type.shape, mixed(op, "output_shape")
    sizes: list[Mixed] = [1] * len(shape)
    strides = sizes.copy()
    for group, size, stride in zip(reassociation(op), source.sizes, source.strides, strict=True):
        dims = slice(group[0], group[-1] + 1)
        sizes[dims], strides[dims] = _split_dim(rewriter, size, stride, [*shape[dims]], given[dims])
    return Metadata(source.base, source.offset, sizes, strides)


def _collapsed(rewriter: Rewriter, op: Operation, source: Metadata) -> Metadata:
    """A group has the stride of its last dimension that is not of size 1."""
    sizes, strides = [], []
    for group, stated in zip(reassociation(op), strides_of(op["result"].type).strides, strict=True):
        sizes.append(multiply_folded(rewriter, [source.sizes[dim] for dim in group]))
        inner = next((dim for dim in reversed(group) if source.sizes[dim] != 1), group[0])
        strides.append(source.strides[inner] if stated == DYNAMIC else stated)
    return Metadata(source.base, source.offset, sizes, strides)


_DERIVED: dict[OpDefinition, Callable[[Rewriter, Operation, Metadata], Metadata]] = {
    memref.SUBVIEW: _sliced,
    memref.EXPAND_SHAPE: _expanded,
    memref.COLLAPSE_SHAPE: _collapsed,
}


def _derive(rewriter: Rewriter, view: Operation) -> Metadata:
    rewriter.loc = view.loc
    return _DERIVED[view.definition](rewriter, view, _extract(rewriter, view.operands[0]))


@patterns.on(*_DERIVED)
def expand_view(op: Operation, rewriter: Rewriter) -> str | None:
    if op.operands[0] is op.result:
        return "it is a view of itself"
    if DYNAMIC < strides_of(op["result"].type).offset < 0:
        return "a 'reinterpret_cast' cannot give a type with a negative offset"
    rewriter.replace(op, [_reinterpret(rewriter, _derive(rewriter, op), op.result.type)])
    return None


# Questions about a memref, answered from the op that made it.


def _of_new_buffer(rewriter: Rewriter, maker: Operation, base_type: Type) -> Metadata:
    """For an allocation or a global, in row-major order."""
    buffer = maker.result
    assert isinstance(buffer.type, MemRefType)
    sizes = join(buffer.type.shape, maker.operands)
    strides = [multiply_folded(rewriter, sizes[dim + 1 :]) for dim in reversed(range(len(sizes)))]
    if buffer.type is not base_type:
        buffer = _reinterpret(rewriter, Metadata(buffer, 0, [], []), base_type)
    return Metadata(buffer, 0, sizes, strides[::-1])


def _is_strided(value: Value) -> bool:
    return isinstance(value.type, MemRefType) and strided_layout(value.type) is not None


def _resolve(rewriter: Rewriter, op: Operation, maker: Operation) -> Metadata | None:
    kind, base_type = maker.definition, op["base_buffer"].type
    if kind in (memref.ALLOC, memref.ALLOCA, memref.GET_GLOBAL):
        is_dense = has_identity_layout(op["source"].type)
        return _of_new_buffer(rewriter, maker, base_type) if is_dense else None
    if kind in _DERIVED:
        return _derive(rewriter, maker)
    if kind is memref.EXTRACT_STRIDED_METADATA:
        return Metadata(op["source"], 0, [], [])
    if kind is memref.REINTERPRET_CAST and _is_strided(maker["source"]):
        (offset,), sizes, strides = slice_of(maker)
        return Metadata(_extract(rewriter, maker["source"]).base, offset, sizes, strides)
    if kind in (memref.MEMORY_SPACE_CAST, memref.ASSUME_ALIGNMENT):
        inner = rewriter.create(op.definition, maker.operands)
        base = inner["base_buffer"]
        if base.type is not base_type:
            base = rewriter.value(memref.MEMORY_SPACE_CAST, [base], base_type)
        return Metadata(base, inner["offset"], inner["sizes"], inner["strides"])
    return None


def _maker(value: Value) -> Operation | None:
    return None if value.op is None else producer(value, value.op.definition)


@patterns.on(memref.EXTRACT_STRIDED_METADATA)
def resolve_metadata(op: Operation, rewriter: Rewriter) -> str | None:
    declined = use_static_metadata(op, rewriter)
    maker = _maker(op["source"])
    found = None if maker is None else _resolve(rewriter, op, maker)
    if found is None:
        return declined
    numbers = index_values(rewriter, [found.offset, *found.sizes, *found.strides])
    rewriter.replace(op, [found.base, *numbers])
    return None


@patterns.on(memref.EXTRACT_ALIGNED_POINTER_AS_INDEX)
def address_of_source(op: Operation, rewriter: Rewriter) -> str | None:
    """Not through `view`, which moves the address, nor to another memory space."""
    maker = _maker(op["source"])
    if maker is None or maker.definition not in _VIEWS:
        return "the source is not a view at the same address"
    rewriter.set_use(op.uses[0], maker.operands[0])
    return None


@define_pass(
    "expand-strided-metadata", "Expand memref operations into easier to analyze constructs"
)
def expand_strided_metadata(op: Operation, run: PassRun) -> None:
    config = GreedyConfig(top_down=False, region_simplify="aggressive")
    apply_patterns(op, patterns, run.context, config)
