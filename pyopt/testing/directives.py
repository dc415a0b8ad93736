"""Reads the options and directives of FileCheck, by LLVM's rules, for the `filecheck` package."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterator, Sequence
from typing import NoReturn

from filecheck.ops import RE, Capture, CheckOp, CountOp, Literal, Subst, UOp

from pyopt.testing.posix_regex import python_regex

_SUFFIX = r"(?:-(?P<kind>NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+))?(?P<literal>\{LITERAL\})?:"
_MISUSED = r"(?P<misused>_(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY):|-NOT-[A-Z]+:|-[A-Z]+-NOT:|-COUNT-)"
_OPENING = re.compile(r"\{\{|\[\[(?!\[)")
_BRACKET = re.compile(r"\\.|[\[\]]")
_VARIABLE = re.compile(r"(\$?[A-Za-z_]\w*)(?::(.*))?")
_LINE = re.compile(r"@LINE([+-]\d+)?|# *@LINE *([+-] *\d+)? *")
# Matches nothing. The package finds a group by the character before its parenthesis, and writes
# a back reference with no end: this keeps both apart from their neighbours.
_SPACER = "x{0}"
USE_LLVM = "put LLVM's FileCheck on PATH"


class CannotJudge(Exception):
    """The check file or the options are wrong, or need a feature that only LLVM's tool has."""


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CannotJudge(message)


def _option_parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(add_help=False, allow_abbrev=False)

    def spellings(*names: str) -> list[str]:
        return [dashes + name for name in names for dashes in ("--", "-")]

    parser.add_argument("check_file")
    parser.add_argument("-D", dest="defines", action="append", default=[])
    parser.add_argument("-v", "-vv", *spellings("color"), action="store_true")
    parser.add_argument(*spellings("input-file"), default="-")
    parser.add_argument(*spellings("dump-input", "dump-input-context", "dump-input-filter"))
    parser.add_argument(*spellings("implicit-check-not"), action="append", default=[])
    for names in (("check-prefixes", "check-prefix"), ("comment-prefixes",)):
        parser.add_argument(*spellings(*names), action="extend", type=lambda text: text.split(","))
    for name in (
        "allow-empty",
        "allow-unused-prefixes",
        "enable-var-scope",
        "match-full-lines",
        "strict-whitespace",
    ):
        parser.add_argument(*spellings(name), action="store_true")
    return parser


# Built at import, so that each forked FileCheck finds it ready.
_OPTIONS = _option_parser()


def parse_options(arguments: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
    """The options, and the arguments that are not known here."""
    return _OPTIONS.parse_known_args(arguments)


def directive_pattern(prefixes: Sequence[str]) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(prefixes, key=len, reverse=True)))
    return re.compile(rf"(?<![\w-])(?P<prefix>{names})(?:{_SUFFIX}|{_MISUSED})")


_USUAL_DIRECTIVES = directive_pattern(["CHECK", "COM", "RUN"])


def _python_regex(posix: str) -> str:
    try:
        regex = python_regex(posix, within_line=True).replace("(", _SPACER + "(")
        re.compile(regex)
    except re.error as error:
        raise CannotJudge(f"invalid regex '{posix}': {error.msg}") from None
    return regex


def _block_end(text: str, start: int) -> int:
    """Where the `]]` of a substitution block is, past any brackets in its regex."""
    depth = 0
    for found in _BRACKET.finditer(text, start):
        if depth == 0 and text.startswith("]]", found.start()):
            return found.start()
        depth += {"[": 1, "]": -1}.get(found[0], 0)
    return -1


def _block(body: str, line: int) -> list[UOp]:
    if found := _LINE.fullmatch(body):
        return [Literal(str(line + int((found[1] or found[2] or "0").replace(" ", ""))))]
    if body.startswith("#"):
        raise CannotJudge(f"the filecheck package cannot judge [[{body}]]; {USE_LLVM}")
    found = _VARIABLE.fullmatch(body)
    if found is None:
        raise CannotJudge(f"invalid variable name in [[{body}]]")
    if found[2] is None:
        return [Subst(found[1]), RE(_SPACER)]
    return [Capture(found[1], _python_regex(found[2]), str)]


def parse_pattern(text: str, line: int) -> list[UOp]:
    parts: list[UOp] = []
    position = 0
    while opening := _OPENING.search(text, position):
        is_regex = opening[0] == "{{"
        end = text.find("}}", opening.end()) if is_regex else _block_end(text, opening.end())
        if end < 0:
            raise CannotJudge(f"found '{opening[0]}' with no end")
        body = text[opening.end() : end]
        parts.append(Literal(text[position : opening.start()]))
        parts += [RE(_python_regex(body))] if is_regex else _block(body, line)
        position = end + 2
    return [*parts, Literal(text[position:])]


def _directive(found: re.Match[str], number: int, keeps_spaces: bool) -> CheckOp:
    if found["misused"]:
        raise CannotJudge(f"unsupported directive '{found[0]}'")
    kind, _, count = (found["kind"] or "CHECK").partition("-")
    text = found.string[found.end() :]
    text = text if keeps_spaces else text.strip(" \t")
    if bool(text) == (kind == "EMPTY"):
        raise CannotJudge(f"found {'non-' if text else ''}empty check string for '{found[0]}'")
    parts: list[UOp] = [Literal(text)] if found["literal"] else parse_pattern(text, number)
    if kind == "LABEL" and any(isinstance(part, (Capture, Subst)) for part in parts):
        raise CannotJudge(f"found '{found[0]}' with variable definition or use")
    if not count:
        return CheckOp(found["prefix"], kind, text, number, parts)
    if int(count) == 0:
        raise CannotJudge(f"invalid count in '{found[0]}'")
    return CountOp(found["prefix"], kind, text, number, parts, count=int(count))


def read_directives(text: str, options: argparse.Namespace) -> Iterator[CheckOp]:
    comments = options.comment_prefixes or ["COM", "RUN"]
    pattern = _USUAL_DIRECTIVES
    if options.check_prefixes or options.comment_prefixes:
        pattern = directive_pattern([*(options.check_prefixes or ["CHECK"]), *comments])
    keeps_spaces = options.strict_whitespace and options.match_full_lines
    has_matched = False
    for number, line in enumerate(text.split("\n"), 1):
        candidates = (
            found
            for found in pattern.finditer(line)
            if found["prefix"] not in comments or found[0] == found["prefix"] + ":"
        )
        found = next(candidates, None)
        if found is None or found["prefix"] in comments:
            continue
        try:
            directive = _directive(found, number, keeps_spaces)
            if directive.name in ("NEXT", "SAME", "EMPTY") and not has_matched:
                raise CannotJudge(f"found '{found[0]}' without a previous check line")
        except CannotJudge as error:
            raise CannotJudge(f"{options.check_file}:{number}: {error}") from None
        has_matched |= directive.name not in ("NOT", "DAG")
        yield directive
