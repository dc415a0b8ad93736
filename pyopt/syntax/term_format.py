"""The formats of dialects' types and attributes: parameters, `params` and `struct(...)`."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.parametric import DialectAttr, DialectType
from pyopt.ir.slots import SINGLE
from pyopt.ir.terms import Writer
from pyopt.syntax.formats import CodedVariable, Custom, Element
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import FormatState


class ParameterVariable(CodedVariable):
    def read(self, parser: RegionParser) -> object:
        if self.may_be_absent and not self.starts(parser):
            return self.slot.default
        return self.codec.read(parser)

    def print(self, out: Writer, subject: object) -> None:
        if not self.may_be_absent or self.is_present(subject):
            super().print(out, subject)

    def value_in(self, subject: object) -> object:
        if isinstance(subject, DialectAttr):
            return subject.params[self.position]
        assert isinstance(subject, DialectType)
        return subject.params[self.position]

    def is_present(self, subject: object) -> bool:
        return self.slot.arity == SINGLE or bool(self.value_in(subject) != self.slot.default)


class ParameterList(Element):
    """Parameters with commas between: in order, or with `named` as `name = value` in any order.

    Each field is a variable, or a custom directive that stands for one.
    """

    def __init__(self, fields: list[Element], named: bool) -> None:
        super().__init__()
        self.named = named
        self.fields: dict[str, Element] = {}
        self.labels: list[str] = []
        self.required: list[str] = []
        for field in fields:
            variable = field.outputs[0] if isinstance(field, Custom) else field
            assert isinstance(variable, ParameterVariable)
            self.fields[variable.slot.name] = field
            self.labels.append(variable.slot.name + " = " if named else "")
            if variable.slot.arity == SINGLE:
                self.required.append(variable.slot.name)
        self.ordered = fields

    def starts(self, parser: RegionParser) -> bool:
        return bool(parser.peek_keyword()) if self.named else self.ordered[0].starts(parser)

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        if self.named:
            self._parse_named(parser, state)
            return
        first = True
        for name, field in self.fields.items():
            if name in self.required:
                if not first:
                    parser.expect(",")
                field.parse(parser, state)
                first = False
            elif first:
                first = not field.parse_if_present(parser, state)
            elif parser.accept(","):
                field.parse(parser, state)

    def _parse_named(self, parser: RegionParser, state: FormatState) -> None:
        seen: set[str] = set()
        more = bool(self.required) or self.starts(parser)
        while more:
            name = parser.optional_keyword()
            if not name:
                raise parser.fail("expected a parameter name in struct")
            parser.expect("=")
            field = self.fields.get(name)
            if field is None or name in seen:
                raise parser.fail(f"duplicate or unknown struct parameter name: {name}")
            seen.add(name)
            field.parse(parser, state)
            more = parser.accept(",")
        for name in self.required:
            if name not in seen:
                if len(self.required) == len(self.fields):
                    parser.expect(",")
                raise parser.fail(f"struct is missing required parameter: {name}")

    def print(self, out: Writer, subject: object) -> None:
        separator = self.space
        for position, field in enumerate(self.ordered):
            if field.is_present(subject):
                out.write(separator + self.labels[position])
                field.print(out, subject)
                separator = ", "

    def is_present(self, subject: object) -> bool:
        return any(field.is_present(subject) for field in self.ordered)
