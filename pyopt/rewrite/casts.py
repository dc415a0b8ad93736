"""Removes the `builtin.unrealized_conversion_cast` ops that cancel out or are dead.

A cast *continues* the cast above it when its operands are exactly that one's results. Those links
make a forest, or rings with trees hanging off them. A cast cancels if it, or a cast above it, takes
the types that it gives: the nearest such one's operands replace its results. One walk down each
tree, with a table of the input types on the way, finds them all in linear time.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Type
from pyopt.ir.values import Value


class _Cast:
    """A cast that is not `removable` is only looked through."""

    def __init__(self, op: Operation, removable: bool) -> None:
        self.op = op
        self.removable = removable
        self.above: _Cast | None = None
        # The casts that continue this one, as a linked list.
        self.below: _Cast | None = None
        self.sibling: _Cast | None = None
        self.visited = False
        self.live = False
        self.key = _key(op.operands)
        # The cast with the same input types that this one hides, while the walk is under it.
        self.hidden: _Cast | None = None
        self.entry: _Cast | None = None


def _key(values: list[Value]) -> object:
    if len(values) == 1:
        return values[0].type
    types: list[Type] = [value.type for value in values]
    return tuple(types)


def _find_entries(root: _Cast) -> None:
    nearest: dict[object, _Cast | None] = {}
    stack = [root]
    while stack:
        cast = stack[-1]
        if cast.visited:
            nearest[cast.key] = stack.pop().hidden
            continue
        cast.visited = True
        cast.hidden = nearest.get(cast.key)
        nearest[cast.key] = cast
        cast.entry = nearest.get(_key(cast.op.results))
        child = cast.below
        while child is not None:
            if not child.visited:
                stack.append(child)
            child = child.sibling


def _ring_member(cast: _Cast) -> _Cast:
    seen: set[_Cast] = set()
    while cast not in seen and cast.above is not None:
        seen.add(cast)
        cast = cast.above
    return cast


class Reconciliation:
    """Works out what to do with some casts, and leaves the edits to its caller."""

    def __init__(self, ops: list[Operation], definition: OpDefinition) -> None:
        self._casts = {op: _Cast(op, True) for op in ops}
        pending = list(self._casts.values())
        while pending:
            cast = pending.pop()
            operands = cast.op.operands
            source = operands[0].op if operands else None
            if source is None or source.definition is not definition or source.results != operands:
                continue
            above = self._casts.get(source)
            if above is None:
                above = self._casts[source] = _Cast(source, False)
                pending.append(above)
            cast.above = above
            cast.sibling = above.below
            above.below = cast

    def replacements(self) -> dict[Value, Value]:
        """For each result of a cast that cancels, the value that its whole chain ends in."""
        for cast in self._casts.values():
            if cast.above is None:
                _find_entries(cast)
        found: dict[Value, Value] = {}
        for cast in self._casts.values():
            if not cast.visited:
                _find_entries(_ring_member(cast))
            if cast.removable and cast.entry is not None:
                for result in cast.op.results:
                    found[result] = cast.entry.op.operands[result.index]
        for result in [result for result, value in found.items() if value in found]:
            chain: dict[Value, None] = {}
            final = result
            while final in found and final not in chain:
                chain[final] = None
                final = found[final]
            for value in chain:
                found[value] = final
        return found

    def split(self) -> tuple[list[Operation], list[Operation]]:
        """The casts that other ops still need, and the rest. Make the replacements first."""
        _mark_live(self._casts)
        live: list[Operation] = []
        dead: list[Operation] = []
        for cast in self._casts.values():
            if cast.removable:
                (live if cast.live else dead).append(cast.op)
        return live, dead


def reconcile_casts(ops: list[Operation]) -> list[Operation]:
    """Reconcile these casts, and return those that are still in use."""
    if not ops:
        return []
    casts = Reconciliation(ops, ops[0].definition)
    for value, replacement in casts.replacements().items():
        value.replace_uses(replacement)
    live, dead = casts.split()
    for op in dead:
        op.drop_references()
    for op in dead:
        op.erase()
    return live


def _is_removable(cast: _Cast | None) -> bool:
    return cast is not None and cast.removable


def _mark_live(casts: dict[Operation, _Cast]) -> None:
    stack: list[_Cast] = []
    for cast in casts.values():
        for result in cast.op.results:
            use = result.first_use
            while use is not None and _is_removable(casts.get(use.op)):
                use = use.next
            if use is not None:
                stack.append(cast)
    while stack:
        cast = stack.pop()
        if cast.removable and not cast.live:
            cast.live = True
            for value in cast.op.operands:
                if value.op is not None and value.op in casts:
                    stack.append(casts[value.op])
