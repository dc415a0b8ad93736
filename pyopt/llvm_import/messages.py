"""Words a syntax error in LLVM IR from what the grammar expected."""

from __future__ import annotations

import re

from pyopt.syntax.messages import describe_unprintable

# The first of these that may come next names the error.
_PHRASES = {
    "module": "a top-level entity",
    "instruction": "an instruction",
    "value": "a value",
    "_callee": "a value",
    "_metadata": "metadata",
    "_item": "metadata",
    "node": "a metadata node",
    "node_body": "a metadata node",
    "_field": "a field",
    "fields": "a field",
    "_edge": "a value and a block in brackets",
    "block": "a label",
    "_statement": "an instruction",
    "statement": "an instruction",
    "signature": "a type",
    "header": "a type",
    "call": "a type",
    "type_body": "a type",
    "_result": "a type",
    "type": "a type",
    "operand": "a type",
    "operands": "a type",
    "types": "a type",
    "parameters": "a type",
    "_parameter": "a type",
    "arguments": "a type",
    "_argument": "a type",
    "atomicity": "an atomic ordering",
    "ORDERING": "an atomic ordering",
    "PREDICATE": "a comparison predicate",
    "UPDATE": "an atomic operation",
    "STORAGE": "'global' or 'constant'",
    "qualifiers": "'global' or 'constant'",
    "SELECTION": "a comdat selection kind",
    "GLOBAL": "a global name",
    "LOCAL": "a local name",
    "STRING": "a string",
    "INTEGER": "an integer",
    "GROUP": "an attribute group",
}
_KEYWORDS = ("asm", "comdat", "datalayout", "to", "triple", "unwind", "x")


def _describe_odd(token: str) -> str:
    odd = next(character for character in token if not character.isprintable())
    return f"an unexpected character: {describe_unprintable(odd)}"


def _describe_found(text: str, offset: int, end: int) -> str:
    found = re.compile(r'[%@!#$]?(?:[-\w$.]{1,40}|"[^"\n]{0,40}"?)|.', re.S).match(
        text, offset, end
    )
    if found is None:
        return "the end of the input"
    return f"'{found[0]}'" if found[0].isprintable() else _describe_odd(found[0])


def describe_syntax_error(
    expected: list[tuple[str, str, str]], text: str, offset: int, end: int
) -> str:
    found = _describe_found(text, offset, end)
    symbols = {symbol for _, _, symbol in expected}
    if any(rule == "definition" for rule, _, _ in expected):
        symbols.add("instruction")
    phrases = [phrase for symbol, phrase in _PHRASES.items() if symbol in symbols][:1]
    literals = {symbol for symbol in symbols if not symbol.isidentifier() or symbol in _KEYWORDS}
    # Any type may go on to be a function type, but that is rarely what was meant.
    if not phrases and ("type", "_result", "(") in expected:
        return f"after a type, did not expect {found}"
    wanted = " or ".join(phrases or [f"'{symbol}'" for symbol in sorted(literals)])
    return f"expected {wanted}, found {found}" if wanted else f"did not expect {found}"
