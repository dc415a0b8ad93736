"""Patterns on the ops that read or set a view's offset, sizes and strides as numbers."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import Mixed, slice_of, slice_parts, static_part, with_constants
from pyopt.dialects.arith.indices import index_value
from pyopt.dialects.arith.ops import INDEX_CAST
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.casts import ranked_source, replace_with_cast
from pyopt.dialects.memref.views import cast_compatible
from pyopt.ir.layouts import strided_layout, strides_of, with_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType, StridedLayout
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def _best_known(type_: MemRefType, lists: Sequence[Sequence[Mixed]]) -> list[list[Mixed]]:
    """The offset, sizes and strides of a view, as integers wherever those are known and valid."""
    layout = strides_of(type_)
    stated = ([layout.offset], type_.shape, layout.strides)
    return [
        [
            item if number == DYNAMIC else number
            for number, item in zip(numbers, with_constants(items, least), strict=True)
        ]
        for numbers, items, least in zip(stated, lists, (0, 0, DYNAMIC + 1), strict=True)
    ]


def _extracted(op: Operation) -> list[list[Mixed]]:
    return _best_known(op["source"].type, [[op["offset"]], op["sizes"], op["strides"]])


@canonicalizes(ops.EXTRACT_STRIDED_METADATA)
def use_static_metadata(op: Operation, rewriter: Rewriter) -> str | None:
    """What the type says is a constant. A cast changes none of the numbers."""
    changed = False
    numbers = [item for items in _extracted(op) for item in items]
    for result, number in zip(op.results[1:], numbers, strict=True):
        if isinstance(number, int) and result.is_used:
            rewriter.replace_uses(result, index_value(rewriter, number))
            changed = True
    source = ranked_source(op["source"])
    if source is not None and isinstance(source.type, MemRefType) and strided_layout(source.type):
        rewriter.set_use(op.uses[0], source)
        changed = True
    return None if changed else "the type says nothing that is asked for"


@canonicalizes(ops.REINTERPRET_CAST, name="ReinterpretCastOpExtractStridedMetadataFolder")
def skip_extraction(op: Operation, rewriter: Rewriter) -> str | None:
    """A view has the buffer that is extracted from it. Putting its parts together gives it back."""
    extraction = producer(op["source"], ops.EXTRACT_STRIDED_METADATA)
    if extraction is None:
        return "the source is not an extracted buffer"
    view, type_ = extraction["source"], op["result"].type
    same = _extracted(extraction) == _best_known(type_, slice_of(op))
    if same and cast_compatible(view.type, type_):
        replace_with_cast(rewriter, op, view)
    else:
        rewriter.set_use(op.uses[0], view)
    return None


@canonicalizes(ops.REINTERPRET_CAST, name="ReinterpretCastOpConstantFolder")
def absorb_constants(op: Operation, rewriter: Rewriter) -> str | None:
    given, type_ = slice_of(op), op["result"].type
    lists = _best_known(type_, given)
    if lists == given:
        return "no operand is a constant that a type can hold"
    (offset,), sizes, strides = map(static_part, lists)
    precise = with_layout(type_, sizes, StridedLayout.get(strides, offset))
    groups, attrs = slice_parts(*lists)
    view = rewriter.value(op.definition, [op["source"], *groups], precise, attrs)
    replace_with_cast(rewriter, op, view)
    return None


def _is_ready_at(value: Value, op: Operation, user: Operation) -> bool:
    """Whether `value` is surely defined ahead of `op`, given that both dominate `user`."""
    home = value.parent_block
    assert home is not None and home.region is not None
    if home is op.block:
        return value.op is None or value.op.is_before(op)
    return user.block is op.block or (
        home.region is not op.region and home.region.contains(op.region)
    )


@canonicalizes(ops.DIM, name="DimOfMemRefReshape")
def read_size_from_shape(op: Operation, rewriter: Rewriter) -> str | None:
    """The load goes straight after the reshape, before anything can change the shape's buffer."""
    reshape = producer(op["source"], ops.RESHAPE)
    if reshape is None:
        return "the source is not a reshape"
    if not _is_ready_at(op["index"], reshape, op):
        return "the index may not be defined at the reshape"
    rewriter.move_after(reshape)
    size = rewriter.value(ops.LOAD, [reshape["shape"], op["index"]])
    rewriter.replace(
        op, [size if size.type is index else rewriter.value(INDEX_CAST, [size], index)]
    )
    return None
