"""What an op does to memory, and whether it can therefore be dropped.

An op declares `effects=[reads("memref"), ...]`, or a function from the op to such a list.
An op that declares nothing may do anything.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.ir.operations import Operation
from pyopt.ir.values import Value

READ: Final = "read"
WRITE: Final = "write"
ALLOCATE: Final = "allocate"
FREE: Final = "free"
# Stands for any effect that other ops could notice.
_LASTING: Final = "lasting"


class Effect:
    """`target` is a value, the declared name of operands or results, or None for any memory."""

    def __init__(self, kind: str, target: Value | str | None) -> None:
        self.kind = kind
        self.target = target


def reads(target: Value | str | None = None) -> Effect:
    return Effect(READ, target)


def writes(target: Value | str | None = None) -> Effect:
    return Effect(WRITE, target)


def allocates(target: Value | str | None = None) -> Effect:
    return Effect(ALLOCATE, target)


def frees(target: Value | str | None = None) -> Effect:
    return Effect(FREE, target)


def own_effects(op: Operation) -> list[Effect] | None:
    """The effects of the op itself, each on a value or on None. None if they are unknown."""
    declared = op.definition.effects
    if declared is not None and not isinstance(declared, tuple):
        declared = declared(op)
    if declared is None:
        return None
    found: list[Effect] = []
    for effect in declared:
        assert isinstance(effect, Effect)
        target = effect.target
        if isinstance(target, str):
            for value in op.values(op.definition.slots[target]):
                found.append(Effect(effect.kind, value))
        else:
            found.append(effect)
    return found


def _counts(effect: Effect, kind: str, op: Operation, effects: list[Effect]) -> bool:
    if kind != _LASTING:
        return not kind or effect.kind == kind
    # Memory that the op allocates for its own result dies with it.
    for other in effects:
        if other.kind == ALLOCATE and other.target is effect.target and other.target in op.results:
            return False
    return effect.kind != READ


def may_have_effect(root: Operation, kind: str = "") -> bool:
    """Whether the op, with its regions, may have an effect of that kind, or by default of any."""
    if root.definition.is_effect_free:
        return False
    stack = [root]
    while stack:
        op = stack.pop()
        if op.definition.is_effect_free:
            continue
        effects = own_effects(op)
        if effects is None:
            return True
        for effect in effects:
            if _counts(effect, kind, op, effects):
                return True
        if op.definition.has_recursive_effects:
            for region in op.regions:
                stack.extend(region.ops)
    return False


def only_reads(op: Operation) -> bool:
    """Whether the op itself reads memory and does nothing else."""
    if op.definition.has_recursive_effects:
        return False
    effects = own_effects(op)
    return bool(effects) and all(effect.kind == READ for effect in effects or [])


def is_removable(op: Operation) -> bool:
    """Whether the op could be erased if its results were unused."""
    definition = op.definition
    if definition.is_terminator or definition.effects is None or "sym_name" in definition.slots:
        return False
    return not may_have_effect(op, _LASTING)


def is_dead(op: Operation) -> bool:
    return not op.is_used and is_removable(op)
