"""The actions of the grammar's type rules, and what types and attributes share."""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from pyopt.ir.affine import AffineMap
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dialect import TermDefinition
from pyopt.ir.limits import MAX_TERM_NESTING, deeper_than
from pyopt.ir.locations import Source
from pyopt.ir.parametric import has_role
from pyopt.ir.shaped import (
    DYNAMIC,
    MemRefType,
    StridedLayout,
    TensorType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
    check_memref_element,
    check_tensor_element,
)
from pyopt.ir.terms import Attribute, FunctionType, InvalidValue, Term, Type, quote
from pyopt.ir.types import (
    ComplexType,
    FloatType,
    IntegerType,
    OpaqueType,
    TupleType,
    index,
    none,
)
from pyopt.syntax.driver import Tables
from pyopt.syntax.grammars import ERROR
from pyopt.syntax.scanner import Scanner, integer_of

_MAX_SPELLING: Final = 256

ALLOW_UNREGISTERED: Final = (
    "created with unregistered dialect. If this is intended, please call "
    "allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with "
    "the MLIR opt tool used"
)


class TypeParser(Scanner):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, source, start, end)
        self.context = context
        self.type_aliases: dict[str, Type] = {}
        self._term_nesting = 0
        self._type = tables.starts["type"]
        self._scalar_types: dict[str, Type] = {"index": index, "none": none}

    def guess_end(self, pos: i64) -> i64:
        codes = self.codes
        limit = min(self.end, pos + _MAX_SPELLING)
        depth: i64 = 0
        previous: i64 = 0
        while pos < limit:
            code: i64 = codes[pos]
            pos += 1
            if code == 10:
                return pos
            if code in (60, 40, 91, 123):  # < ( [ {
                depth += 1
            elif code in (41, 93, 125) or (code == 62 and previous != 45):  # ) ] } >
                depth -= 1
            # A closer, a comma, the next operand or the `loc` of the op.
            ends = code in (44, 37) or (code == 108 and previous == 32)
            if depth < 0 or (depth == 0 and ends):
                return min(pos + 1, limit)
            previous = code
        return pos

    def can_start(self, state: int) -> bool:
        tables = self.tables
        terminal = self.match(ord(tables.contexts[state]), self.here())
        return ord(tables.actions[state * tables.terminal_count + terminal]) != ERROR

    # For custom syntax.

    def at_type(self) -> bool:
        return self.can_start(self._type)

    def type(self) -> Type:
        found = self.remembering(self._type)
        assert isinstance(found, Type)
        return found

    def types(self) -> list[Type]:
        """One type or more."""
        found = [self.type()]
        while self.accept(","):
            found.append(self.type())
        return found

    def colon_type(self) -> Type:
        self.expect(":")
        return self.type()

    def function_type(self) -> FunctionType:
        offset = self.here()
        found = self.type()
        if not isinstance(found, FunctionType):
            raise self.fail(
                f"invalid kind of type specified: expected builtin.function, but found '{found}'",
                offset,
            )
        return found

    def result_types(self) -> list[Type]:
        """What follows an arrow: one type, or a list in parentheses."""
        if self.at("("):
            return self.delimited("(", self.type)
        return [self.phrase("non_function_type")]

    def optional_arrow_types(self) -> list[Type]:
        return self.result_types() if self.accept("->") else []

    # Actions.

    def on_scalar_type(self, name: str) -> Type:
        found = self._scalar_types.get(name)
        if found is None:
            signedness, letter, width = name.partition("i")
            found = (
                IntegerType.get(integer_of(width), signedness + letter)
                if letter
                else FloatType.get(name)
            )
            self._scalar_types[name] = found
        return found

    def on_function_type(self, inputs: list[Type], results: list[Type] | Type) -> Type:
        return FunctionType.get(inputs, [results] if isinstance(results, Type) else results)

    def on_complex_type(self, element: Type) -> Type:
        self.start = self.offset(2)
        return ComplexType.get(element)

    def on_tuple_type(self, *types: Type) -> Type:
        return TupleType.get(types)

    def _size(self, token: str) -> int:
        digits = token.strip("[]x \t\r\n")
        if digits == "?":
            return DYNAMIC
        if integer_of(digits) >= 1 << 63:
            raise InvalidValue("invalid dimension")
        return integer_of(digits)

    def on_shape(self, *tokens: str) -> list[int] | None:
        return None if tokens and tokens[0][0] == "*" else [self._size(token) for token in tokens]

    def on_vector_type(self, tokens: list[str], element: Type) -> Type:
        sizes = [self._size(token) for token in tokens]
        if DYNAMIC in sizes:
            raise self.error("expected non-function type", self.offset(2))
        return VectorType.get(sizes, element, [token[0] == "[" for token in tokens])

    def on_tensor_type(
        self, shape: list[int] | None, element: Type, encoding: Attribute | None
    ) -> Type:
        self.start = self.offset(3)
        check_tensor_element(element)
        if shape is not None:
            return TensorType.get(shape, element, encoding)
        if encoding is not None:
            raise self.error("cannot apply encoding to unranked tensor")
        return UnrankedTensorType.get(element)

    def on_memref_type(self, shape: list[int] | None, element: Type, *extras: Attribute) -> Type:
        start, self.start = self.start, self.offset(3)
        check_memref_element(element)
        self.start = start
        layout: Attribute | None = None
        space: Attribute | None = None
        for extra in extras:
            problem = ""
            if not (isinstance(extra, (AffineMap, StridedLayout)) or has_role(extra, "layout")):
                problem = "" if space is None else "multiple memory spaces specified in memref type"
                space = extra
            elif shape is None:
                problem = "cannot have affine map for unranked memref type"
            elif space is not None:
                problem = "expected memory space to be last in memref type"
            else:
                layout = extra
            if problem:
                raise self.error(problem, self.offset(-1))
        if shape is None:
            return UnrankedMemRefType.get(element, space)
        return MemRefType.get(shape, element, layout, space)

    def on_aliased_type(self, name: str) -> Type:
        found = self.type_aliases.get(name)
        if found is None:
            raise self.wrong_token(f"undefined symbol alias id '{name[1:]}'")
        return found

    def on_dialect_type(self, token: str) -> Term:
        found = self.registered_term(token)
        if found is not None:
            return found
        dialect, data = self.opaque_term(token)
        if not self.context.allow_unregistered:
            raise InvalidValue(f"`!{dialect}<{quote(data)}>` type {ALLOW_UNREGISTERED}")
        return OpaqueType.get(dialect, data)

    # The names of dialects' types and attributes. The token is `!d.name`, `!d.name<` or `!d<`.

    def registered_term(self, token: str) -> Term | None:
        name, dot, mnemonic = token[1:].rstrip("<").partition(".")
        dialect = self.context.dialect(name)
        if dialect is None:
            return None
        if dot:
            self.pos = self.start + len(name) + len(mnemonic) + 2
        else:
            mnemonic = self.optional_keyword()
        self.start += len(name) + 2
        is_type = token[0] == "!"
        definition = (dialect.types if is_type else dialect.attributes).get(mnemonic)
        if definition is None:
            kind = " type" if is_type else "attribute"
            raise InvalidValue(f"unknown {kind} `{mnemonic}` in dialect `{name}`")
        custom_op, self.custom_op = self.custom_op, ""
        term = self.term_body(definition)
        self.custom_op = custom_op
        if not dot:
            self.expect(">")
        return term

    def term_body(self, definition: TermDefinition) -> Term:
        """A dialect's type or attribute, from just after its name."""
        start = self.here()
        self.descend()
        self._term_nesting += 1
        if self._term_nesting > MAX_TERM_NESTING:
            raise self.error(f"nesting is {deeper_than(MAX_TERM_NESTING)}")
        try:
            term = definition.parse_body(self)
        except InvalidValue as invalid:
            raise self.fail(str(invalid), start) from None
        self._term_nesting -= 1
        self.ascend()
        return term

    def opaque_term(self, token: str) -> tuple[str, str]:
        """(dialect, data)."""
        name, dot, _ = token[1:].rstrip("<").partition(".")
        if token[-1] == "<":
            self.pos -= 1
            opener = self.pos
            try:
                self.phrase("opaque_body")
            except DiagnosticError:
                message = "unbalanced '<' character in pretty dialect name"
                raise self.error(message, opener) from None
        return name, self.text[self.start + len(name) + 2 : self.pos if dot else self.pos - 1]
