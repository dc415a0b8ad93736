"""The sizes and alignments of pointers, arrays and structs.

A spec gives a pointer its size, alignment, preferred alignment and index width, all in bits. It
gives the empty struct the least alignments of all structs.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt.dialects.dlti.layout import DataLayout, Layout, TypeLayouts, align_to, no_layout
from pyopt.dialects.llvm.types import (
    ArrayType,
    PointerType,
    StructType,
    dialect,
    inner_types,
    ppc_fp128,
    ptr,
    struct_type,
)
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.parametric import DialectType
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import IntegerType, i64


def _pointer_entry(type_: DialectType, data: DataLayout) -> list[int]:
    entry = data.entry(type_) or data.entry(ptr)
    bits = [64, 64, 64] if entry is None else entry.scalars()
    return [*bits, bits[0]][:4]


def _struct_layout(type_: DialectType, members: list[Layout], data: DataLayout) -> Layout:
    size, alignment = 0, 1
    for member in members:
        needed = 1 if type_["packed"] else member.abi
        size = align_to(size, needed) + member.size
        alignment = max(alignment, needed)
    entry = data.entry(struct_type([]))
    least = [0] if entry is None else entry.scalars()
    abi = 1 if type_["packed"] else max(alignment, least[0] // 8)
    preferred = max([1, least[-1] // 8, *(member.abi for member in members)])
    return Layout(8 * align_to(size, alignment), abi, preferred)


def _integers(type_: Type, value: Attribute, counts: tuple[int, int], words: str) -> list[int]:
    dense = value if isinstance(value, DenseElementsAttr) else None
    if not (
        dense and isinstance(dense.type.element, IntegerType) and dense.type.element_count in counts
    ):
        raise InvalidValue(
            f"expected layout attribute for '{type_}' to be a dense integer elements attribute "
            f"{words} {counts[0]} or {counts[1]} elements"
        )
    if dense.type.element is not i64:
        noun = "parameters" if PointerType.is_instance(type_) else "entries"
        raise InvalidValue(f"expected i64 {noun} for '{type_}'")
    return dense.scalars()


class _Layouts(TypeLayouts):
    def parts(self, type_: DialectType) -> Sequence[Type]:
        return inner_types(type_) if type_.definition in (ArrayType, StructType) else ()

    def layout(self, type_: DialectType, parts: list[Layout], data: DataLayout) -> Layout:
        if type_.definition is PointerType:
            bits, abi, preferred, _ = _pointer_entry(type_, data)
            return Layout(bits, abi // 8, preferred // 8)
        if type_.definition is ArrayType:
            stride = align_to(parts[0].size, parts[0].abi)
            return parts[0]._replace(bits=8 * stride * type_["numElements"])
        if type_.definition is StructType:
            return _struct_layout(type_, parts, data)
        if type_ is ppc_fp128:
            return Layout(128, 16, 16)
        raise no_layout(type_)

    def index_bitwidth(self, type_: DialectType, data: DataLayout) -> int | None:
        return _pointer_entry(type_, data)[3] if type_.definition is PointerType else None

    def verify_entry(self, type_: DialectType, value: Attribute) -> None:
        if type_.definition is PointerType:
            alignments = _integers(type_, value, (3, 4), "with")[1:3]
        elif type_.definition is StructType:
            alignments = _integers(type_, value, (1, 2), "of")
            if type_["name"] is not None or type_["body"]:
                raise InvalidValue(f"unexpected layout attribute for struct '{type_}'")
        elif type_.definition is ArrayType:
            return
        else:
            return super().verify_entry(type_, value)
        if alignments[0] > alignments[-1]:
            raise InvalidValue(
                "preferred alignment is expected to be at least as large as ABI alignment"
            )

    def may_override(self, type_: DialectType, outer: Any, inner: Any) -> bool:
        """What is aligned for the outer module must also be for the inner."""
        if type_.definition is ArrayType:
            return True
        old, new = outer.scalars(), inner.scalars()
        if type_.definition is PointerType and old.pop(0) != new.pop(0):
            return False
        return bool(old[0] >= new[0] and old[0] % max(new[0], 1) == 0)


dialect.interfaces.append(_Layouts())
