"""Shows diagnostics on standard error, each with its source line and a caret."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import Any

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import CallSiteLoc, Location, NameLoc, unknown_loc
from pyopt.ir.terms import from_bytes, to_bytes

_STYLES = {
    "error": "bold red",
    "warning": "bold magenta",
    "remark": "bold blue",
    "note": "bold cyan",
}
_MUTED = {"errors": ("warning", "remark"), "warnings": ("remark",), "remarks": ()}
_CALL_STACK_LIMIT = 10

# Text with its rich style.
Styled = list[tuple[str, str]]


def _callers(loc: Location) -> list[Diagnostic]:
    notes: list[Diagnostic] = []
    loc = loc.resolved()
    while isinstance(loc, (CallSiteLoc, NameLoc)) and len(notes) < _CALL_STACK_LIMIT:
        if isinstance(loc, NameLoc):
            loc = loc.child
        else:
            loc = loc.caller
            notes.append(Diagnostic("note", loc, "called from"))
    return notes


class Reporter:
    """`settings` holds the command's options, under click's names."""

    def __init__(self, context: Context, settings: Mapping[str, Any]) -> None:
        self.context = context
        self.show_op = settings.get("mlir_print_op_on_diagnostic", True)
        self.show_notes = not settings.get("mlir_disable_diagnostic_notes")
        self.debuginfo = settings.get("mlir_print_debuginfo", False)
        self.muted = _MUTED[settings.get("mlir_diagnostic_verbosity_level", "remarks")]

    def _notes(self, diagnostic: Diagnostic) -> list[Diagnostic]:
        notes = _callers(diagnostic.loc)
        op = diagnostic.op
        if self.show_op and op is not None and not op.erased:
            text = op.generic_text(self.debuginfo)
            text = "\n" + text if "\n" in text else text
            notes.append(Diagnostic("note", diagnostic.loc, f"see current operation: {text}"))
        return notes + diagnostic.notes + diagnostic.hints

    def report(self, diagnostic: Diagnostic) -> None:
        if diagnostic.severity in self.muted:
            return
        parts: Styled = []
        shown = ""
        for item in (diagnostic, *(self._notes(diagnostic) if self.show_notes else ())):
            parts += self._heading(item)
            if item.position() != shown:
                parts += self._excerpt(item)
            shown = item.position()
        _write(parts)

    def _heading(self, diagnostic: Diagnostic) -> Styled:
        loc = diagnostic.loc.resolved()
        place = diagnostic.position() + ": "
        if loc.file_position() is None and loc is not unknown_loc:
            place += f"{diagnostic.severity}: {loc}: "
            return [(place + diagnostic.message + "\n", "bold")]
        severity = (diagnostic.severity + ": ", _STYLES[diagnostic.severity])
        return [(place, "bold"), severity, (diagnostic.message + "\n", "bold")]

    def _excerpt(self, diagnostic: Diagnostic) -> Styled:
        place = diagnostic.loc.file_position()
        source = None if place is None else self.context.sources.get(place.file)
        line = None if place is None or source is None else source.line(place.line)
        if place is None or line is None:
            return []
        before = from_bytes(to_bytes(line)[: max(place.column - 1, 0)])
        caret = " " * len(before.expandtabs()) + "^\n"
        return [(line.expandtabs() + "\n", ""), (caret, "bold green")]


def _write(parts: Styled) -> None:
    if sys.stderr.isatty():
        from pyopt.cli.terminal import ProgressBar, colour

        ProgressBar.clear()
        sys.stderr.write(colour(parts, sys.stderr))
    else:
        sys.stderr.write("".join(text for text, _ in parts))
