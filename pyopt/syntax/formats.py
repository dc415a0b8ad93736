"""The elements of a compiled format that ops, types and attributes share.

An element both parses and prints. Its subject is the op, or the type or attribute, being printed.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.ir.constraint import Constraint
from pyopt.ir.slots import SINGLE, Slot
from pyopt.ir.terms import Term, Writer
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import FormatState


class Directive:
    """The functions behind `custom<name>(...)`.

    `parse(parser, *refs)` gets the `ref(...)` arguments and returns the others: one value, or a
    tuple. `print(writer, subject, *arguments)` gets them all. To open an optional group, it gives
    `starts(parser)`, or else `parse` returns None when it finds nothing.
    """

    def __init__(
        self,
        name: str,
        parse: Callable[..., Any],
        print: Callable[..., None],
        starts: Callable[[Any], bool] | None = None,
    ) -> None:
        self.name = name
        self.parse = parse
        self.print = print
        self.starts = starts


class Element:
    def __init__(self) -> None:
        # Printed ahead of the element. The format's compiler works it out.
        self.space = ""

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        raise NotImplementedError

    def starts(self, parser: RegionParser) -> bool:
        raise NotImplementedError

    def parse_if_present(self, parser: RegionParser, state: FormatState) -> bool:
        if not self.starts(parser):
            return False
        self.parse(parser, state)
        return True

    def print(self, out: Writer, subject: object) -> None:
        raise NotImplementedError

    def always_spaces(self) -> bool:
        """Whether `space` is printed for every subject."""
        return False

    def is_present(self, subject: object) -> bool:
        """Whether the subject has something for this element to show."""
        return False


def parse_all(elements: list[Element], parser: RegionParser, state: FormatState) -> None:
    for element in elements:
        element.parse(parser, state)


def print_all(elements: list[Element], out: Writer, subject: object) -> None:
    for element in elements:
        element.print(out, subject)


class Literal(Element):
    def __init__(self, text: str, space: str) -> None:
        super().__init__()
        self.text = text
        self.printed = space + text

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        parser.expect(self.text)

    def starts(self, parser: RegionParser) -> bool:
        return parser.at(self.text)

    def print(self, out: Writer, subject: object) -> None:
        out.write(self.printed)


class Whitespace(Element):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        pass

    def print(self, out: Writer, subject: object) -> None:
        if self.text == "\n":
            out.newline()
        else:
            out.write(self.text)


class Variable(Element):
    """An element that stands for a part of the subject, and can be a directive's argument."""

    def __init__(self, position: int) -> None:
        super().__init__()
        self.position = position

    def read(self, parser: RegionParser) -> object:
        raise NotImplementedError

    def write(self, out: Writer, value: Any) -> None:
        raise NotImplementedError

    def value_in(self, subject: object) -> object:
        raise NotImplementedError

    def store(self, state: FormatState, value: object) -> None:
        state.slots[self.position] = value

    def fetch(self, state: FormatState) -> object:
        return state.slots[self.position]

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        self.store(state, self.read(parser))

    def print(self, out: Writer, subject: object) -> None:
        value = self.value_in(subject)
        if self.space:
            out.write(self.space)
        if value is not None:
            self.write(out, value)

    def is_present(self, subject: object) -> bool:
        value = self.value_in(subject)
        return bool(value) if isinstance(value, list) else value is not None


class Codec:
    """Reads and writes one value of a constraint: in its own syntax, or else in the general one."""

    def __init__(self, constraint: Constraint, is_type: bool, qualified: bool) -> None:
        self.is_type = is_type
        self.parse = None if qualified else constraint.parse
        self.print = None if qualified else constraint.print
        self.test_start = None if qualified else constraint.starts
        self.storage = constraint.storage
        self.storage_name = constraint.storage_name
        self.accepted: set[object] = set()

    def starts(self, parser: RegionParser) -> bool:
        if self.test_start is not None:
            return self.test_start(parser)
        return parser.at_type() if self.is_type else parser.at_attribute()

    def read(self, parser: RegionParser) -> object:
        offset = parser.here()
        value: object
        if self.parse is not None:
            value = self.parse(parser)
        else:
            value = parser.type() if self.is_type else parser.attribute()
        if self.storage is not None and value not in self.accepted:
            if not self.storage(value):
                message = f"invalid kind of {'type' if self.is_type else 'attribute'} specified"
                if self.storage_name:
                    message += f": expected {self.storage_name}, but found '{value}'"
                raise parser.fail(message, offset)
            self.accepted.add(value)
        return value

    def write(self, out: Writer, value: object) -> None:
        if self.print is not None:
            self.print(out, value)
        else:
            assert isinstance(value, Term)
            out.term(value)


class CodedVariable(Variable):
    """An attribute or a parameter. `guarded` says that a group or clause decides if it is there."""

    def __init__(self, slot: Slot, codec: Codec, guarded: bool) -> None:
        super().__init__(slot.index)
        self.slot = slot
        self.codec = codec
        self.may_be_absent = slot.arity != SINGLE and not guarded

    def starts(self, parser: RegionParser) -> bool:
        return self.codec.starts(parser)

    def write(self, out: Writer, value: Any) -> None:
        self.codec.write(out, value)


class Custom(Element):
    """`refs` and `outputs` split `arguments` into what the parser is given and what it gives."""

    def __init__(
        self, directive: Directive, arguments: list[Variable], refs: list[Variable]
    ) -> None:
        super().__init__()
        self.directive = directive
        self.arguments = arguments
        self.refs = refs
        self.outputs = [argument for argument in arguments if argument not in refs]

    def _read(self, parser: RegionParser, state: FormatState) -> Any:
        return self.directive.parse(parser, *[ref.fetch(state) for ref in self.refs])

    def _store(self, state: FormatState, found: Any) -> None:
        if len(self.outputs) == 1:
            self.outputs[0].store(state, found)
        elif found is not None:
            for output, value in zip(self.outputs, found, strict=True):
                output.store(state, value)

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        self._store(state, self._read(parser, state))

    def parse_if_present(self, parser: RegionParser, state: FormatState) -> bool:
        starts = self.directive.starts
        if starts is not None and not starts(parser):
            return False
        found = self._read(parser, state)
        self._store(state, found)
        return starts is not None or found is not None

    def print(self, out: Writer, subject: object) -> None:
        out.write(self.space)
        self.directive.print(out, subject, *[item.value_in(subject) for item in self.arguments])

    def is_present(self, subject: object) -> bool:
        return any(output.is_present(subject) for output in self.outputs)


class OptionalGroup(Element):
    """`(elements)?` or `(elements):(otherwise)?`. The first element decides in the parser."""

    def __init__(self, elements: list[Element], anchor: Element, otherwise: list[Element]) -> None:
        super().__init__()
        self.elements = elements
        self.anchor = anchor
        self.otherwise = otherwise
        self.inverted = anchor in otherwise
        parsed = [element for element in elements if not isinstance(element, Whitespace)]
        self.first = parsed[0]
        self.rest = parsed[1:]

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        present = self.first.parse_if_present(parser, state)
        parse_all(self.rest if present else self.otherwise, parser, state)

    def print(self, out: Writer, subject: object) -> None:
        shown = self.is_present(subject) != self.inverted
        print_all(self.elements if shown else self.otherwise, out, subject)

    def is_present(self, subject: object) -> bool:
        return self.anchor.is_present(subject)


class Clauses(Element):
    """`oilist(...)`: clauses that each start with a keyword, in any order, at most once."""

    def __init__(self, clauses: list[list[Element]]) -> None:
        super().__init__()
        self.clauses = clauses

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        seen: set[int] = set()
        while True:
            starting = [at for at, clause in enumerate(self.clauses) if clause[0].starts(parser)]
            if not starting:
                return
            if starting[0] in seen:
                raise parser.fail(
                    f"`{parser.peek_keyword()}` clause can appear at most once in the expansion "
                    "of the oilist directive"
                )
            seen.add(starting[0])
            parse_all(self.clauses[starting[0]], parser, state)

    def print(self, out: Writer, subject: object) -> None:
        for clause in self.clauses:
            if any(element.is_present(subject) for element in clause):
                print_all(clause, out, subject)
