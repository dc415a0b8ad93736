"""The LLVM values that stand for memrefs.

A ranked descriptor is `{allocated, aligned, offset, sizes[rank], strides[rank]}`. An unranked one
is `{rank, pointer to a ranked one}`. Each method builds ops at the rewriter's insertion point.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.ir.layouts import strides_of
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import BaseMemRefType, MemRefType
from pyopt.ir.terms import Type
from pyopt.ir.types import i8
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._types import fits_bare_pointer

ALLOCATED: Final = 0
ALIGNED: Final = 1
OFFSET: Final = 2
SIZES: Final = 3
STRIDES: Final = 4

RANK: Final = 0
RANKED: Final = 1


class Descriptor:
    """A descriptor of either kind. `value` follows the changes. An int is an index constant."""

    def __init__(self, rewriter: Lowering, value: Value) -> None:
        self.rewriter = rewriter
        self.value = value

    @staticmethod
    def poison(rewriter: Lowering, type_: BaseMemRefType) -> Descriptor:
        return Descriptor(rewriter, rewriter.poison(rewriter.types.convert(type_)))

    def get(self, field: int) -> Value:
        return self.rewriter.extract(self.value, field)

    def size(self, dimension: int) -> Value:
        return self.rewriter.extract(self.value, SIZES, dimension)

    def stride(self, dimension: int) -> Value:
        return self.rewriter.extract(self.value, STRIDES, dimension)

    def _as_value(self, item: Value | int) -> Value:
        return item if isinstance(item, Value) else self.rewriter.index(item)

    def set(self, field: int, item: Value | int) -> None:
        self.value = self.rewriter.with_member(self.value, self._as_value(item), field)

    def set_size(self, dimension: int, item: Value | int) -> None:
        self.value = self.rewriter.with_member(self.value, self._as_value(item), SIZES, dimension)

    def set_stride(self, dimension: int, item: Value | int) -> None:
        self.value = self.rewriter.with_member(self.value, self._as_value(item), STRIDES, dimension)


def _ranked(rewriter: Lowering, type_: MemRefType, fields: list[Value | int]) -> Value:
    descriptor = Descriptor.poison(rewriter, type_)
    for field in (ALLOCATED, ALIGNED, OFFSET):
        descriptor.set(field, fields[field])
    for dimension in range(type_.rank):
        descriptor.set_size(dimension, fields[SIZES + dimension])
        descriptor.set_stride(dimension, fields[SIZES + type_.rank + dimension])
    return descriptor.value


def from_static_shape(
    rewriter: Lowering, type_: MemRefType, allocated: Value, aligned: Value
) -> Value:
    """The descriptor of a memref whose sizes, strides and offset are all in its type."""
    layout = strides_of(type_)
    return _ranked(
        rewriter, type_, [allocated, aligned, layout.offset, *type_.shape, *layout.strides]
    )


def pack(rewriter: Lowering, type_: BaseMemRefType, fields: list[Value]) -> Value:
    """A descriptor from the separate values that `unpack` gives."""
    if isinstance(type_, MemRefType):
        return _ranked(rewriter, type_, [*fields])
    return rewriter.aggregate(rewriter.types.convert(type_), fields)


def unpack(rewriter: Lowering, type_: BaseMemRefType, value: Value) -> list[Value]:
    descriptor = Descriptor(rewriter, value)
    fields = [descriptor.get(field) for field in range(SIZES if type_.ranked else RANKED + 1)]
    fields += [descriptor.size(dimension) for dimension in range(type_.rank)]
    return fields + [descriptor.stride(dimension) for dimension in range(type_.rank)]


def from_arguments(rewriter: Lowering, type_: Type, values: list[Value]) -> Value | None:
    """The descriptor of a memref that came as a bare pointer or as its fields, if it did."""
    if not isinstance(type_, BaseMemRefType):
        return None
    given = [value.type for value in values]
    is_bare = fits_bare_pointer(type_) and given == [rewriter.types.pointer(type_)]
    if is_bare and isinstance(type_, MemRefType):
        return from_static_shape(rewriter, type_, values[0], values[0])
    if given == rewriter.types.descriptor_fields(type_):
        return pack(rewriter, type_, values)
    return None


def ranked_size_in_bytes(rewriter: Lowering, type_: BaseMemRefType, unranked: Value) -> Value:
    """The size of the ranked descriptor behind an unranked one: 2 pointers, 2 rank + 1 indices."""
    types = rewriter.types
    one, two = rewriter.index(1), rewriter.index(2)
    index_size = rewriter.index((types.index.width + 7) // 8)
    pointer_size = rewriter.index((types.pointer_bitwidth(types.address_space(type_)) + 7) // 8)
    pointers = rewriter.binary(llvm.MUL, two, pointer_size)
    count = rewriter.binary(llvm.MUL, two, rewriter.extract(unranked, RANK))
    indices = rewriter.binary(llvm.MUL, rewriter.binary(llvm.ADD, count, one), index_size)
    return rewriter.binary(llvm.ADD, pointers, indices)


def move_unranked(
    rewriter: Lowering, user: Operation, type_: BaseMemRefType, unranked: Value, to_heap: bool
) -> Value:
    """Move the ranked descriptor to the heap for a return, or back to the caller's stack."""
    size = ranked_size_in_bytes(rewriter, type_, unranked)
    if to_heap:
        malloc = rewriter.declare(user, "malloc", llvm_types.ptr, [rewriter.index_type])
        memory = rewriter.call(malloc, [size])[0]
    else:
        memory = rewriter.alloca(i8, size)
    source = rewriter.extract(unranked, RANKED)
    rewriter.copy_bytes(memory, source, size)
    if not to_heap:
        rewriter.call(rewriter.declare(user, "free", llvm_types.void, [llvm_types.ptr]), [source])
    moved = Descriptor.poison(rewriter, type_)
    moved.set(RANK, rewriter.extract(unranked, RANK))
    moved.set(RANKED, memory)
    return moved.value
