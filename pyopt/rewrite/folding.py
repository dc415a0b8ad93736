"""Folding: simplifying one op without building others.

A dialect's module `folds` gives its ops their folds, and is imported when the first is needed.
A fold is `fold(op, constants)`, with the constant attribute or None for each operand. It returns
None if nothing applies, `IN_PLACE` after changing the op itself, or what replaces the results:
a value or an attribute, or a list of those for an op with several results.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeVar

from pyopt.declare.traits import Cast, Idempotent, Involution
from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_value
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter

Fold = TypeVar("Fold", bound=Callable[[Operation, list[Any]], Any])

IN_PLACE: Final[list[Value | Attribute]] = []


def folds(*definitions: OpDefinition) -> Callable[[Fold], Fold]:
    """Decorates the fold of these ops."""

    def register(fold: Fold) -> Fold:
        for definition in definitions:
            definition.fold = fold
        return fold

    return register


def _sink_constants(op: Operation, constants: list[Any]) -> Any:
    """Constant operands of a commutative op go last, so that other rules need look only there."""
    for position in range(1, len(constants)):
        if constants[position] is None and constants[position - 1] is not None:
            pairs = list(zip(op.operands, constants, strict=True))
            pairs.sort(key=lambda pair: pair[1] is not None)
            for number, pair in enumerate(pairs):
                op.set_operand(number, pair[0])
            return IN_PLACE
    return None


def _fold_idempotent(op: Operation, constants: list[Any]) -> Any:
    """f(f(x)) is f(x), and f(x, x) is x."""
    first = op.operands[0]
    if len(op.operands) == 1:
        return None if producer(first, op.definition) is None else first
    return first if first is op.operands[1] else None


def _fold_involution(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op.operands[0], op.definition)
    return None if inner is None else inner.operands[0]


def _fold_identity_cast(op: Operation, constants: list[Any]) -> Any:
    return op.operands[0] if op.operands[0].type is op.results[0].type else None


_trait_folds: Final[dict[OpDefinition, list[Callable[[Operation, list[Any]], Any]]]] = {}


def _folds_of_traits(definition: OpDefinition) -> list[Callable[[Operation, list[Any]], Any]]:
    """The first call for a kind of op also loads its dialect's folds."""
    found = _trait_folds.get(definition)
    if found is None:
        found = []
        if definition.dialect is not None:
            definition.dialect.load_extension("folds")
        if definition.is_commutative:
            found.append(_sink_constants)
        if definition.has(Idempotent):
            found.append(_fold_idempotent)
        if definition.has(Involution):
            found.append(_fold_involution)
        if definition.interface(Cast) is not None:
            found.append(_fold_identity_cast)
        if definition.registered:
            _trait_folds[definition] = found
    return found


def can_fold(definition: OpDefinition) -> bool:
    return bool(_folds_of_traits(definition)) or definition.fold is not None


def fold(op: Operation, constants: list[Any] | None = None) -> list[Value | Attribute] | None:
    """What stands for each result, `IN_PLACE`, or None. An op never folds to its own result.

    The op's own fold comes first, then those that its traits imply.
    """
    trait_folds = _folds_of_traits(op.definition)
    own = op.definition.fold
    if own is None and not trait_folds:
        return None
    if constants is None:
        constants = [constant_value(value) for value in op.operands]
    found = None if own is None else own(op, constants)
    if found is None or found is IN_PLACE:
        for trait_fold in trait_folds:
            further = trait_fold(op, constants)
            if further is not None:
                return _checked(op, further) if further is not IN_PLACE else IN_PLACE
        return None if found is None else IN_PLACE
    return _checked(op, found)


def _checked(op: Operation, found: Any) -> list[Value | Attribute] | None:
    results: list[Value | Attribute] = found if isinstance(found, list) else [found]
    for position, result in enumerate(results):
        # Operands and results that must agree in type may still differ in their dynamic sizes.
        if isinstance(result, Value) and (
            result.op is op or result.type is not op.results[position].type
        ):
            return None
    return results


def producer(value: Value, definition: OpDefinition) -> Operation | None:
    """The op that defines `value`, if it is of this kind and does not use `value` itself.

    A rule that looks through such an op would arrive where it began, and apply for ever.
    """
    op = value.op
    if op is None or op.definition is not definition:
        return None
    for operand in op.operands:
        if operand is value:
            return None
    return op


def materialize(builder: Builder, op: Operation, value: Attribute, type_: Type) -> Value | None:
    """Build the constant for an attribute that `op` folded to, if its dialect can."""
    dialect = op.definition.dialect
    if dialect is None or dialect.materialize_constant is None:
        return None
    created = dialect.materialize_constant(builder, value, type_)
    return None if created is None else created.result


def materialize_all(
    rewriter: Rewriter, op: Operation, results: list[Value | Attribute]
) -> list[Value] | None:
    """A value for each item of a fold's answer. If one cannot be built, none is left behind."""
    values: list[Value] = []
    built: list[Operation] = []
    for position, result in enumerate(results):
        if isinstance(result, Value):
            values.append(result)
            continue
        value = materialize(rewriter, op, result, op.results[position].type)
        if value is None or value.op is None:
            for constant in built:
                rewriter.erase(constant)
            return None
        values.append(value)
        built.append(value.op)
    return values
