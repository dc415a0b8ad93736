"""The ops of the complex dialect, and its number attribute."""

from __future__ import annotations

import re

from pyopt.declare.attributes import AnyArrayAttr
from pyopt.declare.terms import AttrDef, TypeParam
from pyopt.declare.traits import (
    Elementwise,
    Pure,
    SameOperandsAndResultType,
    all_types_match,
    type_follows,
)
from pyopt.declare.types import I1, AnyComplex, AnyFloat, AnySignlessInteger, AnyType
from pyopt.dialects import arith
from pyopt.dialects.arith.attributes import FASTMATH, FASTMATH_FORMAT, FastMathAttr
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pyopt.ir.builder import Builder
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.slots import optional
from pyopt.ir.terms import Attribute, InvalidValue, Type, Writer
from pyopt.ir.traits import ConstantLike, Trait
from pyopt.ir.types import ComplexType, FloatType, IntegerType, bit_width, f64
from pyopt.syntax.region_parser import RegionParser

dialect = Dialect("complex", "Arithmetic on complex numbers")

_Complex = AnyComplex.where("", lambda type_: isinstance(type_.element, FloatType)).described(
    "complex type with floating-point elements"
)


# Constants.


def _parse_number(parser: RegionParser) -> DialectAttr:
    parser.expect("<")
    element = parser.colon_type()
    if not isinstance(element, FloatType):
        raise InvalidValue("element type of the complex attribute must be float like type.")

    def part() -> FloatAttr:
        # Hexadecimal digits give the bits of a double, unless there are as many as are printed.
        digits = re.compile(r"0x(\w*)").match(parser.text, parser.here())
        is_own = digits is not None and len(digits[1]) == (element.width + 3) // 4
        written = parser.attribute(element if is_own else f64)
        if not isinstance(written, FloatAttr):
            raise InvalidValue("expected floating point literal")
        return written if is_own else FloatAttr.get(written.value, element)

    real = part()
    parser.expect(",")
    imaginary = part()
    parser.expect(">")
    return NumberAttr(real, imaginary, ComplexType.get(element))


def _print_number(out: Writer, number: DialectAttr) -> None:
    element = number["type"].element
    real, imaginary = (element.format.spell(number[part].bits) for part in ("real", "imag"))
    out.write(f"<:{element} {real}, {imaginary}>")


NumberAttr = AttrDef(
    dialect,
    "number",
    "A complex number",
    {"real": Constraint("float"), "imag": Constraint("float"), "type": TypeParam},
    parse=_parse_number,
    print=_print_number,
    value_type=lambda number: number["type"],
)


def _verify_constant(op: Operation) -> None:
    parts, element = op["value"].values, op["complex"].type.element
    if len(parts) != 2:
        raise op.error(
            "requires 'value' to be a complex constant, represented as array of two values"
        )
    if not all(isinstance(part, (FloatAttr, IntegerAttr)) for part in parts):
        raise op.error("requires attribute's elements to be float or integer attributes")
    if any(part.type is not element for part in parts):
        raise op.error(
            f"requires attribute's element types ('{parts[0].type}', '{parts[1].type}') to match "
            f"the element type of the op's return type ('{element}')"
        )


CONSTANT = dialect.op(
    "constant",
    "a complex constant, as an array of its two parts",
    results={"complex": AnyComplex},
    attributes={"value": AnyArrayAttr},
    traits=[ConstantLike, Pure],
    format="$value attr-dict `:` type($complex)",
    verify_signature=_verify_constant,
    result_names="cst",
)


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    if isinstance(value, ArrayAttr) and isinstance(type_, ComplexType):
        fits = [part.value_type() for part in value.values] == [type_.element] * 2
        return builder.create(CONSTANT, (), [type_], {"value": value}) if fits else None
    assert arith.dialect.materialize_constant is not None
    return arith.dialect.materialize_constant(builder, value, type_)


dialect.materialize_constant = _materialize


# Between complex numbers and others.


def _element_is(summary: str, part: str) -> Trait:
    summary = f"complex element type matches {summary} type"
    return type_follows(summary, "complex", part, lambda type_: type_.element)


CREATE = dialect.op(
    "create",
    "a complex number from its two parts",
    operands={"real": AnyFloat, "imaginary": AnyFloat},
    results={"complex": _Complex},
    traits=[
        Pure,
        all_types_match("real", "imaginary"),
        _element_is("real operand", "real"),
        _element_is("imaginary operand", "imaginary"),
    ],
    format="$real `,` $imaginary attr-dict `:` type($complex)",
)


def _total_width(type_: Type) -> int:
    return 2 * bit_width(type_.element) if isinstance(type_, ComplexType) else bit_width(type_)


def _verify_bitcast(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if source is target:
        return
    for noun, type_ in (("operand", source), ("result", target)):
        if not isinstance(type_, (IntegerType, FloatType, ComplexType)):
            raise op.error(f"{noun} must be int/float/complex")
    if isinstance(source, ComplexType) == isinstance(target, ComplexType):
        raise op.error("requires that either input or output has a complex type")
    if _total_width(source) != _total_width(target):
        raise op.error("casting bitwidths do not match")


BITCAST = dialect.op(
    "bitcast",
    "the same bits, to or from a complex type",
    operands={"operand": AnyType},
    results={"result": AnyType},
    traits=[Pure],
    format="$operand attr-dict `:` type($operand) `to` type($result)",
    verify_signature=_verify_bitcast,
)


# Functions of one number.


def _unary(name: str, summary: str, real_result: str = "") -> OpDefinition:
    """`real_result` names the result where that is a float."""
    typing = _element_is("result", real_result) if real_result else SameOperandsAndResultType
    return dialect.op(
        name,
        summary,
        operands={"complex": _Complex},
        results={real_result: AnyFloat} if real_result else {"result": _Complex},
        attributes=FASTMATH,
        traits=[Pure, typing, Elementwise],
        format=f"$complex {FASTMATH_FORMAT} attr-dict `:` type($complex)",
    )


RE = _unary("re", "the real part", "real")
IM = _unary("im", "the imaginary part", "imaginary")
ABS = _unary("abs", "the distance from zero", "result")
ANGLE = _unary("angle", "the angle to the positive real axis", "result")
CONJ = _unary("conj", "the conjugate")
NEG = _unary("neg", "negation")
SIGN = _unary("sign", "the number over its absolute value")
SQRT = _unary("sqrt", "square root")
RSQRT = _unary("rsqrt", "one over the square root")
EXP = _unary("exp", "e to the power of the number")
EXPM1 = _unary("expm1", "e to the power of the number, minus one")
LOG = _unary("log", "natural logarithm")
LOG1P = _unary("log1p", "natural logarithm of one plus the number")
SIN = _unary("sin", "sine")
COS = _unary("cos", "cosine")
TAN = _unary("tan", "tangent")
TANH = _unary("tanh", "hyperbolic tangent")


# Functions of two numbers.


def _binary(name: str, summary: str) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"lhs": _Complex, "rhs": _Complex},
        results={"result": _Complex},
        attributes=FASTMATH,
        traits=[Pure, SameOperandsAndResultType, Elementwise],
        format=f"$lhs `,` $rhs {FASTMATH_FORMAT} attr-dict `:` type($result)",
    )


ADD = _binary("add", "addition")
SUB = _binary("sub", "subtraction")
MUL = _binary("mul", "multiplication")
DIV = _binary("div", "division")
POW = _binary("pow", "a complex power")
ATAN2 = _binary("atan2", "arctangent of two arguments")

POWI = dialect.op(
    "powi",
    "a signed integer power",
    operands={"lhs": _Complex, "rhs": AnySignlessInteger},
    results={"result": _Complex},
    attributes={"fastmath": optional(FastMathAttr)},
    traits=[Pure, all_types_match("lhs", "result"), Elementwise],
    format=f"$lhs `,` $rhs {FASTMATH_FORMAT} attr-dict `:` type($result) `,` type($rhs)",
)

EQ, NEQ = (
    dialect.op(
        name,
        summary,
        operands={"lhs": _Complex, "rhs": _Complex},
        results={"result": I1},
        traits=[Pure, all_types_match("lhs", "rhs"), Elementwise],
        format="$lhs `,` $rhs attr-dict `:` type($lhs)",
    )
    for name, summary in (("eq", "whether both parts are equal"), ("neq", "whether a part differs"))
)
