"""Reads the text of an assembly format, as `grammar/op_format.lark` defines it."""

# pyopt: compiled
from __future__ import annotations

from functools import cache
from typing import Final, NamedTuple

from pyopt.ir.locations import Source
from pyopt.syntax import grammars
from pyopt.syntax.driver import Driver, Tables

_ARITIES: Final = {"type": 1, "qualified": 1, "ref": 1, "functional-type": 2}


class Node(NamedTuple):
    kind: str
    name: str = ""
    children: tuple[Node, ...] = ()


class _FormatReader(Driver):
    def on_format(self, *elements: Node) -> Node:
        return Node("sequence", "", elements)

    def on_literal(self, token: str) -> Node:
        return Node("literal", token[1:-1])

    def on_variable(self, token: str) -> Node:
        return Node("variable", token[1:])

    def on_directive(self, name: str, *arguments: Node) -> Node:
        name = name.rstrip("(")
        if len(arguments) != _ARITIES.get(name, len(arguments)):
            raise self.error(f"'{name}' takes {_ARITIES[name]} argument(s)", self.start)
        return Node("directive", name, arguments)

    def on_custom(self, name: str, *arguments: Node) -> Node:
        return Node("custom", name, arguments)

    def on_anchored(self, element: Node) -> Node:
        return Node("anchored", "", (element,))

    def on_optional_group(self, elements: Node, otherwise: Node | None) -> Node:
        return Node("optional", "", (elements, otherwise or Node("sequence")))

    def on_oilist(self, *clauses: Node) -> Node:
        return Node("oilist", "", clauses)


@cache
def _tables() -> Tables:
    return Tables(grammars.OP_FORMAT, _FormatReader)


def read_format(text: str) -> Node:
    reader = _FormatReader(_tables(), Source("format", text))
    tree: Node = reader.phrase("format")
    if reader.here() < len(text):
        raise reader.error("unexpected text")
    return tree
