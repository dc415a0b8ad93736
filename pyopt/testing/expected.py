"""`--verify-diagnostics`: checks diagnostics against the `expected-*` comments of the input."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.locations import Location, Source, SourceOffset
from pyopt.testing.posix_regex import python_regex

_DESIGNATOR = re.compile(
    r"expected-(?P<severity>error|note|remark|warning)(?P<regex>-re)? *"
    r"(?:@(?P<where>[+-][0-9]+|above|below|unknown))? *\{\{(?P<text>.*)\}\}[ \t\r]*$"
)


class Expectation:
    """`line` is None for a diagnostic with no position in a file."""

    def __init__(self, found: re.Match[str], loc: Location, line: int | None) -> None:
        self.severity = found["severity"]
        self.text = found["text"]
        self.loc = loc
        self.line = line
        self.met = False
        pieces = re.split(r"\{\{(.*?)\}\}", self.text) if found["regex"] else [self.text]
        if found["regex"] and any("{{" in piece for piece in pieces[::2]):
            raise re.error("found start of regex with no end '}}'")
        self.pattern = re.compile(
            "".join(
                f"({python_regex(piece)})" if at % 2 else re.escape(piece)
                for at, piece in enumerate(pieces)
            )
        )


class ExpectedDiagnostics:
    """The expectations of `source` from `start` to `end`.

    With `only_expected`, diagnostics beyond the expected ones are let through in silence.
    """

    def __init__(self, source: Source, start: int, end: int, only_expected: bool = False) -> None:
        self.source = source
        self.only_expected = only_expected
        self.problems: list[Diagnostic] = []
        self.expectations = list(self._read(start, end))

    def _read(self, offset: int, end: int) -> Iterator[Expectation]:
        if self.source.text.find("expected-", offset, end) < 0:
            return
        first = self.source.locate(offset).line
        # `@above` and `@below` mean the nearest line that is not itself a designator.
        plain_line = first
        waiting: list[Expectation] = []
        for line, text in enumerate(self.source.text[offset:end].split("\n"), first):
            found = _DESIGNATOR.search(text)
            if found is None:
                plain_line = line
                while waiting:
                    waiting.pop().line = line
            else:
                loc = SourceOffset(self.source, offset + found.start())
                where = found["where"] or "+0"
                named = {"above": plain_line, "below": line, "unknown": None}
                target = named[where] if where in named else line + int(where)
                try:
                    expectation = Expectation(found, loc, target)
                except re.error as error:
                    self.problems.append(Diagnostic("error", loc, f"invalid regex: {error}"))
                else:
                    waiting += [expectation] if where == "below" else []
                    yield expectation
            offset += len(text) + 1

    def see(self, diagnostic: Diagnostic) -> None:
        for item in (diagnostic, *diagnostic.notes):
            self._match(item, self.only_expected)
        for hint in diagnostic.hints:
            self._match(hint, True)

    def _match(self, diagnostic: Diagnostic, optional: bool) -> None:
        place = diagnostic.loc.file_position()
        line = None if place is None else place.line if place.file == self.source.name else -1
        fitting = [
            expectation
            for expectation in self.expectations
            if expectation.line == line and expectation.pattern.search(diagnostic.message)
        ]
        same = [item for item in fitting if item.severity == diagnostic.severity]
        if same:
            next((item for item in same if not item.met), same[0]).met = True
        elif fitting and not optional:
            message = (
                f"'{diagnostic.severity}' diagnostic emitted when expecting a "
                f"'{fitting[-1].severity}'"
            )
            self.problems.append(Diagnostic("error", fitting[-1].loc, message))
        elif not optional:
            message = f"unexpected {diagnostic.severity}: {diagnostic.message}"
            self.problems.append(Diagnostic("error", diagnostic.loc, message))

    def failures(self) -> list[Diagnostic]:
        return self.problems + [
            Diagnostic(
                "error", item.loc, f'expected {item.severity} "{item.text}" was not produced'
            )
            for item in self.expectations
            if not item.met
        ]
