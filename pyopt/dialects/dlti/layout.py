"""The sizes and alignments of types, under the `#dlti.dl_spec` of the modules around an op."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from pyopt.dialects.dlti.attributes import Key, SpecAttr, entries
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectType
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import ComplexType, FloatType, IntegerType, index


class Layout(NamedTuple):
    """The size of a type in bits, and its alignments in bytes."""

    bits: int
    abi: int
    preferred: int

    @property
    def size(self) -> int:
        return -(-self.bits // 8)


class TypeLayouts:
    """The interface of a dialect whose types have a layout. Its module `layouts` adds it."""

    def parts(self, type_: DialectType) -> Sequence[Type]:
        """The types whose layouts `layout` needs."""
        raise NotImplementedError

    def layout(self, type_: DialectType, parts: list[Layout], data: DataLayout) -> Layout:
        raise NotImplementedError

    def index_bitwidth(self, type_: DialectType, data: DataLayout) -> int | None:
        """For a pointer, the width of the integers that are added to it."""
        return None

    def verify_entry(self, type_: DialectType, value: Attribute) -> None:
        """Raise `InvalidValue` unless a spec may give the type this value."""
        raise unsupported_entry()

    def may_override(self, type_: DialectType, outer: Attribute, inner: Attribute) -> bool:
        """Whether an inner module may have this entry where an outer one has that."""
        return True


def unsupported_entry() -> InvalidValue:
    return InvalidValue("data layout specified for a type that does not support it")


def layouts_of(type_: Any) -> TypeLayouts | None:
    if not isinstance(type_, DialectType):
        return None
    definition: Any = type_.definition
    definition.dialect.load_extension("layouts")
    found: TypeLayouts | None = definition.dialect.interface(TypeLayouts)
    return found


def no_layout(type_: Type) -> InvalidValue:
    return InvalidValue(f"the type '{type_}' has no data layout")


def align_to(size: int, alignment: int) -> int:
    return size + -size % max(alignment, 1)


def _power_of_two(size: int) -> int:
    return 1 << (size - 1).bit_length() if size else 1


def own_entries(op: Operation) -> dict[Key, Attribute]:
    """The entries of a module's own spec."""
    attrs: Any = op.attrs.values() if op.name == "builtin.module" else ()
    return next((entries(spec) for spec in attrs if SpecAttr.is_instance(spec)), {})


class DataLayout:
    """Sizes are in bytes unless said otherwise. That of a scalable vector is its least."""

    def __init__(self, op: Operation | None) -> None:
        self._entries: dict[Key, Any] = {}
        while op is not None:
            self._entries = own_entries(op) | self._entries
            op = op.parent
        self._layouts: dict[Type, Layout] = {}

    def entry(self, key: Key) -> Any:
        """The value that the innermost spec gives the key, or None."""
        return self._entries.get(key)

    def size(self, type_: Type) -> int:
        return self.layout(type_).size

    def size_in_bits(self, type_: Type) -> int:
        return self.layout(type_).bits

    def abi_alignment(self, type_: Type) -> int:
        return self.layout(type_).abi

    def preferred_alignment(self, type_: Type) -> int:
        return self.layout(type_).preferred

    def index_bitwidth(self, type_: Any = index) -> int | None:
        """The width of `index`, or of the indices of a pointer. None for other types."""
        if type_ is index:
            return int(self._entries[index].value) if index in self._entries else 64
        interface = layouts_of(type_)
        return None if interface is None else interface.index_bitwidth(type_, self)

    def layout(self, root: Type) -> Layout:
        """Raises `InvalidValue` for a type that has none."""
        known = self._layouts
        stack, opened = [root], set()
        while root not in known:
            type_ = stack[-1]
            parts = self._parts(type_)
            missing = [part for part in parts if part not in known]
            if not missing:
                known[stack.pop()] = self._compute(type_, [known[part] for part in parts])
            elif type_ in opened:
                raise InvalidValue(f"the type '{type_}' contains itself")
            else:
                opened.add(type_)
                stack += missing
        return known[root]

    def _parts(self, type_: Any) -> Sequence[Type]:
        if isinstance(type_, (VectorType, ComplexType)):
            return [type_.element]
        if type_ is index:
            return [IntegerType.get(self.index_bitwidth() or 0)]
        interface = layouts_of(type_)
        return () if interface is None else interface.parts(type_)

    def _compute(self, type_: Any, parts: list[Layout]) -> Layout:
        if type_ is index:
            return parts[0]
        if isinstance(type_, (IntegerType, FloatType)):
            return self._scalar(type_)
        if isinstance(type_, ComplexType):
            part = parts[0]
            return part._replace(bits=align_to(part.bits, 8 * part.preferred) + part.bits)
        if isinstance(type_, VectorType):
            row = type_.shape[-1] if type_.shape else 1
            size = type_.element_count // row * _power_of_two(row) * parts[0].size
            return Layout(8 * size, _power_of_two(size), _power_of_two(size))
        interface = layouts_of(type_)
        if interface is None:
            raise no_layout(type_)
        return interface.layout(type_, parts, self)

    def _scalar(self, type_: IntegerType | FloatType) -> Layout:
        entry = self._integer_entry(type_) if isinstance(type_, IntegerType) else self.entry(type_)
        if entry is not None:
            bits = entry.scalars()
            return Layout(type_.width, bits[0] // 8, bits[-1] // 8)
        natural = _power_of_two(-(-type_.width // 8))
        is_long = isinstance(type_, IntegerType) and type_.width >= 64
        return Layout(type_.width, 4 if is_long else natural, natural)

    def _integer_entry(self, type_: IntegerType) -> Any:
        """That of the narrowest integer that is wide enough, or else of the widest."""
        by_width = {
            key.width: value for key, value in self._entries.items() if isinstance(key, IntegerType)
        }
        wide_enough = [width for width in by_width if width >= type_.width]
        return by_width.get(min(wide_enough, default=max(by_width, default=0)))
