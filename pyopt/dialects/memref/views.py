"""The types that views of a memref have, and which types a cast can join."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import SLICE_ATTRIBUTES
from pyopt.declare.reshapes import Groups, collapsed_shape
from pyopt.ir.affine import AffineMap
from pyopt.ir.layouts import (
    add,
    has_identity_layout,
    multiply,
    strided_layout,
    strides_of,
    with_layout,
)
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, BaseMemRefType, MemRefType, StridedLayout, sizes_compatible


def cast_compatible(source: BaseMemRefType, target: BaseMemRefType) -> bool:
    """Whether `memref.cast` can go from one to the other."""
    if source.element is not target.element or source.space is not target.space:
        return False
    if not isinstance(source, MemRefType) or not isinstance(target, MemRefType):
        return source.ranked != target.ranked
    if not sizes_compatible(source.shape, target.shape):
        return False
    if source.layout is target.layout:
        return True
    left, right = strided_layout(source), strided_layout(target)
    if left is None or right is None:
        return False
    return sizes_compatible((left.offset, *left.strides), (right.offset, *right.strides))


def subview_type(
    source: MemRefType, offsets: Sequence[int], sizes: Sequence[int], steps: Sequence[int]
) -> MemRefType:
    """The type of a subview that keeps all its dimensions."""
    layout = strides_of(source)
    offset = layout.offset
    for start, stride in zip(offsets, layout.strides, strict=True):
        offset = add(offset, multiply(start, stride))
    strides = map(multiply, layout.strides, steps)
    return with_layout(source, sizes, StridedLayout.get(strides, offset))


def full_subview_type(op: Operation) -> MemRefType:
    return subview_type(op["source"].type, *map(op.sizes, SLICE_ATTRIBUTES))


def match_reduced(full: MemRefType, reduced: MemRefType) -> list[int] | None:
    """The unit dimensions to drop from `full` to get the sizes and strides of `reduced`, or None.

    Of several equal choices, the first are dropped.
    """
    layout = strided_layout(reduced)
    if layout is None:
        return None
    wanted = list(zip(reduced.shape, layout.strides, strict=True))
    strides = strides_of(full).strides
    dropped = []
    for dim in reversed(range(full.rank)):
        if wanted and wanted[-1] == (full.shape[dim], strides[dim]):
            wanted.pop()
        elif full.shape[dim] == 1:
            dropped.append(dim)
        else:
            return None
    return None if wanted else dropped[::-1]


def subview_dropped_dims(op: Operation) -> list[int]:
    """The dimensions of its source that a valid `memref.subview` leaves out."""
    dropped = match_reduced(full_subview_type(op), op["result"].type)
    assert dropped is not None
    return dropped


def select_dims(type_: MemRefType, dims: Sequence[int]) -> MemRefType:
    """The view that has these dimensions of `type_`, in this order."""
    layout = strides_of(type_)
    strides = [layout.strides[dim] for dim in dims]
    shape = [type_.shape[dim] for dim in dims]
    return with_layout(type_, shape, StridedLayout.get(strides, layout.offset))


def transposed_type(source: MemRefType, permutation: AffineMap) -> MemRefType:
    return select_dims(source, [result.value for result in permutation.results])


def expanded_type(source: MemRefType, shape: Sequence[int], groups: Groups) -> MemRefType:
    if has_identity_layout(source):
        return with_layout(source, shape, None)
    layout = strides_of(source)
    strides = [1] * len(shape)
    for group, stride in zip(groups, layout.strides, strict=True):
        inner = stride
        for dim in reversed(group):
            strides[dim] = inner
            inner = multiply(inner, shape[dim])
    return with_layout(source, shape, StridedLayout.get(strides, layout.offset))


def collapsed_type(source: MemRefType, groups: Groups) -> MemRefType | None:
    """None if a group is known to have gaps."""
    shape = collapsed_shape(source.shape, groups)
    if has_identity_layout(source):
        return with_layout(source, shape, None)
    layout = strides_of(source)
    strides = []
    for group in groups:
        inner = next((dim for dim in reversed(group) if source.shape[dim] != 1), group[0])
        # An unknown size may be 1, and the stride of a unit dimension means nothing.
        unsure = source.shape[inner] == DYNAMIC and inner != group[0]
        wanted = DYNAMIC if unsure else layout.strides[inner]
        strides.append(wanted)
        for dim in reversed(group[1:]):
            wanted, outer = multiply(wanted, source.shape[dim]), layout.strides[dim - 1]
            if wanted != outer and DYNAMIC not in (wanted, outer) and source.shape[dim - 1] != 1:
                return None
    return with_layout(source, shape, StridedLayout.get(strides, layout.offset))
