"""Checks the string in which LLVM writes a data layout, such as `e-p:64:64-i64:64-n32:64`."""

from __future__ import annotations

import re

# The form of each specification, by its first letter. The groups are alignments in bits.
_FORMS = {
    "e": r"e",
    "E": r"E",
    "s": r"s.*",
    "m": r"m:[elomxwa]",
    "n": r"ni?(?::0*[1-9]\d*)+|n0*[1-9]\d*(?::0*[1-9]\d*)*",
    "S": r"S(\d+)",
    "F": r"F[in](\d+)",
    "a": r"a0*:(\d+)(?::(\d+))?",
    "p": r"p[ue]*\d*(?:\([^):]+\))?:0*[1-9]\d*:(\d+)(?::(\d+)(?::0*[1-9]\d*)?)?",
    **{letter: letter + r"0*[1-9]\d*:(\d+)(?::(\d+))?" for letter in "ifv"},
    **{letter: letter + r"\d+" for letter in "PAG"},
}


def find_problem(layout: str) -> str:
    """What is wrong with the layout, or ""."""
    for spec in layout.split("-") if layout else ():
        if not spec:
            return "empty specification is not allowed"
        if spec[0] not in _FORMS:
            return f"unknown specifier '{spec[0]}'"
        match = re.fullmatch(_FORMS[spec[0]], spec, re.ASCII)
        if match is None:
            return f"malformed specification '{spec}'"
        if problem := _alignment_problem(spec, [text for text in match.groups() if text]):
            return problem
    return ""


def _alignment_problem(spec: str, texts: list[str]) -> str:
    if any(len(text) > 16 or int(text) >= 1 << 16 for text in texts):
        return f"an alignment in '{spec}' must be a 16-bit integer"
    alignments = list(map(int, texts))
    for number, bits in enumerate(alignments):
        may_be_zero = spec[0] == "a" and number == 0
        if (bits < 8 or bits.bit_count() != 1) and not (may_be_zero and bits == 0):
            return f"an alignment in '{spec}' must be a power of two times the byte width"
    if alignments != sorted(alignments):
        return "preferred alignment cannot be less than the ABI alignment"
    sizes = spec.split(":")[1::3]
    if spec[0] == "p" and float(sizes[-1]) > float(sizes[0]):
        return "index size cannot be larger than the pointer size"
    if spec.startswith("i8:") and alignments[0] != 8:
        return "i8 must be 8-bit aligned"
    return ""
