"""The base of types and attributes, and the buffer that they spell themselves into.

Terms are immutable and interned, so `is` compares them. A term spells only its own level and
leaves references to its children; `rendering` resolves those without recursion.
"""

# pyopt: compiled
from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from pyopt.ir.rendering import Node

# How a `Reference` prints its term.
WHOLE: Final = 0
BODY: Final = 1  # the alias, or the spelling without its prefix and its type
UNALIASED: Final = 2  # the whole spelling, even where the term has an alias
SERIAL: Final = 3  # the term's number among the distinct attributes that were printed
RESOURCE: Final = 4  # nothing; the term's blob joins the file's resource section

_BARE_NAME: Final = re.compile(r"[A-Za-z_][A-Za-z0-9_$.]*")
_PLAIN_STRING: Final = re.compile(r"[ !#-\[\]-~]*")
_ESCAPES: Final = {byte: f"\\{byte:02X}" for byte in [*range(32), 34, *range(127, 256)]}
_ESCAPES[92] = "\\\\"


class InvalidValue(ValueError):
    """A type or attribute cannot be built from these parts. The parser adds the location."""


def to_bytes(text: str) -> bytes:
    """The bytes of an IR string. Bytes that are not UTF-8 are held as lone surrogates."""
    return text.encode("utf-8", "surrogateescape")


def from_bytes(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def quote(text: str) -> str:
    if _PLAIN_STRING.fullmatch(text) is None:
        text = to_bytes(text).decode("latin-1").translate(_ESCAPES)
    return '"' + text + '"'


def keyword_or_string(name: str) -> str:
    return quote(name) if _BARE_NAME.fullmatch(name) is None else name


class PrintOptions:
    """The `--mlir-print-*` flags. A limit of -1 turns its feature off."""

    def __init__(
        self,
        *,
        generic: bool = False,
        debuginfo: bool = False,
        pretty_debuginfo: bool = False,
        local_scope: bool = False,
        skip_regions: bool = False,
        unique_ssa_ids: bool = False,
        value_users: bool = False,
        nameloc_as_prefix: bool = False,
        hex_if_larger: int = 100,
        elide_if_larger: int = -1,
        elide_resources_if_larger: int = -1,
    ) -> None:
        self.generic = generic
        self.debuginfo = debuginfo
        self.pretty_debuginfo = pretty_debuginfo
        self.local_scope = local_scope
        self.skip_regions = skip_regions
        self.unique_ssa_ids = unique_ssa_ids
        self.value_users = value_users
        self.nameloc_as_prefix = nameloc_as_prefix
        self.hex_if_larger = hex_if_larger
        self.elide_if_larger = elide_if_larger
        self.elide_resources_if_larger = elide_resources_if_larger


class Term:
    """A type or an attribute."""

    def __init__(self) -> None:
        # Set once the term is known to print the same in every file and under every option.
        self.text = ""
        self.body_text = ""

    def spell(self, out: Writer) -> None:
        raise NotImplementedError

    def alias_name(self) -> str:
        """The stem of the alias that stands for this term in a file, or "" for none."""
        return ""

    def __str__(self) -> str:
        from pyopt.ir.rendering import render

        return self.text or render(self)

    def __repr__(self) -> str:
        return str(self)


class Type(Term):
    """The type of a value."""


class Attribute(Term):
    """Constant data on an op."""

    def value_type(self) -> Type | None:
        """The type of the constant that this attribute holds, if it has one."""
        return None


class Reference:
    """The place of a term in a `Writer`, to be filled in once the aliases are known."""

    def __init__(self, term: Term, mode: int) -> None:
        self.term = term
        self.mode = mode
        # Whether the term's alias may be defined at the end of the file.
        self.deferred = False
        # Set by the renderer, unless the term has its `text`.
        self.node: Node | None = None


_NO_MENTIONS: Final[list[Reference]] = []


class Writer:
    """Collects text and references to terms."""

    def __init__(self, options: PrintOptions) -> None:
        self.options = options
        self.pieces: list[object] = []
        # The terms that need an alias or hold one, in the order in which they claim numbers.
        self.mentions = _NO_MENTIONS
        self.has_references = False
        self.body_start = 0
        self.body_end = -1
        self.uses_options = False

    def write(self, text: str) -> None:
        self.pieces.append(text)

    def newline(self) -> None:
        self.write("\n")

    def refer(self, term: Term, mode: int) -> None:
        reference = Reference(term, mode)
        self.add_mention(reference)
        self.place(reference)

    def place(self, reference: Reference) -> None:
        self.pieces.append(reference)
        self.has_references = True

    def add_mention(self, reference: Reference) -> None:
        if self.mentions is _NO_MENTIONS:
            self.mentions = []
        self.mentions.append(reference)

    def term(self, term: Term) -> None:
        """Write a type or an attribute in full."""
        if term.text:
            self.pieces.append(term.text)
        else:
            self.refer(term, WHOLE)

    def body(self, term: Term) -> None:
        """Write a term without its `#dialect.name` prefix and without its `: type`."""
        if term.text:
            self.pieces.append(term.body_text)
        else:
            self.refer(term, BODY)

    def terms(self, terms: Iterable[Term]) -> None:
        """Write a comma-separated list."""
        first = True
        for term in terms:
            if not first:
                self.write(", ")
            first = False
            self.term(term)

    def begin_body(self) -> None:
        self.body_start = len(self.pieces)

    def end_body(self) -> None:
        self.body_end = len(self.pieces)

    def type_suffix(self, type_: Type) -> None:
        self.end_body()
        self.write(" : ")
        self.term(type_)

    def symbol_name(self, name: str) -> None:
        self.write("@" + keyword_or_string(name) if name else "@<<INVALID EMPTY SYMBOL>>")

    def result_types(self, types: Sequence[Type]) -> None:
        """Write what follows an arrow: one type, or a list in parentheses."""
        if len(types) == 1 and not isinstance(types[0], FunctionType):
            self.term(types[0])
        else:
            self.write("(")
            self.terms(types)
            self.write(")")

    def optional_arrow_types(self, types: Sequence[Type]) -> None:
        if types:
            self.write(" -> ")
            self.result_types(types)

    def function_type(self, inputs: Sequence[Type], results: Sequence[Type]) -> None:
        self.write("(")
        self.terms(inputs)
        self.write(") -> ")
        self.result_types(results)


class FunctionType(Type):
    def __init__(self, inputs: tuple[Type, ...], results: tuple[Type, ...]) -> None:
        super().__init__()
        self.inputs = inputs
        self.results = results

    @staticmethod
    def get(inputs: Iterable[Type], results: Iterable[Type]) -> FunctionType:
        key = (tuple(inputs), tuple(results))
        found = _functions.get(key)
        if found is None:
            found = _functions[key] = FunctionType(key[0], key[1])
        return found

    def spell(self, out: Writer) -> None:
        out.function_type(self.inputs, self.results)


_functions: Final[dict[object, FunctionType]] = {}
