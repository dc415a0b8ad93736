"""IEEE 754 arithmetic on bit patterns of any format.

Each result is computed exactly, as a ratio of integers, and rounded once, to nearest.
A NaN operand is passed on, made quiet; an invalid operation gives the format's own NaN.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable

from pyopt.ir.floats import FINITE, IEEE, NAN_NEGATIVE_ZERO, FloatFormat


def is_zero(format: FloatFormat, bits: int) -> bool:
    return format.signed and bits & format.magnitude_mask == 0 and format.is_finite(bits)


def from_integer(format: FloatFormat, value: int) -> int:
    return format.from_ratio(value < 0, abs(value), 1)


def towards_zero(numerator: int, denominator: int) -> int:
    return -(-numerator // denominator) if numerator < 0 else numerator // denominator


def truncate(format: FloatFormat, bits: int) -> int | None:
    """The whole part of a finite value."""
    if not format.is_finite(bits):
        return None
    numerator, denominator = format.ratio(bits)
    return towards_zero(numerator, denominator)


def with_sign(format: FloatFormat, bits: int, negative: bool) -> int | None:
    """None where the format has no sign to set."""
    if not format.signed:
        return None if negative else bits
    if format.specials == NAN_NEGATIVE_ZERO and bits & format.magnitude_mask == 0:
        return bits
    return bits | format.sign_bit if negative else bits & format.magnitude_mask


def negate(format: FloatFormat, bits: int) -> int | None:
    return with_sign(format, bits, not format.is_negative(bits))


def _quiet(format: FloatFormat, bits: int) -> int:
    return bits | format.nan if format.specials == IEEE else bits


def first_nan(format: FloatFormat, a: int, b: int) -> int | None:
    if format.is_nan(a):
        return _quiet(format, a)
    return _quiet(format, b) if format.is_nan(b) else None


def _invalid(format: FloatFormat) -> int | None:
    return None if format.specials == FINITE else format.nan


def _rounded(format: FloatFormat, negative: bool, numerator: int, denominator: int) -> int | None:
    if not format.signed and (negative or numerator == 0):
        return None
    return format.from_ratio(negative, abs(numerator), abs(denominator))


def _sum(format: FloatFormat, a: int, b: int, subtracts: bool) -> int | None:
    nan = first_nan(format, a, b)
    if nan is not None:
        return nan
    a_negative, b_negative = format.is_negative(a), format.is_negative(b) != subtracts
    if format.is_infinite(b):
        cancels = format.is_infinite(a) and a_negative != b_negative
        return format.nan if cancels else format.overflowed(b_negative)
    if format.is_infinite(a):
        return a
    (p, q), (r, s) = format.ratio(a), format.ratio(b)
    total = p * s - r * q if subtracts else p * s + r * q
    return _rounded(format, total < 0 or (a_negative and b_negative), total, q * s)


def add(format: FloatFormat, a: int, b: int) -> int | None:
    """Like the others, it gives None where the format has no value for the result."""
    return _sum(format, a, b, False)


def subtract(format: FloatFormat, a: int, b: int) -> int | None:
    return _sum(format, a, b, True)


def multiply(format: FloatFormat, a: int, b: int) -> int | None:
    nan = first_nan(format, a, b)
    if nan is not None:
        return nan
    negative = format.is_negative(a) != format.is_negative(b)
    if format.is_infinite(a) or format.is_infinite(b):
        has_zero = is_zero(format, a) or is_zero(format, b)
        return format.nan if has_zero else format.overflowed(negative)
    (p, q), (r, s) = format.ratio(a), format.ratio(b)
    return _rounded(format, negative, p * r, q * s)


def divide(format: FloatFormat, a: int, b: int) -> int | None:
    nan = first_nan(format, a, b)
    if nan is not None:
        return nan
    negative = format.is_negative(a) != format.is_negative(b)
    if format.is_infinite(b):
        return format.nan if format.is_infinite(a) else _rounded(format, negative, 0, 1)
    if is_zero(format, b) and (is_zero(format, a) or format.specials == FINITE):
        return _invalid(format)
    if format.is_infinite(a) or is_zero(format, b):
        return format.overflowed(negative)
    (p, q), (r, s) = format.ratio(a), format.ratio(b)
    return _rounded(format, negative, p * s, q * r)


def remainder(format: FloatFormat, a: int, b: int) -> int | None:
    """C's `fmod`: it has the sign of `a`."""
    nan = first_nan(format, a, b)
    if nan is not None:
        return nan
    if format.is_infinite(a) or is_zero(format, b):
        return _invalid(format)
    if format.is_infinite(b):
        return a
    (p, q), (r, s) = format.ratio(a), format.ratio(b)
    return _rounded(format, format.is_negative(a), abs(p * s) % abs(r * q), q * s)


def compare(format: FloatFormat, a: int, b: int) -> int | None:
    """-1, 0 or 1 as `a` is below, equal to or above `b`. None if either is NaN."""
    if format.is_nan(a) or format.is_nan(b):
        return None
    left, right = _rank(format, a), _rank(format, b)
    return int(left > right) - int(left < right)


def _rank(format: FloatFormat, bits: int) -> int:
    magnitude = bits & format.magnitude_mask
    return -magnitude if format.is_negative(bits) else magnitude


def _extreme(format: FloatFormat, a: int, b: int, greatest: bool) -> int:
    """Of two numbers. Here -0.0 is below +0.0."""
    nan = first_nan(format, a, b)
    if nan is not None:
        return nan
    order = compare(format, a, b)
    a_is_less = format.is_negative(a) if order == 0 else order == -1
    return b if a_is_less == greatest else a


def maximum(format: FloatFormat, a: int, b: int) -> int:
    return _extreme(format, a, b, True)


def minimum(format: FloatFormat, a: int, b: int) -> int:
    return _extreme(format, a, b, False)


def _extreme_number(format: FloatFormat, a: int, b: int, greatest: bool) -> int:
    """A quiet NaN stands for a missing operand. A signaling one is an error, and gives NaN."""
    for bits in (a, b):
        if format.is_nan(bits) and _quiet(format, bits) != bits:
            return _quiet(format, bits)
    if format.is_nan(a):
        return b
    return a if format.is_nan(b) else _extreme(format, a, b, greatest)


def maximum_number(format: FloatFormat, a: int, b: int) -> int:
    return _extreme_number(format, a, b, True)


def minimum_number(format: FloatFormat, a: int, b: int) -> int:
    return _extreme_number(format, a, b, False)


def to_integral(format: FloatFormat, bits: int, rounding: Callable[[int, int], int]) -> int | None:
    """Round to the whole number `rounding(numerator, denominator)`. A zero keeps the sign."""
    if not format.is_finite(bits):
        return bits if format.is_infinite(bits) else _quiet(format, bits)
    numerator, denominator = format.ratio(bits)
    whole = rounding(numerator, denominator)
    result = _rounded(format, format.is_negative(bits), whole, 1)
    return result if result is not None and truncate(format, result) == whole else None


def convert_exactly(source: FloatFormat, target: FloatFormat, bits: int) -> int | None:
    """The same value in another format, or None if that format does not have it."""
    negative = source.is_negative(bits)
    if source.is_finite(bits):
        numerator, denominator = source.ratio(bits)
        result = target.from_ratio(negative, abs(numerator), denominator)
        same = target.is_finite(result) and target.ratio(result)[0] * denominator == (
            numerator * target.ratio(result)[1]
        )
        return result if same and target.is_negative(result) == negative else None
    if source.is_infinite(bits):
        return target.overflowed(negative) if target.specials == IEEE else None
    if source.specials != IEEE:
        return _invalid(target)
    if target.specials != IEEE or _quiet(source, bits) != bits:
        return None
    # A NaN's payload is aligned at its high end.
    payload = (bits & (1 << source.fraction_bits) - 1) << target.fraction_bits
    if payload & (1 << source.fraction_bits) - 1:
        return None
    return target.overflowed(negative) | payload >> source.fraction_bits


def includes(wide: FloatFormat, narrow: FloatFormat) -> bool:
    """Whether every value of `narrow` is a value of `wide`."""
    edges = [0, 1, narrow.sign_bit, narrow.largest, narrow.largest | narrow.sign_bit]
    if narrow.specials != FINITE:
        edges += [narrow.nan, narrow.overflowed(False)]
    return wide.precision >= narrow.precision and all(
        convert_exactly(narrow, wide, bits) is not None for bits in edges
    )
