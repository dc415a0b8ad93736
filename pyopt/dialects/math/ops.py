"""The ops of the math dialect."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.traits import (
    Elementwise,
    Pure,
    SameOperandsAndResultShape,
    SameOperandsAndResultType,
    all_types_match,
)
from pyopt.declare.types import BoolLike, FloatLike, SignlessIntegerOrIndexLike
from pyopt.dialects import arith
from pyopt.dialects.arith.attributes import FASTMATH, FASTMATH_FORMAT
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect

dialect = Dialect("math", "Mathematical functions beyond arithmetic")
dialect.materialize_constant = arith.dialect.materialize_constant

_BINARY = ("lhs", "rhs")


def _float(
    name: str, summary: str, operands: Sequence[str] = ("operand",), written: str = ""
) -> OpDefinition:
    written = written or " `,` ".join(f"${operand}" for operand in operands)
    return dialect.op(
        name,
        summary,
        operands=dict.fromkeys(operands, FloatLike),
        results={"result": FloatLike},
        attributes=FASTMATH,
        traits=[SameOperandsAndResultType, Pure, Elementwise],
        format=f"{written} {FASTMATH_FORMAT} attr-dict `:` type($result)",
    )


def _integer(name: str, summary: str, operands: Sequence[str] = ("operand",)) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands=dict.fromkeys(operands, SignlessIntegerOrIndexLike),
        results={"result": SignlessIntegerOrIndexLike},
        traits=[SameOperandsAndResultType, Pure, Elementwise],
        format=" `,` ".join(f"${operand}" for operand in operands) + " attr-dict `:` type($result)",
    )


def _classify(name: str, summary: str) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"operand": FloatLike},
        results={"result": BoolLike},
        attributes=FASTMATH,
        traits=[arith.ops.boolean_result("operand"), Pure, Elementwise],
        format="$operand attr-dict `:` type($operand)",
    )


ABSI = _integer("absi", "integer absolute value")
CTLZ = _integer("ctlz", "the number of leading zero bits")
CTTZ = _integer("cttz", "the number of trailing zero bits")
CTPOP = _integer("ctpop", "the number of one bits")
IPOWI = _integer("ipowi", "a signed integer to a signed power", _BINARY)

ISFINITE = _classify("isfinite", "whether a float is neither infinite nor NaN")
ISINF = _classify("isinf", "whether a float is infinite")
ISNAN = _classify("isnan", "whether a float is NaN")
ISNORMAL = _classify("isnormal", "whether a float is finite, and neither zero nor subnormal")

ABSF = _float("absf", "float absolute value")
CEIL = _float("ceil", "round up")
FLOOR = _float("floor", "round down")
ROUND = _float("round", "round to the nearest integer, halves away from zero")
ROUNDEVEN = _float("roundeven", "round to the nearest integer, halves to even")
TRUNC = _float("trunc", "round towards zero")
SQRT = _float("sqrt", "square root")
RSQRT = _float("rsqrt", "1 / sqrt(x)")
CBRT = _float("cbrt", "cube root")
EXP = _float("exp", "e to a power")
EXP2 = _float("exp2", "2 to a power")
EXPM1 = _float("expm1", "exp(x) - 1")
LOG = _float("log", "natural logarithm")
LOG2 = _float("log2", "logarithm to base 2")
LOG10 = _float("log10", "logarithm to base 10")
LOG1P = _float("log1p", "log(1 + x)")
SIN = _float("sin", "sine")
COS = _float("cos", "cosine")
TAN = _float("tan", "tangent")
ASIN = _float("asin", "inverse sine")
ACOS = _float("acos", "inverse cosine")
ATAN = _float("atan", "inverse tangent")
SINH = _float("sinh", "hyperbolic sine")
COSH = _float("cosh", "hyperbolic cosine")
TANH = _float("tanh", "hyperbolic tangent")
ASINH = _float("asinh", "inverse hyperbolic sine")
ACOSH = _float("acosh", "inverse hyperbolic cosine")
ATANH = _float("atanh", "inverse hyperbolic tangent")
ERF = _float("erf", "the error function")
ERFC = _float("erfc", "1 - erf(x)")
ATAN2 = _float("atan2", "the angle of the point (rhs, lhs)", _BINARY)
COPYSIGN = _float("copysign", "the magnitude of lhs with the sign of rhs", _BINARY)
POWF = _float("powf", "a float to a float power", _BINARY)
FMA = _float("fma", "a * b + c, rounded once", ("a", "b", "c"))
CLAMPF = _float(
    "clampf",
    "the nearest float within bounds",
    ("value", "min", "max"),
    "$value `to` ` ` `[` $min `,` $max `]`",
)

SINCOS = dialect.op(
    "sincos",
    "sine and cosine at once",
    operands={"operand": FloatLike},
    results={"sin": FloatLike, "cos": FloatLike},
    attributes=FASTMATH,
    traits=[all_types_match("operand", "sin", "cos"), Pure, Elementwise],
    format=f"$operand {FASTMATH_FORMAT} attr-dict `:` type($operand)",
    result_names=("sin", "cos"),
)

FPOWI = dialect.op(
    "fpowi",
    "a float to a signed integer power",
    operands={"lhs": FloatLike, "rhs": SignlessIntegerOrIndexLike},
    results={"result": FloatLike},
    attributes=FASTMATH,
    traits=[all_types_match("lhs", "result"), SameOperandsAndResultShape, Pure, Elementwise],
    format=f"$lhs `,` $rhs {FASTMATH_FORMAT} attr-dict `:` type($lhs) `,` type($rhs)",
)
