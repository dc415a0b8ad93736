"""What is known about a kind of op. It is worked out once, and every op of the kind shares it."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from pyopt.ir import traits as core
from pyopt.ir.slots import (
    ATTRIBUTE,
    OPERAND,
    OPERAND_SEGMENTS,
    RESULT,
    RESULT_SEGMENTS,
    SINGLE,
    Slot,
)
from pyopt.ir.terms import Attribute, Type, quote
from pyopt.ir.traits import Check, Trait, TypeLink

if TYPE_CHECKING:
    from pyopt.ir.dialect import Dialect
    from pyopt.ir.operations import Operation

T = TypeVar("T")


class TypeStep:
    """One step of inference: `target` gets a fixed type, or one that follows from `source`."""

    def __init__(
        self, target: Slot, source: Slot | None, transform: Callable[[Type], Any] | None
    ) -> None:
        self.target = target
        self.source = source
        self.transform = transform
        self.fixed: Type | None = target.constraint.only


class Signature:
    """The types and attributes of an op that has passed its definition's signature checks."""

    def __init__(self, op: Operation) -> None:
        self.operands = op.operand_types
        self.results = op.result_types
        self.attrs = op.attrs
        self.region_count = len(op.regions)
        self.successor_count = len(op.successors)


class OpDefinition:
    """Declare one with `Dialect.op`. An unregistered op has one that knows only its name."""

    def __init__(self, name: str, dialect: Dialect | None, registered: bool) -> None:
        self.name = name
        self.dialect = dialect
        self.registered = registered
        self.dialect_name, _, self.short_name = name.partition(".")
        self.quoted_name = quote(name)
        self.summary = ""

        self.operands: list[Slot] = []
        self.results: list[Slot] = []
        self.attributes: list[Slot] = []
        self.regions: list[Slot] = []
        self.successors: list[Slot] = []
        self.slots: dict[str, Slot] = {}
        # The attributes that print as properties: the declared ones, and the segment sizes.
        self.inherent: set[str] = set()
        self.defaults: dict[str, Attribute] = {}

        self.traits: list[Trait] = []
        self.is_terminator = False
        self.needs_no_terminator = False
        self.is_isolated = False
        self.has_graph_regions = False
        self.is_symbol_table = False
        self.is_commutative = False
        self.is_constant = False
        self.has_recursive_effects = False
        # True when the op touches no memory whatever its operands, attributes and regions are.
        self.is_effect_free = False
        # None where the effects are unknown. See `pyopt.ir.effects`.
        self.effects: Any = None

        self.structure_checks: list[Check] = []
        self.signature_checks: list[Check] = []
        self.checks: list[Check] = []
        self.region_checks: list[Check] = []
        self.verify_symbols: Callable[[Operation, Any], None] | None = None
        self.verify_with_memo: Callable[[Operation, dict[Any, Any]], None] | None = None
        self.verified: dict[int, Signature] = {}

        self.format: str | None = None
        self.parse: Callable[[Any, Any], None] | None = None
        self.print: Callable[[Any, Operation], None] | None = None
        # True for a valid op that its custom syntax cannot express.
        self.generic_if: Callable[[Operation], object] | None = None
        self.compiled_format: object = None
        self.default_dialect = ""
        self.result_names: Callable[[Operation], Any] | None = None
        self.argument_names: Callable[[Any], list[str]] | None = None

        # Set by the dialect's `folds` and `patterns` modules. See `pyopt.rewrite`.
        self.fold: Callable[[Operation, list[Any]], Any] | None = None
        self.canonicalizers: list[Any] = []

        self._interfaces: dict[object, Any] = {}
        self._result_plan: list[TypeStep] | None = None

    def declare(self, slots: list[Slot]) -> None:
        """Add the slots of one kind, after the traits."""
        groups = [self.operands, self.results, self.regions, self.successors, self.attributes]
        for slot in slots:
            if slot.name in self.slots:
                raise ValueError(f"'{self.name}' declares '{slot.name}' twice")
            self.slots[slot.name] = slot
            groups[slot.kind].append(slot)
            if slot.kind == ATTRIBUTE:
                self.inherent.add(slot.name)
                if slot.stores_default:
                    self.defaults[slot.name] = slot.default
            elif slot.kind <= RESULT and self._has_segment_sizes(slot):
                slot.sized_by = OPERAND_SEGMENTS if slot.kind == OPERAND else RESULT_SEGMENTS
                self.inherent.add(slot.sized_by)

    def _has_segment_sizes(self, slot: Slot) -> bool:
        if slot.variadic_count > 1:
            return not self.has(core.SameVariadicSize)
        return slot.kind == OPERAND and self.has(core.SizedOperands)

    def add_traits(self, traits: Iterable[Trait]) -> None:
        """Give the op more traits or interfaces. Other modules may do so after its declaration."""
        for trait in traits:
            if trait in self.traits:
                continue
            self.add_traits(trait.implies)
            self.traits.append(trait)
            for kind in type(trait).__mro__:
                self._interfaces.setdefault(kind, trait)
            for checks, check in (
                (self.structure_checks, trait.structure),
                (self.signature_checks, trait.signature),
                (self.checks, trait.verify),
                (self.region_checks, trait.regions),
            ):
                if check is not None:
                    checks.append(check)
        self.is_terminator = self.has(core.Terminator)
        self.needs_no_terminator = self.has(core.NoTerminator)
        self.is_isolated = self.has(core.IsolatedFromAbove)
        self.has_graph_regions = self.has(core.GraphRegions)
        self.is_symbol_table = self.has(core.SymbolTable)
        self.is_commutative = self.has(core.Commutative)
        self.is_constant = self.has(core.ConstantLike)
        self.has_recursive_effects = self.has(core.RecursiveMemoryEffects)
        if self.effects is None and (self.has_recursive_effects or self.has(core.NoMemoryEffect)):
            self.effects = ()
        self.is_effect_free = self.effects == () and not self.has_recursive_effects

    def has(self, trait: Trait) -> bool:
        return trait in self.traits

    def interface(self, kind: type[T]) -> T | None:
        found: T | None = self._interfaces.get(kind)
        return found

    def with_defaults(self, attrs: dict[str, Attribute]) -> dict[str, Attribute]:
        if not self.defaults or attrs is self.defaults:
            return attrs
        if not attrs:
            return self.defaults
        for name in self.defaults:
            if name not in attrs:
                return {**self.defaults, **attrs}
        return attrs

    def type_plan(self, known: Iterable[Slot]) -> list[TypeStep]:
        """The steps that give as many other operand and result types as follow from `known`."""
        links: list[TypeLink] = []
        for trait in self.traits:
            if trait.links is not None:
                links += trait.links(self)
        names = {slot.name for slot in known}
        names.update([slot.name for slot in self.attributes if slot.arity == SINGLE])
        steps: list[TypeStep] = []
        for slot in self.operands + self.results:
            fixed = slot.constraint.only is not None
            if fixed and slot.name not in names and (slot.kind == OPERAND or slot.arity == SINGLE):
                steps.append(TypeStep(slot, None, None))
                names.add(slot.name)
        planned = -1
        while planned < len(steps):
            planned = len(steps)
            for target, source, transform in links:
                if source in names and target not in names:
                    steps.append(TypeStep(self.slots[target], self.slots[source], transform))
                    names.add(target)
        return steps

    def result_plan(self) -> list[TypeStep]:
        if self._result_plan is None:
            self._result_plan = self.type_plan(self.operands)
        return self._result_plan

    def __repr__(self) -> str:
        return f"<definition of {self.name}>"
