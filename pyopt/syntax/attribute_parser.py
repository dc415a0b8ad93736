"""The actions of the grammar's attribute and location rules."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir import attributes as builtin
from pyopt.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DictionaryAttr,
    DistinctAttr,
    OpaqueAttr,
    SymbolRefAttr,
    TypeAttr,
    wrap_integer,
)
from pyopt.ir.context import Context
from pyopt.ir.elements import Resource
from pyopt.ir.locations import (
    CallSiteLoc,
    FileLoc,
    Location,
    NameLoc,
    Source,
    fuse,
    unknown_loc,
)
from pyopt.ir.shaped import DYNAMIC, StridedLayout
from pyopt.ir.terms import Attribute, InvalidValue, Term, Type, quote
from pyopt.ir.types import FloatType, IntegerType, bit_width, index, none
from pyopt.syntax.affine_parser import AffineParser
from pyopt.syntax.driver import Tables
from pyopt.syntax.literals import (
    DenseLiteral,
    Elements,
    Literal,
    ResourceLiteral,
    Run,
    Scalar,
    SparseLiteral,
)
from pyopt.syntax.scanner import integer_of, name_of, unquote
from pyopt.syntax.type_parser import ALLOW_UNREGISTERED


class ForwardLocation(Location):
    """`loc(#name)` ahead of the alias's definition."""

    def __init__(self, name: str, offset: int) -> None:
        super().__init__()
        self.name = name
        self.offset = offset
        self.target: Location = unknown_loc

    def resolved(self) -> Location:
        return self.target


def _position(token: str | None) -> int:
    number = -1 if token is None else integer_of(token)
    if number >= 1 << 32:
        raise InvalidValue("expected integer line number in FileLineColRange")
    return number


class _Entry:
    def __init__(self, name: str, value: Attribute, offset: int) -> None:
        self.name = name
        self.value = value
        self.offset = offset


class AttributeParser(AffineParser):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, context, source, start, end)
        self.attribute_aliases: dict[str, Attribute] = {}
        self.forward_locations: list[ForwardLocation] = []
        self._attribute = tables.starts["attribute"]
        # The file of the last location, as written and as read.
        self._file_token = self._file = ""
        self._known_type: Type | None = None
        self._distinct: dict[int, DistinctAttr] = {}
        self._resources: dict[str, Resource] = {}

    # For custom syntax.

    def at_attribute(self) -> bool:
        return self.can_start(self._attribute)

    def attribute(self, type_: Type | None = None) -> Attribute:
        """Given a type, a literal takes that one, and a `:` after it is left alone."""
        if type_ is None:
            found = self.remembering(self._attribute)
        else:
            outer, self._known_type = self._known_type, type_
            found = self.phrase("attribute_of_known_type")
            self._known_type = outer
        assert isinstance(found, Attribute)
        return found

    def dictionary(self) -> dict[str, Attribute]:
        """The entries of `{...}`. The dict is shared: copy it before changing it."""
        found = self.remembering(self.tables.starts["dictionary"])
        assert isinstance(found, DictionaryAttr)
        return found.entries

    def optional_dictionary(self, keyword: bool = False) -> dict[str, Attribute]:
        """With `keyword`, the dictionary follows the word `attributes`."""
        present = self.accept("attributes") if keyword else self.at("{")
        return self.dictionary() if present else {}

    def optional_location(self) -> Location | None:
        return self.phrase("trailing_location") if self.at("loc") else None

    def resource(self, name: str) -> Resource:
        """This file's blob of that name, renamed if the context has another of the same."""
        if name not in self._resources:
            unique, count = name, 0
            while unique in self.context.resources:
                count += 1
                unique = f"{name}_{count}"
            self._resources[name] = self.context.resources[unique] = Resource("builtin", unique)
        return self._resources[name]

    # Literals.

    def on_typed_literal(self, literal: Literal, type_: Type | None) -> Attribute:
        return literal.resolve(self, type_)

    def on_untyped_literal(self, literal: Literal) -> Attribute:
        return literal.resolve(self, self._known_type)

    def on_number(self, minus: str | None, text: str) -> Literal:
        return Scalar(text, minus is not None, self.offset(-1))

    def on_string(self, text: str) -> Literal:
        return Scalar(text, False, self.start)

    def on_dense(self, elements: Elements | None) -> Literal:
        return DenseLiteral(elements)

    def on_sparse(self, indices: Elements | None, values: Elements | None) -> Literal:
        return SparseLiteral(indices, values)

    def on_resource_key(self, token: str) -> str:
        return name_of(token)

    def on_dense_resource(self, name: str) -> Literal:
        return ResourceLiteral(self.resource(name), self.here())

    def on_scalars(self, text: str) -> Elements:
        run = Run(text, self.start)
        return Elements([run], (), run.count)

    def on_scalar(self, text: str) -> Elements:
        return self.on_scalars(text)

    def on_complex_element(self, real: Elements, imaginary: Elements) -> Elements:
        return Elements(real.runs + imaginary.runs, (), 1)

    def on_element_list(self, *items: Elements) -> Elements:
        runs: list[Run] = []
        count = 0
        shape = items[0].shape if items else ()
        for item in items:
            if item.shape != shape:
                message = "tensor literal is invalid; ranks are not consistent between elements"
                raise self.error(message, self.offset(-1))
            runs += item.runs
            count += item.count
        return Elements(runs, (count, *shape), 1)

    # Other attributes.

    def on_boolean(self, text: str) -> Attribute:
        return builtin.bool_attr(text == "true")

    def on_unit(self) -> Attribute:
        return builtin.unit

    def on_type_attribute(self, type_: Type) -> Attribute:
        return TypeAttr.get(type_)

    def on_array(self, *values: Attribute) -> Attribute:
        return ArrayAttr.get(values)

    def on_dense_array_element(self, element: Type) -> Type:
        if not isinstance(element, (IntegerType, FloatType)) and element is not index:
            raise InvalidValue(f"expected integer or float type, got: '{element}'")
        if bit_width(element) != 1 and bit_width(element) % 8:
            raise InvalidValue("element type bitwidth must be a multiple of 8")
        return element

    def on_dense_array(self, element: Type, items: list[Elements] | None) -> Attribute:
        values: list[int] = []
        for item in items or []:
            for scalar in item.runs[0].scalars():
                if bit_width(element) == 1 and scalar.text not in ("true", "false"):
                    raise scalar.error(self, "expected 'true' or 'false' values for i1 type")
                value = scalar.element(self, element)
                is_float = isinstance(element, FloatType)
                values.append(value if is_float else wrap_integer(value, element))
        return DenseArrayAttr.get(values, element)

    def on_entry(self, key: str, value: Attribute | None) -> _Entry:
        if key == '""':
            raise InvalidValue("expected valid attribute name")
        return _Entry(name_of(key), builtin.unit if value is None else value, self.start)

    def on_dictionary(self, *items: _Entry) -> Attribute:
        entries: dict[str, Attribute] = {}
        for item in items:
            if item.name in entries:
                message = f"duplicate key '{item.name}' in dictionary attribute"
                raise self.error(message, item.offset)
            entries[item.name] = item.value
        return DictionaryAttr.get(entries)

    def on_symbol_ref(self, *tokens: str) -> Attribute:
        return SymbolRefAttr.get(*[name_of(token[1:]) for token in tokens])

    def on_stride(self, *tokens: str) -> int:
        if tokens[0] == "?":
            return DYNAMIC
        magnitude = integer_of(tokens[-1])
        if magnitude >= 1 << 63:
            raise InvalidValue("expected a 64-bit signed integer or '?'")
        return -magnitude if tokens[0] == "-" else magnitude

    def on_strided(self, strides: list[int], offset: int | None) -> Attribute:
        return StridedLayout.get(strides, offset or 0)

    def on_distinct(self, token: str, value: Attribute | None) -> Attribute:
        if integer_of(token) >= 1 << 64:
            raise self.error("expected an unsigned 64-bit integer", self.offset(3))
        value = value or builtin.unit
        found = self._distinct.setdefault(integer_of(token), DistinctAttr(value))
        if found.value is not value:
            raise InvalidValue(
                f"referenced attribute does not match previous definition: {found.value}"
            )
        return found

    def on_aliased_attribute(self, name: str) -> Attribute:
        found = self.attribute_aliases.get(name)
        if found is None:
            raise self.wrong_token(f"undefined symbol alias id '{name[1:]}'")
        return found

    def on_dialect_attribute_body(self, token: str) -> Term:
        found = self.registered_term(token)
        if found is not None:
            return found
        dialect, data = self.opaque_term(token)
        if not self.context.allow_unregistered:
            raise InvalidValue(f"#{dialect}<{quote(data)}> : 'none' attribute {ALLOW_UNREGISTERED}")
        return OpaqueAttr.get(dialect, data)

    def on_dialect_attribute(self, attribute: Attribute, type_: Type | None) -> Attribute:
        if isinstance(attribute, OpaqueAttr):
            return OpaqueAttr.get(attribute.dialect, attribute.data, type_ or none)
        return attribute

    # Locations.

    def on_trailing_location(self, location: Location | str) -> Location:
        if isinstance(location, Location):
            return location
        known = self.attribute_aliases.get(location)
        if isinstance(known, Location):
            return known
        forward = ForwardLocation(location, self.offset(2))
        self.forward_locations.append(forward)
        return forward

    def bind_location(self, forward: ForwardLocation) -> None:
        found = self.attribute_aliases.get(forward.name)
        if found is None:
            raise self.error("operation location alias was never defined", forward.offset)
        if not isinstance(found, Location):
            raise self.error(f"expected location, but found '{found}'", forward.offset)
        forward.target = found

    def on_aliased_location(self, attribute: Attribute) -> Location:
        if not isinstance(attribute, Location):
            raise self.error(f"expected location attribute, but got{attribute}")
        return attribute

    def on_dialect_location(self, attribute: Attribute) -> Location:
        return self.on_aliased_location(attribute)

    def on_unknown_location(self) -> Location:
        return unknown_loc

    def on_file_location(
        self, file: str, line: str, column: str | None, end: list[str | None] | None
    ) -> Location:
        if file != self._file_token:
            self._file_token, self._file = file, unquote(file)
        end_line, end_column = (-1, -1) if end is None else (_position(end[0]), _position(end[1]))
        return FileLoc.get(
            self._file, _position(line), _position(column or "0"), end_line, end_column
        )

    def on_name_location(self, name: str, child: Location | None) -> Location:
        return NameLoc.get(unquote(name), child)

    def on_callsite_location(self, callee: Location, caller: Location) -> Location:
        return CallSiteLoc.get(callee, caller)

    def on_fused_location(self, metadata: Attribute | None, *locations: Location) -> Location:
        return fuse(locations, metadata)
