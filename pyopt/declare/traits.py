"""The traits that dialects share, and constraints on regions and successors."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from pyopt.declare.types import CONTAINERS
from pyopt.ir.attributes import StringAttr
from pyopt.ir.blocks import Region
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import (
    ShapedType,
    TensorType,
    element_type,
    shapes_compatible,
)
from pyopt.ir.slots import ATTRIBUTE, SINGLE
from pyopt.ir.symbols import visibility
from pyopt.ir.terms import Type
from pyopt.ir.traits import (
    NoMemoryEffect,
    RecursiveMemoryEffects,
    SingleBlock,
    Terminator,
    Trait,
    TypeLink,
    quote_types,
)

AnyRegion = Constraint("any region")
OneBlock = Constraint("region with 1 blocks", lambda region: region.has_one_block)
AtMostOneBlock = Constraint(
    "region with at most 1 blocks", lambda region: region.first is region.last
)
AnySuccessor = Constraint("any successor")


class SpeculatableIf(Trait):
    """The op may run where it would not have, if `test(op)`: it cannot trap or hang."""

    def __init__(self, test: Callable[[Operation], bool]) -> None:
        super().__init__()
        self.test = test


AlwaysSpeculatable = SpeculatableIf(lambda _: True)
# The op is speculatable if all the ops in it are, and it passes any `SpeculatableIf` that it has.
RecursivelySpeculatable = Trait("RecursivelySpeculatable")
Pure = Trait("Pure", implies=[NoMemoryEffect, AlwaysSpeculatable])
RecursivelyPure = Trait(
    "RecursivelyPure", implies=[RecursiveMemoryEffects, RecursivelySpeculatable]
)
# A terminator that hands its operands to the op around it.
ReturnLike = Trait("ReturnLike", implies=[Terminator])
Idempotent = Trait("Idempotent")
Involution = Trait("Involution")
AutomaticAllocationScope = Trait("AutomaticAllocationScope")
AffineScope = Trait("AffineScope")
# The op may stand in `scf.forall.in_parallel`, where it updates its operand `dest`.
ParallelCombining = Trait("ParallelCombining")


def is_speculatable(root: Operation) -> bool:
    """Whether the op, with its regions, may run where it would not have."""
    stack = [root]
    while stack:
        op = stack.pop()
        condition = op.interface(SpeculatableIf)
        recursive = op.definition.has(RecursivelySpeculatable)
        if not (recursive if condition is None else condition.test(op)):
            return False
        if recursive:
            stack += [inner for region in op.regions for inner in region.ops]
    return True


def types_named(op: Operation, name: str) -> list[Type]:
    """The types of a declared group, or that of a typed attribute."""
    slot = op.definition.slots[name]
    if slot.kind == ATTRIBUTE:
        return [op[name].value_type()] if name in op.attrs else []
    return [value.type for value in op.values(slot)]


def holds(summary: str, test: Callable[[Operation], object]) -> Trait:
    """A condition on the op's own types and attributes."""

    def verify(op: Operation) -> None:
        if not test(op):
            raise op.error(f"failed to verify that {summary}")

    return Trait(summary, signature=verify)


def all_match(noun: str, key: Callable[[Any], object], *names: str) -> Trait:
    """The named parts agree in what `key` gives for their types."""
    return holds(
        f"all of {{{', '.join(names)}}} have same {noun}",
        lambda op: len({key(type_) for name in names for type_ in types_named(op, name)}) <= 1,
    )


def _link_all(names: list[str], definition: OpDefinition) -> list[TypeLink]:
    slots = definition.slots
    return [
        (target, source, None)
        for source in names
        for target in names
        if slots[source].arity == SINGLE and slots[target].kind != ATTRIBUTE
    ]


def all_types_match(*names: str) -> Trait:
    trait = all_match("type", lambda type_: type_, *names)
    trait.links = lambda definition: _link_all(list(names), definition)
    return trait


def type_follows(summary: str, source: str, target: str, transform: Callable[[Any], Any]) -> Trait:
    """`transform` gives the type of `target`, or the types of a variadic one, from `source`'s."""

    def test(op: Operation) -> bool:
        sources, actual = types_named(op, source), types_named(op, target)
        if not sources:
            return True
        wanted = transform(sources[0])
        if isinstance(wanted, (list, tuple)):
            return actual == list(wanted)
        return all(type_ is wanted for type_ in actual)

    trait = holds(summary, test)
    trait.links = lambda _: [(target, source, transform)]
    return trait


def _uniform(
    name: str, message: str, agree: Callable[[list[Type]], bool], with_results: bool, links: bool
) -> Trait:
    def verify(op: Operation) -> None:
        if not agree(op.operand_types + (op.result_types if with_results else [])):
            raise op.error(f"requires {message}")

    def link(definition: OpDefinition) -> list[TypeLink]:
        slots = definition.operands + (definition.results if with_results else [])
        return _link_all([slot.name for slot in slots], definition)

    return Trait(name, signature=verify, links=link if links else None)


def _same_elements(types: list[Type]) -> bool:
    return len(set(map(element_type, types))) <= 1


def _same_types_up_to_shape(types: list[Type]) -> bool:
    encodings = {type_.encoding for type_ in types if isinstance(type_, TensorType)}
    return _same_elements(types) and shapes_compatible(types) and len(encodings) <= 1


_BOTH = "for all operands and results"
SameOperandsAndResultType = _uniform(
    "SameOperandsAndResultType", f"the same type {_BOTH}", _same_types_up_to_shape, True, True
)
SameOperandsAndResultShape = _uniform(
    "SameOperandsAndResultShape", f"the same shape {_BOTH}", shapes_compatible, True, False
)
SameOperandsAndResultElementType = _uniform(
    "SameOperandsAndResultElementType",
    f"the same element type {_BOTH}",
    _same_elements,
    True,
    False,
)
SameOperandsElementType = _uniform(
    "SameOperandsElementType",
    "the same element type for all operands",
    _same_elements,
    False,
    False,
)
SameOperandsShape = _uniform(
    "SameOperandsShape", "the same shape for all operands", shapes_compatible, False, False
)
SameTypeOperands = _uniform(
    "SameTypeOperands",
    "all operands to have the same type",
    lambda t: len(set(t)) <= 1,
    False,
    True,
)


def _verify_elementwise(op: Operation) -> None:
    operands = [type_ for type_ in op.operand_types if isinstance(type_, CONTAINERS)]
    results = [type_ for type_ in op.result_types if isinstance(type_, CONTAINERS)]
    shaped: list[ShapedType] = [*operands, *results]
    if results and not operands:
        raise op.error("if a result is non-scalar, then at least one operand must be non-scalar")
    if operands and not results:
        raise op.error(
            "if an operand is non-scalar, then there must be at least one non-scalar result"
        )
    if results and len(results) != len(op.results):
        raise op.error("if an operand is non-scalar, then all results must be non-scalar")
    if len(set(map(type, shaped))) > 1 or not shapes_compatible(shaped):
        raise op.error("all non-scalar operands/results must have the same shape and base type")


Elementwise = Trait("Elementwise", signature=_verify_elementwise)


class Cast(Trait):
    """The op changes a type, and `compatible(source, target)` says which changes it can make."""

    def __init__(self, compatible: Callable[[Any, Any], object]) -> None:
        super().__init__(signature=self._verify)
        self.compatible = compatible

    def _verify(self, op: Operation) -> None:
        sources, targets = op.operand_types, op.result_types
        if len(sources) != 1 or not self.compatible(sources[0], targets[0]):
            plural = "" if len(sources) == 1 else "s"
            raise op.error(
                f"operand type{plural} {quote_types(sources)} and result type "
                f"{quote_types(targets)} are cast incompatible"
            )


def has_parent(*names: str) -> Trait:
    def verify(op: Operation) -> None:
        parent = op.parent
        if parent is None or parent.name not in names:
            one_of = "to be one of " if len(names) > 1 else ""
            raise op.error(f"expects parent op {one_of}'{', '.join(names)}'")

    return Trait("HasParent", structure=verify)


def _verify_no_arguments(op: Operation) -> None:
    for number, region in enumerate(op.regions):
        if region.arguments:
            which = f"region #{number}" if len(op.regions) > 1 else "region"
            raise op.error(f"{which} should have no arguments")


NoRegionArguments = Trait("NoRegionArguments", structure=_verify_no_arguments)


class Symbol(Trait):
    """The op is named by its `sym_name`. A declaration has its definition elsewhere."""

    def __init__(
        self, is_declaration: Callable[[Operation], bool] = lambda _: False, optional: bool = False
    ) -> None:
        super().__init__(verify=self._verify)
        self.is_declaration = is_declaration
        self.optional = optional

    def _verify(self, op: Operation) -> None:
        if self.optional and "sym_name" not in op.attrs:
            return
        if not isinstance(op.attrs.get("sym_name"), StringAttr):
            raise op.error("requires string attribute 'sym_name'")
        given = op.attrs.get("sym_visibility")
        if given is not None and not isinstance(given, StringAttr):
            raise op.error(
                "requires visibility attribute 'sym_visibility' to be a string attribute, "
                f"but got {given}"
            )
        if visibility(op) not in ("public", "private", "nested"):
            raise op.error(
                f'visibility expected to be one of ["public", "private", "nested"], but got {given}'
            )
        if visibility(op) == "public" and self.is_declaration(op):
            raise op.error("symbol declaration cannot have public visibility")
        parent = op.parent
        if parent and parent.definition.registered and not parent.definition.is_symbol_table:
            raise op.error("symbol's parent must have the SymbolTable trait")


def is_declared_one_block(region: Region) -> bool:
    """Whether the definition of the region's op forbids it a second block."""
    assert region.op is not None
    definition = region.op.definition
    if not definition.registered:
        return False
    if definition.has(SingleBlock) or definition.has_graph_regions:
        return True
    slot = definition.regions[min(region.index, len(definition.regions) - 1)]
    return slot.constraint in (OneBlock, AtMostOneBlock)


class BlockLabel(Trait):
    """The op names its block. While `is_taken(op)`, the block is needed even if it cannot run.

    Such a block is reduced to its labels and the terminator `ending`.
    """

    def __init__(self, is_taken: Callable[[Operation], bool], ending: OpDefinition) -> None:
        super().__init__()
        self.is_taken = is_taken
        self.ending = ending


class ReliesOn(Trait):
    """The op verifies only while certain other ops stay as they are: `others(op, memo)`.

    `memo` is shared by one sweep over the IR, in which an op need be named only once.
    """

    def __init__(self, others: Callable[[Operation, dict[Any, Any]], Iterable[Operation]]) -> None:
        super().__init__()
        self.others = others


def relied_on(root: Operation) -> dict[Operation, None]:
    ops = root.walk()
    traits = {kind: kind.interface(ReliesOn) for kind in {op.definition for op in ops}}
    memo: dict[Any, Any] = {}
    found: dict[Operation, None] = {}
    if any(traits.values()):
        for op in ops:
            if trait := traits[op.definition]:
                found.update(dict.fromkeys(trait.others(op, memo)))
    return found
