"""The strides and offset that a memref's layout stands for. `DYNAMIC` is an unknown one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from pyopt.ir import affine
from pyopt.ir.affine import AffineExpr, AffineMap
from pyopt.ir.attributes import to_signed
from pyopt.ir.shaped import DYNAMIC, MemRefType, StridedLayout


def multiply(left: int, right: int) -> int:
    """The product of two sizes, strides or offsets, in 64 bits."""
    if left == 0 or right == 0:
        return 0
    return DYNAMIC if DYNAMIC in (left, right) else to_signed(left * right, 64)


def add(left: int, right: int) -> int:
    return DYNAMIC if DYNAMIC in (left, right) else to_signed(left + right, 64)


def product(sizes: Iterable[int]) -> int:
    total = 1
    for size in sizes:
        total = multiply(total, size)
    return total


def canonical_strides(shape: Sequence[int]) -> tuple[int, ...]:
    """Row-major strides. Those outside an empty dimension count as unknown, as in MLIR."""
    strides = []
    stride = 1
    for size in reversed(shape):
        strides.append(stride)
        stride = multiply(stride, size) if size > 0 else DYNAMIC
    return tuple(reversed(strides))


@cache
def strided_layout(type_: MemRefType) -> StridedLayout | None:
    """The type's layout as `.strides` and `.offset`, or None if it cannot be put that way."""
    layout = type_.layout
    if layout is None:
        return StridedLayout.get(canonical_strides(type_.shape))
    if isinstance(layout, AffineMap):
        return _linear_terms(layout) if len(layout.results) == 1 else None
    return layout if isinstance(layout, StridedLayout) else None


def strides_of(type_: MemRefType) -> StridedLayout:
    """Like `strided_layout`, for a type that is known to be strided."""
    layout = strided_layout(type_)
    assert layout is not None
    return layout


def _linear_terms(layout: AffineMap) -> StridedLayout | None:
    # A factor for each dimension, and last the offset.
    factors = [affine.constant(0)] * (layout.dims + 1)
    stack = [(layout.results[0], affine.constant(1))]
    while stack:
        expr, factor = stack.pop()
        if expr.kind == affine.DIM:
            factors[expr.value] += factor
        elif not expr.operands:
            factors[-1] += expr * factor
        elif expr.kind == affine.ADD:
            stack += [(expr.lhs, factor), (expr.rhs, factor)]
        elif expr.kind == affine.MUL and expr.rhs.is_symbolic:
            stack.append((expr.lhs, factor * expr.rhs))
        else:
            return None
    *strides, offset = [f.value if f.kind == affine.CONSTANT else DYNAMIC for f in factors]
    return StridedLayout.get(strides, offset)


def layout_map(type_: MemRefType) -> AffineMap:
    """The layout as a map. A strided one has a symbol for each unknown, the offset's first."""
    layout = type_.layout
    if isinstance(layout, AffineMap):
        return layout
    if not isinstance(layout, StridedLayout):
        return AffineMap.identity(type_.rank)
    terms: list[AffineExpr] = []
    symbols = 0
    for number in (layout.offset, *layout.strides):
        terms.append(affine.symbol(symbols) if number == DYNAMIC else affine.constant(number))
        symbols += number == DYNAMIC
    total = terms[0]
    for position, stride in enumerate(terms[1:]):
        total += affine.dim(position) * stride
    return AffineMap.get(type_.rank, symbols, [total])


def has_identity_layout(type_: MemRefType) -> bool:
    """True also for `strided<[1]>`, whose map is the identity."""
    return type_.layout is None or layout_map(type_).is_identity


def with_layout(
    type_: MemRefType, shape: Iterable[int], layout: StridedLayout | None
) -> MemRefType:
    """A memref of the same elements in the same memory space."""
    return MemRefType.get(shape, type_.element, layout, type_.space)
