"""What a declared slot accepts, and how its value is written in custom syntax."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, Self

from pyopt.ir.terms import Type


class Constraint:
    """A test on a type, attribute, region or parameter, with the words that errors use for it.

    `only` is the one type that passes, if there is just one: formats may then leave it out.
    `parse(parser)` and `print(writer, value)` replace the value's general syntax, and
    `starts(parser)` tells whether an optional one comes next. `storage` is a wider test that
    the parser already applies, as MLIR does for a C++ class, and `storage_name` names that class.
    """

    def __init__(
        self,
        summary: str,
        test: Callable[[Any], object] = lambda _: True,
        *,
        only: Type | None = None,
        parse: Callable[[Any], Any] | None = None,
        print: Callable[[Any, Any], None] | None = None,
        starts: Callable[[Any], bool] | None = None,
        storage: Callable[[Any], object] | None = None,
        storage_name: str = "",
    ) -> None:
        self.summary = summary
        self.test = test
        self.only = only
        self.parse = parse
        self.print = print
        self.starts = starts
        self.storage = storage
        self.storage_name = storage_name
        # Turns any other form that generic syntax may give an attribute into the one that is kept.
        self.normalize: Callable[[Any], Any] | None = None
        # Set where only properties and custom syntax give the attribute. An entry of its name in
        # the op's dictionary is then unrelated, and is kept under this key.
        self.namesake: str | None = None

    def described(self, summary: str) -> Self:
        """The same constraint under other words."""
        changed = copy.copy(self)
        changed.summary = summary
        return changed

    def where(self, words: str, test: Callable[[Any], object]) -> Self:
        """A narrower constraint with the same syntax, whose summary ends in `words`."""
        changed = self.described(f"{self.summary} {words}".rstrip())
        changed.test = lambda value: self.test(value) and test(value)
        return changed

    def __or__(self, other: Constraint) -> Constraint:
        summary = f"{self.summary} or {other.summary}"
        return Constraint(summary, lambda value: self.test(value) or other.test(value))
