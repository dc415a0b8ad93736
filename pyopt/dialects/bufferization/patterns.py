"""The canonicalization patterns of the bufferization dialect."""

from __future__ import annotations

from pyopt.declare.index_lists import known
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.bufferization import ops
from pyopt.dialects.memref import ops as memref
from pyopt.dialects.memref.casts import replace_with_cast
from pyopt.dialects.memref.views import cast_compatible
from pyopt.dialects.tensor import ops as tensor
from pyopt.dialects.tensor import shapes
from pyopt.dialects.tensor.patterns.elements import use_given_size
from pyopt.ir.attributes import false
from pyopt.ir.layouts import strided_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType, TensorType
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

# Sizes and elements, across the border.


@canonicalizes(ops.ALLOC_TENSOR, name="ReplaceStaticShapeDims")
def absorb_constant_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    if op["copy"] is not None:
        return "it has the shape of what it copies"
    type_, sizes = shapes.with_constant_sizes(op["result"].type, op["dynamic_sizes"])
    if type_ is op.result.type:
        return "no size is a constant that a type can hold"
    operands, attrs = [sizes, None, op["size_hint"]], {"memory_space": op["memory_space"]}
    shapes.replace_with_cast(rewriter, op, rewriter.value(op.definition, operands, type_, attrs))
    return None


@canonicalizes(tensor.DIM, name="FoldDimOfAllocTensorOp")
def size_of_allocation(op: Operation, rewriter: Rewriter) -> str | None:
    maker = producer(op["source"], ops.ALLOC_TENSOR)
    if maker is None:
        return "the tensor is not an allocation"
    if maker["copy"] is None:
        return use_given_size(op, rewriter, maker["dynamic_sizes"])
    rewriter.set_use(op.uses[0], maker["copy"])
    return None


@canonicalizes(tensor.DIM, memref.DIM, name="DimOfToTensorFolder")
def size_across_border(op: Operation, rewriter: Rewriter) -> str | None:
    of_tensor = op.definition is tensor.DIM
    border = producer(op["source"], ops.TO_TENSOR if of_tensor else ops.TO_BUFFER)
    query = memref.DIM if of_tensor else tensor.DIM
    if border is None or not query.operands[0].constraint.test(border.operands[0].type):
        return "the source does not come from the other side"
    rewriter.replace_with(op, query, [border.operands[0], op["index"]])
    return None


@canonicalizes(memref.LOAD, name="LoadOfToBuffer")
def load_from_tensor(op: Operation, rewriter: Rewriter) -> str | None:
    """Only if the buffer is never written: by promise, or because this is its one use."""
    border = producer(op["memref"], ops.TO_BUFFER)
    if border is None or not (border["read_only"] or border.result.has_one_use):
        return "the memref is not the unchanged buffer of a tensor"
    if not isinstance(border["tensor"].type, TensorType):
        return "the tensor has no rank"
    rewriter.replace_with(op, tensor.EXTRACT, [border["tensor"], op["indices"]])
    return None


@canonicalizes(ops.TO_BUFFER, name="ToBufferOfCast")
def cast_the_buffer(op: Operation, rewriter: Rewriter) -> str | None:
    cast, type_ = producer(op["tensor"], tensor.CAST), op["buffer"].type
    if cast is None or not isinstance(cast["source"].type, TensorType):
        return "the tensor is not a cast of a ranked one"
    precise = MemRefType.get(cast["source"].type.shape, type_.element, type_.layout, type_.space)
    if not cast_compatible(precise, type_):
        return "no memref cast does the same"
    replace_with_cast(rewriter, op, rewriter.value(op.definition, cast.operands, precise, op.attrs))
    return None


def _always_fits(source: MemRefType, target: MemRefType) -> bool:
    """Whether a cast between them promises no stride or offset that the source leaves open."""
    given, wanted = strided_layout(source), strided_layout(target)
    if given is None or wanted is None or not cast_compatible(source, target):
        return False
    if target.layout is None and source.layout is not None and DYNAMIC in wanted.strides:
        return False
    pairs = zip((given.offset, *given.strides), (wanted.offset, *wanted.strides), strict=True)
    return all(new in (old, DYNAMIC) for old, new in pairs)


@canonicalizes(ops.TO_BUFFER, name="ToBufferToTensorFolding")
def skip_round_trip(op: Operation, rewriter: Rewriter) -> str | None:
    border, type_ = producer(op["tensor"], ops.TO_TENSOR), op["buffer"].type
    source = None if border is None else border["buffer"].type
    if not isinstance(source, MemRefType) or not isinstance(type_, MemRefType):
        return "the tensor does not come from a ranked memref"
    if border is None or not _always_fits(source, type_):
        return "the layout may differ"
    replace_with_cast(rewriter, op, border["buffer"])
    return None


# Deallocation.


@canonicalizes(ops.CLONE, name="SimplifyClones")
def hand_over_buffer(op: Operation, rewriter: Rewriter) -> str | None:
    """A buffer that is freed straight after it is cloned can serve as its own clone."""
    source, free = op["input"], op.next
    if free is None or free.definition is not memref.DEALLOC or free["memref"] is not source:
        return "the input is not freed straight after"
    if source.type is not op.result.type or source is op.result:
        return "the input cannot stand for the result"
    rewriter.erase(free)
    rewriter.replace(op, [source])
    return None


def _free_only(op: Operation, rewriter: Rewriter, kept: dict[Value, Value]) -> str | None:
    """`kept` has the condition of each memref that stays."""
    if len(kept) == len(op["memrefs"]):
        return "every memref is needed"
    rewriter.set_group(op, "memrefs", list(kept))
    rewriter.set_group(op, "conditions", list(kept.values()))
    return None


@canonicalizes(ops.DEALLOC, name="DeallocRemoveDuplicateDeallocMemrefs")
def merge_repeated_memrefs(op: Operation, rewriter: Rewriter) -> str | None:
    kept: dict[Value, Value] = {}
    for buffer, condition in zip(op["memrefs"], op["conditions"], strict=True):
        if kept.setdefault(buffer, condition) is not condition:
            kept[buffer] = rewriter.value(arith.ORI, [kept[buffer], condition])
    return _free_only(op, rewriter, kept)


@canonicalizes(ops.DEALLOC, name="DeallocRemoveDuplicateRetainedMemrefs")
def merge_repeated_retained(op: Operation, rewriter: Rewriter) -> str | None:
    retained = list(dict.fromkeys(op["retained"]))
    if len(retained) == len(op.results):
        return "no memref is retained twice"
    new = rewriter.create(op.definition, [op["memrefs"], op["conditions"], retained])
    results = dict(zip(retained, new.results, strict=True))
    rewriter.replace(op, [results[buffer] for buffer in op["retained"]])
    return None


@canonicalizes(ops.DEALLOC, name="EraseEmptyDealloc")
def drop_empty_dealloc(op: Operation, rewriter: Rewriter) -> str | None:
    if op["memrefs"]:
        return "it may free something"
    rewriter.replace(op, [arith.constant(rewriter, false)] * len(op.results))
    return None


def _is_needless(buffer: Value, owned: Value) -> bool:
    return known(owned) == 0 or (producer(buffer, memref.ALLOC) is not None and buffer.has_one_use)


@canonicalizes(ops.DEALLOC, name="EraseAlwaysFalseDealloc")
def drop_needless_memrefs(op: Operation, rewriter: Rewriter) -> str | None:
    """Those that are never freed, and those that are allocated for nothing else."""
    pairs = list(zip(op["memrefs"], op["conditions"], strict=True))
    if len(dict(pairs)) != len(pairs):
        return "a memref is given twice"
    return _free_only(op, rewriter, dict(pair for pair in pairs if not _is_needless(*pair)))
