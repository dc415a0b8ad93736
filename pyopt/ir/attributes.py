"""The builtin attributes, but for elements, layouts and locations. Build them with `get`."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from pyopt.ir.terms import SERIAL, Attribute, Type, Writer, keyword_or_string, quote
from pyopt.ir.types import FloatType, bit_width, f64, i1, i32, i64, is_unsigned, none, spell_opaque


def to_signed(value: int, width: int) -> int:
    """The low `width` bits of `value`, read in two's complement."""
    if value.bit_length() < width:
        return value
    value &= (1 << width) - 1
    return value - (1 << width) if width and value >> width - 1 else value


def to_unsigned(value: int, width: int) -> int:
    return value & (1 << width) - 1


def wrap_integer(value: int, type_: Type) -> int:
    """`value` cut to the type's width. It is signed, except for `i1` and unsigned types."""
    width = bit_width(type_)
    return (
        to_unsigned(value, width) if type_ is i1 or is_unsigned(type_) else to_signed(value, width)
    )


def spell_scalar(value: int, type_: Type) -> str:
    """The literal of an integer's value or a float's bits."""
    if isinstance(type_, FloatType):
        return type_.format.spell(value)
    if type_ is i1:
        return "true" if value else "false"
    return str(value)


class IntegerAttr(Attribute):
    """An integer or index constant. `value` is as `wrap_integer` gives it."""

    def __init__(self, value: int, type_: Type) -> None:
        super().__init__()
        self.value = value
        self.type = type_

    @staticmethod
    def get(value: int, type_: Type = i64) -> IntegerAttr:
        key = (wrap_integer(int(value), type_), type_)
        found = _integers.get(key)
        if found is None:
            found = _integers[key] = IntegerAttr(key[0], type_)
        return found

    @property
    def signed(self) -> int:
        return to_signed(self.value, bit_width(self.type))

    @property
    def unsigned(self) -> int:
        return to_unsigned(self.value, bit_width(self.type))

    def value_type(self) -> Type | None:
        return self.type

    def spell(self, out: Writer) -> None:
        out.write(spell_scalar(self.value, self.type))
        if self.type is not i1:
            out.type_suffix(self.type)


class FloatAttr(Attribute):
    """A float constant, held as its bit pattern."""

    def __init__(self, bits: int, type_: FloatType) -> None:
        super().__init__()
        self.bits = bits
        self.type = type_

    @staticmethod
    def get(value: float, type_: FloatType = f64) -> FloatAttr:
        return FloatAttr.from_bits(type_.format.from_float(value), type_)

    @staticmethod
    def from_bits(bits: int, type_: FloatType) -> FloatAttr:
        found = _floats.get((bits, type_))
        if found is None:
            found = _floats[bits, type_] = FloatAttr(bits, type_)
        return found

    @property
    def value(self) -> float:
        return self.type.format.to_float(self.bits)

    def value_type(self) -> Type | None:
        return self.type

    def spell(self, out: Writer) -> None:
        out.write(self.type.format.spell(self.bits))
        out.type_suffix(self.type)


def scalar_attr(value: int, type_: Type) -> Attribute:
    """The attribute of an integer's value or a float's bits."""
    if isinstance(type_, FloatType):
        return FloatAttr.from_bits(value, type_)
    return IntegerAttr.get(value, type_)


class StringAttr(Attribute):
    def __init__(self, value: str, type_: Type) -> None:
        super().__init__()
        self.value = value
        self.type = type_

    @staticmethod
    def get(value: str, type_: Type = none) -> StringAttr:
        found = _strings.get((value, type_))
        if found is None:
            found = _strings[value, type_] = StringAttr(value, type_)
        return found

    def value_type(self) -> Type | None:
        return self.type

    def spell(self, out: Writer) -> None:
        out.write(quote(self.value))
        if self.type is not none:
            out.type_suffix(self.type)


class UnitAttr(Attribute):
    def spell(self, out: Writer) -> None:
        out.write("unit")


class TypeAttr(Attribute):
    def __init__(self, value: Type) -> None:
        super().__init__()
        self.value = value

    @staticmethod
    def get(value: Type) -> TypeAttr:
        found = _types.get(value)
        if found is None:
            found = _types[value] = TypeAttr(value)
        return found

    def spell(self, out: Writer) -> None:
        out.term(self.value)


class ArrayAttr(Attribute):
    def __init__(self, values: tuple[Attribute, ...]) -> None:
        super().__init__()
        self.values = values

    @staticmethod
    def get(values: Iterable[Attribute]) -> ArrayAttr:
        key = tuple(values)
        found = _arrays.get(key)
        if found is None:
            found = _arrays[key] = ArrayAttr(key)
        return found

    def spell(self, out: Writer) -> None:
        out.write("[")
        for position, value in enumerate(self.values):
            if position:
                out.write(", ")
            write_eliding_default_type(out, value)
        out.write("]")


def write_eliding_default_type(out: Writer, value: Attribute) -> None:
    """Write a number without `: i64` or `: f64`, where the literal alone implies that type."""
    is_double = isinstance(value, FloatAttr) and value.type is f64 and "x" not in str(value)
    if is_double or (isinstance(value, IntegerAttr) and value.type is i64):
        out.body(value)
    else:
        out.term(value)


class DenseArrayAttr(Attribute):
    """`array<i32: 1, 2>`. Floats are held as their bit patterns."""

    def __init__(self, values: tuple[int, ...], element: Type) -> None:
        super().__init__()
        self.values = values
        self.element = element

    @staticmethod
    def get(values: Iterable[int], element: Type = i64) -> DenseArrayAttr:
        key = (tuple(values), element)
        found = _dense_arrays.get(key)
        if found is None:
            found = _dense_arrays[key] = DenseArrayAttr(key[0], element)
        return found

    def spell_values(self) -> str:
        return ", ".join([spell_scalar(value, self.element) for value in self.values])

    def spell(self, out: Writer) -> None:
        out.write(f"array<{self.element}{': ' if self.values else ''}{self.spell_values()}>")


def segment_sizes(sizes: Iterable[int]) -> DenseArrayAttr:
    return DenseArrayAttr.get(sizes, i32)


class DictionaryAttr(Attribute):
    """`entries` is sorted by name. Do not change it."""

    def __init__(self, entries: dict[str, Attribute]) -> None:
        super().__init__()
        self.entries = entries

    @staticmethod
    def get(entries: Mapping[str, Attribute]) -> DictionaryAttr:
        key = tuple(sorted(entries.items()))
        found = _dictionaries.get(key)
        if found is None:
            found = _dictionaries[key] = DictionaryAttr(dict(key))
        return found

    def spell(self, out: Writer) -> None:
        write_entries(out, self.entries, list(self.entries))


def write_entries(out: Writer, entries: dict[str, Attribute], names: list[str]) -> None:
    """Write `{a = 1, b}` with the given names, in their order."""
    out.write("{")
    first = True
    for name in names:
        if not first:
            out.write(", ")
        first = False
        spelled = _entry_names.get(name)
        if spelled is None:
            spelled = _entry_names[name] = keyword_or_string(name)
        out.write(spelled)
        value = entries[name]
        if value is not unit:
            out.write(" = ")
            out.term(value)
    out.write("}")


class SymbolRefAttr(Attribute):
    """`@root::@nested::@leaf`."""

    def __init__(self, path: tuple[str, ...]) -> None:
        super().__init__()
        self.path = path
        self.root = path[0]
        self.leaf = path[-1]

    @staticmethod
    def get(*path: str) -> SymbolRefAttr:
        found = _symbols.get(path)
        if found is None:
            found = _symbols[path] = SymbolRefAttr(path)
        return found

    def spell(self, out: Writer) -> None:
        for position, name in enumerate(self.path):
            if position:
                out.write("::")
            out.symbol_name(name)


class DistinctAttr(Attribute):
    """An attribute with an identity of its own: every instance differs from all others."""

    def __init__(self, value: Attribute) -> None:
        super().__init__()
        self.value = value

    def alias_name(self) -> str:
        return "" if self.value is unit else "distinct"

    def spell(self, out: Writer) -> None:
        out.write("distinct[")
        out.refer(self, SERIAL)
        out.write("]<")
        if self.value is not unit:
            out.term(self.value)
        out.write(">")


class OpaqueAttr(Attribute):
    """An attribute of an unregistered dialect, kept as its text."""

    def __init__(self, dialect: str, data: str, type_: Type) -> None:
        super().__init__()
        self.dialect = dialect
        self.data = data
        self.type = type_

    @staticmethod
    def get(dialect: str, data: str, type_: Type = none) -> OpaqueAttr:
        found = _opaques.get((dialect, data, type_))
        if found is None:
            found = _opaques[dialect, data, type_] = OpaqueAttr(dialect, data, type_)
        return found

    def value_type(self) -> Type | None:
        return self.type

    def spell(self, out: Writer) -> None:
        out.write("#" + spell_opaque(self.dialect, self.data))
        if self.type is not none:
            out.type_suffix(self.type)


_integers: Final[dict[tuple[int, Type], IntegerAttr]] = {}
_floats: Final[dict[tuple[int, Type], FloatAttr]] = {}
_strings: Final[dict[tuple[str, Type], StringAttr]] = {}
_types: Final[dict[Type, TypeAttr]] = {}
_arrays: Final[dict[object, ArrayAttr]] = {}
_dense_arrays: Final[dict[object, DenseArrayAttr]] = {}
_dictionaries: Final[dict[object, DictionaryAttr]] = {}
_symbols: Final[dict[object, SymbolRefAttr]] = {}
_opaques: Final[dict[object, OpaqueAttr]] = {}
_entry_names: Final[dict[str, str]] = {}

unit: Final = UnitAttr()
true: Final = IntegerAttr.get(1, i1)
false: Final = IntegerAttr.get(0, i1)


def bool_attr(value: bool) -> IntegerAttr:
    return true if value else false
