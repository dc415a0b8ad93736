"""Lowers the casts and views, each of which is a new descriptor of the same buffer."""

from __future__ import annotations

from pyopt.conversion import Operands, PatternSet
from pyopt.declare.index_lists import SLICE_GROUPS, join
from pyopt.dialects.builtin.ops import UNREALIZED_CAST
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.memref import ops as memref
from pyopt.ir.layouts import strides_of
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.types import bit_width, i8, index
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._descriptors import (
    ALIGNED,
    ALLOCATED,
    OFFSET,
    RANK,
    RANKED,
    SIZES,
    Descriptor,
    pack,
    unpack,
)
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._memref_addresses import (
    element_address,
    first_address,
    in_address_space,
    spill,
)
from pyopt.passes.to_llvm._memref_unranked import (
    StoredDescriptor,
    allocate_unranked,
    read_fields,
    unranked_of,
)

_POINTERS = (ALLOCATED, ALIGNED)
_HEAD = (*_POINTERS, OFFSET)

patterns = PatternSet()


@patterns.on(memref.CAST)
def lower_cast(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    source, target, descriptor = op["source"].type, op["dest"].type, operands[0]
    converted = rewriter.convert(target)
    if not source.ranked:
        descriptor = rewriter.load(converted, rewriter.extract(descriptor, RANKED))
    elif not target.ranked:
        address = spill(rewriter, descriptor)
        descriptor = unranked_of(rewriter, target, rewriter.index(source.rank), address)
    rewriter.replace(op, [descriptor])


def _unranked_in_space(rewriter: Lowering, op: Operation, unranked: Value) -> Value:
    types, target = rewriter.types, op["dest"].type
    rank = rewriter.extract(unranked, RANK)
    old = StoredDescriptor(rewriter, op["source"].type, rewriter.extract(unranked, RANKED))
    result, new, size = allocate_unranked(rewriter, target, rank)
    pointers = [old.get(field) for field in _POINTERS]
    moved = [in_address_space(rewriter, pointer, new.pointer) for pointer in pointers]
    for field, pointer in zip(_POINTERS, moved, strict=True):
        new.set(field, pointer)
    old_rest, new_rest = old.field_address(OFFSET), new.field_address(OFFSET)
    pointer_size = (types.pointer_bitwidth(types.address_space(target)) + 7) // 8
    rest = rewriter.binary(llvm.SUB, size, rewriter.index(2 * pointer_size))
    rewriter.copy_bytes(new_rest, old_rest, rest)
    return result


@patterns.on(memref.MEMORY_SPACE_CAST)
def lower_memory_space_cast(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    target = op["dest"].type
    pointer = rewriter.types.pointer(target)
    if not target.ranked:
        rewriter.replace(op, [_unranked_in_space(rewriter, op, operands[0])])
        return
    fields = unpack(rewriter, target, operands[0])
    for field in _POINTERS:
        fields[field] = in_address_space(rewriter, fields[field], pointer)
    rewriter.replace(op, [pack(rewriter, target, fields)])


def _same_buffer(rewriter: Lowering, op: Operation, source: Value) -> Descriptor:
    """A descriptor for the result of `op`, with only the pointers of its source."""
    view = Descriptor.poison(rewriter, op["result"].type)
    allocated, aligned = read_fields(rewriter, op["source"].type, source, *_POINTERS)
    view.set(ALLOCATED, allocated)
    view.set(ALIGNED, aligned)
    return view


@patterns.on(memref.REINTERPRET_CAST)
def lower_reinterpret_cast(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    [offset], sizes, strides = (
        join(op.sizes(f"static_{group}"), operands[group]) for group in SLICE_GROUPS
    )
    view = _same_buffer(rewriter, op, operands[0])
    view.set(OFFSET, offset)
    for dim, (size, stride) in enumerate(zip(sizes, strides, strict=True)):
        view.set_size(dim, size)
        view.set_stride(dim, stride)
    rewriter.replace(op, [view.value])


@patterns.on(memref.TRANSPOSE)
def lower_transpose(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    permutation = op["permutation"]
    if permutation.is_identity:
        rewriter.replace(op, operands.values)
        return
    source, view = Descriptor(rewriter, operands[0]), Descriptor.poison(rewriter, op["result"].type)
    for field in _HEAD:
        view.set(field, source.get(field))
    for dim, origin in enumerate(permutation.results):
        view.set_size(dim, source.size(origin.value))
        view.set_stride(dim, source.stride(origin.value))
    rewriter.replace(op, [view.value])


@patterns.on(memref.VIEW)
def lower_view(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    """The shift goes into the aligned pointer, since an offset counts whole elements."""
    type_ = op["result"].type
    source, view = Descriptor(rewriter, operands[0]), Descriptor.poison(rewriter, type_)
    view.set(ALLOCATED, source.get(ALLOCATED))
    view.set(ALIGNED, llvm.gep(rewriter, source.get(ALIGNED), i8, [operands["byte_shift"]]))
    view.set(OFFSET, 0)
    sizes, strides = join(type_.shape, operands["sizes"]), strides_of(type_).strides
    inner: list[Value] = []
    for dim in reversed(range(type_.rank)):
        item = sizes[dim]
        size = item if isinstance(item, Value) else rewriter.index(item)
        view.set_size(dim, size)
        if strides[dim] == DYNAMIC:
            stride = rewriter.binary(llvm.MUL, *inner)
        else:
            stride = rewriter.index(strides[dim])
        view.set_stride(dim, stride)
        inner = [stride, size]
    rewriter.replace(op, [view.value])


def _as_index(rewriter: Lowering, size: Value) -> Value:
    if size.type is rewriter.index_type:
        return size
    narrower = bit_width(size.type) < bit_width(rewriter.index_type)
    return rewriter.emit(llvm.SEXT if narrower else llvm.TRUNC, [size], rewriter.index_type)


def _load_size(rewriter: Lowering, shape: MemRefType, descriptor: Value, dim: int) -> Value:
    address = element_address(rewriter, shape, descriptor, [rewriter.index(dim)], True)
    size = rewriter.load(rewriter.convert(shape.element), address)
    if shape.element is index:
        # These two casts cancel. They are part of mlir-opt's output.
        size = rewriter.emit(UNREALIZED_CAST, [size], index)
        size = rewriter.emit(UNREALIZED_CAST, [size], rewriter.index_type)
    return _as_index(rewriter, size)


def _reshape_ranked(rewriter: Lowering, op: Operation, operands: Operands) -> Value:
    type_ = op["result"].type
    view = _same_buffer(rewriter, op, operands[0])
    view.set(OFFSET, 0)
    strides = strides_of(type_).strides
    for dim in reversed(range(type_.rank)):
        if strides[dim] != DYNAMIC:
            stride = rewriter.index(strides[dim])
        if type_.shape[dim] == DYNAMIC:
            size = _load_size(rewriter, op["shape"].type, operands["shape"], dim)
        else:
            size = rewriter.index(type_.shape[dim])
        view.set_size(dim, size)
        view.set_stride(dim, stride)
        stride = rewriter.binary(llvm.MUL, stride, size)
    return view.value


def _reshape_unranked(rewriter: Lowering, op: Operation, operands: Operands) -> Value:
    """A loop fills in the sizes and strides, from the last dimension to the first."""
    shape_type, shape, index_type = op["shape"].type, operands["shape"], rewriter.index_type
    rank = rewriter.extract(shape, SIZES, 0)
    result, stored, _ = allocate_unranked(rewriter, op["result"].type, rank)
    head_fields = read_fields(rewriter, op["source"].type, operands[0], *_HEAD)
    for field, value in zip(_HEAD, head_fields, strict=True):
        stored.set(field, value)
    sizes = stored.sizes_address()
    strides = llvm.gep(rewriter, sizes, index_type, [rank])
    given = first_address(rewriter, shape_type, shape)
    one = rewriter.index(1)
    last = rewriter.binary(llvm.SUB, rank, one)

    head, tail = rewriter.cut_block(op)
    assert tail.region is not None
    test = rewriter.create_block(tail.region, [index_type] * 2, tail)
    body = rewriter.create_block(tail.region, [], tail)
    dim, stride = test.arguments

    rewriter.move_to_end(head)
    rewriter.create(llvm.BR, [last, one], successors=[test])

    rewriter.move_to_end(test)
    remains = rewriter.compare("sge", dim, rewriter.index(0))
    rewriter.create(llvm.COND_BR, [remains, [], []], successors=[body, tail])

    rewriter.move_to_end(body)
    position = dim
    if strides_of(shape_type).strides != (1,):
        position = rewriter.binary(llvm.MUL, dim, Descriptor(rewriter, shape).stride(0))
    element = rewriter.convert(shape_type.element)
    address = llvm.gep(rewriter, given, element, [position])
    size = _as_index(rewriter, rewriter.load(element, address))
    rewriter.store(size, llvm.gep(rewriter, sizes, index_type, [dim]))
    rewriter.store(stride, llvm.gep(rewriter, strides, index_type, [dim]))
    outer_stride = rewriter.binary(llvm.MUL, stride, size)
    rewriter.create(llvm.BR, [rewriter.binary(llvm.SUB, dim, one), outer_stride], successors=[test])
    return result


@patterns.on(memref.RESHAPE)
def lower_reshape(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    if rewriter.types.pointer(op["source"].type) is not rewriter.types.pointer(op["result"].type):
        return "it changes the memory space"
    lower = _reshape_ranked if op["result"].type.ranked else _reshape_unranked
    rewriter.replace(op, [lower(rewriter, op, operands)])
    return None
