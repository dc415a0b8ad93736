"""The folds of the math dialect.

Rounding, signs and integer functions are exact. The other functions fold in `f32` and `f64` only,
through the C library's double-precision ones, so an `f32` result is rounded from a better one.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from pyopt.dialects.math import ops
from pyopt.ir import float_arithmetic as floats
from pyopt.ir.attributes import to_unsigned
from pyopt.ir.constants import float_of
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.floats import FloatFormat
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.rewrite.elementwise import Compute, fold_elementwise, map_constants
from pyopt.rewrite.folding import folds


def _elementwise(definition: OpDefinition, compute: Compute, fold: Any = fold_elementwise) -> None:
    @folds(definition)
    def fold_constants(op: Operation, constants: list[Any]) -> Any:
        return fold(constants, op.results[0].type, compute)


# Integers.


def _power(width: int, base: int, exponent: int) -> int | None:
    """A negative power is a fraction, rounded towards zero."""
    if exponent >= 0:
        return pow(base, exponent, 1 << width)
    if base == 0:
        return None
    return pow(base, exponent & 1) if abs(base) == 1 else 0


_elementwise(ops.ABSI, lambda width, x: abs(x))
_elementwise(ops.CTLZ, lambda width, x: width - to_unsigned(x, width).bit_length())
_elementwise(ops.CTTZ, lambda width, x: (x & -x).bit_length() - 1 if x else width)
_elementwise(ops.CTPOP, lambda width, x: to_unsigned(x, width).bit_count())
_elementwise(ops.IPOWI, _power)


# Exact functions of floats.


def _is_normal(format: FloatFormat, bits: int) -> bool:
    return format.is_finite(bits) and format.decompose(bits)[0] >> format.fraction_bits != 0


def _round_half_away(numerator: int, denominator: int) -> int:
    magnitude = (2 * abs(numerator) + denominator) // (2 * denominator)
    return -magnitude if numerator < 0 else magnitude


def _round_half_even(numerator: int, denominator: int) -> int:
    nearest, rest = divmod(2 * numerator + denominator, 2 * denominator)
    return nearest if rest else nearest & ~1


def _rounding(rule: Callable[[int, int], int], any_format: bool = False) -> Compute:
    def compute(format: FloatFormat, bits: int) -> int | None:
        return floats.to_integral(format, bits, rule) if any_format or format.code else None

    return compute


def _classify(constants: list[Any], type_: Type, compute: Compute) -> Attribute | None:
    """Only scalars and splats, as in MLIR."""
    return None if float_of(constants[0]) is None else map_constants(constants, type_, compute)


_elementwise(ops.ABSF, lambda format, x: floats.with_sign(format, x, False))
_elementwise(ops.COPYSIGN, lambda format, x, y: floats.with_sign(format, x, format.is_negative(y)))
_elementwise(ops.CEIL, _rounding(lambda n, d: -(-n // d), any_format=True))
_elementwise(ops.FLOOR, _rounding(lambda n, d: n // d, any_format=True))
_elementwise(ops.ROUND, _rounding(_round_half_away))
_elementwise(ops.ROUNDEVEN, _rounding(_round_half_even, any_format=True))
_elementwise(ops.TRUNC, _rounding(floats.towards_zero))
_elementwise(ops.ISFINITE, FloatFormat.is_finite, _classify)
_elementwise(ops.ISINF, FloatFormat.is_infinite, _classify)
_elementwise(ops.ISNAN, FloatFormat.is_nan, _classify)
_elementwise(ops.ISNORMAL, _is_normal, _classify)


# Functions of the C library. Where C returns an infinity or NaN, Python raises instead.

# The sign of a NaN means nothing, but it is printed. This is the one that MLIR gets on x86.
_INVALID = -math.nan


def _library(
    definition: OpDefinition,
    function: Callable[..., float],
    exceptional: Callable[..., float] = lambda *_: _INVALID,
    declines: Callable[..., bool] = lambda *_: False,
) -> None:
    """`exceptional` gives C's answer for the arguments that Python refuses."""

    def compute(format: FloatFormat, *patterns: int) -> int | None:
        arguments = [format.to_float(bits) for bits in patterns]
        if not format.code or declines(*arguments):
            return None
        try:
            result = function(*arguments)
        except (OverflowError, ValueError):
            result = exceptional(*arguments)
        passed_on = floats.first_nan(format, patterns[0], patterns[-1])
        return passed_on if passed_on and math.isnan(result) else format.from_float(result)

    _elementwise(definition, compute)


def _is_negative(x: float) -> bool:
    return math.copysign(1.0, x) < 0


def _exceptional_power(base: float, exponent: float) -> float:
    if base < 0 and not exponent.is_integer():
        return _INVALID
    return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


for _definition, _function in {
    ops.SIN: math.sin,
    ops.COS: math.cos,
    ops.TAN: math.tan,
    ops.ATAN: math.atan,
    ops.TANH: math.tanh,
    ops.ASINH: math.asinh,
    ops.ACOSH: math.acosh,
    ops.ERF: math.erf,
    ops.ERFC: math.erfc,
}.items():
    _library(_definition, _function)

_library(ops.ASIN, math.asin, lambda x: math.nan)
_library(ops.ACOS, math.acos, lambda x: math.nan)
_library(ops.EXP, math.exp, lambda x: math.inf)
_library(ops.EXP2, math.exp2, lambda x: math.inf)
_library(ops.EXPM1, math.expm1, lambda x: math.inf)
_library(ops.COSH, math.cosh, lambda x: math.inf)
_library(ops.SINH, math.sinh, lambda x: math.inf * x)
_library(ops.ATANH, math.atanh, lambda x: math.inf * x if abs(x) == 1 else _INVALID)
_library(ops.LOG, math.log, lambda x: -math.inf, declines=_is_negative)
_library(ops.LOG2, math.log2, lambda x: -math.inf, declines=_is_negative)
_library(ops.LOG10, math.log10, lambda x: -math.inf, declines=_is_negative)
_library(ops.LOG1P, math.log1p, lambda x: -math.inf, declines=lambda x: _is_negative(1 + x))
_library(ops.SQRT, math.sqrt, declines=_is_negative)
_library(ops.POWF, math.pow, _exceptional_power)
_library(ops.ATAN2, math.atan2)
