"""Patterns of `pack` and `unpack`."""

from __future__ import annotations

from typing import Any

from pyopt.declare.index_lists import mixed, split, with_constants
from pyopt.dialects._destinations import earlier_versions
from pyopt.dialects._tensor_casts import before_cast, cast_to, retype
from pyopt.dialects.linalg.relayout_ops import (
    PACK,
    UNPACK,
    has_partial_tile,
    outer_order,
    verify_sizes,
)
from pyopt.dialects.tensor.checks import with_shape
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def _tiling(op: Operation) -> tuple[object, ...]:
    tiles = with_constants(mixed(op, "inner_tiles"))
    return op["inner_dims_pos"], list(outer_order(op)), tiles


@canonicalizes(PACK, UNPACK)
def cancel_round_trip(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["source"], UNPACK if op.definition is PACK else PACK)
    if inner is None or inner["source"].type is not op.result.type or _tiling(inner) != _tiling(op):
        return "it does not undo its source"
    if (op if op.definition is PACK else inner)["padding_value"] is not None:
        return "the pack pads"
    rewriter.replace(op, [inner["source"]])
    return None


@canonicalizes(PACK)
def drop_unused_padding(op: Operation, rewriter: Rewriter) -> str | None:
    if op["padding_value"] is None:
        return "there is no padding"
    plain, tiles = op["source"].type.shape, op.sizes("static_inner_tiles")
    is_static = DYNAMIC not in (*tiles, *(plain[at] for at in op.sizes("inner_dims_pos")))
    if not is_static or has_partial_tile(op, plain, op["dest"].type.shape, tiles):
        return "the padding may be needed"
    rewriter.set_group(op, "padding_value", [])
    return None


@canonicalizes(UNPACK)
def skip_overwritten_dest(op: Operation, rewriter: Rewriter) -> str | None:
    """Nothing of the destination shows in the result, so it need not be computed."""
    versions = earlier_versions(op["dest"])
    if len(versions) < 2:
        return "the destination is not a new version of another tensor"
    rewriter.set_use(op.uses[1], versions[-1])
    return None


@canonicalizes(PACK, UNPACK)
def spread_static_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    """Sizes come from before casts, and a dimension that is not tiled is the same on both sides."""
    values: list[Any] = [before_cast(value) for value in op.operands[:2]]
    shapes = [list(value.type.shape) for value in values]
    plain, packed = shapes if op.definition is PACK else shapes[::-1]
    for at, origin in enumerate(outer_order(op)):
        if origin not in op.sizes("inner_dims_pos") and DYNAMIC in (plain[origin], packed[at]):
            plain[origin] = packed[at] = max(plain[origin], packed[at])
    types = [with_shape(value.type, shape) for value, shape in zip(values, shapes, strict=True)]
    if types == op.operand_types[:2]:
        return "no more sizes are known"
    tiles = [
        tile if size == DYNAMIC else size
        for tile, size in zip(mixed(op, "inner_tiles"), packed[len(plain) :], strict=True)
    ]
    dynamic, static = split(tiles)
    try:
        verify_sizes(op, types[0], types[1], tiles)
    except DiagnosticError:
        return "the sizes contradict the tiling"
    cast = [cast_to(rewriter, *pair) for pair in zip(values, types, strict=True)]
    rewriter.set_group(op, "inner_tiles", dynamic)
    rewriter.set_attr(op, "static_inner_tiles", static)
    retype(rewriter, op, [*cast, *op.operands[2:]], 1)
    return None
