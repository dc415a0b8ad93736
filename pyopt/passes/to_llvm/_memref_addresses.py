"""The addresses of a memref's elements, and the sizes of types."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.enums import GEPNoWrapFlags, OverflowFlags
from pyopt.dialects.llvm.memory import DYNAMIC_INDEX
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, TypeAttr
from pyopt.ir.layouts import strides_of
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import i32, i64, index
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._descriptors import ALIGNED, OFFSET, STRIDES
from pyopt.passes.to_llvm._lowering import Lowering


class _Promise:
    """What the arithmetic of an address says about wrapping, as attributes that ops share."""

    def __init__(self, overflow: int, no_wrap: int) -> None:
        self.arithmetic: dict[str, Attribute] = {"overflowFlags": IntegerAttr.get(overflow, i32)}
        self._no_wrap = IntegerAttr.get(no_wrap, i32)
        self._steps: dict[Type, dict[str, Attribute]] = {}

    def step(self, rewriter: Lowering, base: Value, element: Type, count: Value) -> Value:
        attrs = self._steps.get(element)
        if attrs is None:
            attrs = self._steps[element] = {
                "rawConstantIndices": DenseArrayAttr.get([DYNAMIC_INDEX], i32),
                "elem_type": TypeAttr.get(element),
                "noWrapFlags": self._no_wrap,
            }
        return rewriter.emit(llvm.GEP, [base, count], base.type, attrs)


_NOTHING: Final = _Promise(0, 0)
_IN_BOUNDS: Final = _Promise(OverflowFlags["nsw"], GEPNoWrapFlags["inbounds"])
_FORWARDS: Final = _Promise(
    OverflowFlags["nsw"] | OverflowFlags["nuw"], GEPNoWrapFlags["inbounds"] | GEPNoWrapFlags["nuw"]
)


def first_address(rewriter: Lowering, type_: MemRefType, descriptor: Value) -> Value:
    """The aligned pointer, moved on by the offset."""
    address = rewriter.extract(descriptor, ALIGNED)
    offset = 0 if type_.layout is None else strides_of(type_).offset
    if offset == 0:
        return address
    count = rewriter.extract(descriptor, OFFSET) if offset == DYNAMIC else rewriter.index(offset)
    return _NOTHING.step(rewriter, address, rewriter.convert(type_.element), count)


def element_address(
    rewriter: Lowering,
    type_: MemRefType,
    descriptor: Value,
    indices: Sequence[Value],
    in_bounds: bool = False,
) -> Value:
    """With `in_bounds`, the address of an element that does not exist may be poison."""
    address = first_address(rewriter, type_, descriptor)
    strides = strides_of(type_).strides
    promise = _NOTHING
    if in_bounds:
        # A negative stride wraps as an unsigned number, and an unknown one may be negative.
        promise = _FORWARDS if type_.layout is None or min(strides, default=0) >= 0 else _IN_BOUNDS
    index_type = rewriter.index_type
    total: Value | None = None
    for dim in range(len(indices)):
        term, stride = indices[dim], strides[dim]
        if stride != 1:
            if stride == DYNAMIC:
                factor = rewriter.extract(descriptor, STRIDES, dim)
            else:
                factor = rewriter.index(stride)
            term = rewriter.emit(llvm.MUL, [term, factor], index_type, promise.arithmetic)
        if total is not None:
            term = rewriter.emit(llvm.ADD, [total, term], index_type, promise.arithmetic)
        total = term
    if total is None:
        return address
    return promise.step(rewriter, address, rewriter.convert(type_.element), total)


def size_in_bytes(rewriter: Lowering, element: Type, count: Value | int = 1) -> Value:
    """The size of `count` elements, as the address that follows them if they start at zero."""
    null = rewriter.emit(llvm.ZERO, [], llvm_types.ptr)
    end = llvm.gep(rewriter, null, rewriter.convert(element), [count])
    return rewriter.emit(llvm.PTRTOINT, [end], rewriter.index_type)


def in_address_space(rewriter: Lowering, pointer: Value, type_: Type) -> Value:
    if pointer.type is type_:
        return pointer
    return rewriter.emit(llvm.ADDRSPACECAST, [pointer], type_)


def spill(rewriter: Lowering, value: Value, one: Value | None = None) -> Value:
    """The address of a copy of `value` on the stack. `one` is a constant 1, if there is one yet."""
    address = rewriter.alloca(value.type, one or rewriter.constant(IntegerAttr.get(1, index), i64))
    rewriter.store(value, address)
    return address
