"""Patterns that simplify masked and indexed accesses, and chains of transfers on tensors."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.indexing import inverse_order, picked_dims
from pyopt.dialects._tensor_casts import before_cast, retype
from pyopt.dialects.vector import memory_ops as memory
from pyopt.dialects.vector import ops
from pyopt.dialects.vector.attributes import extents, vector_type
from pyopt.dialects.vector.contents import elements_of, is_masked, uniform_mask
from pyopt.dialects.vector.folds.memory import is_plain, overlapping_write, same_place
from pyopt.dialects.vector.transfer_ops import TRANSFER_READ, TRANSFER_WRITE, transferred
from pyopt.ir.affine import DIM
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.constants import constant_value
from pyopt.ir.layouts import strided_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_LOADS = (memory.MASKEDLOAD, memory.EXPANDLOAD)
_STORES = (memory.MASKEDSTORE, memory.COMPRESSSTORE)


def _has_dense_rows(op: Operation) -> bool:
    """Whether the base is a memref in which the lanes of a 1-D access lie side by side."""
    base = op["base"].type
    layout = strided_layout(base) if isinstance(base, MemRefType) else None
    return layout is not None and layout.strides[-1:] == (1,) and op["mask"].type.rank == 1


@canonicalizes(*_LOADS, *_STORES, memory.GATHER, memory.SCATTER)
def drop_unset_access(op: Operation, rewriter: Rewriter) -> str | None:
    if uniform_mask(op["mask"]) is not False or is_masked(op):
        return "some lanes may be set"
    unchanged = op["pass_thru" if "pass_thru" in op.definition.slots else "base"]
    if op.result_types not in ([], [unchanged.type]):
        return "the result is of another type"
    rewriter.replace(op, [unchanged][: len(op.results)])
    return None


@canonicalizes(*_LOADS, *_STORES)
def drop_full_mask(op: Operation, rewriter: Rewriter) -> str | None:
    if not uniform_mask(op["mask"]) or not _has_dense_rows(op):
        return "not a whole row"
    place, attrs = [op["base"], op["indices"]], {"alignment": op["alignment"]}
    data = op.operands[-1]
    if len(extents(data.type)) != 1:
        return "the data is not a row"
    if op.results:
        rewriter.replace_with(op, memory.LOAD, place, op.result_types, attrs)
    else:
        rewriter.replace_with(op, memory.STORE, [data, *place], [], attrs)
    return None


@canonicalizes(memory.GATHER, memory.SCATTER, name="FoldContiguousAccess")
def drop_consecutive_indices(op: Operation, rewriter: Rewriter) -> str | None:
    indices = op["indices"]
    if not _has_dense_rows(op) or is_masked(op) or op.definition is memory.SCATTER and op.results:
        return "not an access to a row of a memref"
    numbers = elements_of(constant_value(indices)) or [-1]
    if not producer(indices, ops.STEP) and numbers != list(range(len(numbers))):
        return "the indices are not 0, 1, 2, ..."
    operands = [op["base"], op["offsets"], op["mask"], op.operands[-1]]
    kind = memory.MASKEDLOAD if op.results else memory.MASKEDSTORE
    rewriter.replace_with(op, kind, operands, op.result_types)
    return None


@canonicalizes(TRANSFER_READ, name="TransferReadAfterWriteToBroadcast")
def forward_rearranged(op: Operation, rewriter: Rewriter) -> str | None:
    """A read of just the block that was written is that vector, broadcast and transposed."""
    write = producer(op["base"], TRANSFER_WRITE)
    if (
        write is None
        or not is_plain(op)
        or not is_plain(write)
        or write["indices"] != op["indices"]
    ):
        return "it does not start where a whole vector was written"
    result, stored = transferred(op), transferred(write)
    if not result.element is stored.element is op["base"].type.element:
        return "the elements are reinterpreted"
    written = picked_dims(write["permutation_map"])
    lanes = {e.value: at for at, e in enumerate(op["permutation_map"].results) if e.kind == DIM}
    dims = extents(result)
    if {d: dims[at] for d, at in lanes.items()} != dict(zip(written, extents(stored), strict=True)):
        return "it reads another block"
    order = [at for at in range(result.rank) if at not in lanes.values()]
    order += [lanes[d] for d in written]
    wide = vector_type([dims[at] for at in order], result.element)
    value = rewriter.value(ops.BROADCAST, [write["valueToStore"]], wide)
    attrs = {"permutation": DenseArrayAttr.get(inverse_order(order))}
    rewriter.replace_with(op, ops.TRANSPOSE, [value], [result], attrs)
    return None


@canonicalizes(TRANSFER_WRITE, name="FoldTensorCastProducerOp")
def write_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    base = before_cast(op["base"])
    if base is op["base"] or is_masked(op):
        return "the base is not a cast that forgets sizes"
    retype(rewriter, op, [op["valueToStore"], base, *op.operands[2:]], 1)
    return None


@canonicalizes(TRANSFER_WRITE, name="FoldWaw")
def skip_overwritten(op: Operation, rewriter: Rewriter) -> str | None:
    found = overlapping_write(op)
    if found is None or is_masked(op):
        return "no earlier write overlaps"
    write, user = found
    if not same_place(write, op) or write["mask"] is not op["mask"]:
        return "the earlier write is not all overwritten"
    between = op
    while between is not user:
        between = between["base"].op
        if not between.result.has_one_use:
            return "a tensor in between has other users"
    rewriter.set_use(user.uses[1], write["base"])
    return None
