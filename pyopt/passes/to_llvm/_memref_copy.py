"""Lowers `memref.copy`: to one memcpy where it can, else to the runtime's `memrefCopy`."""

from __future__ import annotations

from pyopt.conversion import Operands, PatternSet
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.memref import ops as memref
from pyopt.ir.layouts import has_identity_layout, strides_of
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import BaseMemRefType, MemRefType
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._descriptors import ALIGNED, OFFSET, SIZES
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._memref_addresses import size_in_bytes, spill
from pyopt.passes.to_llvm._memref_unranked import read_fields, unranked_of

patterns = PatternSet()


def _is_one_block(type_: BaseMemRefType) -> bool:
    """Whether the elements are surely row-major with no gaps, leading unit dimensions aside."""
    if not isinstance(type_, MemRefType):
        return False
    if has_identity_layout(type_):
        return True
    if not type_.is_static or not type_.element_count:
        return False
    covered = 1
    for size, stride in zip(type_.shape[::-1], strides_of(type_).strides[::-1], strict=True):
        if stride != covered:
            break
        covered *= size
    return covered == type_.element_count


def _copy_block(rewriter: Lowering, type_: MemRefType, descriptors: list[Value]) -> None:
    count = rewriter.index(1)
    for dim in range(type_.rank):
        count = rewriter.binary(llvm.MUL, count, rewriter.extract(descriptors[0], SIZES, dim))
    size = rewriter.binary(llvm.MUL, count, size_in_bytes(rewriter, type_.element))

    def start(descriptor: Value) -> Value:
        aligned, offset = read_fields(rewriter, type_, descriptor, ALIGNED, OFFSET)
        return llvm.gep(rewriter, aligned, rewriter.convert(type_.element), [offset])

    source, target = map(start, descriptors)
    rewriter.copy_bytes(target, source, size)


def _copy_by_runtime(rewriter: Lowering, op: Operation, descriptors: list[Value]) -> None:
    """The descriptors go by address. Their stack is given back, since a copy may be in a loop."""

    def unranked(type_: BaseMemRefType, descriptor: Value) -> Value:
        if not type_.ranked:
            return descriptor
        rank = rewriter.integer(type_.rank, rewriter.index_type)
        return unranked_of(rewriter, type_, rank, spill(rewriter, descriptor))

    saved = rewriter.emit(intrinsic("stacksave"), [], llvm_types.ptr)
    both = list(map(unranked, (op["source"].type, op["target"].type), descriptors))
    one = rewriter.index(1)
    addresses = [spill(rewriter, descriptor, one) for descriptor in both]
    arguments = [size_in_bytes(rewriter, op["source"].type.element), *addresses]
    function = rewriter.declare(op, "memrefCopy", llvm_types.void, [v.type for v in arguments])
    rewriter.call(function, arguments)
    rewriter.create(intrinsic("stackrestore"), [saved])


@patterns.on(memref.COPY)
def lower_copy(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    if _is_one_block(op["source"].type) and _is_one_block(op["target"].type):
        _copy_block(rewriter, op["source"].type, operands.values)
    else:
        _copy_by_runtime(rewriter, op, operands.values)
    rewriter.erase(op)
