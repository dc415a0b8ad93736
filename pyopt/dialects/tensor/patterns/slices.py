"""Patterns that move what is known about a slice into its types, and the casts away from it."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.index_lists import (
    Mixed,
    known,
    out_of_bounds,
    slice_of,
    slice_parts,
    static_part,
    with_constants,
)
from pyopt.dialects._tensor_casts import cast_to, says_more
from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.shapes import (
    kept_dims,
    precise_source,
    replace_with_cast,
    slice_type,
)
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, ShapedType, sizes_compatible
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_INSERTIONS = (ops.INSERT_SLICE, ops.PARALLEL_INSERT_SLICE)
_OUT_OF_BOUNDS = "the slice would be seen to be out of bounds"
_NO_CONSTANT = "no operand is a constant that a type can hold"
_NO_CAST = "no tensor is a cast that forgets something"

# The offsets, the sizes and the strides.
Lists = list[list[Mixed]]


def _shape(value: Value) -> tuple[int, ...]:
    assert isinstance(value.type, ShapedType)
    return value.type.shape


def _with_one_list_absorbed(op: Operation) -> Lists | None:
    given = slice_of(op)
    for at, least in enumerate((0, 0, DYNAMIC + 1)):
        absorbed = with_constants(given[at], least)
        if absorbed != given[at]:
            return [*given[:at], absorbed, *given[at + 1 :]]
    return None


def _with_sizes_of(op: Operation, part: str, precise: Value) -> Lists:
    """The op's slice, with the sizes that a better known type of `part` states."""
    offsets, sizes, strides = slice_of(op)
    for dim, size in zip(kept_dims(op, part), _shape(precise), strict=True):
        sizes[dim] = sizes[dim] if size == DYNAMIC else size
    return [offsets, sizes, strides]


def _extract(rewriter: Rewriter, like: Operation, source: Value, lists: Lists) -> Value | None:
    if out_of_bounds(_shape(source), *map(static_part, lists)):
        return None
    groups, attrs = slice_parts(*lists)
    type_ = slice_type(like, "result", lists[1])
    return rewriter.value(ops.EXTRACT_SLICE, [source, *groups], type_, attrs)


def _reslice(op: Operation, rewriter: Rewriter, new: Value | None) -> str | None:
    if new is None:
        return _OUT_OF_BOUNDS
    replace_with_cast(rewriter, op, new)
    return None


@canonicalizes(ops.EXTRACT_SLICE, name="OpWithOffsetSizesAndStridesConstantArgumentFolder")
def extract_with_constants(op: Operation, rewriter: Rewriter) -> str | None:
    lists = _with_one_list_absorbed(op)
    if lists is None:
        return _NO_CONSTANT
    return _reslice(op, rewriter, _extract(rewriter, op, op["source"], lists))


def _has_constants(op: Operation) -> bool:
    return any(known(value) is not None for value in op["offsets"] + op["sizes"] + op["strides"])


@canonicalizes(ops.EXTRACT_SLICE, name="ExtractSliceOpCastFolder")
def extract_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    source = precise_source(op["source"])
    if source is None or _has_constants(op):
        return _NO_CAST
    return _reslice(op, rewriter, _extract(rewriter, op, source, slice_of(op)))


@canonicalizes(ops.CAST, name="TensorCastExtractSlice")
def extract_known_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    taken = producer(op["source"], ops.EXTRACT_SLICE)
    if taken is None or not says_more(op.result.type, taken.result.type):
        return "it does not tell more about a slice"
    lists = _with_sizes_of(taken, "result", op.result)
    return _reslice(op, rewriter, _extract(rewriter, taken, taken["source"], lists))


def _reinsert(
    op: Operation, rewriter: Rewriter, source: Value, dest: Value, lists: Lists
) -> str | None:
    if out_of_bounds(_shape(dest), *map(static_part, lists)):
        return _OUT_OF_BOUNDS
    type_ = slice_type(op, "source", lists[1])
    if not sizes_compatible(type_.shape, _shape(source)):
        return "the source would be seen not to fit the slice"
    # Only insertions may stand in the terminator of a parallel loop.
    rewriter.move_before(op if op.results or op.parent is None else op.parent)
    source = cast_to(rewriter, source, type_)
    rewriter.move_before(op)
    groups, attrs = slice_parts(*lists)
    new = rewriter.create(op.definition, [source, dest, *groups], None, attrs)
    if op.results:
        replace_with_cast(rewriter, op, new.result)
    else:
        rewriter.erase(op)
    return None


@canonicalizes(*_INSERTIONS, name="InsertSliceOpConstantArgumentFolder")
def insert_with_constants(op: Operation, rewriter: Rewriter) -> str | None:
    lists = _with_one_list_absorbed(op)
    if lists is None:
        return _NO_CONSTANT
    return _reinsert(op, rewriter, op["source"], op["dest"], lists)


@canonicalizes(*_INSERTIONS, name="InsertSliceOpCastFolder")
def insert_before_casts(op: Operation, rewriter: Rewriter) -> str | None:
    source, dest = precise_source(op["source"]), precise_source(op["dest"])
    if not (source or dest) or _has_constants(op):
        return _NO_CAST
    source = source or op["source"]
    return _reinsert(op, rewriter, source, dest or op["dest"], _with_sizes_of(op, "source", source))
