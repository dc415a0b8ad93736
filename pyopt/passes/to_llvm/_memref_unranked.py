"""The ranked descriptor in memory that an unranked descriptor points to."""

from __future__ import annotations

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.ir.shaped import BaseMemRefType, UnrankedMemRefType
from pyopt.ir.types import i8
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._descriptors import (
    ALLOCATED,
    OFFSET,
    RANK,
    RANKED,
    SIZES,
    Descriptor,
    ranked_size_in_bytes,
)
from pyopt.passes.to_llvm._lowering import Lowering


class StoredDescriptor:
    """The descriptor at `address` of a memref of the unranked type `type_`."""

    def __init__(self, rewriter: Lowering, type_: BaseMemRefType, address: Value) -> None:
        self.rewriter = rewriter
        self.pointer = rewriter.types.pointer(type_)
        self.address = address

    def field_address(self, field: int) -> Value:
        """For the two pointers and the offset, whose places do not depend on the rank."""
        if field == ALLOCATED:
            return self.address
        return llvm.gep(self.rewriter, self.address, self.pointer, [field])

    def sizes_address(self) -> Value:
        """The strides follow the sizes."""
        head = llvm_types.struct_type([self.pointer] * 2 + [self.rewriter.index_type] * 2)
        return llvm.gep(self.rewriter, self.address, head, [0, SIZES])

    def get(self, field: int) -> Value:
        type_ = self.rewriter.index_type if field == OFFSET else self.pointer
        return self.rewriter.load(type_, self.field_address(field))

    def set(self, field: int, value: Value) -> None:
        self.rewriter.store(value, self.field_address(field))


def read_fields(
    rewriter: Lowering, type_: BaseMemRefType, descriptor: Value, *fields: int
) -> list[Value]:
    """The pointers or the offset of a memref, ranked or not."""
    if type_.ranked:
        return [rewriter.extract(descriptor, field) for field in fields]
    stored = StoredDescriptor(rewriter, type_, rewriter.extract(descriptor, RANKED))
    return [stored.get(field) for field in fields]


def unranked_of(rewriter: Lowering, type_: BaseMemRefType, rank: Value, address: Value) -> Value:
    """An unranked descriptor for the elements of `type_`."""
    unranked = rewriter.convert(UnrankedMemRefType.get(type_.element, type_.space))
    return rewriter.aggregate(unranked, [rank, address])


def allocate_unranked(
    rewriter: Lowering, type_: BaseMemRefType, rank: Value
) -> tuple[Value, StoredDescriptor, Value]:
    """An unranked descriptor, the blank ranked one on the stack behind it, and that one's size."""
    descriptor = Descriptor.poison(rewriter, type_)
    descriptor.set(RANK, rank)
    size = ranked_size_in_bytes(rewriter, type_, descriptor.value)
    address = rewriter.alloca(i8, size)
    descriptor.set(RANKED, address)
    return descriptor.value, StoredDescriptor(rewriter, type_, address), size
