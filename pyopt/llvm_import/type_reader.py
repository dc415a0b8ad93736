"""The actions for the types of `grammar/llvm_ir.lark`."""

# pyopt: compiled
from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, Final, cast

from pyopt.dialects.llvm import types
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.locations import Source
from pyopt.ir.parametric import DialectType
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import InvalidValue, Type
from pyopt.ir.types import FloatType, IntegerType
from pyopt.llvm_import.attributes import parameter_attrs
from pyopt.llvm_import.literals import decimal, integer_of_token, is_numbered, key_of, unquote
from pyopt.llvm_import.model import NO_ENTRIES, Module, Parameter
from pyopt.syntax.driver import Driver, Tables

_DEFINITION: Final = r'(%[-\w$.]+|%"[^"]*")\s*=\s*type\b'
_FLOATS: Final = {
    "half": "f16",
    "bfloat": "bf16",
    "float": "f32",
    "double": "f64",
    "x86_fp80": "f80",
    "fp128": "f128",
}
_MAX_WIDTH: Final = 1 << 23


def is_a(type_: Type, definition: object) -> bool:
    return isinstance(type_, DialectType) and type_.definition is definition


def parameter_of(type_: Type, name: str) -> Any:
    assert isinstance(type_, DialectType)
    return type_[name]


def member_type(aggregate: Type, position: int) -> Type:
    """The type at a position of an array, a vector or a struct."""
    if isinstance(aggregate, VectorType):
        return aggregate.element
    if is_a(aggregate, types.ArrayType):
        return cast(Type, parameter_of(aggregate, "elementType"))
    body = parameter_of(aggregate, "body") if is_a(aggregate, types.StructType) else None
    if body is None or not 0 <= position < len(body):
        raise InvalidValue(f"invalid index {position} into type '{aggregate}'")
    return cast(Type, body[position])


class TypeReader(Driver):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, source, start, end)
        self.context = context
        self.module = Module(source)
        self._scalars: dict[str, Type] = {}
        # A named type is read at its first use: None while that is under way.
        self._named: dict[str, Type | None] = {}
        # Where the body of each named type starts, and where it ends.
        self._body_starts: dict[str, int] = {}
        self._body_ends: dict[int, int] = {}
        self._suffixes: dict[str, int] = {}
        self._definitions: Iterator[re.Match[str]] | None = None

    def syntax_error(self, expected: list[tuple[str, str, str]]) -> DiagnosticError:
        from pyopt.llvm_import.messages import describe_syntax_error

        return self.error(describe_syntax_error(expected, self.text, self.here(), self.end))

    def address_space(self, token: str) -> int:
        """The number in `addrspace(1)`, or the one that `addrspace("A")` stands for."""
        text = token[token.index("(") + 1 : -1].strip()
        if text[:1] == '"' and text[1:-1] in self.module.layout.spaces:
            return self.module.layout.spaces[text[1:-1]]
        if not (text.isascii() and text.isdigit() and decimal(text) < 1 << 24):
            raise InvalidValue("invalid address space, must be a 24-bit integer")
        return int(text)

    def pointer_in(self, space: str | None) -> Type:
        return types.ptr if space is None else types.PointerType(self.address_space(space))

    def on_scalar_type(self, token: str) -> Type:
        found = self._scalars.get(token)
        if found is None:
            found = self._scalars[token] = self._scalar_type(token)
        return found

    def _scalar_type(self, token: str) -> Type:
        if token.startswith("ptr"):
            return self.pointer_in(token[3:] or None)
        if token in _FLOATS:
            return FloatType.get(_FLOATS[token])
        if token[0] != "i":
            found: Type = getattr(types, token)
            return found
        if not 0 < decimal(token[1:]) <= _MAX_WIDTH:
            raise InvalidValue("bitwidth for integer type out of range")
        return IntegerType.get(int(token[1:]))

    def on_void(self) -> Type:
        return types.void

    def on_typed_pointer(self, pointee: Type, space: str | None) -> Type:
        return self.pointer_in(space)

    def _count(self, token: str, bits: int) -> int:
        count = integer_of_token(token)
        if count < 0 or count.bit_length() > bits:
            raise InvalidValue(f"invalid number of elements: {token}")
        return count

    def on_array_type(self, count: str, element: Type) -> Type:
        return types.ArrayType(element, self._count(count, 64))

    def on_vector_type(self, count: str, element: Type) -> Type:
        return VectorType.get([self._count(count, 32)], element)

    def on_scalable_type(self, count: str, element: Type) -> Type:
        return VectorType.get([self._count(count, 32)], element, [True])

    def on_target_type(self, name: str, *items: object) -> Type:
        numbers = [self._count(item, 32) for item in items if isinstance(item, str)]
        inner = [item for item in items if isinstance(item, Type)]
        return types.TargetType(unquote(name), tuple(inner), tuple(numbers))

    def on_struct_type(self, members: list[Type] | None) -> Type:
        return types.struct_type(members or [])

    def on_packed_type(self, members: list[Type] | None) -> Type:
        return types.struct_type(members or [], True)

    def on_function_type(self, result: Type, parameters: list[object]) -> Type:
        fixed = [item.type for item in parameters if isinstance(item, Parameter)]
        if "..." in parameters[:-1]:
            raise InvalidValue("'...' must be the last parameter")
        return types.FuncType(result, tuple(fixed), len(fixed) < len(parameters))

    def on_parameter(self, type_: Type, attributes: Any, name: str | None) -> Parameter:
        attrs = NO_ENTRIES if attributes is None else parameter_attrs(*attributes)
        return Parameter(type_, attrs, name or "", self.start)

    def on_metadata_parameter(self, name: str | None) -> Parameter:
        return self.on_parameter(types.metadata, None, name)

    def on_type_attribute(self, name: str, type_: Type) -> object:
        return name, type_

    # Named types.

    def on_opaque_body(self) -> object:
        return None, False

    def on_struct_body(self, members: list[Type] | None) -> object:
        return tuple(members or []), False

    def on_packed_body(self, members: list[Type] | None) -> object:
        return tuple(members or []), True

    def on_type_definition(self, token: str) -> None:
        if self.pos not in self._body_ends:
            if key_of(token) in self._named:
                raise InvalidValue(f"redefinition of type '{token}'")
            self._read_body(token)
        else:
            self.pos = self._body_ends[self.pos]

    def on_named_type(self, token: str) -> Type:
        key = key_of(token) if token not in self._named else token
        found = self._named.get(key)
        if found is not None:
            return found
        if key in self._named:
            raise InvalidValue(f"type '{token}' is recursive")
        resume = self.pos
        self.pos = self._find_body(key)
        self.descend()
        found = self._read_body(token)
        self.ascend()
        self.pos = resume
        return found

    def _find_body(self, key: str) -> int:
        if self._definitions is None:
            pattern = re.compile(r"(?m)^[ \t]*" + _DEFINITION)
            self._definitions = pattern.finditer(self.text, self.begin, self.end)
        while key not in self._body_starts:
            found = next(self._definitions, None)
            if found is None:
                raise InvalidValue(f"use of undefined type '{key}'")
            self._body_starts.setdefault(key_of(found[1]), found.end())
        return self._body_starts[key]

    def _read_body(self, token: str) -> Type:
        key, start = key_of(token), self.pos
        self._named[key] = None
        body = self.phrase("type_body")
        self._body_ends[start] = self.pos
        found = body if isinstance(body, Type) else self._struct(token, body[0], body[1])
        self._named[key] = self._named[token] = found
        return found

    def _struct(self, token: str, members: Any, packed: bool) -> Type:
        """The context may know the name already: then it is shared, or a suffix sets it apart."""
        known = types.struct_names(self.context)
        name = stem = "" if is_numbered(token) else unquote(token[1:])
        while name in known:
            if stem and known[name]["body"] == members and known[name]["packed"] == packed:
                return known[name]
            suffix = self._suffixes[stem] = self._suffixes.get(stem, 0) + 1
            name = f"{stem}.{suffix}"
        struct = types.named_struct(self.context, name)
        types.set_struct_body(struct, members, packed)
        return struct
