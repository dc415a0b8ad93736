"""A dialect: the ops, types and attributes that share a prefix, and its hooks."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.slots import ATTRIBUTE, OPERAND, REGION, RESULT, SUCCESSOR, Slot, bind_slots
from pyopt.ir.terms import Attribute, Term, Type, Writer
from pyopt.ir.traits import Check, Trait

if TYPE_CHECKING:
    from pyopt.ir.blocks import Region
    from pyopt.ir.builder import Builder
    from pyopt.ir.operations import Operation
    from pyopt.ir.symbols import SymbolTables

T = TypeVar("T")
Declared = Mapping[str, Constraint | Slot]


class TermDefinition(Constraint):
    """A kind of type or attribute, as the core sees it. `TypeDef` and `AttrDef` declare one."""

    name: str
    positions: dict[str, int]
    roles: frozenset[str]

    def spell(self, out: Writer, term: Any) -> None:
        raise NotImplementedError

    def parse_body(self, parser: Any) -> Term:
        raise NotImplementedError

    def alias_of(self, term: Any) -> str:
        raise NotImplementedError

    def type_of(self, attribute: Any) -> Type | None:
        raise NotImplementedError


class Dialect:
    """Holds declarations only, so every `Context` shares it.

    A built-in dialect is the attribute `dialect` of the package `pyopt.dialects.<name>`.
    """

    def __init__(
        self, name: str, summary: str = "", *, allow_unknown_ops: bool = False, package: str = ""
    ) -> None:
        self.name = name
        self.summary = summary
        self.allow_unknown_ops = allow_unknown_ops
        self.package = package or f"pyopt.dialects.{name}"
        self.ops: dict[str, OpDefinition] = {}
        self.types: dict[str, TermDefinition] = {}
        self.attributes: dict[str, TermDefinition] = {}
        self.interfaces: list[object] = []
        # The `custom<Name>` directives of its formats. See `pyopt.syntax.formats.Directive`.
        self.directives: dict[str, Any] = {}
        # Checks of this dialect's discardable attributes: on any op, and on a function's argument
        # or result, given by its number.
        self.verify_attribute: Callable[[Operation, str, Attribute], None] | None = None
        self.verify_argument_attribute: Callable[[Operation, int, str, Attribute], None] | None = (
            None
        )
        self.verify_result_attribute: Callable[[Operation, int, str, Attribute], None] | None = None
        # Builds the constant op for a folded value, or returns None.
        self.materialize_constant: Callable[[Builder, Attribute, Type], Operation | None] | None = (
            None
        )
        self._extensions: set[str] = set()

    def interface(self, kind: type[T]) -> T | None:
        return next((item for item in self.interfaces if isinstance(item, kind)), None)

    def add_directives(self, *directives: Any) -> None:
        self.directives.update({directive.name: directive for directive in directives})

    def load_extension(self, name: str) -> None:
        """Import the dialect's module of that name, such as `folds`, if it has one."""
        if name not in self._extensions:
            self._extensions.add(name)
            spec = importlib.util.find_spec(self.package)
            module = f"{self.package}.{name}"
            if spec and spec.submodule_search_locations and importlib.util.find_spec(module):
                importlib.import_module(module)

    def op(
        self,
        name: str,
        summary: str,
        *,
        operands: Declared | None = None,
        results: Declared | None = None,
        attributes: Declared | None = None,
        regions: Declared | None = None,
        successors: Declared | None = None,
        traits: Sequence[Trait] = (),
        effects: Sequence[Any] | Callable[[Operation], Any] | None = None,
        format: str | None = None,
        parse: Callable[[Any, Any], None] | None = None,
        print: Callable[[Any, Operation], None] | None = None,
        generic_if: Callable[[Operation], object] | None = None,
        verify_signature: Check | None = None,
        verify: Check | None = None,
        verify_regions: Check | None = None,
        verify_symbols: Callable[[Operation, SymbolTables], None] | None = None,
        verify_with_memo: Callable[[Operation, dict[Any, Any]], None] | None = None,
        result_names: Sequence[str] | Callable[[Operation], Any] | None = None,
        argument_names: Callable[[Region], list[str]] | None = None,
        default_dialect: str = "",
    ) -> OpDefinition:
        """Declare an op. `docs/defining-dialects.md` explains each argument."""
        definition = self.ops[name] = OpDefinition(f"{self.name}.{name}", self, True)
        definition.summary = summary
        definition.effects = effects if effects is None or callable(effects) else tuple(effects)
        definition.add_traits(traits)
        for kind, declared in (
            (OPERAND, operands),
            (RESULT, results),
            (ATTRIBUTE, attributes),
            (REGION, regions),
            (SUCCESSOR, successors),
        ):
            if declared:
                definition.declare(bind_slots(kind, dict(declared)))
        for checks, check in (
            (definition.signature_checks, verify_signature),
            (definition.checks, verify),
            (definition.region_checks, verify_regions),
        ):
            if check is not None:
                checks.append(check)
        definition.verify_symbols = verify_symbols
        definition.verify_with_memo = verify_with_memo
        definition.format = format
        definition.parse = parse
        definition.print = print
        definition.generic_if = generic_if
        definition.default_dialect = default_dialect
        definition.argument_names = argument_names
        if result_names is not None:
            named = result_names if callable(result_names) else _name_groups(result_names)
            definition.result_names = named
        return definition


def _name_groups(names: Sequence[str]) -> Callable[[Operation], Any]:
    """Name the results by one name for each declared group."""
    if isinstance(names, str):
        return lambda op: names

    def name_results(op: Operation) -> list[str | None]:
        found: list[str | None] = [None] * len(op.results)
        for slot, name in zip(op.definition.results, names, strict=True):
            start, end = op.span(slot)
            if start < end:
                found[start] = name
        return found

    return name_results
