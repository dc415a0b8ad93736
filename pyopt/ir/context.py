"""Everything that one run remembers: loaded dialects, sources, resources and diagnostics."""

# pyopt: compiled
from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from typing import Any, Final

from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.dialect import Dialect
from pyopt.ir.elements import Resource
from pyopt.ir.entry_points import installed, load_installed
from pyopt.ir.limits import raise_interpreter_limits
from pyopt.ir.locations import Source

_DIALECT_PACKAGE: Final = "pyopt.dialects"


def builtin_dialect_names() -> list[str]:
    folder = importlib.import_module(_DIALECT_PACKAGE).__path__[0]
    return sorted(name for name in os.listdir(folder) if name[0] != "_" and "." not in name)


class Context:
    def __init__(self, *, allow_unregistered: bool = False) -> None:
        raise_interpreter_limits()
        self.allow_unregistered = allow_unregistered
        self.sources: dict[str, Source] = {}
        self.resources: dict[str, Resource] = {}
        # The `external_resources` of parsed files: group, then key, then the value as written.
        self.external_resources: dict[str, dict[str, str]] = {}
        # Warnings and remarks. Errors are raised.
        self.diagnostics: list[Diagnostic] = []
        self.on_diagnostic: Callable[[Diagnostic], None] = self.diagnostics.append
        # What a dialect or a pass must remember for this context, under a key of its own.
        self.state: dict[str, Any] = {}
        self._dialects: dict[str, Dialect | None] = dict.fromkeys(builtin_dialect_names())
        self._unregistered: dict[str, OpDefinition] = {}

    def add_dialect(self, dialect: Dialect) -> None:
        self._dialects[dialect.name] = dialect

    def dialect_names(self) -> list[str]:
        return sorted({*self._dialects, *installed(_DIALECT_PACKAGE)})

    def dialect(self, name: str) -> Dialect | None:
        """The dialect of that name, loaded on first use."""
        found = self._dialects.get(name)
        if found is None and name in self._dialects:
            found = importlib.import_module(f"{_DIALECT_PACKAGE}.{name}").dialect
            self._dialects[name] = found
        elif found is None and name in installed(_DIALECT_PACKAGE):
            found = self._dialects[name] = load_installed(_DIALECT_PACKAGE, name, Dialect)
        return found

    def definition(self, name: str) -> OpDefinition:
        """The definition of an op's full name. Check `registered` on the result."""
        prefix, dot, rest = name.partition(".")
        dialect = self.dialect(prefix) if dot else None
        found = None if dialect is None else dialect.ops.get(rest)
        if found is None:
            found = self._unregistered.get(name)
        if found is None:
            found = self._unregistered[name] = OpDefinition(name, dialect, False)
        return found

    def emit(self, diagnostic: Diagnostic) -> None:
        self.on_diagnostic(diagnostic)
