"""Lowers the ops that provide a buffer or end its life: on the heap, on the stack or global."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from pyopt.conversion import CannotConvert, Operands, PatternSet
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.attributes import LinkageAttr
from pyopt.dialects.llvm.enums import Linkage
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.llvm.symbols import is_module
from pyopt.dialects.memref import ops as memref
from pyopt.ir.attributes import IntegerAttr, StringAttr, TypeAttr, unit
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.layouts import has_identity_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, BaseMemRefType, MemRefType
from pyopt.ir.terms import Type
from pyopt.ir.types import FloatType, IntegerType, i32, index, is_signless
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._descriptors import ALIGNED, ALLOCATED, OFFSET, Descriptor
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._memref_addresses import in_address_space, size_in_bytes
from pyopt.passes.to_llvm._memref_unranked import read_fields
from pyopt.pipeline.passes import Option

ALIGNED_ALLOC = Option("use-aligned-alloc", False, "Allocate with aligned_alloc, not malloc")
GENERIC_FUNCTIONS = Option(
    "use-generic-functions", False, "Call _mlir_memref_to_llvm_alloc and its kin, not the C library"
)

_GENERIC_NAMES = {"malloc": "alloc", "aligned_alloc": "aligned_alloc", "free": "free"}
_LEAST_ALIGNMENT = 16
# The allocated pointer of a global, which makes an attempt to free it easy to spot.
_NOT_ALLOCATED = 0xDEADBEEF
# A GPU's scratch memory, where a global with no initializer is storage and not a declaration.
_WORKGROUP_SPACE = 3

patterns = PatternSet()


def _require_plain(rewriter: Lowering, type_: MemRefType) -> None:
    """Decline before anything is built, since rollback may be off."""
    rewriter.convert(type_)
    if not has_identity_layout(type_):
        raise CannotConvert(f"'{type_}' does not have the identity layout")


class _RowMajor:
    """The `sizes`, `strides` and element `count` of a new buffer."""

    def __init__(self, rewriter: Lowering, type_: MemRefType, dynamic: Sequence[Value]) -> None:
        _require_plain(rewriter, type_)
        self.rewriter = rewriter
        self.type = type_
        given = iter(dynamic)
        self.sizes = [next(given) if n == DYNAMIC else rewriter.index(n) for n in type_.shape]
        self.strides: list[Value] = []
        self.count = rewriter.index(1)
        known: int | None = 1
        for static, size in zip(reversed(type_.shape), reversed(self.sizes), strict=True):
            self.strides.append(self.count)
            inner, known = known, None if known is None or static == DYNAMIC else known * static
            if inner == 1:
                self.count = size
            elif known is None:
                self.count = rewriter.binary(llvm.MUL, self.count, size)
            else:
                self.count = rewriter.index(known)
        self.strides.reverse()

    def size_in_bytes(self) -> Value:
        return size_in_bytes(self.rewriter, self.type.element, self.count)

    def describe(self, allocated: Value, aligned: Value) -> Value:
        descriptor = Descriptor.poison(self.rewriter, self.type)
        descriptor.set(ALLOCATED, allocated)
        descriptor.set(ALIGNED, aligned)
        descriptor.set(OFFSET, 0)
        for dim, size in enumerate(self.sizes):
            descriptor.set_size(dim, size)
        for dim, stride in enumerate(self.strides):
            descriptor.set_stride(dim, stride)
        return descriptor.value


# The heap.


def _call_allocator(
    rewriter: Lowering, user: Operation, name: str, result: Type, arguments: list[Value]
) -> list[Value]:
    if rewriter.options.get(GENERIC_FUNCTIONS.name):
        name = f"_mlir_memref_to_llvm_{_GENERIC_NAMES[name]}"
    function = rewriter.declare(user, name, result, [value.type for value in arguments])
    return rewriter.call(function, arguments)


def _allocate(rewriter: Lowering, op: Operation, name: str, *arguments: Value) -> Value:
    memory = _call_allocator(rewriter, op, name, llvm_types.ptr, [*arguments])[0]
    return in_address_space(rewriter, memory, rewriter.types.pointer(op["memref"].type))


def _round_up(rewriter: Lowering, value: Value, multiple: Value) -> Value:
    slack = rewriter.binary(llvm.SUB, multiple, rewriter.index(1))
    beyond = rewriter.binary(llvm.ADD, value, slack)
    return rewriter.binary(llvm.SUB, beyond, rewriter.binary(llvm.UREM, beyond, multiple))


def _by_malloc(rewriter: Lowering, op: Operation, size: Value) -> tuple[Value, Value]:
    """malloc aligns well enough for a scalar. For the rest, ask for more and skip the start."""
    element = op["memref"].type.element
    if op["alignment"] is not None:
        alignment = rewriter.index(op["alignment"].value)
    elif is_signless(element) or element is index or isinstance(element, FloatType):
        memory = _allocate(rewriter, op, "malloc", size)
        return memory, memory
    else:
        alignment = size_in_bytes(rewriter, element)
    memory = _allocate(rewriter, op, "malloc", rewriter.binary(llvm.ADD, size, alignment))
    address = rewriter.emit(llvm.PTRTOINT, [memory], rewriter.index_type)
    aligned = _round_up(rewriter, address, alignment)
    return memory, rewriter.emit(llvm.INTTOPTR, [aligned], memory.type)


def _by_aligned_alloc(rewriter: Lowering, op: Operation, size: Value) -> tuple[Value, Value]:
    """aligned_alloc wants a power of two, and a size that is a multiple of it."""
    from pyopt.dialects.dlti.layout import DataLayout

    type_ = op["memref"].type
    if isinstance(type_.element, BaseMemRefType):
        parts = rewriter.types.descriptor_fields(type_.element)
    else:
        parts = [rewriter.convert(type_.element)]
    element_size = sum(map(DataLayout(op).size, parts))
    wanted = max(_LEAST_ALIGNMENT, 1 << (element_size - 1).bit_length())
    if op["alignment"] is not None:
        wanted = op["alignment"].value
    alignment = rewriter.index(wanted)
    if element_size * prod(n for n in type_.shape if n != DYNAMIC) % wanted:
        size = _round_up(rewriter, size, alignment)
    memory = _allocate(rewriter, op, "aligned_alloc", alignment, size)
    return memory, memory


@patterns.on(memref.ALLOC)
def lower_alloc(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    shape = _RowMajor(rewriter, op["memref"].type, operands["dynamicSizes"])
    allocate = _by_aligned_alloc if rewriter.options.get(ALIGNED_ALLOC.name) else _by_malloc
    rewriter.replace(op, [shape.describe(*allocate(rewriter, op, shape.size_in_bytes()))])


@patterns.on(memref.DEALLOC)
def lower_dealloc(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    [memory] = read_fields(rewriter, op["memref"].type, operands[0], ALLOCATED)
    memory = in_address_space(rewriter, memory, llvm_types.ptr)
    _call_allocator(rewriter, op, "free", llvm_types.void, [memory])
    rewriter.erase(op)


# The stack.


@patterns.on(memref.ALLOCA)
def lower_alloca(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    type_ = op["memref"].type
    shape = _RowMajor(rewriter, type_, operands["dynamicSizes"])
    attrs = {
        "elem_type": TypeAttr.get(rewriter.convert(type_.element)),
        "alignment": op["alignment"],
    }
    memory = rewriter.value(llvm.ALLOCA, [shape.count], rewriter.types.pointer(type_), attrs)
    rewriter.replace(op, [shape.describe(memory, memory)])


@patterns.on(memref.ALLOCA_SCOPE)
def lower_alloca_scope(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    """The body becomes a block of the enclosing region, between a stacksave and a stackrestore."""
    types = [rewriter.convert(result) for result in op.results]
    body, end = op.body, op.body.last
    head, tail = rewriter.cut_block(op)
    assert tail.region is not None and end is not None
    exit_ = tail
    if types:
        exit_ = rewriter.create_block(tail.region, types, tail)
        rewriter.create(llvm.BR, successors=[tail])
    rewriter.inline_region(op.regions[0], tail.region, exit_)

    rewriter.move_to_end(head)
    saved = rewriter.emit(intrinsic("stacksave"), [], llvm_types.ptr)
    rewriter.create(llvm.BR, successors=[body])

    rewriter.move_before(end)
    rewriter.create(intrinsic("stackrestore"), [saved])
    rewriter.loc = end.loc
    rewriter.create(llvm.BR, [rewriter.lookup(value) for value in end.operands], successors=[exit_])
    rewriter.erase(end)
    rewriter.replace(op, exit_.arguments)


# Globals.


def _storage_type(rewriter: Lowering, type_: MemRefType) -> Type:
    storage = rewriter.convert(type_.element)
    for size in reversed(type_.shape):
        storage = llvm_types.ArrayType(storage, size)
    return storage


@patterns.on(memref.GLOBAL)
def lower_global(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    type_, value = op["type"].value, op["initial_value"]
    if op.parent is None or not is_module(op.parent):
        raise CannotConvert("it is not directly in a module")
    _require_plain(rewriter, type_)
    storage = _storage_type(rewriter, type_)
    is_uninitialized = value is unit
    space = rewriter.types.address_space(type_)
    # A declaration names another module's buffer. With private linkage it would be a new one.
    is_imported = value is None and space != _WORKGROUP_SPACE
    is_external = is_imported or op["sym_visibility"] in (None, StringAttr.get("public"))
    if isinstance(value, DenseElementsAttr) and not type_.rank:
        value = value.stored_attributes()[0]
    attrs = {
        "sym_name": op["sym_name"],
        "global_type": TypeAttr.get(storage),
        "constant": op.attrs.get("constant"),
        "linkage": LinkageAttr(Linkage["external" if is_external else "private"]),
        "value": None if is_uninitialized else value,
        "alignment": op["alignment"],
        "addr_space": IntegerAttr.get(space, i32),
    }
    lowered = rewriter.create(llvm.GLOBAL, (), (), attrs)
    rewriter.register(lowered)
    if is_uninitialized:
        rewriter.create_block(lowered.regions[0])
        rewriter.create(llvm.RETURN, [rewriter.emit(llvm.UNDEF, [], storage)])
    rewriter.erase(op)


@patterns.on(memref.GET_GLOBAL)
def lower_get_global(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    type_, types = op["result"].type, rewriter.types
    shape = _RowMajor(rewriter, type_, ())
    # Nothing uses the size, but it is part of mlir-opt's output.
    shape.size_in_bytes()
    pointer = types.pointer(type_)
    address = rewriter.emit(llvm.ADDRESSOF, [], pointer, {"global_name": op["name"]})
    first = llvm.gep(rewriter, address, _storage_type(rewriter, type_), [0] * (type_.rank + 1))
    integer = IntegerType.get(types.pointer_bitwidth(types.address_space(type_)))
    marker = rewriter.constant(IntegerAttr.get(_NOT_ALLOCATED, index), integer)
    rewriter.replace(op, [shape.describe(rewriter.emit(llvm.INTTOPTR, [marker], pointer), first)])
