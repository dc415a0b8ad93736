"""Patterns that make masks constant, move ops into the sizes of masks, and drop `vector.mask`."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt.declare.index_lists import Mixed, known
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.building import scalar_constant
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import extents
from pyopt.dialects.vector.contents import mask_sizes, uniform_mask
from pyopt.dialects.vector.folds.positions import is_regular, position_of
from pyopt.dialects.vector.mask_ops import CONSTANT_MASK, CREATE_MASK, MASK, masked_op
from pyopt.dialects.vector.slice_ops import EXTRACT_STRIDED_SLICE, integers
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def _replace_by_mask(rewriter: Rewriter, op: Operation, sizes: Sequence[Any]) -> None:
    """`sizes` are all values, or all numbers. Numbers are cut down to the result's shape."""
    type_: Any = op.result.type
    if isinstance(sizes[0], Value):
        rewriter.replace_with(op, CREATE_MASK, sizes, [type_])
        return
    cut = [min(max(size, 0), whole) for size, whole in zip(sizes, type_.shape or (1,), strict=True)]
    attrs = {"mask_dim_sizes": DenseArrayAttr.get(cut if all(cut) else [0] * len(cut))}
    rewriter.replace_with(op, CONSTANT_MASK, [], [type_], attrs)


def _vscale_factor(value: Value) -> int | None:
    product = producer(value, arith.MULI)
    for scale, factor in (product.operands, product.operands[::-1]) if product else ():
        if producer(scale, ops.VSCALE):
            return constant_integer(factor)
    return None


def _constant_size(size: Value, whole: int, scalable: bool) -> int | None:
    """A constant mask sets all of a scalable dimension or none of it."""
    number, factor = constant_integer(size), _vscale_factor(size)
    if number is not None:
        return None if scalable and number > 0 else number
    return factor if factor is not None and factor >= whole else None


@canonicalizes(CREATE_MASK, name="CreateMaskFolder")
def make_constant(op: Operation, rewriter: Rewriter) -> str | None:
    dims = extents(op.result.type) or [(1, False)]
    sizes = [_constant_size(size, *extent) for size, extent in zip(op.operands, dims, strict=True)]
    if None in sizes:
        return "a size is not constant"
    _replace_by_mask(rewriter, op, sizes)
    return None


@canonicalizes(ops.TRANSPOSE, name="FoldTransposeCreateMask")
def transpose_mask(op: Operation, rewriter: Rewriter) -> str | None:
    sizes = mask_sizes(op["vector"])
    if sizes is None or not op["vector"].type.rank:
        return "not a mask of known sizes"
    _replace_by_mask(rewriter, op, [sizes[at] for at in op.sizes("permutation")])
    return None


@canonicalizes(ops.SHAPE_CAST, name="ShapeCastCreateMaskFolderTrailingOneDim")
def drop_trailing_ones(op: Operation, rewriter: Rewriter) -> str | None:
    sizes, old, new = mask_sizes(op["source"]), extents(op["source"].type), extents(op.result.type)
    if sizes is None or not new or old[: len(new)] != new:
        return "it does not just drop the last dimensions of a mask"
    if any(known(size) != 1 for size in sizes[len(new) :]):
        return "a dropped dimension may be unset"
    _replace_by_mask(rewriter, op, sizes[: len(new)])
    return None


@canonicalizes(ops.EXTRACT, name="ExtractOpFromCreateMask")
def row_of_mask(op: Operation, rewriter: Rewriter) -> str | None:
    sizes, result = mask_sizes(op["source"]), op.result.type
    if sizes is None or not isinstance(result, VectorType) or not is_regular(op):
        return "not a row of a mask of known sizes"
    position = position_of(op)
    answers = set(map(_is_set, position, sizes, extents(op["source"].type)))
    if False in answers or uniform_mask(op["source"]) is False:
        rewriter.replace(op, [scalar_constant(rewriter, 0, result)])
    elif None in answers:
        return "the row may or may not be set"
    else:
        _replace_by_mask(rewriter, op, sizes[len(position) :])
    return None


def _is_set(at: Mixed, size: Mixed, extent: tuple[int, bool]) -> bool | None:
    bound = known(size)
    if bound is None:
        return None
    if isinstance(at, int):
        return at < bound
    return True if bound >= extent[0] and not extent[1] else None


@canonicalizes(EXTRACT_STRIDED_SLICE, name="StridedSliceMaskFolder")
def slice_of_mask(op: Operation, rewriter: Rewriter) -> str | None:
    sizes = mask_sizes(op["source"])
    if sizes is None:
        return "not a mask of known sizes"
    for at, (size, start) in enumerate(zip(sizes, integers(op, "offsets"), strict=False)):
        if isinstance(size, int):
            sizes[at] = size - start
        else:
            offset = scalar_constant(rewriter, start, index)
            sizes[at] = rewriter.value(arith.SUBI, [size, offset])
    _replace_by_mask(rewriter, op, sizes)
    return None


@canonicalizes(MASK)
def drop_mask(op: Operation, rewriter: Rewriter) -> str | None:
    """A mask that is all set does nothing, and one around no op only selects."""
    inner, values = masked_op(op), list(op.body.terminator.operands)
    if [value.type for value in values] != op.result_types:
        return "the yielded types are not those of the results"
    if inner is not None:
        if not uniform_mask(op["mask"]):
            return "some lanes may be off"
        assert op.block is not None
        rewriter.move_op(inner, op.block, op)
    elif op["passthru"] is not None:
        fits = len(values) == 1 and extents(values[0].type) == extents(op["mask"].type)
        if not fits or op["passthru"].type is not values[0].type:
            return "the mask does not fit the value"
        values = [rewriter.value(arith.SELECT, [op["mask"], values[0], op["passthru"]])]
    rewriter.replace(op, values)
    return None
