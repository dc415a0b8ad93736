"""Binary floating-point formats: exact conversion between bit patterns, ratios and text."""

# pyopt: compiled
from __future__ import annotations

import math
import struct
from array import array
from typing import Final

# What a format does with its top exponent.
IEEE: Final = 0  # infinities and NaNs
NAN_ALL_ONES: Final = 1  # no infinity; the highest pattern is NaN
NAN_NEGATIVE_ZERO: Final = 2  # no infinity; the pattern of -0.0 is NaN
FINITE: Final = 3  # neither

_DOUBLE_DIGITS: Final = 17


class FloatFormat:
    """A layout of sign, exponent and fraction. Values are passed as their bit patterns."""

    def __init__(
        self,
        exponent_bits: int,
        fraction_bits: int,
        specials: int = IEEE,
        *,
        bias: int = 0,
        explicit_one: bool = False,
    ) -> None:
        self.fraction_bits = fraction_bits
        self.precision = fraction_bits + 1
        self.specials = specials
        self.bias = bias or (1 << exponent_bits - 1) - 1
        self.explicit_one = explicit_one
        # A format of exponent bits alone has no sign, no zero and no subnormals.
        self.signed = fraction_bits > 0
        self.stored_bits = fraction_bits + int(explicit_one)
        self.width = exponent_bits + self.stored_bits + int(self.signed)
        self.sign_bit = 1 << self.width - 1 if self.signed else 0
        self.magnitude_mask = (1 << exponent_bits + self.stored_bits) - 1
        self.min_exponent = int(self.signed) - self.bias
        top = (1 << exponent_bits) - 1 << self.stored_bits
        self.infinity = top | int(explicit_one) << fraction_bits
        self.largest = self.magnitude_mask - int(specials == NAN_ALL_ONES)
        self.nan = self.sign_bit if specials == NAN_NEGATIVE_ZERO else self.magnitude_mask
        if specials == IEEE:
            self.largest = top - 1
            self.nan = self.infinity | 1 << fraction_bits - 1
        # The `array` type code, where the machine has this format.
        self.code = {(8, 23): "f", (11, 52): "d"}.get((exponent_bits, fraction_bits), "")

    def is_finite(self, bits: int) -> bool:
        if self.specials == NAN_NEGATIVE_ZERO:
            return bits != self.nan
        return bits & self.magnitude_mask <= self.largest

    def is_infinite(self, bits: int) -> bool:
        return self.specials == IEEE and bits & self.magnitude_mask == self.infinity

    def is_nan(self, bits: int) -> bool:
        return not self.is_finite(bits) and not self.is_infinite(bits)

    def is_negative(self, bits: int) -> bool:
        return bits & self.sign_bit != 0

    def decompose(self, bits: int) -> tuple[int, int]:
        """A finite value's magnitude as (significand, power of two)."""
        field = (bits & self.magnitude_mask) >> self.stored_bits
        significand = bits & (1 << self.stored_bits) - 1
        if field == 0 and self.signed:
            return significand, self.min_exponent - self.fraction_bits
        if not self.explicit_one:
            significand |= 1 << self.fraction_bits
        return significand, field - self.bias - self.fraction_bits

    def ratio(self, bits: int) -> tuple[int, int]:
        """A finite value as (signed numerator, denominator)."""
        significand, power = self.decompose(bits)
        if self.is_negative(bits):
            significand = -significand
        return (significand << power, 1) if power >= 0 else (significand, 1 << -power)

    def overflowed(self, negative: bool) -> int:
        """What a magnitude beyond the largest finite one rounds to."""
        sign = self.sign_bit if negative else 0
        if self.specials == IEEE:
            return sign | self.infinity
        return sign | (self.largest if self.specials == FINITE else self.nan)

    def from_ratio(self, negative: bool, numerator: int, denominator: int) -> int:
        """Round the magnitude `numerator / denominator` to nearest, ties to even."""
        if negative and numerator and not self.signed:
            return self.nan
        exponent = numerator.bit_length() - denominator.bit_length()
        if numerator << max(-exponent, 0) < denominator << max(exponent, 0):
            exponent -= 1
        exponent = max(exponent, self.min_exponent) if numerator else self.min_exponent
        shift = self.fraction_bits - exponent
        numerator <<= max(shift, 0)
        denominator <<= max(-shift, 0)
        significand = numerator // denominator
        twice_rest = 2 * (numerator - significand * denominator)
        if twice_rest > denominator or (twice_rest == denominator and significand & 1):
            significand += 1
        if significand >> self.precision:
            significand >>= 1
            exponent += 1
        field = exponent + self.bias if significand >> self.fraction_bits else 0
        magnitude = field << self.stored_bits | significand & (1 << self.stored_bits) - 1
        if magnitude > self.largest:
            return self.overflowed(negative)
        if magnitude == 0 and self.specials == NAN_NEGATIVE_ZERO:
            return 0
        return magnitude | self.sign_bit if negative else magnitude

    def from_float(self, value: float) -> int:
        negative = math.copysign(1.0, value) < 0
        if math.isnan(value):
            return self.nan | self.sign_bit if negative else self.nan
        if math.isinf(value):
            return self.overflowed(negative)
        numerator, denominator = abs(value).as_integer_ratio()
        return self.from_ratio(negative, numerator, denominator)

    def to_float(self, bits: int) -> float:
        """The nearest Python float: exact, except for formats wider than a double."""
        if self.is_finite(bits):
            numerator, denominator = self.ratio(bits)
            double = DOUBLE.from_ratio(self.is_negative(bits), abs(numerator), denominator)
            value: float = struct.unpack("<d", double.to_bytes(8, "little"))[0]
            return value
        magnitude = math.inf if self.is_infinite(bits) else math.nan
        return -magnitude if self.is_negative(bits) else magnitude

    def from_decimal(self, literal: str) -> int:
        """Read a decimal literal.

        MLIR reads every literal as a double first, and so does this, except where a wider format
        is given more digits or more range than a double has.
        """
        value = float(literal)
        if self.precision > DOUBLE.precision:
            digits = literal.lower().partition("e")[0].replace(".", "").strip("-0 \t\r\n")
            if len(digits) > _DOUBLE_DIGITS or (digits and not 1e-307 < abs(value) < math.inf):
                return self._round_decimal(literal.strip())
        return self.from_float(value)

    def _round_decimal(self, literal: str) -> int:
        mantissa, _, exponent = literal.lower().lstrip("-").partition("e")
        whole, _, fraction = mantissa.partition(".")
        # Clamped to where the result is already zero or infinite.
        reach = self.bias + len(literal)
        power = max(-reach, min(int(exponent or "0") - len(fraction), reach))
        numerator = int(whole + fraction) * 10 ** max(power, 0)
        return self.from_ratio(literal.startswith("-"), numerator, 10 ** max(-power, 0))

    def pack_decimals(self, literals: list[str]) -> bytes:
        """Read many decimal literals into little-endian storage."""
        if self.code:
            return array(self.code, map(float, literals)).tobytes()
        size = (self.width + 7) // 8
        return b"".join([self.from_decimal(text).to_bytes(size, "little") for text in literals])

    def spell(self, bits: int) -> str:
        """Six digits if they give these bits back, else all the digits, else the bit pattern."""
        if self.is_finite(bits):
            sign = "-" if self.is_negative(bits) else ""
            significand, power = self.decompose(bits)
            digits, exponent = _decimal(significand, power, 6)
            text = f"{sign}{digits[0]}.{digits[1:].ljust(6, '0')}e{exponent + len(digits) - 1:+03d}"
            is_wide = self.precision > DOUBLE.precision
            if self.from_decimal(text) == bits and not (
                is_wide and self._round_decimal(text) != bits
            ):
                return text
            limit = 2 + self.precision * 59 // 196
            digits, exponent = _decimal(significand, power, limit)
            text = sign + _place_point(digits, exponent, limit)
            if "." in text and self.from_decimal(text) == bits:
                return text
        return f"0x{bits:X}"


def _decimal(significand: int, power: int, limit: int) -> tuple[str, int]:
    """At most `limit` decimal digits of `significand * 2**power`, and their power of ten.

    To give MLIR's digits, the number is first cut to about the bits that `limit` digits need
    (196/59 bits a digit), and only then rounded, half up.
    """
    if significand == 0:
        return "0", 0
    zeros = (significand & -significand).bit_length() - 1
    significand >>= zeros
    power += zeros
    number: int = significand << power if power >= 0 else significand * 5**-power
    cut = max(number.bit_length() - (limit * 196 + 58) // 59, 0) * 59 // 196
    digits = str(number // 10**cut)
    exponent = min(power, 0) + cut
    if len(digits) > limit:
        exponent += len(digits) - limit
        digits = str(int(digits[:limit]) + int(digits[limit] >= "5"))
    stripped = digits.rstrip("0")
    return stripped, exponent + len(digits) - len(stripped)


def _place_point(digits: str, exponent: int, limit: int) -> str:
    whole = len(digits) + exponent
    if exponent > 3 or (exponent >= 0 and whole > limit) or whole < -2:
        return f"{digits[0]}.{digits[1:] or '0'}E{whole - 1:+d}"
    if exponent >= 0:
        return digits + "0" * exponent
    return f"{digits[:whole]}.{digits[whole:]}" if whole > 0 else "0." + "0" * -whole + digits


DOUBLE: Final = FloatFormat(11, 52)

FORMATS: Final = {
    "f4E2M1FN": FloatFormat(2, 1, FINITE),
    "f6E2M3FN": FloatFormat(2, 3, FINITE),
    "f6E3M2FN": FloatFormat(3, 2, FINITE),
    "f8E5M2": FloatFormat(5, 2),
    "f8E4M3": FloatFormat(4, 3),
    "f8E3M4": FloatFormat(3, 4),
    "f8E4M3FN": FloatFormat(4, 3, NAN_ALL_ONES),
    "f8E8M0FNU": FloatFormat(8, 0, NAN_ALL_ONES),
    "f8E5M2FNUZ": FloatFormat(5, 2, NAN_NEGATIVE_ZERO, bias=16),
    "f8E4M3FNUZ": FloatFormat(4, 3, NAN_NEGATIVE_ZERO, bias=8),
    "f8E4M3B11FNUZ": FloatFormat(4, 3, NAN_NEGATIVE_ZERO, bias=11),
    "bf16": FloatFormat(8, 7),
    "f16": FloatFormat(5, 10),
    "tf32": FloatFormat(8, 10),
    "f32": FloatFormat(8, 23),
    "f64": DOUBLE,
    "f80": FloatFormat(15, 63, explicit_one=True),
    "f128": FloatFormat(15, 112),
}
