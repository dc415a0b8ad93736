"""Patterns that turn moves of elements into broadcasts, shape casts and shorter chains."""

# pyopt: compiled
from __future__ import annotations

import math
from typing import Any

from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import POISON_INDEX, extents, vector_type
from pyopt.dialects.vector.contents import delinearize, keeps_order, linearize, splat_scalar
from pyopt.dialects.vector.folds.positions import position_of
from pyopt.dialects.vector.folds.shapes import without_leading_ones
from pyopt.dialects.vector.slice_ops import EXTRACT_STRIDED_SLICE, INSERT_STRIDED_SLICE, integers
from pyopt.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_MAX_LISTED_ELEMENTS = 4096


def _broadcast(rewriter: Rewriter, op: Operation, source: Value) -> None:
    rewriter.replace_with(op, ops.BROADCAST, [source], op.result_types)


def _reshape(rewriter: Rewriter, op: Operation, source: Value) -> None:
    rewriter.replace_with(op, ops.SHAPE_CAST, [source], op.result_types)


def extract_at(rewriter: Rewriter, vector: Any, position: list[int]) -> Value:
    attrs = {"static_position": DenseArrayAttr.get(position)}
    return rewriter.value(ops.EXTRACT, [vector], attrs=attrs)


# Broadcasts.


@canonicalizes(
    ops.TRANSPOSE,
    ops.SHAPE_CAST,
    ops.SHUFFLE,
    ops.INSERT,
    INSERT_STRIDED_SLICE,
    EXTRACT_STRIDED_SLICE,
)
def move_splat(op: Operation, rewriter: Rewriter) -> str | None:
    """Moving around copies of one scalar gives copies of it."""
    moved = op.operands[:2]
    scalars = {splat_scalar(v) if isinstance(v.type, VectorType) else v for v in moved}
    scalar = scalars.pop()
    if scalar is None or scalars:
        return "the elements may differ"
    if op.definition is INSERT_STRIDED_SLICE:
        rewriter.replace(op, [op["dest"]])
    else:
        _broadcast(rewriter, op, scalar)
    return None


@canonicalizes(ops.FROM_ELEMENTS)
def repeat_element(op: Operation, rewriter: Rewriter) -> str | None:
    if len(set(op.operands)) != 1:
        return "the elements differ"
    _broadcast(rewriter, op, op.operands[0])
    return None


@canonicalizes(ops.BROADCAST, name="BroadcastFolder")
def merge_broadcasts(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["source"], ops.BROADCAST)
    if inner is None:
        return "not preceded by a broadcast"
    _broadcast(rewriter, op, inner["source"])
    return None


@canonicalizes(ops.EXTRACT, name="ExtractOpFromBroadcast")
def extract_of_broadcast(op: Operation, rewriter: Rewriter) -> str | None:
    inner, result = producer(op["source"], ops.BROADCAST), op.result.type
    if inner is None or not isinstance(result, VectorType):
        return "not a vector out of a broadcast"
    if ops.broadcast_problem(inner["source"].type, result):
        return "the rows differ"
    _broadcast(rewriter, op, inner["source"])
    return None


@canonicalizes(ops.SHAPE_CAST, name="ShapeCastBroadcastFolder")
def shape_cast_of_broadcast(op: Operation, rewriter: Rewriter) -> str | None:
    inner, result = producer(op["source"], ops.BROADCAST), op["result"].type
    if inner is None or not isinstance(inner["source"].type, VectorType):
        return "not preceded by a broadcast of a vector"
    source = inner["source"]
    # A broadcast that only adds leading dimensions repeats the source's elements in their order.
    block = without_leading_ones(source.type)
    repeats = all(extents(t)[t.rank - len(block) :] == block for t in (op["source"].type, result))
    if _count(source.type) == _count(result):
        _reshape(rewriter, op, source)
    elif repeats and not ops.broadcast_problem(source.type, result):
        _broadcast(rewriter, op, source)
    else:
        return "the elements do not repeat in the same way"
    return None


def _count(type_: VectorType) -> tuple[int, int]:
    return type_.element_count, sum(type_.scalable)


@canonicalizes(ops.TRANSPOSE, name="FoldTransposeBroadcast")
def transpose_of_broadcast(op: Operation, rewriter: Rewriter) -> str | None:
    inner, order = producer(op["vector"], ops.BROADCAST), op.sizes("permutation")
    if inner is None:
        return "not preceded by a broadcast"
    dims = extents(inner["source"].type)
    numbered = enumerate(dims, len(order) - len(dims))
    if any(extent != (1, False) and order[at] != at for at, extent in numbered):
        return "it moves a dimension that is not a repetition"
    _broadcast(rewriter, op, inner["source"])
    return None


@canonicalizes(EXTRACT_STRIDED_SLICE, name="StridedSliceBroadcast")
def slice_of_broadcast(op: Operation, rewriter: Rewriter) -> str | None:
    inner, result = producer(op["source"], ops.BROADCAST), op["result"].type
    if inner is None or not isinstance(inner["source"].type, VectorType):
        return "not preceded by a broadcast of a vector"
    source = inner["source"]
    if ops.broadcast_problem(source.type, result):
        added = result.rank - source.type.rank
        starts = (integers(op, "offsets") + [0] * result.rank)[added : result.rank]
        spans = [
            (0, old) if old == (1, False) else (start, new)
            for start, old, new in zip(
                starts, extents(source.type), extents(result)[added:], strict=True
            )
        ]
        lists = {
            "offsets": [start for start, _ in spans],
            "sizes": [size for _, (size, _) in spans],
            "strides": [1] * len(spans),
        }
        attrs = {name: ArrayAttr.get(map(IntegerAttr.get, items)) for name, items in lists.items()}
        type_ = vector_type([extent for _, extent in spans], result.element)
        source = rewriter.value(EXTRACT_STRIDED_SLICE, [source], type_, attrs)
    _broadcast(rewriter, op, source)
    return None


@canonicalizes(ops.INSERT, name="InsertToBroadcast")
def insert_everything(op: Operation, rewriter: Rewriter) -> str | None:
    part = op["valueToStore"]
    if not isinstance(part.type, VectorType) or _count(part.type) != _count(op["dest"].type):
        return "some of the destination remains"
    _broadcast(rewriter, op, part)
    return None


# Shape casts and transposes.


@canonicalizes(ops.EXTRACT)
def extract_everything(op: Operation, rewriter: Rewriter) -> str | None:
    inner, result = producer(op["source"], ops.SHAPE_CAST), op.result.type
    if inner is None or not isinstance(result, VectorType):
        return "not a vector out of a shape cast"
    if _count(inner["source"].type) != _count(result):
        return "it drops elements"
    _reshape(rewriter, op, inner["source"])
    return None


@canonicalizes(ops.TRANSPOSE, name="FoldTransposeShapeCast")
def transpose_of_shape_cast(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["vector"], ops.SHAPE_CAST)
    if inner is None or not keeps_order(op):
        return "not an order-preserving transpose of a shape cast"
    _reshape(rewriter, op, inner["source"])
    return None


@canonicalizes(ops.TRANSPOSE, name="TransposeFolder")
def merge_transposes(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["vector"], ops.TRANSPOSE)
    if inner is None:
        return "not preceded by a transpose"
    order = [inner.sizes("permutation")[at] for at in op.sizes("permutation")]
    attrs = {"permutation": DenseArrayAttr.get(order)}
    rewriter.replace_with(op, ops.TRANSPOSE, inner.operands, op.result_types, attrs)
    return None


# Elements, slices and shuffles.


@canonicalizes(ops.EXTRACT, ops.SHAPE_CAST)
def part_of_elements(op: Operation, rewriter: Rewriter) -> str | None:
    inner, result = producer(op["source"], ops.FROM_ELEMENTS), op.result.type
    if inner is None or not isinstance(result, VectorType) or len(op.operands) > 1:
        return "not a known part of listed elements"
    position: list[Any] = position_of(op) if op.definition is ops.EXTRACT else []
    start = linearize(position, inner["dest"].type.shape)
    elements = inner.operands[start : start + result.element_count]
    rewriter.replace_with(op, ops.FROM_ELEMENTS, elements, [result])
    return None


@canonicalizes(ops.FROM_ELEMENTS, name="FromElementsToShapeCast")
def regather_row(op: Operation, rewriter: Rewriter) -> str | None:
    """All the elements of one row of a vector, in their order, are that row."""
    extracts = [inner for value in op.operands if (inner := producer(value, ops.EXTRACT))]
    if len(extracts) != len(op.operands) or len(extracts) == 1:
        return "element not from vector.extract"
    source, count = extracts[0]["source"], len(extracts)
    shape = source.type.shape
    depths = [at for at in range(len(shape)) if math.prod(shape[at:]) == count]
    if not depths or source.type.is_scalable:
        return "elements do not form a suffix of source"
    row = list(extracts[0].sizes("static_position")[: depths[-1]])
    for number, inner in enumerate(extracts):
        wanted = row + delinearize(number, shape[len(row) :])
        if inner["source"] is not source or position_of(inner) != wanted:
            return "elements not in ascending order"
    _reshape(rewriter, op, extract_at(rewriter, source, row))
    return None


def _covering_chain(last: Operation) -> list[tuple[Operation, int]] | None:
    """The inserts that together overwrite a whole vector, last first, each with its offset."""
    whole, chain = last["dest"].type, []
    covered: set[int] = set()
    inner: Operation | None = last
    while inner is not None and (inner is last or inner.result.has_one_use):
        position = inner.sizes("static_position")
        if inner["dynamic_position"] or POISON_INDEX in position:
            return None
        chain.append((inner, linearize(position, whole.shape)))
        count = math.prod(whole.shape[len(position) :])
        covered.update(range(chain[-1][1], chain[-1][1] + count))
        if len(covered) == whole.element_count:
            return chain
        inner = producer(inner["dest"], ops.INSERT)
    return None


@canonicalizes(ops.INSERT, name="InsertChainFullyInitialized")
def list_inserted_elements(op: Operation, rewriter: Rewriter) -> str | None:
    whole = op["dest"].type
    if any(use.op.definition is ops.INSERT and use.index == 1 for use in op.result.uses()):
        return "not the end of a chain"
    if whole.is_scalable or whole.element_count > _MAX_LISTED_ELEMENTS:
        return "too many elements to list"
    chain = _covering_chain(op)
    if chain is None:
        return "some of the first destination may remain"
    inserted = [inner.operands[0].type for inner, _ in chain]
    if any(type_ is not whole.element and not isinstance(type_, VectorType) for type_ in inserted):
        return "what is inserted is neither a scalar nor a vector"
    elements = [op.result] * whole.element_count
    for inner, start in reversed(chain):
        parts = inner.operands[:1]
        if isinstance(parts[0].type, VectorType):
            types = [whole.element] * parts[0].type.element_count
            parts = rewriter.create(ops.TO_ELEMENTS, parts, types).results
        elements[start : start + len(parts)] = parts
    rewriter.replace_with(op, ops.FROM_ELEMENTS, elements, [whole])
    return None


@canonicalizes(EXTRACT_STRIDED_SLICE, name="ContiguousExtractStridedSliceToExtract")
def slice_of_whole_rows(op: Operation, rewriter: Rewriter) -> str | None:
    source, result = op["source"].type, op["result"].type
    cut = [at for at in range(source.rank) if source.shape[at] != result.shape[at]]
    if source.is_scalable or not cut or any(size != 1 for size in result.shape[: cut[-1] + 1]):
        return "the slice is not one row"
    depth, offsets = cut[-1] + 1, integers(op, "offsets")
    if depth == source.rank:
        return "the row is a single element"
    while depth < min(len(offsets), source.rank) - 1 and result.shape[depth] == 1:
        depth += 1
    _reshape(rewriter, op, extract_at(rewriter, op["source"], offsets[:depth]))
    return None


@canonicalizes(INSERT_STRIDED_SLICE, name="FoldInsertStridedSliceOfExtract")
def put_slice_back(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["valueToStore"], EXTRACT_STRIDED_SLICE)
    if inner is None or inner["source"] is not op["dest"] or inner["offsets"] is not op["offsets"]:
        return "the slice does not go back where it came from"
    rewriter.replace(op, [op["dest"]])
    return None


@canonicalizes(ops.SHUFFLE, name="ShuffleInterleave")
def shuffle_to_interleave(op: Operation, rewriter: Rewriter) -> str | None:
    first, mask = op["v1"].type, op.sizes("mask")
    if first is not op["v2"].type or first.rank > 1 or len(mask) != 2 * first.element_count:
        return "the types are not those of an interleave"
    if any(at != number // 2 + number % 2 * len(mask) // 2 for number, at in enumerate(mask)):
        return "the mask does not interleave"
    rewriter.replace_with(op, ops.INTERLEAVE, op.operands)
    return None


@canonicalizes(ops.SHUFFLE, name="Canonicalize0DShuffleOp")
def pick_one_of_two(op: Operation, rewriter: Rewriter) -> str | None:
    mask = op.sizes("mask")
    if op["v1"].type.rank or len(mask) != 1:
        return "not a choice between 0-D vectors"
    _broadcast(rewriter, op, op.operands[mask[0] != 0])
    return None
