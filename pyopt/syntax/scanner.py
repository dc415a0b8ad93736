"""Token-level reading of MLIR text, as custom syntax needs it.

`accept` and the `optional_` methods consume what they find, and `at` only looks.
"""

# pyopt: compiled
from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final, TypeVar

from mypy_extensions import i64

from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.limits import MAX_LITERAL_DIGITS
from pyopt.ir.locations import Source
from pyopt.ir.terms import InvalidValue, from_bytes, to_bytes
from pyopt.syntax.driver import Driver, Tables

T = TypeVar("T")

CLOSERS: Final = {"(": ")", "[": "]", "{": "}", "<": ">"}
_RESULTS: Final = r"[%\w$.:, -]+="
# The backslash is first, so that what follows an escaped one is not taken for an escape.
_NAMED_ESCAPES: Final = {b"\\": b"5C", b"n": b"0A", b"t": b"09", b'"': b"22"}


def unquote(token: str) -> str:
    text = token[1:-1]
    if "\\" not in text:
        return text
    data = to_bytes(text)
    for letter, digits in _NAMED_ESCAPES.items():
        data = data.replace(b"\\" + letter, b"\\" + digits)
    return from_bytes(data.replace(b"\\", b"\\x").decode("unicode_escape").encode("latin-1"))


def name_of(token: str) -> str:
    """The name that a bare or quoted token gives."""
    return unquote(token) if token[0] == '"' else token


def integer_of(token: str) -> int:
    if len(token) > MAX_LITERAL_DIGITS:
        raise InvalidValue(f"integer literal is longer than {MAX_LITERAL_DIGITS} digits")
    return int(token, 16) if "x" in token else int(token)


def _is_word_character(code: i64) -> bool:
    return 97 <= code <= 122 or 65 <= code <= 90 or 48 <= code <= 57 or code in (95, 36, 46)


class OperandRef:
    """A use of `%name` or `%name#number` whose type is not known yet."""

    def __init__(self, name: str, number: int, offset: int) -> None:
        self.name = name
        self.number = number
        self.offset = offset


class Scanner(Driver):
    def __init__(self, tables: Tables, source: Source, start: int, end: int) -> None:
        super().__init__(tables, source, start, end)
        # The op whose custom syntax is being read, for `fail`, and the offset of its name.
        self.custom_op = ""
        self.op_offset = -1
        # The attribute that the op's format is reading, for the messages of its constraint.
        self.attribute_name = ""
        self._bare_id: i64 = tables.tokens["BARE_ID"]
        self._value_id: i64 = tables.tokens["VALUE_ID"]
        self._result_number: i64 = tables.tokens["RESULT_NUMBER"]

    # Errors.

    def fail(self, message: str, offset: int = -1) -> DiagnosticError:
        """Like `error`, naming the op whose custom syntax is at fault."""
        prefix = f"custom op '{self.custom_op}' " if self.custom_op else ""
        return self._bad_token() or self.error(prefix + message, offset)

    def fail_op(self, message: str) -> DiagnosticError:
        """Like `fail`, pointing at the op's name."""
        return self.fail(message, self.op_offset)

    def wrong_token(self, message: str) -> DiagnosticError:
        """An error just past the last good token, where something else should have followed."""
        return self._bad_token() or self.error(message, self.pos if self.pos > self.begin else -1)

    def _bad_token(self) -> DiagnosticError | None:
        from pyopt.syntax.messages import describe_bad_token

        found = describe_bad_token(self.text, self.here(), self.end)
        return None if found is None else self.error(found[0], found[1])

    def syntax_error(self, expected: list[tuple[str, str, str]]) -> DiagnosticError:
        from pyopt.syntax.messages import describe_syntax_error

        message = describe_syntax_error(expected, self.text, self.here())
        if message[0] == "^":
            return self._bad_token() or self.error(message[1:])
        return self.wrong_token(message)

    # Punctuation and keywords.

    def at(self, literal: str) -> bool:
        """Whether a keyword, a punctuation mark or a sigil such as `%` comes next."""
        codes, end = self.codes, self.end
        start = pos = self.here()
        stop = start + len(literal)
        code: i64 = 0
        while pos < stop and pos < end:
            code = codes[pos]
            if code != ord(literal[pos - start]):
                break
            pos += 1
        if pos > self.furthest:
            self.furthest = pos
        if pos < stop:
            return False
        self.match_end = pos
        following: i64 = codes[pos] if pos < end else 0
        if code == 45:  # "-" is not the start of "->"
            return following != 62
        if code == 123:  # "{" is not the start of "{-#"
            return following != 45
        return code == 46 or not (_is_word_character(code) and _is_word_character(following))

    def accept(self, literal: str) -> bool:
        if not self.at(literal):
            return False
        self.pos = self.match_end
        return True

    def expect(self, literal: str, context: str = "") -> None:
        if not self.accept(literal):
            message = f"expected '{literal}'{context}"
            raise self.fail(message) if literal[0].isalpha() else self.wrong_token(message)

    def optional_keyword(self) -> str:
        """Any bare word, or ""."""
        return self.token(self._bare_id)

    def peek_keyword(self) -> str:
        pos = self.pos
        word = self.optional_keyword()
        self.pos = pos
        return word

    def keyword(self) -> str:
        word = self.optional_keyword()
        if not word:
            raise self.fail("expected valid keyword")
        return word

    def optional_string(self) -> str | None:
        token = self.token(self.tables.tokens["STRING"])
        return unquote(token) if token else None

    def string(self) -> str:
        text = self.optional_string()
        if text is None:
            raise self.fail("expected string")
        return text

    def keyword_or_string(self) -> str:
        text = self.optional_keyword() or self.optional_string()
        if text is None:
            raise self.fail("expected valid keyword or string")
        return text

    def optional_number(self) -> str:
        """The text of an integer or float literal with its sign, or ""."""
        return "".join(self.token(self.tables.tokens["NUMBER"]).split())

    def optional_integer(self) -> int | None:
        if self.accept("true"):
            return 1
        if self.accept("false"):
            return 0
        pos = self.pos
        token = self.optional_number()
        if token and "." not in token:
            return integer_of(token)
        self.pos = pos
        return None

    def integer(self, width: int = 64) -> int:
        """An integer that fits `width` bits, signed or unsigned. A width of 0 allows any."""
        offset = self.here()
        value = self.optional_integer()
        if value is None:
            raise self.fail("expected integer value")
        if width and not -(1 << width - 1) <= value < 1 << width:
            raise self.fail("integer value too large", offset)
        return value

    def optional_symbol_name(self) -> str | None:
        token = self.token(self.tables.tokens["SYMBOL_ID"])
        return name_of(token[1:]) if token else None

    def symbol_name(self) -> str:
        name = self.optional_symbol_name()
        if name is None:
            raise self.fail("expected valid '@'-identifier for symbol name")
        return name

    # Lists.

    def separated(self, read: Callable[[], T]) -> list[T]:
        """One item or more, with commas between."""
        items = [read()]
        while self.accept(","):
            items.append(read())
        return items

    def delimited(self, opener: str, read: Callable[[], T], context: str = "") -> list[T]:
        """Any number of items in brackets: `opener` is one of `( [ { <`."""
        self.expect(opener, context)
        if self.accept(CLOSERS[opener]):
            return []
        items = self.separated(read)
        self.expect(CLOSERS[opener], context)
        return items

    # Operands.

    def operand(self) -> OperandRef:
        offset = self.here()
        name = self.token(self._value_id)
        if not name:
            raise self.wrong_token("expected SSA operand")
        number = self.token(self._result_number) if self.peek() == 35 else ""  # "#"
        return OperandRef(name, integer_of(number[1:]) if number else 0, offset)

    def at_next_op(self) -> bool:
        """Whether a new line begins here with `%a, %b =`, which are results and not operands."""
        start = before = self.here()
        while before > 0 and self.codes[before - 1] in (9, 32):
            before -= 1
        starts_line = before > 0 and self.codes[before - 1] == 10
        return starts_line and re.compile(_RESULTS).match(self.text, start) is not None

    def on_operand(self, name: str, number: str | None) -> OperandRef:
        return OperandRef(name, 0 if number is None else integer_of(number[1:]), self.start)

    def operands(self, opener: str = "") -> list[OperandRef]:
        """Any number of operands, in brackets if `opener` is given."""
        if opener:
            self.expect(opener, " in operand list")
        found: list[OperandRef] = []
        if self.at("%") or (opener and not self.at(CLOSERS[opener])):
            found.append(self.operand())
            while self.accept(","):
                found.append(self.operand())
        if opener:
            self.expect(CLOSERS[opener], " in operand list")
        return found
