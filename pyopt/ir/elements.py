"""Attributes that hold the elements of a shaped constant: dense, sparse and resource."""

# pyopt: compiled
from __future__ import annotations

import struct
from collections.abc import Iterable
from typing import Final

from pyopt.ir.attributes import ArrayAttr, scalar_attr, spell_scalar, to_unsigned, wrap_integer
from pyopt.ir.limits import MAX_SPLAT_ELEMENTS
from pyopt.ir.shaped import ShapedType
from pyopt.ir.terms import (
    RESOURCE,
    Attribute,
    InvalidValue,
    Type,
    Writer,
    keyword_or_string,
    quote,
)
from pyopt.ir.types import ComplexType, FloatType, bit_width

_STRUCT_CODES: Final = {1: "B", 2: "H", 4: "I", 8: "Q"}


def scalar_type(element: Type) -> Type:
    return element.element if isinstance(element, ComplexType) else element


def element_size(element: Type) -> int:
    """The bytes that one element takes in dense storage."""
    size = max((bit_width(scalar_type(element)) + 7) // 8, 1)
    return 2 * size if isinstance(element, ComplexType) else size


def pack_scalars(values: Iterable[int], scalar: Type) -> bytes:
    """Dense storage for integer values, or for the bit patterns of floats."""
    mask, size = (1 << bit_width(scalar)) - 1, element_size(scalar)
    unsigned = [value & mask for value in values]
    if size in _STRUCT_CODES:
        return struct.pack(f"<{len(unsigned)}{_STRUCT_CODES[size]}", *unsigned)
    return b"".join([value.to_bytes(size, "little") for value in unsigned])


def _is_bit_packed(element: Type) -> bool:
    return not isinstance(element, ComplexType) and bit_width(element) == 1


def _size_error(type_: ShapedType) -> InvalidValue:
    return InvalidValue(f"elements hex data size is invalid for provided type: '{type_}'")


class ElementsAttr(Attribute):
    def __init__(self, type_: ShapedType) -> None:
        super().__init__()
        self.type = type_

    def value_type(self) -> Type | None:
        return self.type

    def spell_elements(self, out: Writer) -> None:
        raise NotImplementedError

    def is_elidable(self) -> bool:
        return True

    def spell(self, out: Writer) -> None:
        out.uses_options = self.is_elidable()
        if out.uses_options and 0 <= out.options.elide_if_larger < self.type.element_count:
            out.write("dense_resource<__elided__>")
        else:
            self.spell_elements(out)
        out.type_suffix(self.type)


class DenseAttr(ElementsAttr):
    """`dense<...>`. A splat stores its one element once."""

    def __init__(self, type_: ShapedType, is_splat: bool) -> None:
        super().__init__(type_)
        self.is_splat = is_splat

    def literals(self) -> list[str]:
        raise NotImplementedError

    def is_elidable(self) -> bool:
        return not self.is_splat

    def spell_literal(self, hex_if_larger: int) -> str:
        items = self.literals()
        return "".join(items) if self.is_splat or not items else self.bracketed(items)

    def bracketed(self, items: list[str]) -> str:
        for size in reversed(self.type.shape):
            starts = range(0, len(items), size)
            items = ["[" + ", ".join(items[start : start + size]) + "]" for start in starts]
        return items[0]

    def spell_elements(self, out: Writer) -> None:
        out.write("dense<")
        out.write(self.spell_literal(out.options.hex_if_larger))
        out.write(">")


class DenseElementsAttr(DenseAttr):
    """Integers, floats or complex numbers, packed little-endian in whole bytes."""

    def __init__(self, type_: ShapedType, data: bytes) -> None:
        super().__init__(type_, len(data) == element_size(type_.element))
        self.data = data

    @staticmethod
    def from_bytes(type_: ShapedType, data: bytes) -> DenseElementsAttr:
        """`data` holds every element, or one for a splat."""
        size = element_size(type_.element)
        if not type_.is_static or len(data) not in (size, size * type_.element_count):
            raise _size_error(type_)
        if data.endswith(data[:size]) and data[size:] == data[:-size]:
            data = data[:size]
        found = _dense.get((type_, data))
        if found is None:
            found = _dense[type_, data] = DenseElementsAttr(type_, data)
        return found

    @staticmethod
    def from_hex_form(type_: ShapedType, data: bytes) -> DenseElementsAttr:
        """Like `from_bytes`, for the data of `dense<"0x...">`, where booleans take a bit each."""
        if _is_bit_packed(type_.element):
            count = type_.element_count
            if data in (b"\x00", b"\xff"):
                data = bytes([data[0] & 1])
            elif len(data) == (count + 7) // 8:
                data = bytes([data[bit >> 3] >> (bit & 7) & 1 for bit in range(count)])
            else:
                raise _size_error(type_)
        return DenseElementsAttr.from_bytes(type_, data)

    @staticmethod
    def get(type_: ShapedType, scalars: Iterable[int]) -> DenseElementsAttr:
        """From integer values or float bit patterns, two for each complex element."""
        data = pack_scalars(scalars, scalar_type(type_.element))
        return DenseElementsAttr.from_bytes(type_, data)

    def stored_scalars(self) -> list[int]:
        """Integer values or float bit patterns as `get` takes them: one element for a splat."""
        scalar = scalar_type(self.type.element)
        size, data = element_size(scalar), self.data
        starts = range(0, len(data), size)
        raw = [int.from_bytes(data[start : start + size], "little") for start in starts]
        if isinstance(scalar, FloatType):
            return [to_unsigned(value, scalar.width) for value in raw]
        return [wrap_integer(value, scalar) for value in raw]

    def scalars(self) -> list[int]:
        """Like `stored_scalars`, with a splat written out."""
        copies = self.type.element_count if self.is_splat else 1
        if copies > MAX_SPLAT_ELEMENTS:
            raise InvalidValue(f"a splat cannot be expanded beyond {MAX_SPLAT_ELEMENTS} elements")
        return self.stored_scalars() * copies

    def stored_attributes(self) -> list[Attribute]:
        """An attribute for each stored element. A complex number is an array of two."""
        scalar = scalar_type(self.type.element)
        parts = [scalar_attr(value, scalar) for value in self.stored_scalars()]
        if scalar is self.type.element:
            return parts
        return [ArrayAttr.get(parts[start : start + 2]) for start in range(0, len(parts), 2)]

    def literals(self) -> list[str]:
        scalar = scalar_type(self.type.element)
        if _is_bit_packed(scalar):
            parts = ["true" if value else "false" for value in self.stored_scalars()]
        else:
            parts = [spell_scalar(value, scalar) for value in self.stored_scalars()]
        if scalar is self.type.element:
            return parts
        return [f"({parts[start]},{parts[start + 1]})" for start in range(0, len(parts), 2)]

    def spell_literal(self, hex_if_larger: int) -> str:
        if self.is_splat or not 0 <= hex_if_larger < self.type.element_count:
            return super().spell_literal(hex_if_larger)
        data = self.data
        if _is_bit_packed(self.type.element):
            packed = bytearray((len(data) + 7) // 8)
            for bit, value in enumerate(data):
                packed[bit >> 3] |= value << (bit & 7)
            data = bytes(packed)
        return f'"0x{data.hex().upper()}"'


class DenseStringsAttr(DenseAttr):
    """Elements of a type that is not a number, each given as a string."""

    def __init__(self, type_: ShapedType, values: tuple[str, ...]) -> None:
        super().__init__(type_, len(values) == 1)
        self.values = values

    @staticmethod
    def get(type_: ShapedType, values: Iterable[str]) -> DenseStringsAttr:
        stored = tuple(values)
        if len(set(stored)) == 1:
            stored = stored[:1]
        found = _strings.get((type_, stored))
        if found is None:
            found = _strings[type_, stored] = DenseStringsAttr(type_, stored)
        return found

    def literals(self) -> list[str]:
        return [quote(value) for value in self.values]


class SparseElementsAttr(ElementsAttr):
    def __init__(self, type_: ShapedType, indices: DenseElementsAttr, values: DenseAttr) -> None:
        super().__init__(type_)
        self.indices = indices
        self.values = values

    @staticmethod
    def get(type_: ShapedType, indices: DenseElementsAttr, values: DenseAttr) -> SparseElementsAttr:
        found = _sparse.get((type_, indices, values))
        if found is None:
            _check_sparse(type_, indices, values.type)
            found = _sparse[type_, indices, values] = SparseElementsAttr(type_, indices, values)
        return found

    def spell(self, out: Writer) -> None:
        out.uses_options = True
        limit = out.options.elide_if_larger
        parts: list[DenseAttr] = [self.indices, self.values]
        if any(not part.is_splat and 0 <= limit < part.type.element_count for part in parts):
            out.write("dense_resource<__elided__>")
        elif self.indices.type.element_count:
            values = self.values.spell_literal(out.options.hex_if_larger)
            indices = self.indices.spell_literal(-1)
            if self.indices.is_splat and not self.values.is_splat:
                # A lone number would be read as one index.
                indices = self.indices.bracketed([indices] * self.indices.type.element_count)
            out.write(f"sparse<{indices}, {values}>")
        else:
            out.write("sparse<>")
        out.type_suffix(self.type)


def _check_sparse(type_: ShapedType, indices: DenseElementsAttr, values: ShapedType) -> None:
    if values.rank != 1:
        raise InvalidValue("expected 1-d tensor for sparse element values")
    shape, rank = indices.type.shape, type_.rank
    count = values.shape[0]
    if shape != (count, rank) and not (rank == 1 and shape == (count,)):
        raise InvalidValue(
            f"expected shape ({list(type_.shape)}); inferred shape of indices literal "
            f"({list(shape)}); inferred shape of values literal ({list(values.shape)})"
        )
    flat = indices.scalars()
    for number in range(count):
        position = flat[number * rank : (number + 1) * rank]
        if not all(0 <= at < size for at, size in zip(position, type_.shape, strict=True)):
            raise InvalidValue(
                f"sparse index #{number} is not contained within the value shape, "
                f"with index={position}, and type='{type_}'"
            )


class Resource:
    """A named blob of a file's `{-# #-}` section. `data` is None until the section gives it."""

    def __init__(self, dialect: str, name: str) -> None:
        self.dialect = dialect
        self.name = name
        self.alignment = 1
        self.data: bytes | None = None
        self.attributes: dict[Type, DenseResourceAttr] = {}


class DenseResourceAttr(ElementsAttr):
    def __init__(self, type_: ShapedType, resource: Resource) -> None:
        super().__init__(type_)
        self.resource = resource

    @staticmethod
    def get(type_: ShapedType, resource: Resource) -> DenseResourceAttr:
        return resource.attributes.setdefault(type_, DenseResourceAttr(type_, resource))

    def is_elidable(self) -> bool:
        return False

    def spell_elements(self, out: Writer) -> None:
        out.write(f"dense_resource<{keyword_or_string(self.resource.name)}>")
        out.refer(self, RESOURCE)


_dense: Final[dict[object, DenseElementsAttr]] = {}
_strings: Final[dict[object, DenseStringsAttr]] = {}
_sparse: Final[dict[object, SparseElementsAttr]] = {}
