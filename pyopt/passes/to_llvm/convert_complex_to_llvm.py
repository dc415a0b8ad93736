"""Lowers complex arithmetic to the llvm dialect, where a number is a struct of its two parts.

    %c = complex.add %a, %b : complex<f32>      =>      %re = llvm.fadd %a_re, %b_re : f32
                                                        %im = llvm.fadd %a_im, %b_im : f32

It covers `constant`, `create`, `re`, `im`, `abs`, `add`, `sub`, `mul` and `div`. Any other complex
op is an error, unless it folds. A division follows the textbook formula, which may overflow on the
way, unless `complex-range` is `improved`: that scales first, and recovers infinities and zeros.
"""

from __future__ import annotations

from collections.abc import Callable

from pyopt.conversion import CannotConvert, Operands, PatternSet, Target
from pyopt.dialects.builtin.ops import UNREALIZED_CAST
from pyopt.dialects.complex import ops as complex_ops
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.enums import FCmpPredicate
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.types import FloatType, i1
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._elementwise import with_llvm_flags
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.pipeline.passes import Option, PassRun, define_pass

patterns = PatternSet()

_RANGE = Option(
    "complex-range",
    "basic",
    "How a division guards against overflow",
    ("improved", "basic", "none"),
)

# The real and the imaginary part.
Parts = tuple[Value, Value]


class _Floats:
    """Builds float arithmetic with the fast-math flags of one op."""

    def __init__(self, rewriter: Lowering, op: Operation) -> None:
        if op.part(op.definition.operands[0]).type.element.width < 16:
            raise CannotConvert("LLVM has no arithmetic on floats of this type")
        self.rewriter = rewriter
        self.flags = with_llvm_flags({"fastmath": op["fastmath"]})
        self.add, self.sub, self.mul, self.div, self.abs = map(
            self._flagged, (llvm.FADD, llvm.FSUB, llvm.FMUL, llvm.FDIV, intrinsic("fabs"))
        )

    def _flagged(self, definition: OpDefinition) -> Callable[..., Value]:
        return lambda *values: self.rewriter.emit(definition, [*values], values[0].type, self.flags)

    def dot(self, left: Parts, right: Parts) -> Value:
        return self.add(self.mul(left[0], right[0]), self.mul(left[1], right[1]))

    def cross(self, left: Parts, right: Parts) -> Value:
        """With `dot`, the parts of `left` times the conjugate of `right`."""
        return self.sub(self.mul(left[1], right[0]), self.mul(left[0], right[1]))

    def constant(self, value: float, like: Value) -> Value:
        assert isinstance(like.type, FloatType)
        return self.rewriter.constant(FloatAttr.get(value, like.type), like.type)

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        attrs = {"predicate": IntegerAttr.get(FCmpPredicate[predicate])}
        return self.rewriter.value(llvm.FCMP, [left, right], i1, attrs)

    def both(self, left: Value, right: Value) -> Value:
        return self.rewriter.binary(llvm.AND, left, right)

    def either(self, left: Value, right: Value) -> Value:
        return self.rewriter.binary(llvm.OR, left, right)

    def signed_like(self, magnitude: Value, sign: Value) -> Value:
        return self.rewriter.binary(intrinsic("copysign"), magnitude, sign)

    def choose(self, condition: Value, if_true: Parts, if_false: Parts) -> Parts:
        real = self.rewriter.select(condition, if_true[0], if_false[0])
        return real, self.rewriter.select(condition, if_true[1], if_false[1])


def _parts(rewriter: Lowering, number: Value) -> Parts:
    return rewriter.extract(number, 0), rewriter.extract(number, 1)


@patterns.on(complex_ops.CONSTANT)
def lower_constant(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    """A float that LLVM lacks is held as its bits, and an integer loses its signedness."""
    type_, parts = rewriter.convert(op.result), op["value"].values
    element = rewriter.convert(parts[0].type)
    if element is not parts[0].type:
        numbers = [part.bits if isinstance(part, FloatAttr) else part.value for part in parts]
        parts = [IntegerAttr.get(number, element) for number in numbers]
    rewriter.replace_with(
        op, llvm.CONSTANT, (), [type_], {**op.attrs, "value": ArrayAttr.get(parts)}
    )


@patterns.on(complex_ops.CREATE)
def lower_create(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    rewriter.replace(op, [rewriter.aggregate(rewriter.convert(op.result), operands.values)])


@patterns.on(complex_ops.RE, complex_ops.IM)
def lower_part(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    rewriter.replace(op, [rewriter.extract(operands[0], int(op.definition is complex_ops.IM))])


@patterns.on(complex_ops.ABS)
def lower_abs(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    f, parts = _Floats(rewriter, op), _parts(rewriter, operands[0])
    rewriter.replace_with(op, intrinsic("sqrt"), [f.dot(parts, parts)], op.result_types)


def _product(f: _Floats, a: Parts, b: Parts) -> Parts:
    return f.sub(f.mul(b[0], a[0]), f.mul(b[1], a[1])), f.dot(a[::-1], b)


def _quotient(f: _Floats, a: Parts, b: Parts) -> Parts:
    if f.rewriter.options.get(_RANGE.name) == "improved":
        return _guarded_quotient(f, a, b)
    norm, real, imaginary = f.dot(b, b), f.dot(a, b), f.cross(a, b)
    return f.div(real, norm), f.div(imaginary, norm)


def _scaled_quotients(f: _Floats, a: Parts, b: Parts) -> tuple[Parts, Parts]:
    """Smith's method: for a divisor whose imaginary part is the larger, and for the others."""
    ratio = f.div(b[0], b[1])
    scale = f.add(b[1], f.mul(ratio, b[0]))
    real = f.div(f.add(f.mul(a[0], ratio), a[1]), scale)
    steep = real, f.div(f.sub(f.mul(a[1], ratio), a[0]), scale)
    ratio = f.div(b[1], b[0])
    scale = f.add(b[0], f.mul(ratio, b[1]))
    real = f.div(f.add(a[0], f.mul(a[1], ratio)), scale)
    return steep, (real, f.div(f.sub(a[1], f.mul(a[0], ratio)), scale))


def _guarded_quotient(f: _Floats, a: Parts, b: Parts) -> Parts:
    """Where both parts come out as NaN, the rules of C's Annex G give the limit instead."""
    steep, flat = _scaled_quotients(f, a, b)
    zero = f.constant(0.0, a[0])

    def measured(number: Parts, against: Value) -> tuple[Parts, Parts]:
        """The size of each part, and whether that equals `against`."""
        real, imaginary = ((size := f.abs(x), f.compare("oeq", size, against)) for x in number)
        return (real[0], imaginary[0]), (real[1], imaginary[1])

    def each(predicate: str, number: Parts, against: Value) -> Parts:
        return f.compare(predicate, number[0], against), f.compare(predicate, number[1], against)

    def direction(number: Parts, is_infinite: Parts) -> Parts:
        real, imaginary = (
            f.signed_like(f.rewriter.select(flag, one, zero), part)
            for flag, part in zip(is_infinite, number, strict=True)
        )
        return real, imaginary

    # A number over zero.
    b_size, b_is_zero = measured(b, zero)
    over_zero = f.both(f.either(*each("ord", a, zero)), f.both(*b_is_zero))
    infinity = f.constant(float("inf"), a[0])
    signed_infinity = f.signed_like(infinity, b[0])
    pole = f.mul(signed_infinity, a[0]), f.mul(signed_infinity, a[1])

    # An infinite number over a finite one.
    b_is_finite = f.both(*each("one", b_size, infinity))
    a_size, a_is_infinite = measured(a, infinity)
    of_infinity = f.both(f.either(*a_is_infinite), b_is_finite)
    one = f.constant(1.0, a[0])
    unit = direction(a, a_is_infinite)
    real = f.mul(infinity, f.dot(unit, b))
    negative = f.mul(unit[0], b[1])
    huge = real, f.mul(infinity, f.sub(f.mul(unit[1], b[0]), negative))

    # A finite number over an infinite one.
    a_is_finite = f.both(*each("one", a_size, infinity))
    b_is_infinite = each("oeq", b_size, infinity)
    over_infinity = f.both(a_is_finite, f.either(*b_is_infinite))
    unit = direction(b, b_is_infinite)
    tiny = f.mul(zero, f.dot(a, unit)), f.mul(zero, f.cross(a, unit))

    limit = plain = f.choose(f.compare("olt", *b_size), steep, flat)
    for condition, value in ((over_infinity, tiny), (of_infinity, huge), (over_zero, pole)):
        limit = f.choose(condition, value, limit)
    return f.choose(f.both(*each("uno", plain, zero)), limit, plain)


_FORMULAS: dict[OpDefinition, Callable[[_Floats, Parts, Parts], Parts]] = {
    complex_ops.ADD: lambda f, a, b: (f.add(a[0], b[0]), f.add(a[1], b[1])),
    complex_ops.SUB: lambda f, a, b: (f.sub(a[0], b[0]), f.sub(a[1], b[1])),
    complex_ops.MUL: _product,
    complex_ops.DIV: _quotient,
}


@patterns.on(*_FORMULAS)
def lower_arithmetic(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    f = _Floats(rewriter, op)
    left, right = _parts(rewriter, operands[0]), _parts(rewriter, operands[1])
    result = rewriter.poison(rewriter.convert(op.result))
    for position, part in enumerate(_FORMULAS[op.definition](f, left, right)):
        result = rewriter.with_member(result, part, position)
    rewriter.replace(op, [result])


@define_pass("convert-complex-to-llvm", "Convert Complex dialect to LLVM dialect", options=[_RANGE])
def convert_complex_to_llvm(op: Operation, run: PassRun) -> None:
    target = Target().legal("llvm", UNREALIZED_CAST).illegal("complex")
    lower_to_llvm(op, run, "convert-complex-to-llvm", patterns, target=target)
