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

from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_value
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation, Value
from pyopt.ir.terms import Attribute, Type

Fold = TypeVar("Fold", bound=Callable[[Operation, list[Any]], Any])

IN_PLACE: Final[list[Value | Attribute]] = []


def folds(*definitions: OpDefinition) -> Callable[[Fold], Fold]:
    """Decorates the fold of these ops."""

    def register(fold: Fold) -> Fold:
        for definition in definitions:
            definition.fold = fold
        return fold

    return register


def fold(op: Operation, constants: list[Any] | None = None) -> list[Value | Attribute] | None:
    """What stands for each result, `IN_PLACE`, or None. An op never folds to its own result."""
    definition = op.definition
    if definition.dialect is not None:
        definition.dialect.load_extension("folds")
    if definition.fold is None:
        return None
    if constants is None:
        constants = [constant_value(value) for value in op.operands]
    found = definition.fold(op, constants)
    if found is None or found is IN_PLACE:
        return None if found is None else IN_PLACE
    results: list[Value | Attribute] = found if isinstance(found, list) else [found]
    for result in results:
        if isinstance(result, Value) and result.op is op:
            return None
    return results


def materialize(builder: Builder, op: Operation, value: Attribute, type_: Type) -> Value | None:
    """Build the constant for an attribute that `op` folded to, if its dialect can."""
    dialect = op.definition.dialect
    if dialect is None or dialect.materialize_constant is None:
        return None
    created = dialect.materialize_constant(builder, value, type_)
    return None if created is None else created.result
