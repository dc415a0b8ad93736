"""Lowers the ops that ask about a memref, or promise something of it."""

from __future__ import annotations

from itertools import combinations

from pyopt.conversion import Operands, PatternSet
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.memref import ops as memref
from pyopt.ir.attributes import ArrayAttr, StringAttr, segment_sizes, true
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, BaseMemRefType, MemRefType
from pyopt.ir.types import i1
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._descriptors import (
    ALIGNED,
    ALLOCATED,
    OFFSET,
    RANK,
    RANKED,
    SIZES,
    Descriptor,
    from_static_shape,
)
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._memref_addresses import first_address, spill
from pyopt.passes.to_llvm._memref_unranked import read_fields

patterns = PatternSet()


def _ranked_size(rewriter: Lowering, descriptor: Value, dim: Value) -> Value:
    """A member of an aggregate can be chosen at run time only in memory."""
    one = rewriter.index(1)
    sizes = rewriter.extract(descriptor, SIZES)
    address = llvm.gep(rewriter, spill(rewriter, sizes, one), sizes.type, [0, dim])
    return rewriter.load(rewriter.index_type, address)


def _unranked_size(rewriter: Lowering, type_: BaseMemRefType, unranked: Value, dim: Value) -> Value:
    """The sizes follow the offset, which ends a descriptor of rank 0."""
    head = rewriter.convert(MemRefType.get((), type_.element))
    stored = rewriter.extract(unranked, RANKED)
    offset = llvm.gep(rewriter, stored, head, [0, OFFSET], type=rewriter.types.pointer(type_))
    distance = rewriter.binary(llvm.ADD, rewriter.index(1), dim)
    address = llvm.gep(rewriter, offset, rewriter.index_type, [distance])
    return rewriter.load(rewriter.index_type, address)


@patterns.on(memref.DIM)
def lower_dim(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    type_, dim = op["source"].type, constant_integer(op["index"])
    if not type_.ranked:
        size = _unranked_size(rewriter, type_, *operands.values)
    elif dim is None or not 0 <= dim < type_.rank:
        size = _ranked_size(rewriter, *operands.values)
    elif type_.shape[dim] == DYNAMIC:
        size = rewriter.extract(operands[0], SIZES, dim)
    else:
        size = rewriter.index(type_.shape[dim])
    rewriter.replace(op, [size])


@patterns.on(memref.RANK)
def lower_rank(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    type_ = op["memref"].type
    rank = rewriter.index(type_.rank) if type_.ranked else rewriter.extract(operands[0], RANK)
    rewriter.replace(op, [rank])


@patterns.on(memref.EXTRACT_ALIGNED_POINTER_AS_INDEX)
def lower_aligned_pointer(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    pointer = read_fields(rewriter, op["source"].type, operands[0], ALIGNED)
    rewriter.replace(op, [rewriter.emit(llvm.PTRTOINT, pointer, rewriter.index_type)])


@patterns.on(memref.EXTRACT_STRIDED_METADATA)
def lower_metadata(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    source, dims = Descriptor(rewriter, operands[0]), range(op["source"].type.rank)
    pointers = source.get(ALLOCATED), source.get(ALIGNED)
    base = from_static_shape(rewriter, op["base_buffer"].type, *pointers)
    rewriter.replace(
        op, [base, source.get(OFFSET), *map(source.size, dims), *map(source.stride, dims)]
    )


def _assume(rewriter: Lowering, truth: Value, tag: str, *subjects: Value) -> None:
    attrs = {
        "op_bundle_sizes": segment_sizes([len(subjects)]),
        "op_bundle_tags": ArrayAttr.get([StringAttr.get(tag)]),
    }
    rewriter.create(intrinsic("assume"), [truth, subjects], (), attrs)


@patterns.on(memref.ASSUME_ALIGNMENT)
def lower_assume_alignment(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    address = first_address(rewriter, op["memref"].type, operands[0])
    truth = rewriter.constant(true, i1)
    _assume(rewriter, truth, "align", address, rewriter.index(op["alignment"].value))
    rewriter.replace(op, operands.values)


@patterns.on(memref.DISTINCT_OBJECTS)
def lower_distinct_objects(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    if len(operands.values) > 1:
        addresses = [
            first_address(rewriter, source.type, descriptor)
            for source, descriptor in zip(op["operands"], operands.values, strict=True)
        ]
        truth = rewriter.constant(true, i1)
        for pair in combinations(addresses, 2):
            _assume(rewriter, truth, "separate_storage", *pair)
    rewriter.replace(op, operands.values)
