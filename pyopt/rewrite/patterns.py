"""Patterns: rewrites as small functions, and the sets that drivers look them up in.

A pattern's function changes the IR through the rewriter and returns None, or declines by returning
the reason as a string. A constant string costs nothing, and shows in the driver's trace:

    @canonicalizes(ASSERT)
    def drop_true_assertion(op: Operation, rewriter: Rewriter) -> str | None:
        if not constant_integer(op["arg"]):
            return "the condition is not known to hold"
        rewriter.erase(op)
        return None

The driver decides the function's arguments. The greedy driver passes those above.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from pyopt.ir.definitions import OpDefinition

Rewrite = TypeVar("Rewrite", bound=Callable[..., str | None])
# A root given by name spares loading its dialect, and may be an unregistered op.
Root = OpDefinition | str


class Pattern:
    """A rewrite of ops of the kinds in `roots`, or of any op if there are none.

    `recursive` lets a conversion apply it again to ops that it has just created.
    """

    def __init__(
        self,
        function: Callable[..., str | None],
        roots: Sequence[Root] = (),
        benefit: int = 1,
        name: str = "",
        recursive: bool = False,
    ) -> None:
        self.function = function
        self.roots = [root if isinstance(root, str) else root.name for root in roots]
        self.benefit = benefit
        self.name: str = name or getattr(function, "__name__", "pattern")
        self.recursive = recursive

    def __repr__(self) -> str:
        return f"<pattern {self.name}>"


class PatternSet:
    """Patterns by their root op. `@patterns.on(ADDI, SUBI)` adds one."""

    def __init__(self, *included: Iterable[Pattern] | PatternSet) -> None:
        self.patterns: list[Pattern] = []
        self._by_root: dict[str, list[Pattern]] = {}
        self._for_any_op: list[Pattern] = []
        self._ordered: dict[OpDefinition, list[Pattern]] = {}
        for group in included:
            self.extend(group)

    def add(self, pattern: Pattern) -> None:
        self.patterns.append(pattern)
        for root in pattern.roots:
            self._by_root.setdefault(root, []).append(pattern)
        if not pattern.roots:
            self._for_any_op.append(pattern)
        self._ordered.clear()

    def extend(self, patterns: Iterable[Pattern] | PatternSet) -> None:
        for pattern in patterns.patterns if isinstance(patterns, PatternSet) else patterns:
            self.add(pattern)

    def on(
        self, *roots: Root, benefit: int = 1, name: str = "", recursive: bool = False
    ) -> Callable[[Rewrite], Rewrite]:
        """Decorates a pattern's function, and leaves it callable."""

        def register(function: Rewrite) -> Rewrite:
            self.add(Pattern(function, roots, benefit, name, recursive))
            return function

        return register

    def for_op(self, definition: OpDefinition) -> list[Pattern]:
        """The patterns to try on this kind of op: the highest benefit first, then as added."""
        found = self._ordered.get(definition)
        if found is None:
            found = sorted(self.candidates(definition), key=lambda pattern: -pattern.benefit)
            self._ordered[definition] = found
        return found

    def candidates(self, definition: OpDefinition) -> list[Pattern]:
        return self._by_root.get(definition.name, []) + self._for_any_op


def canonicalizes(
    *definitions: OpDefinition, benefit: int = 1, name: str = ""
) -> Callable[[Rewrite], Rewrite]:
    """Decorates a canonicalization pattern of these ops, in their dialect's module `patterns`."""

    def register(function: Rewrite) -> Rewrite:
        pattern = Pattern(function, definitions, benefit, name)
        for definition in definitions:
            definition.canonicalizers.append(pattern)
        return function

    return register


class CanonicalPatterns(PatternSet):
    """The canonicalization patterns of every op, loaded when the first op of a dialect is met.

    Patterns named in `disabled` are left out, and so are all others if `enabled` names any.
    """

    def __init__(self, disabled: Sequence[str] = (), enabled: Sequence[str] = ()) -> None:
        super().__init__()
        self._disabled = disabled
        self._enabled = enabled
        self._met: set[str] = set()

    def candidates(self, definition: OpDefinition) -> list[Pattern]:
        if definition.dialect is not None and definition.dialect_name not in self._met:
            self._met.add(definition.dialect_name)
            definition.dialect.load_extension("patterns")
            # It may have added patterns to the ops of a dialect that was met earlier.
            self._ordered.clear()
        found: list[Pattern] = definition.canonicalizers + super().candidates(definition)
        return [
            pattern
            for pattern in found
            if pattern.name not in self._disabled
            and (not self._enabled or pattern.name in self._enabled)
        ]
