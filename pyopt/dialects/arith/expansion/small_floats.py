"""Expansions of scaling casts, and of casts to and from `bf16`, `f8E8M0FNU` and `f4E2M1FN`.

`f8E8M0FNU` is the exponent field of an `f32`, as in MLIR: a cast to it drops the sign and the
fraction, and a cast from it flushes 2**-127, which is subnormal in `f32`, to zero.
"""

from __future__ import annotations

from itertools import pairwise

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import RoundingMode
from pyopt.dialects.arith.expansion.emitter import Emitter, expands
from pyopt.ir.shaped import element_type, shapes_compatible
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import FloatType, IntegerType, bf16, bit_width, f32, i8, i16, i32
from pyopt.ir.values import Value
from pyopt.rewrite.elementwise import element_format, element_width
from pyopt.rewrite.patterns import PatternSet

patterns = PatternSet()

E8M0 = FloatType.get("f8E8M0FNU")
E2M1 = FloatType.get("f4E2M1FN")
_I4 = IntegerType.get(4)
_F32_FRACTION_BITS = 23
_OTHER_TYPE = "it is a cast of another type"
_OTHER_ROUNDING = "the expansion does not have this rounding mode"


def _resize(emit: Emitter, value: Value, element: Type, fastmath: Attribute | None = None) -> Value:
    if element_type(value.type) is element:
        return value
    widens = element_width(value.type) < bit_width(element)
    return emit.cast(ops.EXTF if widens else ops.TRUNCF, value, element, fastmath=fastmath)


@expands(patterns, ops.EXTF)
def extend_bf16(emit: Emitter, value: Value) -> Value | str:
    """A `bf16` is the high half of an `f32`."""
    if element_type(value.type) is not bf16:
        return _OTHER_TYPE
    bits = emit.cast(ops.EXTUI, emit.cast(ops.BITCAST, value, i16), i32)
    return emit.cast(ops.BITCAST, emit(ops.SHLI, bits, emit.constant(16, i32)), f32)


@expands(patterns, ops.TRUNCF)
def truncate_to_bf16(emit: Emitter, value: Value) -> Value | str:
    """Adding just under half a unit, and the last kept bit, rounds to nearest even."""
    if emit.element is not bf16:
        return _OTHER_TYPE
    if emit.op["roundingmode"]:
        return _OTHER_ROUNDING
    is_nan = emit.cmpf("une", value, value)
    under_half, nan = emit.constant(0x7FFF, i32), emit.constant(bf16.format.nan, i16)
    half_width, one = emit.constant(16, i32), emit.constant(1, i32)
    bits = emit.cast(ops.BITCAST, value, i32)
    is_odd = emit(ops.ANDI, emit(ops.SHRUI, bits, half_width), one)
    rounded = emit(ops.ADDI, bits, emit(ops.ADDI, is_odd, under_half))
    high = emit.cast(ops.TRUNCI, emit(ops.SHRUI, rounded, half_width), i16)
    return emit.cast(ops.BITCAST, emit(ops.SELECT, is_nan, nan, high), bf16)


@expands(patterns, ops.EXTF)
def extend_e8m0(emit: Emitter, value: Value) -> Value | str:
    if element_type(value.type) is not E8M0:
        return _OTHER_TYPE
    exponent = emit.cast(ops.BITCAST, value, i8)
    narrow_nan, wide_nan = emit.constant(-1, i8), emit.constant(-1, i32)
    distance = emit.constant(_F32_FRACTION_BITS, i32)
    bits = emit(ops.SHLI, emit.cast(ops.EXTUI, exponent, i32), distance)
    bits = emit(ops.SELECT, emit.cmpi("eq", exponent, narrow_nan), wide_nan, bits)
    return _resize(emit, emit.cast(ops.BITCAST, bits, f32), emit.element, emit.op["fastmath"])


@expands(patterns, ops.TRUNCF)
def truncate_to_e8m0(emit: Emitter, value: Value) -> Value | str:
    if emit.element is not E8M0:
        return _OTHER_TYPE
    if emit.op["roundingmode"]:
        return _OTHER_ROUNDING
    bits = emit.cast(ops.BITCAST, _resize(emit, value, f32, emit.op["fastmath"]), i32)
    exponent = emit(ops.SHRUI, bits, emit.constant(_F32_FRACTION_BITS, i32))
    return emit.cast(ops.BITCAST, emit.cast(ops.TRUNCI, exponent, i8), E8M0)


@expands(patterns, ops.EXTF)
def extend_e2m1(emit: Emitter, value: Value) -> Value | str:
    """The `f32` is the sum of three fields, each chosen by the narrow bits."""
    if element_type(value.type) is not E2M1:
        return _OTHER_TYPE
    bits = emit.cast(ops.BITCAST, value, _I4)
    zero, subnormal, two, first_above_one, mask = (emit.constant(n, _I4) for n in (0, 1, 2, 4, 7))
    magnitude = emit(ops.ANDI, bits, mask)

    # The exponent's low bit and the fraction's one bit. The subnormal, 0.5, needs neither.
    distance = emit.constant(_F32_FRACTION_BITS - 3, i32)
    shifted = emit(ops.SHLI, magnitude, two)
    low = emit(ops.SELECT, emit.cmpi("eq", magnitude, subnormal), zero, shifted)
    low = emit(ops.SHLI, emit.cast(ops.EXTUI, low, i32), distance)

    # The rest of the exponent.
    nothing, large, small = (emit.constant(f32.format.from_float(x), i32) for x in (0.0, 2.0, 0.5))
    high = emit(ops.SELECT, emit.cmpi("uge", magnitude, first_above_one), large, small)
    high = emit(ops.SELECT, emit.cmpi("eq", magnitude, zero), nothing, high)

    wide_sign = emit.constant(f32.format.sign_bit, i32)
    is_negative = emit.cmpi("uge", bits, emit.constant(E2M1.format.sign_bit, _I4))
    sign = emit(ops.SELECT, is_negative, wide_sign, nothing)
    total = emit(ops.ADDI, emit(ops.ADDI, low, high), sign)
    return _resize(emit, emit.cast(ops.BITCAST, total, f32), emit.element)


@expands(patterns, ops.TRUNCF)
def truncate_to_e2m1(emit: Emitter, value: Value) -> Value | str:
    """There are only eight magnitudes, so the midpoints between them are tried in turn."""
    if emit.element is not E2M1:
        return _OTHER_TYPE
    rounding = emit.op["roundingmode"]
    if rounding and rounding.value != RoundingMode["to_nearest_even"]:
        return _OTHER_ROUNDING
    if element_width(value.type) < f32.width:
        value = _resize(emit, value, f32)
    format = element_format(value.type)
    integer = IntegerType.get(format.width)
    bits = emit.cast(ops.BITCAST, value, integer)
    magnitude = emit(ops.ANDI, bits, emit.constant(format.magnitude_mask, integer))
    code = emit.constant(0, _I4)
    for lower, upper in pairwise(range(E2M1.format.largest + 1)):
        midpoint = format.from_float(
            (E2M1.format.to_float(lower) + E2M1.format.to_float(upper)) / 2
        )
        passed = emit.cmpi(
            "ugt" if upper % 2 else "uge", magnitude, emit.constant(midpoint, integer)
        )
        code = emit(ops.SELECT, passed, emit.constant(upper, _I4), code)
    negated = emit(ops.ORI, code, emit.constant(E2M1.format.sign_bit, _I4))
    is_negative = emit.cmpi("ne", bits, magnitude)
    return emit.cast(ops.BITCAST, emit(ops.SELECT, is_negative, negated, code), E2M1)


@expands(patterns, ops.SCALING_EXTF, ops.SCALING_TRUNCF)
def scale_and_cast(emit: Emitter, value: Value, scale: Value) -> Value | str:
    """Only the scale's exponent counts. It is applied in the wider of the two types."""
    op, fastmath = emit.op, emit.op["fastmath"]
    wide = emit.element if op.definition is ops.SCALING_EXTF else element_type(value.type)
    if not shapes_compatible([value.type, scale.type]):
        return "the scale does not have the shape of the value"
    if element_width(scale.type) >= 16:
        scale = _resize(emit, scale, E8M0, fastmath)
    if element_type(scale.type) is not E8M0:
        return "the scale is neither an 'f8E8M0FNU' nor a float of 16 bits or more"
    if bit_width(wide) <= E8M0.width:
        return "the scale cannot be extended to the wider of the two types"
    factor = _resize(emit, scale, wide, fastmath)
    if op.definition is ops.SCALING_EXTF:
        return emit(ops.MULF, _resize(emit, value, wide, fastmath), factor, fastmath=fastmath)
    quotient = emit(ops.DIVF, value, factor, fastmath=fastmath)
    attrs = {"roundingmode": op["roundingmode"], "fastmath": fastmath}
    return emit.cast(ops.TRUNCF, quotient, emit.element, **attrs)
