"""The verifiers of the memref ops that make views."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import (
    rank_reduction_mismatch,
    verify_dynamic_sizes,
    verify_in_bounds,
)
from pyopt.declare.reshapes import Groups, collapsed_shape, reassociation, verify_output_shape
from pyopt.dialects.memref import views
from pyopt.ir import affine
from pyopt.ir.layouts import has_identity_layout, layout_map, strided_layout, strides_of
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType


def verify_kept(op: Operation, source_noun: str, result_noun: str, elements: bool = True) -> None:
    """The result has the memory space of the first operand, and its elements."""
    source, result = op["source"].type, op["result"].type
    types = f"specified for {source_noun} type '{source}' and {result_noun} memref type '{result}'"
    if source.space is not result.space:
        raise op.plain_error(f"different memory spaces {types}")
    if elements and source.element is not result.element:
        raise op.plain_error(f"different element types {types}")


def verify_view(op: Operation) -> None:
    for noun, type_ in (("base", op["source"].type), ("result", op["result"].type)):
        if not has_identity_layout(type_):
            raise op.plain_error(f"unsupported map for {noun} memref type '{type_}'")
    verify_kept(op, "base memref", "view", elements=False)
    verify_dynamic_sizes(op, op["result"].type, op["sizes"])


def verify_reinterpret_cast(op: Operation) -> None:
    verify_kept(op, "source", "result")
    result = op["result"].type
    layout = strides_of(result)
    for noun, stated in (
        ("size", result.shape),
        ("offset", [layout.offset]),
        ("stride", layout.strides),
    ):
        for dim, wanted in enumerate(op.sizes(f"static_{noun}s")):
            if stated[dim] not in (wanted, DYNAMIC):
                raise op.plain_error(
                    f"expected result type with {noun} = "
                    f"{'dynamic' if wanted == DYNAMIC else wanted} instead of {stated[dim]}"
                    + ("" if noun == "offset" else f" in dim = {dim}")
                )


def verify_reshape(op: Operation) -> None:
    source, result, length = op["source"].type, op["result"].type, op["shape"].type.shape[0]
    if source.element is not result.element:
        raise op.error("element types of source and destination memref types should be the same")
    for noun, type_ in (("source", source), ("result", result)):
        if type_.ranked and not has_identity_layout(type_):
            raise op.error(f"{noun} memref type should have identity affine map")
    if result.ranked and length == DYNAMIC:
        raise op.error(
            "cannot use shape operand with dynamic length to reshape to statically-ranked "
            "memref type"
        )
    if result.ranked and length != result.rank:
        raise op.error("length of shape operand differs from the result's memref rank")


def verify_subview(op: Operation) -> None:
    source, result = op["source"].type, op["result"].type
    verify_kept(op, "base memref", "subview", elements=False)
    if strided_layout(source) is None:
        raise op.plain_error(f"base type '{source}' is not strided")
    full = views.full_subview_type(op)
    mismatch = rank_reduction_mismatch(full, result)
    if mismatch:
        wanted = {
            "rank": "rank to be smaller or equal to the source rank",
            "size": _or_reduced(full, "sizes"),
            "element": f"element type to be '{full.element}'",
        }[mismatch]
        raise op.plain_error(f"expected result {wanted}, but got '{result}'")
    fits = views.match_reduced(full, result) is not None
    if not fits or strides_of(full).offset != strides_of(result).offset:
        raise op.plain_error(f"expected result {_or_reduced(full, 'layout')}, but got '{result}'")
    verify_in_bounds(op, source.shape)


def _or_reduced(full: MemRefType, part: str) -> str:
    return f"type to be '{full}' or a rank-reduced version. (mismatch of result {part})"


def verify_transpose(op: Operation) -> None:
    source, result, permutation = op["in"].type, op["result"].type, op["permutation"]
    dims = set(map(affine.dim, range(permutation.dims)))
    if len(permutation.results) != len(dims) or set(permutation.results) != dims:
        raise op.error("expected a permutation map")
    if permutation.dims != source.rank:
        raise op.error("expected a permutation map of same rank as the input")
    wanted = views.transposed_type(source, permutation)
    if views.select_dims(result, range(result.rank)) is not wanted:
        raise op.error(
            f"result type '{_with_map(result)}' is not equivalent to the canonical transposed "
            f"input type '{_with_map(wanted)}'"
        )


def _with_map(type_: MemRefType) -> MemRefType:
    return MemRefType.get(type_.shape, type_.element, layout_map(type_), type_.space)


def _verify_groups(op: Operation, collapsed: Sequence[int], expanded: Sequence[int]) -> Groups:
    groups = reassociation(op)
    if len(groups) != len(collapsed):
        raise op.error(
            f"invalid number of reassociation groups: found {len(groups)}, "
            f"expected {len(collapsed)}"
        )
    count = 0
    for dim, group in enumerate(groups):
        if not group:
            raise op.error(f"reassociation group {dim} is empty")
        for member in group:
            if member != count:
                raise op.error("reassociation indices must be contiguous")
            if member >= len(expanded):
                raise op.error(f"reassociation index {member} is out of bounds")
            count += 1
        (size,) = collapsed_shape(expanded, [group])
        if (size == DYNAMIC) != (collapsed[dim] == DYNAMIC):
            raise op.error(
                f"collapsed dim ({dim}) must be dynamic if and only if reassociation group is "
                "dynamic"
            )
        if size != collapsed[dim]:
            raise op.error(
                f"collapsed dim size ({collapsed[dim]}) must equal reassociation group size "
                f"({size})"
            )
    if not collapsed and any(size != 1 for size in expanded):
        raise op.error("rank 0 memrefs can only be extended/collapsed with/from ones")
    if collapsed and count != len(expanded):
        raise op.error(
            f"expanded rank ({len(expanded)}) inconsistent with number of reassociation indices "
            f"({count})"
        )
    return groups


def verify_expand_shape(op: Operation) -> None:
    source, result = op["src"].type, op["result"].type
    if source.rank > result.rank:
        raise op.error(
            f"has source rank {source.rank} and result rank {result.rank}. "
            f"This is not an expansion ({source.rank} > {result.rank})."
        )
    groups = _verify_groups(op, source.shape, result.shape)
    wanted = views.expanded_type(source, result.shape, groups)
    if wanted is not result:
        raise op.error(f"expected expanded type to be '{wanted}' but found '{result}'")
    verify_output_shape(op)
    for dim, size in enumerate(op.sizes("static_output_shape")):
        if result.shape[dim] not in (size, DYNAMIC):
            raise op.error(f"invalid output shape provided at pos {dim}")


def verify_collapse_shape(op: Operation) -> None:
    source, result = op["src"].type, op["result"].type
    if source.rank < result.rank:
        raise op.error(
            f"has source rank {source.rank} and result rank {result.rank}. "
            f"This is not a collapse ({source.rank} < {result.rank})."
        )
    wanted = views.collapsed_type(source, _verify_groups(op, result.shape, source.shape))
    if wanted is None:
        raise op.error("invalid source layout map or collapsing non-contiguous dims")
    if wanted is not result:
        raise op.error(f"expected collapsed type to be '{wanted}' but found '{result}'")
