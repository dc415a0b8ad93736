"""What the names, strings and numbers of LLVM IR stand for."""

# pyopt: compiled
from __future__ import annotations

import re
from typing import Final

from pyopt.ir.floats import DOUBLE
from pyopt.ir.limits import MAX_LITERAL_DIGITS
from pyopt.ir.terms import InvalidValue, from_bytes, to_bytes
from pyopt.ir.types import FloatType

_ESCAPE: Final = rb"\\(\\|[0-9A-Fa-f]{2})"
# The letter after `0x` that gives the bits of a format directly.
_LETTERS: Final = {"H": "f16", "R": "bf16", "K": "f80", "L": "f128"}


def _unescape(escape: re.Match[bytes]) -> bytes:
    return b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)])


def unquote(token: str) -> str:
    """The text of a string, or of a name without its sigil."""
    text = token[1:-1] if token[0] == '"' else token
    return from_bytes(re.sub(_ESCAPE, _unescape, to_bytes(text))) if "\\" in text else text


def key_of(token: str) -> str:
    """One spelling for each name: `%"a"` is `%a`, but `%"1"` is not `%1`."""
    if ord(token[1]) != 34:
        return token
    name = unquote(token[1:])
    return token if name[:1].isdigit() else token[0] + name


def is_numbered(token: str) -> bool:
    return 48 <= ord(token[1]) <= 57


def decimal(digits: str) -> int:
    if len(digits) > MAX_LITERAL_DIGITS:
        raise InvalidValue(f"a number is longer than the limit of {MAX_LITERAL_DIGITS} digits")
    return int(digits)


def integer_of_token(token: str) -> int:
    if "x" not in token:
        return decimal(token)
    value = int(token[3:], 16)
    return value - (1 << value.bit_length()) if token[0] == "s" and value else value


def _lettered_bits(letter: str, digits: str) -> int:
    """An `x86_fp80` starts with its top 16 bits, and an `fp128` with its low half if it has one."""
    high, low = "", digits
    if letter == "K":
        high, low = digits[:4], digits[4:]
    elif letter == "L":
        high, low = (digits[16:], digits[:16]) if len(digits) >= 16 else (digits, "")
    if len(high) > 16 or len(low) > 16:
        raise InvalidValue("a floating point constant has too many digits")
    return int("0" + high, 16) << 64 | int("0" + low, 16)


def float_bits(token: str, type_: FloatType) -> int:
    """A literal with no letter is a double, which the type must hold exactly."""
    format_ = type_.format
    is_hex = token.startswith("0x")
    if is_hex and token[2] in "HRKLM":
        digits = token[3:]
        if _LETTERS.get(token[2]) != type_.text or int(digits, 16) >> type_.width:
            raise InvalidValue(f"floating point constant invalid for type '{type_}'")
        return _lettered_bits(token[2], digits)
    double = int(token, 16) if is_hex else DOUBLE.from_float(float(token))
    lost = DOUBLE.fraction_bits - format_.fraction_bits
    if lost >= 0 and double >> 64 == 0:
        if DOUBLE.is_nan(double):
            fraction = double & (1 << DOUBLE.fraction_bits) - 1
            sign = format_.sign_bit if DOUBLE.is_negative(double) else 0
            if fraction >> lost << lost == fraction:
                return sign | format_.infinity | fraction >> lost
        else:
            bits = format_.from_float(DOUBLE.to_float(double))
            if format_.to_float(bits) == DOUBLE.to_float(double):
                return bits
    raise InvalidValue(f"floating point constant invalid for type '{type_}'")
