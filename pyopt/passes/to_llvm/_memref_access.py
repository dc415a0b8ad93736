"""Lowers the plain accesses to one element, which are the commonest memref ops by far."""

# pyopt: compiled
from __future__ import annotations

from pyopt.conversion.operands import Operands
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.ir.attributes import IntegerAttr, true, unit
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.shaped import MemRefType
from pyopt.ir.terms import Attribute
from pyopt.ir.types import i32
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._memref_addresses import element_address


def accessed_address(
    op: Operation, operands: Operands, rewriter: Lowering, at: int, in_bounds: bool = False
) -> Value:
    """Of the element that the memref at position `at` and the operands after it name."""
    type_, values = op.uses[at].value.type, operands.values
    assert isinstance(type_, MemRefType)
    return element_address(rewriter, type_, values[at], values[at + 1 :], in_bounds)


def _access_attrs(op: Operation) -> dict[str, Attribute]:
    if not op.attrs:
        return NO_ATTRS
    attrs: dict[str, Attribute] = {}
    if "alignment" in op.attrs:
        attrs["alignment"] = op.attrs["alignment"]
    if op.attrs.get("nontemporal") is true:
        attrs["nontemporal"] = unit
    return attrs


def lower_load(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    address = accessed_address(op, operands, rewriter, 0, True)
    type_ = rewriter.convert(op.results[0].type)
    rewriter.replace(op, [rewriter.emit(llvm.LOAD, [address], type_, _access_attrs(op))])


def lower_store(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    values = [operands.values[0], accessed_address(op, operands, rewriter, 1, True)]
    attrs = _access_attrs(op)
    rewriter.insert(Operation(llvm.STORE, values, [], attrs, NO_BLOCKS, NO_REGIONS, rewriter.loc))
    rewriter.erase(op)


def lower_prefetch(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    attrs = {
        "rw": IntegerAttr.get(int(op["isWrite"] is true), i32),
        "hint": op["localityHint"],
        "cache": IntegerAttr.get(int(op["isDataCache"] is true), i32),
    }
    rewriter.create(intrinsic("prefetch"), [accessed_address(op, operands, rewriter, 0)], (), attrs)
    rewriter.erase(op)
