"""Compiles the format of a dialect's type or attribute."""

from __future__ import annotations

from pyopt.ir.slots import Slot
from pyopt.syntax.format_compiler import FormatCompiler
from pyopt.syntax.format_reader import Node
from pyopt.syntax.formats import Codec, Directive, Element, Variable
from pyopt.syntax.term_format import ParameterList, ParameterVariable


class _TermFormatCompiler(FormatCompiler):
    def __init__(self, name: str, params: list[Slot], directives: dict[str, Directive]) -> None:
        super().__init__(name, directives)
        self.params = {slot.name: slot for slot in params}

    def variable(self, node: Node, qualified: bool = False, binds: bool = True) -> Variable:
        if node.kind == "directive" and node.name == "qualified":
            return self.variable(node.children[0], True)
        if node.kind != "variable" or node.name not in self.params:
            raise self.error(f"'{node.name}' is not a parameter")
        slot = self.params[node.name]
        is_type = getattr(slot.constraint, "sigil", "") == "!"
        return ParameterVariable(slot, Codec(slot.constraint, is_type, qualified), self.guarded)

    def directive(self, node: Node) -> Element:
        if node.name not in ("params", "struct"):
            return super().directive(node)
        nodes = node.children
        if node.name == "params" or nodes == (Node("directive", "params"),):
            nodes = tuple(Node("variable", name) for name in self.params)
        outer, self.guarded = self.guarded, True
        fields: list[Element] = [
            self.custom(n) if n.kind == "custom" else self.variable(n) for n in nodes
        ]
        self.guarded = outer
        return self.spaced(ParameterList(fields, node.name == "struct"))


def compile_term_format(
    name: str, text: str, params: list[Slot], directives: dict[str, Directive]
) -> list[Element]:
    return _TermFormatCompiler(name, params, directives).compile(text)
