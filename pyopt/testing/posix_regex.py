"""Spells a POSIX extended regex, as LLVM's tools read one, for Python's `re`."""

from __future__ import annotations

import re

_PART = re.compile(r"\[(\^?)(\]?(?:\[:\w+:\]|[^\]])*)\]|\\(.)|\{(?!\d)")
_IN_BRACKETS = re.compile(r"\[:(\w+):\]|[\\\[\]()&|~]|^-")
_CLASSES = {
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "blank": r" \t",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r" \t-\r",
    "upper": "A-Z",
    "xdigit": "0-9A-Fa-f",
}


def _literal(character: str) -> str:
    return (
        character if character.isalnum() or not character.isascii() else rf"\x{ord(character):02x}"
    )


def _member(found: re.Match[str]) -> str:
    if found[1] and found[1] not in _CLASSES:
        raise re.error(f"invalid character class {found[0]}")
    return _CLASSES[found[1]] if found[1] else _literal(found[0])


def python_regex(posix: str, within_line: bool = False) -> str:
    """Each `(` of the result opens a group. With `within_line`, `[^x]` matches no newline."""

    def part(found: re.Match[str]) -> str:
        negation, members, escaped = found.groups()
        if members is not None:
            newline = r"\n" if negation and within_line else ""
            return f"[{negation}{newline}{_IN_BRACKETS.sub(_member, members)}]"
        if escaped and escaped in "123456789":
            raise re.error("back references are not supported")
        return _literal(escaped or "{")

    return _PART.sub(part, posix)
