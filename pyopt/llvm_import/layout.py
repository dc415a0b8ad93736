"""The `target datalayout` of a module: as a `dlti.dl_spec`, and as the source of alignments."""

from __future__ import annotations

import re

from pyopt.dialects.dlti.attributes import EntryAttr, FunctionPointerAlignmentAttr, SpecAttr
from pyopt.dialects.llvm.types import ArrayType, PointerType, StructType
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, StringAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.parametric import DialectType
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import UNSIGNED, FloatType, IntegerType, i32, i64

_DEFAULTS = (
    "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:32:64-f16:16:16-f64:64:64-f128:128:128"
)
_SPACES = {"P": "program", "G": "global", "A": "alloca"}


class Layout:
    """`text` must be well-formed. `unhandled` lists the parts that a `dl_spec` cannot hold."""

    def __init__(self, text: str) -> None:
        self.unhandled: list[str] = []
        # The address spaces of "P", "G" and "A".
        self.spaces = dict.fromkeys(_SPACES, 0)
        # In bits: (ABI, preferred) alignments by letter and width, after the size for a pointer.
        self._numbers: dict[tuple[str, int], list[int]] = {}
        self._types: dict[object, Attribute] = {}
        self._keys: dict[object, Attribute] = {}
        for part in [*filter(None, text.split("-")), *_DEFAULTS.split("-")]:
            self._add(part)

    def _add(self, part: str) -> None:
        letters = re.split("[^A-Za-z]", part)[0]
        first, *rest = part[len(letters) :].split(":")
        if letters == "m":
            self._set("mangling_mode", StringAttr.get(rest[0]))
        elif letters in ("e", "E"):
            self._set("endianness", StringAttr.get("little" if letters == "e" else "big"))
        elif letters in _SPACES:
            self.spaces[letters] = int(first)
            if int(first):
                space = IntegerAttr.get(int(first), IntegerType.get(64, UNSIGNED))
                self._set(f"{_SPACES[letters]}_memory_space", space)
        elif letters == "S":
            self._set("stack_alignment", IntegerAttr.get(int(first)))
        elif letters == "n":
            widths = list(map(int, filter(None, [first, *rest])))
            if any(width >> 31 for width in widths):
                self.unhandled.append(part)
            else:
                self._set("legal_int_widths", DenseArrayAttr.get(widths, i32))
        elif letters in ("Fi", "Fn"):
            alignment = FunctionPointerAlignmentAttr(int(first), letters == "Fn")
            self._set("function_pointer_alignment", alignment)
        elif letters in ("p", "i", "f", "v", "a") and "(" not in first:
            self._add_alignment(part, letters, int(first or 0), list(map(int, rest)))
        else:
            self.unhandled.append(part)

    def _set(self, key: str, value: Attribute) -> None:
        self._keys.setdefault(f"dlti.{key}", value)

    def _add_alignment(self, part: str, letter: str, size: int, numbers: list[int]) -> None:
        if len(numbers) == 1 + (letter == "p"):
            numbers.append(numbers[-1])
        self._numbers.setdefault((letter, size), numbers[:3])
        type_: Type
        if letter == "p":
            type_, numbers = PointerType(size), [*numbers, numbers[0]][:4]
        elif letter == "i":
            type_ = IntegerType.get(size)
        elif letter == "f" and size in (16, 32, 64, 80, 128):
            type_ = FloatType.get(f"f{size}")
        else:
            self.unhandled.append(part)
            return
        vector = VectorType.get([len(numbers)], i64)
        self._types.setdefault(type_, DenseElementsAttr.get(vector, numbers))

    def spec(self) -> Attribute:
        return SpecAttr(tuple(EntryAttr(*entry) for entry in (self._types | self._keys).items()))

    def _pointer(self, type_: DialectType) -> list[int]:
        return self._numbers.get(("p", type_["addressSpace"])) or self._numbers["p", 0]

    def _bits(self, type_: Type) -> int:
        if isinstance(type_, VectorType):
            return type_.shape[0] * self._bits(type_.element)
        if isinstance(type_, DialectType):
            return self._pointer(type_)[0] if type_.definition is PointerType else 128
        return type_.width if isinstance(type_, (IntegerType, FloatType)) else 8

    def natural_alignment(self, type_: Type) -> int:
        """The size of a scalar or vector in bytes, rounded up to a power of two."""
        return 1 << ((self._bits(type_) + 7) // 8 - 1).bit_length()

    def alignment(self, type_: Type, preferred: bool = False) -> int:
        """In bytes, as LLVM computes it for an instruction that gives none."""
        while isinstance(type_, DialectType) and type_.definition is ArrayType:
            type_ = type_["elementType"]
        if isinstance(type_, DialectType) and type_.definition is StructType:
            least = self._numbers.get(("a", 0), [0, 64])[preferred] // 8
            leaves = map(self.alignment, _unpacked_leaves(type_))
            return max(1, 0 if type_["packed"] and not preferred else least, *leaves)
        if isinstance(type_, DialectType) and type_.definition is PointerType:
            return self._pointer(type_)[1 + preferred] // 8
        key = ("v" if isinstance(type_, VectorType) else "f", self._bits(type_))
        if isinstance(type_, IntegerType):
            widths = sorted(width for letter, width in self._numbers if letter == "i")
            key = ("i", next((width for width in widths if width >= type_.width), widths[-1]))
        given = self._numbers.get(key)
        return given[preferred] // 8 if given else self.natural_alignment(type_)


def _unpacked_leaves(struct: Type) -> list[Type]:
    """The scalars and vectors whose alignment a struct takes on."""
    leaves, seen, pending = [], set(), [struct]
    while pending:
        type_ = pending.pop()
        if type_ in seen:
            continue
        seen.add(type_)
        if isinstance(type_, DialectType) and type_.definition is ArrayType:
            pending.append(type_["elementType"])
        elif isinstance(type_, DialectType) and type_.definition is StructType:
            pending += () if type_["packed"] else type_["body"] or ()
        else:
            leaves.append(type_)
    return leaves
