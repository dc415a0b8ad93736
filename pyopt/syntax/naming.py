"""Gives each value the name, and each block the number, that the printer shows."""

# pyopt: compiled
from __future__ import annotations

import re
from typing import Final

from pyopt.ir.blocks import Region
from pyopt.ir.locations import NameLoc
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions, to_bytes
from pyopt.ir.values import Value

_INVALID_CHARACTER: Final = re.compile(r"[^A-Za-z0-9$._\-]")
_numbered: Final[list[str]] = []


def _escape(found: re.Match[str]) -> str:
    return "_" if found[0] == " " else to_bytes(found[0]).hex().upper()


class Namer:
    """A region goes on from the counters of the one around it, so siblings reuse numbers."""

    def __init__(self, options: PrintOptions, generic: bool) -> None:
        self.options = options
        self.generic = generic
        self.unique = generic or options.unique_ssa_ids
        self.next_value = 0
        self.next_argument = 0
        self.next_conflict = 0
        # For `value_users`: the names of the ops that have no results.
        self.op_names: dict[Operation, str] = {}
        self._taken: set[str] = set()
        self._claims: list[str] = []
        self._sanitized: dict[str, str] = {}

    def name_all(self, op: Operation) -> None:
        self._name_results(op)
        if not self.unique:
            self.next_value = 0
        self._name_regions_of([op])

    def _name_regions_of(self, owners: list[Operation]) -> None:
        value, argument, conflict = self.next_value, self.next_argument, self.next_conflict
        for op in reversed(owners):
            for region in reversed(op.regions):
                if not self.unique:
                    self.next_value, self.next_argument = value, argument
                    self.next_conflict = conflict
                self._name_region(region, op)

    def _name_region(self, region: Region, owner: Operation) -> None:
        claimed = len(self._claims)
        owners: list[Operation] = []
        hook = None if self.generic else owner.definition.argument_names
        hints: list[str] = [] if hook is None or region.first is None else hook(region)
        number = 0
        block = region.first
        while block is not None:
            block.number = number
            for argument in block.arguments:
                hint = ""
                if number == 0 and argument.index < len(hints) and hints[argument.index]:
                    hint = hints[argument.index]
                elif number == 0:
                    hint = f"arg{self.next_argument}"
                    self.next_argument += 1
                argument.name = self._new_name(argument, hint)
            op = block.first
            while op is not None:
                self._name_results(op)
                if op.regions:
                    owners.append(op)
                op = op.next
            number += 1
            block = block.next
        self._name_regions_of(owners)
        while len(self._claims) > claimed:
            self._taken.remove(self._claims.pop())

    def _name_results(self, op: Operation) -> None:
        """The hook gives a name for all results, or a list: a name starts a group, None goes on."""
        results = op.results
        if not results:
            if self.options.value_users:
                self.op_names[op] = self._next_number()
            return
        hook = None if self.generic else op.definition.result_names
        hinted: object = None if hook is None else hook(op)
        if not isinstance(hinted, list):
            self._name_group(results, 0, len(results), hinted if isinstance(hinted, str) else "")
            return
        starts = [at for at in range(len(results)) if at == 0 or hinted[at] is not None]
        for position, start in enumerate(starts):
            end = starts[position + 1] if position + 1 < len(starts) else len(results)
            self._name_group(results, start, end, hinted[start] or "")

    def _name_group(self, results: list[Value], start: int, end: int, hint: str) -> None:
        name = self._new_name(results[start], hint)
        if end - start == 1:
            results[start].name = name
            return
        for position in range(start, end):
            results[position].name = f"{name}#{position - start}"

    def _next_number(self) -> str:
        while self.next_value >= len(_numbered):
            _numbered.append("%" + str(len(_numbered)))
        self.next_value += 1
        return _numbered[self.next_value - 1]

    def _new_name(self, value: Value, hint: str) -> str:
        if self.options.nameloc_as_prefix:
            loc = value.loc.resolved()
            hint = loc.name if isinstance(loc, NameLoc) else hint
        if not hint:
            return self._next_number()
        stem = self._sanitized.get(hint)
        if stem is None:
            sigil = "%_" if hint[0].isdigit() else "%"
            stem = self._sanitized[hint] = sigil + _INVALID_CHARACTER.sub(_escape, hint)
        name = stem
        while name in self._taken:
            name = f"{stem}_{self.next_conflict}"
            self.next_conflict += 1
        self._taken.add(name)
        self._claims.append(name)
        return name
