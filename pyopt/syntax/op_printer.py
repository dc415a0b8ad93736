"""What custom syntax can print: values, dictionaries, successors and regions."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Container, Iterable
from typing import Final

from pyopt.ir.attributes import write_entries
from pyopt.ir.blocks import Block, Region
from pyopt.ir.operations import Operation
from pyopt.ir.rendering import Renderer
from pyopt.ir.terms import (
    BODY,
    UNALIASED,
    WHOLE,
    Attribute,
    PrintOptions,
    Reference,
    Term,
    Writer,
)
from pyopt.ir.values import Value

_line_breaks: Final[list[str]] = []


class OpPrinter(Writer):
    """A print function gets one of these, just after the op's name."""

    def __init__(self, options: PrintOptions, with_aliases: bool) -> None:
        super().__init__(options)
        self.renderer = Renderer(options, with_aliases)
        self.depth = 0

    def refer(self, term: Term, mode: int) -> None:
        reference = self.mention(term, mode)
        if term.text:
            self.pieces.append(term.body_text if mode == BODY else term.text)
        else:
            self.place(reference)

    def mention(self, term: Term, mode: int = WHOLE) -> Reference:
        """Let a term claim its aliases here, wherever it is printed."""
        reference = Reference(term, mode)
        self.renderer.prepare(reference)
        if not term.text:
            self.add_mention(reference)
        return reference

    def unmention(self, count: int) -> None:
        """Take back all mentions after the first `count`."""
        while len(self.mentions) > count:
            self.mentions.pop()

    def newline(self) -> None:
        while self.depth >= len(_line_breaks):
            _line_breaks.append("\n" + "  " * len(_line_breaks))
        self.pieces.append(_line_breaks[self.depth])

    def value(self, value: Value) -> None:
        self.pieces.append(value.name)

    def values(self, values: list[Value]) -> None:
        for position in range(len(values)):
            if position:
                self.write(", ")
            self.pieces.append(values[position].name)

    def types_of(self, values: list[Value]) -> None:
        for position in range(len(values)):
            if position:
                self.write(", ")
            self.term(values[position].type)

    def values_and_types(self, values: list[Value]) -> None:
        """`%a, %b : i32, f32`."""
        self.values(values)
        self.write(" : ")
        self.types_of(values)

    def signature(self, op: Operation) -> None:
        """`(operand types) -> result types`."""
        self.write("(")
        self.types_of(op.operands)
        self.write(") -> ")
        self.result_types(op.result_types)

    def dictionary(
        self, attrs: dict[str, Attribute], elided: Container[str] = (), keyword: bool = False
    ) -> None:
        """` {a = 1}` or ` attributes {a = 1}`, unless nothing is left to show."""
        if attrs:
            self.entries(attrs, [name for name in attrs if name not in elided], keyword)

    def entries(self, attrs: dict[str, Attribute], names: list[str], keyword: bool) -> None:
        if names:
            names.sort()
            self.write(" attributes " if keyword else " ")
            write_entries(self, attrs, names)

    def argument(
        self, value: Value, typed: bool = True, attrs: dict[str, Attribute] | None = None
    ) -> None:
        """`%name: type {attrs} loc(...)`."""
        self.value(value)
        if typed:
            self.write(": ")
            self.term(value.type)
        else:
            self.mention(value.type)
        if attrs:
            # These attributes use the aliases that others claim, but claim none.
            claimed = len(self.mentions)
            self.dictionary(attrs)
            self.unmention(claimed)
        if self.options.debuginfo:
            self.write(" ")
            self.refer(value.loc.resolved(), UNALIASED)

    def assignments(self, arguments: Iterable[Value], values: Iterable[Value]) -> None:
        """`(%a = %x, %b = %y)`."""
        pairs = [f"{a.name} = {v.name}" for a, v in zip(arguments, values, strict=True)]
        self.write(f"({', '.join(pairs)})")

    def successor(self, block: Block) -> None:
        self.write("^bb" + str(block.number) if block.number >= 0 else "^INVALIDBLOCK")

    def successor_and_operands(self, block: Block, values: list[Value]) -> None:
        self.successor(block)
        if values:
            self.write("(")
            self.values_and_types(values)
            self.write(")")

    def region(
        self,
        region: Region,
        entry_arguments: bool = True,
        terminators: bool = True,
        empty_block: bool = False,
    ) -> None:
        """`{...}`. The flags are for the entry block: its label, terminator, and label if empty."""
        raise NotImplementedError

    def bare_op(self, op: Operation) -> None:
        """An op within the line of another: without its results' names and its location."""
        raise NotImplementedError
