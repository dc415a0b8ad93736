"""The types and attributes of registered dialects: a definition and a tuple of parameters."""

# pyopt: compiled
from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pyopt.ir.terms import Attribute, Type, Writer

if TYPE_CHECKING:
    from pyopt.ir.dialect import TermDefinition


class DialectType(Type):
    """Call its definition to get one. `type["name"]` is a parameter."""

    def __init__(self, definition: TermDefinition, params: tuple[Any, ...]) -> None:
        super().__init__()
        self.definition = definition
        self.params = params

    def __getitem__(self, name: str) -> Any:
        return self.params[self.definition.positions[name]]

    def alias_name(self) -> str:
        return self.definition.alias_of(self)

    def spell(self, out: Writer) -> None:
        self.definition.spell(out, self)


class DialectAttr(Attribute):
    """Call its definition to get one. `attribute["name"]` is a parameter."""

    def __init__(self, definition: TermDefinition, params: tuple[Any, ...]) -> None:
        super().__init__()
        self.definition = definition
        self.params = params

    def __getitem__(self, name: str) -> Any:
        return self.params[self.definition.positions[name]]

    def value_type(self) -> Type | None:
        return self.definition.type_of(self)

    def alias_name(self) -> str:
        return self.definition.alias_of(self)

    def spell(self, out: Writer) -> None:
        self.definition.spell(out, self)


def has_role(term: object, role: str) -> bool:
    """Whether a dialect's term declares a role, such as "vector_element" or "memref_element"."""
    if isinstance(term, DialectType):
        return role in term.definition.roles
    return isinstance(term, DialectAttr) and role in term.definition.roles
