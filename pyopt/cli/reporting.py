"""Shows diagnostics on standard error, each with its source line and a caret."""

from __future__ import annotations

import sys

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
    """With `show_op`, a diagnostic about an op gets a note that prints it."""

    def __init__(self, context: Context, show_op: bool = True, debuginfo: bool = False) -> None:
        self.context = context
        self.show_op = show_op
        self.debuginfo = debuginfo

    def report(self, diagnostic: Diagnostic) -> None:
        items = [diagnostic, *_callers(diagnostic.loc)]
        op = diagnostic.op
        if self.show_op and op is not None and not op.erased:
            text = op.generic_text(self.debuginfo)
            text = "\n" + text if "\n" in text else text
            items.append(Diagnostic("note", diagnostic.loc, f"see current operation: {text}"))
        parts: Styled = []
        shown = ""
        for item in (*items, *diagnostic.notes, *diagnostic.hints):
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
        from rich.console import Console
        from rich.text import Text

        Console(stderr=True).print(Text.assemble(*parts), end="", soft_wrap=True)
    else:
        sys.stderr.flush()
        sys.stderr.buffer.write(to_bytes("".join(text for text, _ in parts)))
        sys.stderr.buffer.flush()
