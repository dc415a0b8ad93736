"""FileCheck without LLVM: the `filecheck` package, held to LLVM's verdicts.

Left to itself, the package passes some checks that should fail. It drops a repeated
`--check-prefixes`, ignores unused prefixes and `--enable-var-scope`, reads `[[@LINE]]` as plain
text, and lets CHECK-NEXT overlook a match on the same line. Here each of those is made to work,
and what cannot be is refused with exit status 2.
"""

from __future__ import annotations

import argparse
import dataclasses
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from filecheck.compiler import compile_uops
from filecheck.error import CheckError
from filecheck.finput import FInput
from filecheck.matcher import Matcher
from filecheck.ops import RE, CheckOp, UOp
from filecheck.options import Options

from pyopt.ir.terms import from_bytes
from pyopt.testing.directives import (
    USE_LLVM,
    CannotJudge,
    parse_options,
    parse_pattern,
    read_directives,
)

_LINES_BETWEEN = {"SAME": 0, "NEXT": 1, "EMPTY": 1}
_EMPTY_LINE = RE(r"(?<=\n)$")


class _Matcher(Matcher):
    """Each CHECK-NOT covers the text from the previous match up to the start of the next."""

    def _search(self, op: CheckOp, start: int, end: int) -> tuple[re.Match[str] | None, Any]:
        """Searches a slice, so that `^` also matches where the previous match ended."""
        parts: list[UOp] = [_EMPTY_LINE] if op.name == "EMPTY" else op.uops
        plain = dataclasses.replace(op, name="CHECK", uops=parts)
        full_lines = self.opts.match_full_lines and op.name not in ("NOT", "EMPTY")
        options = dataclasses.replace(self.opts, match_full_lines=full_lines)
        pattern, captures = compile_uops(plain, self.ctx.live_variables, options)
        return pattern.search(self.file.content[start:end]), captures

    def _check_excluded(self, end: int) -> None:
        start, self.ctx.negative_matches_start = self.ctx.negative_matches_start, None
        pending, self.ctx.negative_matches_stack = self.ctx.negative_matches_stack, []
        for op in pending:
            assert start is not None
            if found := self._search(op, start, end)[0]:
                line = self.file.content.count("\n", 0, start + found.start()) + 1
                problem = f"excluded string found in input, on line {line}: {found[0]}"
                raise CheckError(f"{op.check_name}: {problem}", op)

    def match_eventually(self, op: CheckOp) -> None:
        start = self.file.range.start
        found, captures = self._search(op, start, self.file.range.end)
        if found is None:
            raise CheckError(f"{op.check_name}: expected string not found in input: {op.arg}", op)
        lines = found.string.count("\n", 0, found.start())
        if lines != _LINES_BETWEEN.get(op.name, lines):
            place = "same line as" if op.name == "SAME" else "line after"
            raise CheckError(f"{op.check_name}: is not on the {place} the previous match", op)
        self.capture_results(found, captures, op)
        self._check_excluded(start + found.start())
        self.file.move_to(start + found.end())

    match_immediately = check_empty = match_eventually

    def capture_results(self, match: re.Match[str], capture: Any, op: CheckOp) -> None:
        self.ctx.live_variables.update({name: match[at] for name, (at, _) in capture.items()})

    def check_label(self, op: CheckOp) -> None:
        self._check_excluded(self.file.range.end)
        super().check_label(op)
        if self.opts.enable_var_scope:
            self.purge_variables()  # type: ignore[no-untyped-call]

    def _pre_check(self, op: CheckOp) -> None:
        group = self.file.is_discontigous()
        if group and op.name != "DAG":
            self._check_excluded(group.start_of_first_hole())
            self.file.move_to(group.end_of_last_hole())
            self.file.range = group.remainder_to_normal_range()

    def _post_check(self, op: CheckOp) -> None:
        if op.name == "NOP":  # the end of the checks
            group = self.file.is_discontigous()
            self._check_excluded(group.start_of_first_hole() if group else len(self.file.content))

    def find_prefix_match_for(self, op: CheckOp) -> None:
        """The package's guess at the intended match can itself raise."""


def read_text(path: str, strict_whitespace: bool = True) -> str:
    data = sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    text = from_bytes(data).replace("\r\n", "\n")
    return text if strict_whitespace else re.sub(r"[ \t]+", " ", text)


def _checks(options: argparse.Namespace) -> list[CheckOp]:
    text = read_text(options.check_file, options.strict_whitespace)
    written = list(read_directives(text, options))
    prefixes = options.check_prefixes or ["CHECK"]
    if len(set(prefixes)) < len(prefixes):
        raise CannotJudge("supplied check prefixes must be unique")
    unused = sorted(set(prefixes) - {check.prefix for check in written})
    excused = options.implicit_check_not and not options.check_prefixes
    if unused and not excused and not (written and options.allow_unused_prefixes):
        raise CannotJudge(f"no check strings found with prefix '{unused[0]}:'")
    implicit = [
        CheckOp("IMPLICIT-CHECK", "NOT", pattern, 0, parse_pattern(pattern.strip(), 0))
        for pattern in options.implicit_check_not
    ]
    checks = list(implicit)
    for check in written:
        checks += [check] if check.name in ("NOT", "DAG") else [check, *implicit]
    return checks


def run(arguments: Sequence[str]) -> int:
    """Returns 0 if the input passes, 1 if it fails, and 2 if it cannot be judged."""
    try:
        given, unknown = parse_options(arguments)
        unknown += [f"-D{item}" for item in given.defines if not re.match(r"\$?\w+=", item)]
        if unknown:
            raise CannotJudge(f"the filecheck package has no option {unknown[0]}; {USE_LLVM}")
        checks: Any = _checks(given)
        text = read_text(given.input_file, given.strict_whitespace)
        if not text and not given.allow_empty:
            raise CannotJudge("the input is empty")
    except (CannotJudge, OSError) as error:
        print(f"FileCheck: error: {error}", file=sys.stderr)
        return 2
    options = Options(
        given.check_file,
        given.input_file,
        strict_whitespace=given.strict_whitespace,
        enable_var_scope=given.enable_var_scope,
        match_full_lines=given.match_full_lines,
        allow_empty=True,
        variables=dict(item.split("=", 1) for item in given.defines),
    )
    status: int = _Matcher(options, FInput(given.input_file, text), checks).run()
    return status


def main() -> NoReturn:
    sys.exit(run(sys.argv[1:]))
