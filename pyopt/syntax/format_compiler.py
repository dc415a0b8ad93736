"""Turns an assembly format into elements with their spacing worked out."""

from __future__ import annotations

from itertools import pairwise

from pyopt.ir.diagnostics import DiagnosticError
from pyopt.syntax.format_reader import Node, read_format
from pyopt.syntax.formats import (
    Clauses,
    Custom,
    Directive,
    Element,
    Literal,
    OptionalGroup,
    Variable,
    Whitespace,
)


class FormatError(ValueError):
    """A declaration's format is wrong: a mistake in a dialect, not in the input."""


class FormatCompiler:
    """The part that is common to ops and to types and attributes. Subclasses add the variables."""

    def __init__(self, owner: str, directives: dict[str, Directive]) -> None:
        self.owner = owner
        self.directives = directives
        self.wants_space = True
        self.after_punctuation = False
        # Whether the element being compiled is in an optional group or a clause.
        self.guarded = False
        self.anchor: Element | None = None

    def error(self, message: str) -> FormatError:
        return FormatError(f"in the format of '{self.owner}': {message}")

    def compile(self, text: str) -> list[Element]:
        try:
            tree = read_format(text)
        except DiagnosticError as error:
            raise self.error(f"{error}\n{text}") from None
        return self.sequence(tree)

    def variable(self, node: Node, qualified: bool = False, binds: bool = True) -> Variable:
        """The element for a variable, or for a directive that can be a custom one's argument."""
        raise NotImplementedError

    def directive(self, node: Node) -> Element:
        return self.spaced(self.variable(node))

    def sequence(self, node: Node) -> list[Element]:
        elements = [self.element(child) for child in node.children]
        for before, element in pairwise(elements):
            # One piece of output less, where the space does not depend on the subject.
            if isinstance(before, Literal) and element.always_spaces():
                before.printed += element.space
                element.space = ""
        return elements

    def element(self, node: Node) -> Element:
        if node.kind == "literal":
            return self.literal(node.name)
        if node.kind == "anchored":
            self.anchor = self.element(node.children[0])
            return self.anchor
        if node.kind == "custom":
            return self.spaced(self.custom(node))
        if node.kind in ("optional", "oilist"):
            outer = self.guarded, self.anchor
            self.guarded, self.anchor = True, None
            group = self.group(node)
            self.guarded, self.anchor = outer
            return group
        if node.kind == "directive":
            return self.directive(node)
        return self.spaced(self.variable(node))

    def group(self, node: Node) -> Element:
        if node.kind == "oilist":
            return Clauses([self.sequence(clause) for clause in node.children])
        elements, otherwise = map(self.sequence, node.children)
        if self.anchor is None:
            raise self.error("an optional group needs an anchor, marked with ^")
        return OptionalGroup(elements, self.anchor, otherwise)

    def custom(self, node: Node) -> Custom:
        if node.name not in self.directives:
            raise self.error(f"its dialect has no directive '{node.name}'")
        arguments, refs = [], []
        for child in node.children:
            if child.kind == "directive" and child.name == "ref":
                refs.append(self.variable(child.children[0], binds=False))
                arguments.append(refs[-1])
            else:
                arguments.append(self.variable(child))
        return Custom(self.directives[node.name], arguments, refs)

    def spaced(self, element: Element) -> Element:
        element.space = " " if self.wants_space or not self.after_punctuation else ""
        self.wants_space, self.after_punctuation = True, False
        return element

    def literal(self, text: str) -> Element:
        if text in ("", " ", "\\n", "\n"):
            self.wants_space = False
            if text in ("", " "):
                self.after_punctuation = not text
            return Whitespace(text.replace("\\n", "\n"))
        tight = ">)}]," if self.after_punctuation else "<>(){}[],"
        space = " " if self.wants_space and not (len(text) == 1 and text in tight) else ""
        self.wants_space = text not in ("<", "(", "{", "[")
        self.after_punctuation = text[0] != "_" and not text[0].isalpha()
        return Literal(text, space)
