"""Declares a dialect's types and attributes, and the common kinds of their parameters."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect, TermDefinition
from pyopt.ir.parametric import DialectAttr, DialectType
from pyopt.ir.slots import PARAMETER, SINGLE, Slot, bind_slots
from pyopt.ir.terms import InvalidValue, Type, Writer, quote
from pyopt.ir.types import none
from pyopt.syntax.formats import Codec, Element, parse_all, print_all
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.scanner import CLOSERS
from pyopt.syntax.state import FormatState

T = TypeVar("T", DialectType, DialectAttr)


class _Definition(TermDefinition, Generic[T]):
    """Call it with the parameters to get an instance. As a constraint, it accepts its instances.

    The syntax after the name is a `format`, or else `parse(parser)` and `print(writer, term)`.
    `verify(term)` raises `InvalidValue`. `alias` is the stem of the alias that a file gives the
    term, or a function that picks one. `roles` are those that `has_role` reports.
    """

    sigil: str
    instance_class: type[T]

    def __init__(
        self,
        dialect: Dialect,
        mnemonic: str,
        summary: str,
        params: Mapping[str, Constraint | Slot] | None = None,
        *,
        format: str = "",
        parse: Callable[[RegionParser], T] | None = None,
        print: Callable[[Writer, T], None] | None = None,
        verify: Callable[[T], None] | None = None,
        alias: str | Callable[[T], str] = "",
        roles: Iterable[str] = (),
        value_type: Callable[[T], Type] | None = None,
    ) -> None:
        self.name = f"{dialect.name}.{mnemonic}"
        super().__init__(
            summary,
            self.is_instance,
            parse=self._parse_stripped,
            print=lambda out, term: out.body(term),
            starts=lambda parser: parser.at("<") or parser.at(self.sigil),
            storage=self.is_instance,
            storage_name=self.name,
        )
        self.dialect = dialect
        self.params = bind_slots(PARAMETER, dict(params or {}))
        self.positions = {slot.name: slot.index for slot in self.params}
        self.roles = frozenset(roles)
        self.format = format
        self._parse: Callable[[RegionParser], T] | None = parse
        self._print: Callable[[Writer, T], None] | None = print
        self._verify: Callable[[T], None] | None = verify
        self._alias: str | Callable[[T], str] = alias
        self._value_type: Callable[[T], Type] | None = value_type
        self._defaults = [slot.default for slot in self.params]
        self._instances: dict[tuple[Any, ...], T] = {}
        self._elements: list[Element] | None = None
        (dialect.types if self.sigil == "!" else dialect.attributes)[mnemonic] = self

    def __call__(self, *positional: Any, **named: Any) -> T:
        """Parameters must be hashable: give tuples, not lists."""
        params = positional
        if named or len(params) != len(self.params):
            listed = [*positional, *self._defaults[len(positional) :]]
            for name, value in named.items():
                listed[self.positions[name]] = value
            params = tuple(listed)
        found = self._instances.get(params)
        if found is None:
            found = self.instance_class(self, params)
            self._check(found)
            self._instances[params] = found
        return found

    def trusted(self, params: tuple[Any, ...]) -> T:
        """Like a call with all parameters, for a hot caller that has checked them itself."""
        found = self._instances.get(params)
        if found is None:
            found = self._instances[params] = self.instance_class(self, params)
        return found

    def replace(self, term: T, **named: Any) -> T:
        """An instance like `term`, but for these parameters."""
        params = list(term.params)
        for name, value in named.items():
            params[self.positions[name]] = value
        return self(*params)

    def _check(self, term: T) -> None:
        for slot, value in zip(self.params, term.params, strict=True):
            if slot.arity == SINGLE if value is slot.default else not slot.constraint.test(value):
                raise InvalidValue(f"failed to verify '{slot.name}': {slot.constraint.summary}")
        if self._verify is not None:
            self._verify(term)

    def is_instance(self, term: object) -> bool:
        # By name, because narrowed constraints are copies of the definition.
        return isinstance(term, self.instance_class) and term.definition.name == self.name

    def elements(self) -> list[Element]:
        if self._elements is None:
            from pyopt.syntax.term_format_compiler import compile_term_format

            directives = self.dialect.directives
            self._elements = compile_term_format(self.name, self.format, self.params, directives)
        return self._elements

    def parse_body(self, parser: RegionParser) -> T:
        if self._parse is not None:
            return self._parse(parser)
        state = FormatState(self._defaults.copy())
        parse_all(self.elements(), parser, state)
        return self(*state.slots)

    def _parse_stripped(self, parser: RegionParser) -> object:
        """Where the definition is known, the text may go without its `#dialect.name`."""
        if parser.at(self.sigil):
            return parser.type() if self.sigil == "!" else parser.attribute(none)
        return parser.term_body(self)

    def spell(self, out: Writer, term: T) -> None:
        # Only a body in angle brackets can follow `#dialect.name`; a bare one goes in `#dialect<>`.
        bare = self.format.startswith("$")
        out.write(self.sigil + (self.name.replace(".", "<", 1) if bare else self.name))
        out.begin_body()
        if self._print is not None:
            self._print(out, term)
        else:
            print_all(self.elements(), out, term)
        if bare:
            out.end_body()
            out.write(">")
        if self._value_type is not None:
            out.type_suffix(self._value_type(term))

    def alias_of(self, term: T) -> str:
        return self._alias if isinstance(self._alias, str) else self._alias(term)

    def type_of(self, attribute: T) -> Type | None:
        return None if self._value_type is None else self._value_type(attribute)


class TypeDef(_Definition[DialectType]):
    sigil = "!"
    instance_class = DialectType


class AttrDef(_Definition[DialectAttr]):
    """With `value_type`, an instance is a typed constant, and is printed with its `: type`."""

    sigil = "#"
    instance_class = DialectAttr


def declared_later(dialect: Dialect, mnemonic: str) -> Constraint:
    """Stands for an attribute whose declaration follows, where two kinds hold each other."""

    def test(given: object) -> object:
        return dialect.attributes[mnemonic].test(given)

    def parse(parser: RegionParser) -> object:
        return Codec(dialect.attributes[mnemonic], False, False).read(parser)

    return Constraint(mnemonic, test, parse=parse, print=lambda out, term: out.body(term))


def _parse_boolean(parser: RegionParser) -> bool:
    return bool(parser.integer(1))


def list_of(item: Constraint, opener: str = "") -> Constraint:
    """A tuple, written with commas: one item or more, or with `opener` any number in brackets."""
    parse_item = Codec(item, False, False).read

    def parse(parser: RegionParser) -> tuple[Any, ...]:
        if opener:
            return tuple(parser.delimited(opener, lambda: parse_item(parser)))
        return tuple(parser.separated(lambda: parse_item(parser)))

    def print_(out: Writer, values: tuple[Any, ...]) -> None:
        out.write(opener)
        for position, value in enumerate(values):
            out.write(", " if position else "")
            if item.print is None:
                out.term(value)
            else:
                item.print(out, value)
        out.write(CLOSERS.get(opener, ""))

    return Constraint(
        f"list of {item.summary}",
        lambda values: all(map(item.test, values)),
        parse=parse,
        print=print_,
        starts=(lambda parser: parser.at(opener)) if opener else item.starts,
    )


def type_param(constraint: Constraint) -> Constraint:
    """A parameter that is a type. An attribute constraint needs no such wrapper."""
    return Constraint(
        constraint.summary,
        constraint.test,
        parse=lambda parser: parser.type(),
        print=lambda out, type_: out.term(type_),
        starts=lambda parser: parser.at_type(),
    )


def integer_param(width: int = 64) -> Constraint:
    """A Python int."""
    return Constraint(
        f"integer of at most {width} bits",
        lambda value: isinstance(value, int) and -(1 << width - 1) <= value < 1 << width,
        parse=lambda parser: parser.integer(width),
        print=lambda out, value: out.write(str(value)),
        starts=lambda parser: parser.at("-") or chr(parser.peek()).isdigit(),
    )


def unsigned_param(width: int) -> Constraint:
    """A Python int, to which a negative literal wraps."""
    param = integer_param(width)
    param.test = lambda value: isinstance(value, int) and 0 <= value < 1 << width
    param.parse = lambda parser: parser.integer(width) % (1 << width)
    return param


TypeParam = type_param(Constraint("any type"))
IntegerParam = integer_param()
Unsigned32, Unsigned64 = unsigned_param(32), unsigned_param(64)
BoolParam = Constraint(
    "boolean",
    parse=_parse_boolean,
    print=lambda out, value: out.write("true" if value else "false"),
    starts=lambda parser: parser.at("true") or parser.at("false"),
)
StringParam = Constraint(
    "string",
    parse=lambda parser: parser.string(),
    print=lambda out, value: out.write(quote(value)),
    starts=lambda parser: parser.at('"'),
)
