"""Patterns that move what is known about a view into its type, and the casts after it."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.index_lists import (
    Mixed,
    known,
    mixed,
    out_of_bounds,
    slice_of,
    slice_parts,
    static_part,
    with_constants,
)
from pyopt.declare.reshapes import Groups, collapsed_shape, reassociation
from pyopt.dialects._reshaping import Reshapes
from pyopt.dialects.memref import ops, views
from pyopt.dialects.memref.casts import precise_source, ranked_source, replace_with_cast
from pyopt.dialects.memref.folds import skips_nothing
from pyopt.dialects.memref.patterns.buffers import with_constant_sizes
from pyopt.ir.layouts import has_identity_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_NO_CAST = "the source is not a cast that forgets something"


def _type_of(value: Value) -> MemRefType:
    assert isinstance(value.type, MemRefType)
    return value.type


def _reslice(
    op: Operation, rewriter: Rewriter, source: Value, lists: list[list[Mixed]]
) -> str | None:
    """Replace a subview by the same one of a better known source, or with better known lists."""
    static = list(map(static_part, lists))
    if out_of_bounds(_type_of(source).shape, *static):
        return "the slice would be seen to be out of bounds"
    full = views.subview_type(_type_of(source), *static)
    dropped = views.subview_dropped_dims(op)
    type_ = views.select_dims(full, [dim for dim in range(full.rank) if dim not in dropped])
    groups, attrs = slice_parts(*lists)
    replace_with_cast(rewriter, op, rewriter.value(ops.SUBVIEW, [source, *groups], type_, attrs))
    return None


@canonicalizes(ops.SUBVIEW, name="OpWithOffsetSizesAndStridesConstantArgumentFolder")
def absorb_constants(op: Operation, rewriter: Rewriter) -> str | None:
    """One list at a time, so that a later one that is out of bounds holds back no earlier one."""
    given = offsets, sizes, strides = slice_of(op)
    steps = [step if known(step) == 0 else with_constants([step])[0] for step in strides]
    for at, absorbed in enumerate((with_constants(offsets, 0), with_constants(sizes, 0), steps)):
        if absorbed != given[at]:
            return _reslice(op, rewriter, op["source"], [*given[:at], absorbed, *given[at + 1 :]])
    return "no operand is a constant that a type can hold"


@canonicalizes(ops.SUBVIEW, name="SubViewOpMemRefCastFolder")
def slice_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    source = precise_source(op["source"])
    if source is None:
        return _NO_CAST
    if any(known(value) is not None for value in op.operands[1:]):
        return "it has constant operands"
    return _reslice(op, rewriter, source, slice_of(op))


@canonicalizes(ops.SUBVIEW, name="TrivialSubViewOpFolder")
def drop_whole_slice(op: Operation, rewriter: Rewriter) -> str | None:
    source = op["source"]
    sizes = tuple(map(known, mixed(op, "sizes")))
    if sizes != source.type.shape or len(sizes) != op["result"].type.rank or not skips_nothing(op):
        return "it may not take the whole source"
    replace_with_cast(rewriter, op, source)
    return None


@canonicalizes(ops.VIEW, name="ViewOpShapeFolder")
def absorb_constant_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    type_, sizes = with_constant_sizes(op["result"].type, op["sizes"])
    if type_ is op.result.type:
        return "no size is a constant that a type can hold"
    replace_with_cast(rewriter, op, rewriter.value(ops.VIEW, [op.operands[:2], sizes], type_))
    return None


@canonicalizes(ops.VIEW, name="ViewOpMemrefCastFolder")
def view_allocation(op: Operation, rewriter: Rewriter) -> str | None:
    source = ranked_source(op["source"])
    if (
        source is None
        or not producer(source, ops.ALLOC)
        or not has_identity_layout(_type_of(source))
    ):
        return "the source is not a cast of a contiguous allocation"
    rewriter.set_use(op.uses[0], source)
    return None


_reshapes = Reshapes(ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE, ops.CAST)
_reshapes.register()


def _reshape_instead(
    op: Operation,
    rewriter: Rewriter,
    source: Value,
    type_: MemRefType | None,
    shape: list[Mixed] | None = None,
) -> str | None:
    if type_ is None or not views.cast_compatible(type_, op["result"].type):
        return "the source would be seen not to fit"
    if type_ is op.result.type:
        rewriter.set_use(op.uses[0], source)
    else:
        groups: Groups = reassociation(op)
        replace_with_cast(rewriter, op, _reshapes.build(rewriter, source, type_, groups, shape))
    return None


@canonicalizes(ops.EXPAND_SHAPE, name="ExpandShapeOpMemRefCastFolder")
def expand_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    source = precise_source(op["src"])
    if source is None:
        return _NO_CAST
    shape, groups = with_constants(mixed(op, "output_shape"), least=0), reassociation(op)
    if collapsed_shape(static_part(shape), groups) != _type_of(source).shape:
        return "the sizes of a group are not as well known as their product"
    type_ = views.expanded_type(_type_of(source), static_part(shape), groups)
    return _reshape_instead(op, rewriter, source, type_, shape)


@canonicalizes(ops.COLLAPSE_SHAPE, name="CollapseShapeOpMemRefCastFolder")
def collapse_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    source = precise_source(op["src"])
    if source is None:
        return _NO_CAST
    type_ = views.collapsed_type(_type_of(source), reassociation(op))
    return _reshape_instead(op, rewriter, source, type_)
