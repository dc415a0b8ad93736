"""Cuts printed IR into the kinds of text that a terminal or a page colours."""

from __future__ import annotations

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""
      (?P<comment>//.*)
    | (?P<op>(?:^[ ]*+|(?<=[\w$.-][ ]=[ ])(?=[\w"]+\.\w))(?:"[\w.$]+"|[a-z_][\w.$]*+(?![ ]=|:)))
    | (?P<string>"(?:\\.|[^"\\\n])*+")
    | (?P<value>%[\w$.#-]+)
    | (?P<symbol>[@^][\w$.-]+)
    | (?P<attribute>\#[\w$.-]+)
    | (?P<type>![\w$.-]+|\b(?:[su]?i\d+|b?f\d\w*|index|none|tensor|memref|vector|complex|tuple)\b)
    | (?P<number>(?<![\w.])-?\d[\w.]*+(?:[+-]\d+)?)
    """,
    re.MULTILINE | re.VERBOSE,
)
_DIFF_MARKS = {"+": "added", "-": "removed", "@": "hunk", "/": "comment"}


def ir_spans(text: str) -> Iterator[tuple[str, str]]:
    """Each piece of the text with its kind, which is "" for plain text."""
    position = 0
    for token in _TOKEN.finditer(text):
        yield text[position : token.start()], ""
        yield token[0], token.lastgroup or ""
        position = token.end()
    yield text[position:], ""


def diff_spans(text: str) -> Iterator[tuple[str, str]]:
    for line in filter(None, text.split("\n")):
        yield line, _DIFF_MARKS.get(line[0], "")
        yield "\n", ""
