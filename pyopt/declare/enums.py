"""Enumerations: plain ints with a keyword for each value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pyopt.declare.terms import AttrDef
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect
from pyopt.ir.terms import Type, Writer, keyword_or_string
from pyopt.ir.types import bit_width, i64
from pyopt.syntax.region_parser import RegionParser


class Enum(Constraint):
    """As a constraint, it is a parameter of a type or attribute. `enum["case"]` is a value.

    `cases` maps keywords to values, or lists them to be numbered from 0. `name` is what errors
    call it: upstream, its C++ name.
    """

    def __init__(self, name: str, cases: Mapping[str, int] | Sequence[str]) -> None:
        super().__init__(
            name, self.is_valid, parse=self.read, print=self.write, starts=self.comes_next
        )
        numbered = cases if isinstance(cases, Mapping) else {k: n for n, k in enumerate(cases)}
        self.cases = dict(numbered)
        self.keywords = {value: keyword for keyword, value in reversed(self.cases.items())}
        self._spellings: dict[int, str] = {}

    def __getitem__(self, keyword: str) -> int:
        return self.cases[keyword]

    def is_valid(self, value: int) -> bool:
        return value in self.keywords

    def spell(self, value: int) -> str:
        return keyword_or_string(self.keywords[value])

    def write(self, out: Writer, value: int) -> None:
        text = self._spellings.get(value)
        if text is None:
            text = self._spellings[value] = self.spell(value)
        out.write(text)

    def comes_next(self, parser: RegionParser) -> bool:
        keyword = parser.peek_keyword()
        return keyword in self.cases if keyword else parser.at('"')

    def read(self, parser: RegionParser) -> int:
        offset = parser.here()
        keyword = parser.keyword_or_string() if parser.at('"') else parser.keyword()
        if keyword not in self.cases:
            raise parser.fail(self.unknown(keyword), offset)
        return self.cases[keyword]

    def unknown(self, keyword: str) -> str:
        """The error for a word that is no case."""
        return f"expected {self.summary} to be one of: {', '.join(self.cases)}"


class BitEnum(Enum):
    """A set of flags. A case of several bits, such as `fast`, is printed in place of them."""

    def __init__(self, name: str, cases: Mapping[str, int], separator: str = ", ") -> None:
        super().__init__(name, cases)
        self.separator = separator

    def is_valid(self, value: int) -> bool:
        return value >= 0 and not self._split(value)[1]

    def _split(self, value: int) -> tuple[list[str], int]:
        groups = [item for item in reversed(self.cases.items()) if item[1].bit_count() > 1]
        flags = [item for item in self.cases.items() if item[1].bit_count() == 1]
        keywords = []
        for keyword, bits in groups + flags:
            if value & bits == bits:
                keywords.append(keyword)
                value &= ~bits
        return keywords, value

    def spell(self, value: int) -> str:
        return self.separator.join(self._split(value)[0]) or self.keywords.get(0, "")

    def read(self, parser: RegionParser) -> int:
        value = super().read(parser)
        while parser.accept(self.separator.strip()):
            value |= super().read(parser)
        return value


def enum_attr(
    dialect: Dialect, mnemonic: str, summary: str, enum: Enum, format: str = "`<` $value `>`"
) -> AttrDef:
    """`#dialect.mnemonic<case>`. An instance's parameter "value" is the int."""
    return AttrDef(dialect, mnemonic, summary, {"value": enum}, format=format)


def integer_enum_attr(enum: Enum, type_: Type = i64, summary: str = "") -> Constraint:
    """An integer attribute that an op's custom syntax writes as a keyword."""

    def parse(parser: RegionParser) -> IntegerAttr:
        offset, name = parser.here(), parser.attribute_name
        if not enum.comes_next(parser):
            raise parser.fail(
                "expected string or keyword containing one of the following enum values for "
                f"attribute '{name}' [{', '.join(enum.cases)}]"
            )
        if not parser.at('"'):
            return IntegerAttr.get(enum.read(parser), type_)
        keyword = parser.string()
        if keyword not in enum.cases:
            raise parser.fail(f'invalid {name} attribute specification: "{keyword}"', offset)
        return IntegerAttr.get(enum[keyword], type_)

    def test(given: Any) -> bool:
        return isinstance(given, IntegerAttr) and given.type is type_ and enum.is_valid(given.value)

    values = ", ".join(map(str, enum.cases.values()))
    return Constraint(
        summary or f"allowed {bit_width(type_)}-bit signless integer cases: {values}",
        test,
        parse=parse,
        print=lambda out, attribute: enum.write(out, attribute.value),
        starts=enum.comes_next,
        storage=test,
    )
