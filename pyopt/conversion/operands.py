"""The converted operands that a pattern receives."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.conversion.type_converter import CannotConvert
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value


class Operands:
    """`operands["name"]` is shaped like `op["name"]`, and `operands[0]` is one value.

    Those two and `values` are for 1:1 conversions: they make the pattern decline if an operand
    became more or fewer values than one. `flat`, `groups` and `expanded` serve for 1:N.
    """

    def __init__(self, op: Operation, flat: list[Value], groups: list[list[Value]] | None) -> None:
        self._op = op
        self.flat = flat
        # None when each operand became one value.
        self._groups = groups

    @property
    def values(self) -> list[Value]:
        if self._groups is not None:
            for position, group in enumerate(self._groups):
                if len(group) != 1:
                    raise CannotConvert(f"operand #{position} became {len(group)} values")
        return self.flat

    @property
    def groups(self) -> list[list[Value]]:
        """What each operand became."""
        return [[value] for value in self.flat] if self._groups is None else self._groups

    def between(self, start: int, end: int) -> list[Value]:
        """What the operands at these positions became, as one flat list."""
        if self._groups is None:
            return self.flat[start:end]
        return [value for group in self._groups[start:end] for value in group]

    def expanded(self, name: str) -> list[Value]:
        """What a declared group became, as one flat list."""
        start, end = self._op.span(self._op.definition.slots[name])
        return self.between(start, end)

    def __getitem__(self, key: str | int) -> Any:
        values = self.values
        if isinstance(key, int):
            return values[key]
        return self._op.select(self._op.definition.slots[key], values)
