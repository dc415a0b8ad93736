"""Located messages, and the exception that carries errors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyopt.ir.locations import Location

if TYPE_CHECKING:
    from pyopt.ir.operations import Operation


class Diagnostic:
    """`severity` is "error", "warning", "remark" or "note". `op` is the op that it is about."""

    def __init__(
        self, severity: str, loc: Location, message: str, op: Operation | None = None
    ) -> None:
        self.severity = severity
        self.loc = loc
        self.message = message
        self.op = op
        self.notes: list[Diagnostic] = []
        # Notes that mlir-opt does not give. `--verify-diagnostics` never demands them.
        self.hints: list[Diagnostic] = []

    def position(self) -> str:
        place = self.loc.file_position()
        return "<unknown>:0" if place is None else f"{place.file}:{place.line}:{place.column}"

    def __str__(self) -> str:
        own = f"{self.position()}: {self.severity}: {self.message}"
        return "\n".join([own, *map(str, self.notes), *map(str, self.hints)])


class DiagnosticError(Exception):
    """The input is invalid, or a pass failed on it."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__()
        self.diagnostics = list(diagnostics)

    def note(self, message: str, loc: Location | None = None) -> DiagnosticError:
        """Add a note to the last diagnostic, by default at its location."""
        last = self.diagnostics[-1]
        last.notes.append(Diagnostic("note", loc or last.loc, message))
        return self

    def hint(self, message: str, loc: Location | None = None) -> DiagnosticError:
        """Like `note`, for an explanation that mlir-opt does not give."""
        last = self.diagnostics[-1]
        last.hints.append(Diagnostic("note", loc or last.loc, message))
        return self

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class ErasedError(RuntimeError):
    """Code used an op after erasing it."""


def error_at(loc: Location, message: str, op: Operation | None = None) -> DiagnosticError:
    return DiagnosticError(Diagnostic("error", loc, message, op))


def nearest_name(name: str, known: list[str]) -> str | None:
    """The known name that `name` is most likely a typo of."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, known, n=1)), None)
