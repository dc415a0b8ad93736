"""What each type becomes, and how to get from a value of one type to the other.

Rules are tried newest first. A rule returns a type, a list of any number of types, or None to leave
the question to older rules; it fails by raising `CannotConvert`. A context-aware rule sees the
value and not only its type, and has no say about a bare type.

An answer, a failure included, is cached by type exactly when it was reached without passing a
context-aware rule. Queries by type and by value share that policy, so neither can hide a rule from
the other.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from mypy_extensions import mypyc_attr

from pyopt.ir.builder import Builder
from pyopt.ir.limits import MAX_NESTING, deeper_than
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectType
from pyopt.ir.terms import InvalidValue, Type
from pyopt.ir.values import Value

F = TypeVar("F", bound=Callable[..., Any])


class CannotConvert(Exception):
    """Fails a type rule, or makes a pattern decline. Its text is the reason."""


class _Rule:
    def __init__(
        self, function: Callable[[Any], Any], kinds: tuple[Any, ...], sees_value: bool
    ) -> None:
        self.function = function
        self.kinds = kinds
        self.sees_value = sees_value

    def covers(self, type_: Type) -> bool:
        for kind in self.kinds:
            if kind is type_ or (isinstance(type_, DialectType) and type_.definition is kind):
                return True
            if isinstance(kind, type) and isinstance(type_, kind):
                return True
        return not self.kinds


class Answer:
    """The types that one becomes, or else the reason why it cannot be converted."""

    def __init__(self, types: list[Type], failure: str) -> None:
        self.types = types
        self.failure = failure
        self.single: Type | None = types[0] if len(types) == 1 else None


@mypyc_attr(allow_interpreted_subclasses=True)
class TypeConverter:
    """With `leave_casts`, a cast that no callback builds stays, where it would be an error."""

    def __init__(self, leave_casts: bool = False) -> None:
        self.leave_casts = leave_casts
        self._rules: list[_Rule] = []
        self._cache: dict[Type, Answer] = {}
        # How many rules are waiting for the conversion of a type within theirs.
        self._depth = 0
        self._sources: list[Callable[..., Any]] = []
        self._targets: list[Callable[..., Any]] = []

    # Rules. A kind is one type, a class of builtin types, or a dialect's `TypeDef`.

    def rule(self, *kinds: Any) -> Callable[[F], F]:
        """Decorates `rule(type)`, for types of these kinds or for all."""
        return lambda function: self._add(function, kinds, False)

    def value_rule(self, *kinds: Any) -> Callable[[F], F]:
        """Decorates the context-aware `rule(value)`."""
        return lambda function: self._add(function, kinds, True)

    def keep(self, *kinds: Any) -> None:
        """Add the rule that types of these kinds, or all types, stay as they are."""
        self._add(lambda type_: type_, kinds, False)

    def _add(self, function: F, kinds: tuple[Any, ...], sees_value: bool) -> F:
        self._rules.insert(0, _Rule(function, kinds, sees_value))
        self._cache.clear()
        return function

    # Queries.

    def answer(self, type_: Type, value: Value | None) -> Answer:
        found = self._cache.get(type_)
        if found is not None:
            return found
        if self._depth >= MAX_NESTING:
            return Answer([], f"types nest {deeper_than()}")
        cacheable = True
        for rule in self._rules:
            cacheable = cacheable and not rule.sees_value
            if rule.covers(type_) and (value is not None or not rule.sees_value):
                self._depth += 1
                try:
                    found = _ask(rule, type_, value)
                finally:
                    self._depth -= 1
                if found is not None:
                    break
        if found is None:
            found = Answer([], f"no rule converts the type '{type_}'")
        if cacheable:
            self._cache[type_] = found
        return found

    def _answer_for(self, item: Type | Value) -> Answer:
        return self.answer(item.type, item) if isinstance(item, Value) else self.answer(item, None)

    def convert(self, item: Type | Value) -> list[Type]:
        """What a type or a value's type becomes. Raises `CannotConvert`."""
        found = self._answer_for(item)
        if found.failure:
            raise CannotConvert(found.failure)
        return list(found.types)

    def convert_one(self, item: Type | Value) -> Type:
        """Like `convert`, where exactly one type must come of it."""
        found = self._answer_for(item)
        if found.single is None:
            type_ = item.type if isinstance(item, Value) else item
            raise CannotConvert(found.failure or f"'{type_}' becomes {len(found.types)} types")
        return found.single

    def convert_all(self, items: Iterable[Type | Value]) -> list[Type]:
        """What all of them become, as one flat list."""
        types: list[Type] = []
        for item in items:
            types.extend(self.convert(item))
        return types

    def is_legal(self, *items: Type | Value | Operation) -> bool:
        """Whether each type stays as it is. An op stands for its operands and results."""
        for item in items:
            if isinstance(item, Operation):
                if not self.is_legal(*item.operands, *item.results):
                    return False
            elif self._answer_for(item).single is not (
                item.type if isinstance(item, Value) else item
            ):
                return False
        return True

    # Materializations. Callbacks are tried newest first, and return None to pass.

    def source(self, function: F) -> F:
        """Decorates `build(builder, type, values)`, which makes a value of an original type."""
        self._sources.insert(0, function)
        return function

    def target(self, function: F) -> F:
        """Decorates `build(builder, types, values, original_type)`, which makes converted ones."""
        self._targets.insert(0, function)
        return function

    def materialize(
        self, builder: Builder, types: list[Type], values: list[Value], original: Type | None
    ) -> list[Value] | None:
        """Ask the target callbacks, or with no `original` type the source callbacks."""
        for function in self._sources if original is None else self._targets:
            if original is None:
                built = function(builder, types[0], values)
            else:
                built = function(builder, types, values, original)
            if built is not None:
                return [built] if isinstance(built, Value) else list(built)
        return None


def _ask(rule: _Rule, type_: Type, value: Value | None) -> Answer | None:
    try:
        given: Type | Sequence[Type] | None = rule.function(value if rule.sees_value else type_)
    except (CannotConvert, InvalidValue) as error:
        return Answer([], str(error) or f"the type '{type_}' cannot be converted")
    except RecursionError:
        return Answer([], "types nest deeper than this Python's stack allows")
    if given is None:
        return None
    return Answer([given] if isinstance(given, Type) else list(given), "")
