"""Turns a tool's output into CHECK lines, and puts them into the text of a test.

    func.func @twice(%arg0: i32) -> i32 {       // CHECK-LABEL: func.func @twice(
      %0 = arith.addi %arg0, %arg0 : i32   =>   // CHECK-SAME:    %[[ARG0:[^ ,:]+]]: i32) -> i32 {
                                                // CHECK-NEXT:    %[[V0:[^ ,:]+]] = arith.addi ...

Each symbol at the top of a module gets a label, and its lines go above its definition in the test.
"""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from pyopt.testing.directives import directive_pattern

_SYMBOL = r'@(?:[\w$.-]+|"[^"]*")'
_LABEL = re.compile(rf" {{0,2}}(?!\S*call )[\w.]+ (?:\w+ )*(?P<symbol>{_SYMBOL})\(?")
_DEFINITION = re.compile(rf"(?:{_LABEL.pattern}|(?:define|declare) [^@]*(?P<llvm>{_SYMBOL}))")
_RESULTS = re.compile(r" *%[^=(]* = ")
_ALIAS_DEFINITION = re.compile(r"([#!][\w$-]+) = ")
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|%[\w$.-]+|[#!][\w$.-]+')
# FileCheck, lit and `--verify-diagnostics` would each read these in a CHECK line as their own.
_SPECIAL = re.compile(
    r"\[(?=\[)|\{(?=\{|\[\[)|-(?=----)|(?<=expected)-"
    r"|(?:(?<=RUN)|(?<=XFAIL)|(?<=REQUIRES)|(?<=UNSUPPORTED)|(?<=DEFINE)):|(?<=END)\."
)


@dataclass
class _Block:
    """The check lines, as (suffix, text), that go with one symbol."""

    symbol: str | None = None
    lines: list[tuple[str, str]] = field(default_factory=list)


class _Patterns:
    """Spells output as FileCheck patterns, in which names are variables."""

    def __init__(self, output: str, path: str) -> None:
        self.path = path
        self.aliases = {
            found[1] for line in output.split("\n") if (found := _ALIAS_DEFINITION.match(line))
        }
        self.variables: dict[str, str] = {}
        self.taken: set[str] = set()
        self.bound: set[str] = set()

    def forget_values(self) -> None:
        self.bound &= self.aliases

    def literal(self, text: str) -> str:
        escaped = _SPECIAL.sub(lambda found: "{{[" + found[0] + "]}}", text)
        return escaped.replace(self.path, "{{.*}}" + os.path.basename(self.path))

    def variable(self, name: str) -> str:
        if name not in self.variables:
            stem = re.sub(r"\W", "_", name[1:]).upper()
            stem = ("" if name[0] == "%" else "$") + ("V" if stem[0].isdigit() else "") + stem
            while stem in self.taken:
                stem += "_"
            self.taken.add(stem)
            self.variables[name] = stem
        return self.variables[name]

    def pattern(self, line: str) -> str:
        """A name is captured where it is defined, or where it first appears."""
        head = _RESULTS.match(line) or _ALIAS_DEFINITION.match(line)
        pieces, position = [], 0
        for token in _TOKEN.finditer(line):
            name = token[0]
            if name[0] == "%" or name in self.aliases:
                is_new = name not in self.bound or (head is not None and token.end() < head.end())
                self.bound.add(name)
                block = self.variable(name) + (":[^ ,:]+" if is_new else "")
                pieces += [self.literal(line[position : token.start() + 1]), f"[[{block}]]"]
                position = token.end()
        return "".join([*pieces, self.literal(line[position:])])


def _blocks(output: str, path: str) -> Iterator[_Block]:
    """A block ends before a label, or before whatever opens the next module."""
    patterns = _Patterns(output, path)
    block, follows = _Block(), False
    for line in output.split("\n"):
        line = line.rstrip()
        if not line or line == "// -----":
            follows = False
            continue
        label = _LABEL.match(line)
        if block.symbol and (label or line.startswith("module") or not follows):
            yield block
            block = _Block()
        if label:
            patterns.forget_values()
            block.symbol = label["symbol"]
            block.lines.append(("-LABEL", patterns.literal(label[0])))
            if rest := line[label.end() :].strip():
                block.lines.append(("-SAME", "    " + patterns.pattern(rest)))
        else:
            if line.startswith("module"):
                patterns.forget_values()
            block.lines.append(("-NEXT" if follows else "", patterns.pattern(line)))
        follows = True
    yield block


def without_checks(lines: list[str], prefixes: Collection[str], comment: str) -> list[str]:
    directive = directive_pattern(list(prefixes))
    opening = re.compile(rf"\s*{comment}+\s*")
    return [
        line
        for line in lines
        if not ((found := opening.match(line)) and directive.match(line, found.end()))
    ]


def after_run_lines(lines: list[str]) -> int:
    return max((at + 1 for at, line in enumerate(lines) if "RUN:" in line), default=0)


def with_checks(lines: list[str], output: str, prefix: str, comment: str, path: str) -> list[str]:
    """The lines of a test, with checks of `output`. Checks keep the order of the output."""
    places: dict[str | None, list[int]] = {}
    for number, line in enumerate(lines):
        if found := _DEFINITION.match(line):
            places.setdefault(found["symbol"] or found["llvm"], []).append(number)
    place = after_run_lines(lines)
    inserted: dict[int, list[str]] = {}
    for block in _blocks(output, path):
        later = places.get(block.symbol, [])
        while later and later[0] < place:
            later.pop(0)
        place = later.pop(0) if later else place
        inserted.setdefault(_above_expectations(lines, place), []).extend(
            f"{comment} {prefix + suffix + ':':<{len(prefix) + 7}} {text}"
            for suffix, text in block.lines
        )
    merged: list[str] = []
    for number, line in enumerate(lines):
        merged += [*inserted.get(number, ()), line]
    return merged + inserted.get(len(lines), [])


def _above_expectations(lines: list[str], place: int) -> int:
    """An `expected-error @+1` must stay next to its line."""
    while place and re.match(r"\s*(//|;).*expected-\w", lines[place - 1]):
        place -= 1
    return place
