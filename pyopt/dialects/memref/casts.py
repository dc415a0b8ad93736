"""Looking through `memref.cast`, for the folds and patterns of any op that takes a memref."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.dialects.memref.ops import CAST
from pyopt.ir.layouts import strided_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.values import Use, Value
from pyopt.rewrite.folding import IN_PLACE, producer
from pyopt.rewrite.rewriter import Rewriter


def ranked_source(value: Value) -> Value | None:
    """What `value` is a cast of, if that has a rank."""
    cast = producer(value, CAST)
    if cast is None or not isinstance(cast.operands[0].type, MemRefType):
        return None
    return cast.operands[0]


def precise_source(value: Value) -> Value | None:
    """What `value` is a cast of, if the cast only forgets sizes, strides or the offset."""
    source = ranked_source(value)
    if source is None:
        return None
    numbers = []
    for type_ in (source.type, value.type):
        layout = strided_layout(type_) if isinstance(type_, MemRefType) else None
        if layout is None or not isinstance(type_, MemRefType):
            return None
        numbers.append((*type_.shape, *layout.strides, layout.offset))
    return source if all(new in (old, DYNAMIC) for old, new in zip(*numbers, strict=True)) else None


def skip_casts(*uses: Use) -> Any:
    """A fold for operands that work with any ranked memref: use what they are casts of."""
    folded = None
    for use in uses:
        source = ranked_source(use.value)
        if source is not None:
            use.set(source)
            folded = IN_PLACE
    return folded


def replace_with_cast(rewriter: Rewriter, op: Operation, value: Value) -> None:
    """Replace `op` by a value whose type may say more, or less."""
    rewriter.replace_with(op, CAST, [value], op.result_types)
