"""The builtin types that hold no shape. Build them with `get`, which interns."""

# pyopt: compiled
from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Final

from pyopt.ir.floats import FORMATS, FloatFormat
from pyopt.ir.limits import MAX_INTEGER_WIDTH
from pyopt.ir.terms import InvalidValue, Type, Writer

INDEX_STORAGE_WIDTH: Final = 64

SIGNLESS: Final = "i"
SIGNED: Final = "si"
UNSIGNED: Final = "ui"

_PRETTY_NAME: Final = re.compile(r"[A-Za-z][A-Za-z0-9_.]*(<.*>)?", re.DOTALL)


class IntegerType(Type):
    def __init__(self, width: int, signedness: str) -> None:
        super().__init__()
        self.width = width
        self.signedness = signedness
        self.text = self.body_text = signedness + str(width)

    @staticmethod
    def get(width: int, signedness: str = SIGNLESS) -> IntegerType:
        found = _integers.get((width, signedness))
        if found is None:
            if not 0 <= width <= MAX_INTEGER_WIDTH:
                raise InvalidValue(f"integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits")
            found = _integers[width, signedness] = IntegerType(width, signedness)
        return found


class IndexType(Type):
    def __init__(self) -> None:
        super().__init__()
        self.text = self.body_text = "index"


class NoneType(Type):
    def __init__(self) -> None:
        super().__init__()
        self.text = self.body_text = "none"


class FloatType(Type):
    def __init__(self, name: str, format: FloatFormat) -> None:
        super().__init__()
        self.format = format
        self.width = format.width
        self.text = self.body_text = name

    @staticmethod
    def get(name: str) -> FloatType:
        return _floats[name]


class ComplexType(Type):
    def __init__(self, element: Type) -> None:
        super().__init__()
        self.element = element

    @staticmethod
    def get(element: Type) -> ComplexType:
        found = _complexes.get(element)
        if found is None:
            if not isinstance(element, (IntegerType, FloatType)):
                raise InvalidValue("invalid element type for complex")
            found = _complexes[element] = ComplexType(element)
        return found

    def spell(self, out: Writer) -> None:
        out.write(f"complex<{self.element}>")


class TupleType(Type):
    def __init__(self, types: tuple[Type, ...]) -> None:
        super().__init__()
        self.types = types

    @staticmethod
    def get(types: Iterable[Type]) -> TupleType:
        key = tuple(types)
        found = _tuples.get(key)
        if found is None:
            found = _tuples[key] = TupleType(key)
        return found

    def alias_name(self) -> str:
        return "tuple" if len(self.types) > 16 else ""

    def spell(self, out: Writer) -> None:
        out.write("tuple<")
        out.terms(self.types)
        out.write(">")


class OpaqueType(Type):
    """A type of an unregistered dialect, kept as its text."""

    def __init__(self, dialect: str, data: str) -> None:
        super().__init__()
        self.dialect = dialect
        self.data = data

    @staticmethod
    def get(dialect: str, data: str) -> OpaqueType:
        found = _opaques.get((dialect, data))
        if found is None:
            found = _opaques[dialect, data] = OpaqueType(dialect, data)
        return found

    def spell(self, out: Writer) -> None:
        out.write("!" + spell_opaque(self.dialect, self.data))


def spell_opaque(dialect: str, data: str) -> str:
    return f"{dialect}.{data}" if _PRETTY_NAME.fullmatch(data) else f"{dialect}<{data}>"


def bit_width(type_: Type) -> int:
    """The width of an integer or float type. An `index` constant is stored in 64 bits."""
    if isinstance(type_, IntegerType):
        return type_.width
    if isinstance(type_, FloatType):
        return type_.width
    if type_ is index:
        return INDEX_STORAGE_WIDTH
    raise InvalidValue(f"'{type_}' has no bit width")


def is_signless(type_: Type) -> bool:
    return isinstance(type_, IntegerType) and type_.signedness == SIGNLESS


def is_unsigned(type_: Type) -> bool:
    return isinstance(type_, IntegerType) and type_.signedness == UNSIGNED


_integers: Final[dict[tuple[int, str], IntegerType]] = {}
_floats: Final = {name: FloatType(name, format) for name, format in FORMATS.items()}
_complexes: Final[dict[Type, ComplexType]] = {}
_tuples: Final[dict[tuple[Type, ...], TupleType]] = {}
_opaques: Final[dict[tuple[str, str], OpaqueType]] = {}

index: Final = IndexType()
none: Final = NoneType()
i1: Final = IntegerType.get(1)
i8: Final = IntegerType.get(8)
i16: Final = IntegerType.get(16)
i32: Final = IntegerType.get(32)
i64: Final = IntegerType.get(64)
bf16: Final = FloatType.get("bf16")
f16: Final = FloatType.get("f16")
f32: Final = FloatType.get("f32")
f64: Final = FloatType.get("f64")
