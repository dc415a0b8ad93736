"""Structured ops that do nothing, and chains of transposes and broadcasts."""

from __future__ import annotations

from pyopt.declare.indexing import is_projected_permutation
from pyopt.dialects._tensor_casts import cast_to
from pyopt.dialects.linalg.named_ops import COPY
from pyopt.dialects.linalg.ops import BROADCAST, GENERIC, TRANSPOSE, copying_body
from pyopt.dialects.linalg.structured import inputs, on_buffers, structure, structured_ops
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType, TensorType, shapes_compatible
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


@canonicalizes(COPY, name="EraseSelfCopy")
def erase_self_copy(op: Operation, rewriter: Rewriter) -> str | None:
    if op["inputs"] != op["outputs"] or op.body.first is not op.body.last:
        return "not a self copy"
    rewriter.replace(op, op["inputs"][: len(op.results)])
    return None


@canonicalizes(GENERIC, BROADCAST, name="EraseIdentityLinalgOp")
def erase_identity(op: Operation, rewriter: Rewriter) -> str | None:
    """An op that only yields the elements that it is given is its operands."""
    body, maps = op.body, structure(op).maps(op)
    yielded = body.terminator.operands
    if len(set(maps)) > 1 or body.first is not body.last:
        return "it moves or computes elements"
    if any(value.block is not body for value in yielded):
        return "cannot fold fill-like op"
    sources = [op.operands[value.index] for value in yielded]
    outputs = op.operands[len(inputs(op)) :]
    if on_buffers(op):
        if sources != outputs:
            return "expected the inputs and outputs to be the same values"
        rewriter.erase(op)
        return None
    if not maps or not (is_projected_permutation(maps[0]) and all(map(_is_like, sources, outputs))):
        return "it does not write every element of a like tensor"
    if any(source.op is op for source in sources):
        return "it copies its own result"
    pairs = zip(sources, op.result_types, strict=True)
    rewriter.replace(op, [cast_to(rewriter, *pair) for pair in pairs])
    return None


def _is_like(source: Value, output: Value) -> bool:
    old, new = source.type, output.type
    if not isinstance(old, TensorType) or not isinstance(new, TensorType):
        return False
    return old.encoding is new.encoding and shapes_compatible([old, new])


def _absorb(op: Operation, rewriter: Rewriter, inner: Operation, numbers: list[int]) -> None:
    """Replace `op` by one of its kind, on the input of `inner`."""
    operands = [inner["input"], op["init"]]
    attrs = {op.definition.attributes[0].name: DenseArrayAttr.get(numbers)}
    body = copying_body(operands, op.loc)
    merged = rewriter.create(op.definition, operands, op.result_types, attrs, regions=[body])
    rewriter.replace(op, merged.results)


@canonicalizes(TRANSPOSE, name="FoldTransposeWithTranspose")
def merge_transposes(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["input"], TRANSPOSE)
    if inner is None:
        return "the input is not a transpose"
    first = inner.sizes("permutation")
    _absorb(op, rewriter, inner, [first[at] for at in op.sizes("permutation")])
    return None


@canonicalizes(BROADCAST, name="FoldBroadcasts")
def merge_broadcasts(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op["input"], BROADCAST)
    if inner is None:
        return "the input is not a broadcast"
    added = op.sizes("dimensions")
    kept = [at for at in range(op["init"].type.rank) if at not in added]
    _absorb(op, rewriter, inner, sorted([*added, *(kept[at] for at in inner.sizes("dimensions"))]))
    return None


@canonicalizes(*structured_ops(), name="EraseDeadLinalgOp")
def erase_empty_nest(op: Operation, rewriter: Rewriter) -> str | None:
    if not any(isinstance(type_, MemRefType) and 0 in type_.shape for type_ in op.operand_types):
        return "no memref is known to be empty"
    rewriter.erase(op)
    return None
