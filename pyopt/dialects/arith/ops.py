"""The ops of the arith dialect."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from pyopt.declare.attributes import TypedAttr, UnitAttr
from pyopt.declare.enums import Enum, integer_enum_attr
from pyopt.declare.traits import (
    AlwaysSpeculatable,
    Cast,
    Elementwise,
    Idempotent,
    Pure,
    SameOperandsAndResultShape,
    SameOperandsAndResultType,
    SameTypeOperands,
    SpeculatableIf,
    all_types_match,
    holds,
    type_follows,
)
from pyopt.declare.types import (
    TENSORS,
    AnyFloat,
    AnySignlessInteger,
    AnySignlessIntegerOrIndex,
    AnyType,
    BoolLike,
    FloatLike,
    SignlessIntegerOrIndexLike,
    like,
    memref_of,
)
from pyopt.dialects.arith.attributes import (
    FASTMATH,
    FASTMATH_FORMAT,
    OVERFLOW,
    OVERFLOW_FORMAT,
    CmpFPredicate,
    CmpIPredicate,
    FastMathAttr,
    RoundingModeAttr,
    dialect,
)
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_integer, is_poison
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared
from pyopt.ir.elements import DenseAttr, ElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import (
    ShapedType,
    TensorType,
    VectorType,
    element_type,
    shapes_compatible,
    with_element,
)
from pyopt.ir.slots import optional
from pyopt.ir.terms import Attribute, Type, Writer
from pyopt.ir.traits import Commutative, ConstantLike, NoMemoryEffect, Trait
from pyopt.ir.types import IntegerType, bit_width, i1, index, is_signless
from pyopt.ir.values import Value
from pyopt.syntax.formats import Directive
from pyopt.syntax.region_parser import RegionParser

# Attributes, and the part of a format that shows them.
Flags = tuple[Declared, str]
_NO_FLAGS: Flags = ({}, "")
_OVERFLOW: Flags = (OVERFLOW, OVERFLOW_FORMAT)
_FASTMATH: Flags = (FASTMATH, FASTMATH_FORMAT)
_EXACT: Flags = ({"isExact": UnitAttr}, "(`exact` $isExact^)?")
_OPTIONAL_FASTMATH: Flags = ({"fastmath": optional(FastMathAttr)}, FASTMATH_FORMAT)
_ROUNDING: Flags = (
    {"roundingmode": optional(RoundingModeAttr), "fastmath": optional(FastMathAttr)},
    f"($roundingmode^)? {FASTMATH_FORMAT}",
)
_IntegerLike = SignlessIntegerOrIndexLike


# Constants.


def _has_signedness(type_: Type) -> bool:
    """A constant of such a type is refused, though one with such elements is not."""
    return isinstance(type_, IntegerType) and not is_signless(type_)


def _verify_constant(op: Operation) -> None:
    value, type_ = op["value"], op.result.type
    if _has_signedness(type_):
        raise op.error("integer return type must be signless")
    if not isinstance(value, (IntegerAttr, FloatAttr, ElementsAttr)):
        raise op.error("value must be an integer, float, or elements attribute")
    is_splat = isinstance(value, DenseAttr) and value.is_splat
    if isinstance(type_, VectorType) and type_.is_scalable and not is_splat:
        raise op.error(
            "intializing scalable vectors with elements attribute is not supported "
            "unless it's a vector splat"
        )


@cache
def _constant_name(value: Attribute) -> str:
    if not isinstance(value, IntegerAttr):
        return "cst"
    if value.type is i1:
        return "true" if value.value else "false"
    return f"c{value.signed}" if value.type is index else f"c{value.signed}_{value.type}"


CONSTANT = dialect.op(
    "constant",
    "an integer, float or elements constant",
    results={"result": AnyType},
    attributes={"value": TypedAttr},
    traits=[ConstantLike, Pure, all_types_match("value", "result")],
    format="attr-dict $value",
    verify_signature=_verify_constant,
    result_names=lambda op: _constant_name(op.attrs["value"]),
)


def constant(builder: Builder, value: Attribute) -> Value:
    return builder.value(CONSTANT, (), value.value_type(), {"value": value})


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    if is_poison(value):
        from pyopt.dialects.ub.ops import POISON

        return builder.create(POISON, (), [type_], {"value": value})
    if isinstance(value, (IntegerAttr, FloatAttr, ElementsAttr)) and not _has_signedness(type_):
        return constant(builder, value).op if value.type is type_ else None
    return None


dialect.materialize_constant = _materialize


# Binary and unary ops.


def _binary(
    name: str, summary: str, type_: Constraint, flags: Flags, *traits: Trait, **more: Any
) -> OpDefinition:
    if not any(isinstance(trait, SpeculatableIf) for trait in traits):
        traits += (AlwaysSpeculatable,)
    return dialect.op(
        name,
        summary,
        operands={"lhs": type_, "rhs": type_},
        results={"result": type_},
        attributes=flags[0],
        traits=[*traits, NoMemoryEffect, SameOperandsAndResultType, Elementwise],
        format=f"$lhs `,` $rhs {flags[1]} attr-dict `:` type($result)",
        **more,
    )


def _integer(name: str, summary: str, *traits: Trait, flags: Flags = _NO_FLAGS) -> OpDefinition:
    return _binary(name, summary, _IntegerLike, flags, *traits)


def _float(name: str, summary: str, *traits: Trait) -> OpDefinition:
    return _binary(name, summary, FloatLike, _FASTMATH, *traits)


def _scaled_vscale_name(op: Operation) -> str | None:
    if op.results[0].type is index:
        for scale, factor in (op.operands, op.operands[::-1]):
            if scale.op is not None and scale.op.name == "vector.vscale":
                value = constant_integer(factor)
                return None if value is None else f"c{value}_vscale"
    return None


# Division traps on a zero divisor, and signed division may overflow on -1.
_SafeUnsigned = SpeculatableIf(lambda op: constant_integer(op.operands[1]) not in (None, 0))
_SafeSigned = SpeculatableIf(lambda op: constant_integer(op.operands[1]) not in (None, 0, -1))

ADDI = _integer("addi", "integer addition", Commutative, flags=_OVERFLOW)
SUBI = _integer("subi", "integer subtraction", flags=_OVERFLOW)
MULI = _integer("muli", "integer multiplication", Commutative, flags=_OVERFLOW)
MULI.result_names = _scaled_vscale_name
DIVUI = _integer("divui", "unsigned division", _SafeUnsigned, flags=_EXACT)
DIVSI = _integer("divsi", "signed division, towards zero", _SafeSigned, flags=_EXACT)
CEILDIVUI = _integer("ceildivui", "unsigned division, rounding up", _SafeUnsigned)
CEILDIVSI = _integer("ceildivsi", "signed division, rounding up", _SafeSigned)
FLOORDIVSI = _integer("floordivsi", "signed division, rounding down", _SafeSigned)
REMUI = _integer("remui", "unsigned remainder", _SafeUnsigned)
REMSI = _integer("remsi", "signed remainder", _SafeSigned)
ANDI = _integer("andi", "bitwise and", Commutative, Idempotent)
ORI = _integer("ori", "bitwise or", Commutative, Idempotent)
XORI = _integer("xori", "bitwise exclusive or", Commutative)
SHLI = _integer("shli", "left shift", flags=_OVERFLOW)
SHRUI = _integer("shrui", "logical right shift", flags=_EXACT)
SHRSI = _integer("shrsi", "arithmetic right shift", flags=_EXACT)
MAXSI = _integer("maxsi", "signed maximum", Commutative)
MAXUI = _integer("maxui", "unsigned maximum", Commutative)
MINSI = _integer("minsi", "signed minimum", Commutative)
MINUI = _integer("minui", "unsigned minimum", Commutative)

ADDF = _float("addf", "float addition", Commutative)
SUBF = _float("subf", "float subtraction")
MULF = _float("mulf", "float multiplication", Commutative)
DIVF = _float("divf", "float division")
REMF = _float("remf", "float remainder, with the sign of the dividend")
MAXIMUMF = _float("maximumf", "float maximum; NaN if either is NaN", Commutative)
MINIMUMF = _float("minimumf", "float minimum; NaN if either is NaN", Commutative)
MAXNUMF = _float("maxnumf", "float maximum that prefers a number to NaN", Commutative)
MINNUMF = _float("minnumf", "float minimum that prefers a number to NaN", Commutative)

NEGF = dialect.op(
    "negf",
    "float negation",
    operands={"operand": FloatLike},
    results={"result": FloatLike},
    attributes=FASTMATH,
    traits=[Pure, SameOperandsAndResultType, Elementwise],
    format=f"$operand {FASTMATH_FORMAT} attr-dict `:` type($result)",
)

ADDUI_EXTENDED = dialect.op(
    "addui_extended",
    "unsigned addition, with its carry",
    operands={"lhs": _IntegerLike, "rhs": _IntegerLike},
    results={"sum": _IntegerLike, "overflow": BoolLike},
    traits=[Pure, Commutative, all_types_match("lhs", "rhs", "sum"), Elementwise],
    format="$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
    result_names=("sum", "overflow"),
)

MULSI_EXTENDED, MULUI_EXTENDED = (
    dialect.op(
        f"mul{signedness[0]}i_extended",
        f"{signedness} multiplication, with both halves of the product",
        operands={"lhs": _IntegerLike, "rhs": _IntegerLike},
        results={"low": _IntegerLike, "high": _IntegerLike},
        traits=[Pure, Commutative, all_types_match("lhs", "rhs", "low", "high"), Elementwise],
        format="$lhs `,` $rhs attr-dict `:` type($lhs)",
        result_names=("low", "high"),
    )
    for signedness in ("signed", "unsigned")
)


# Casts.


def _tensor_shape(type_: Type) -> tuple[int, ...]:
    return type_.shape if isinstance(type_, TENSORS) else ()


_SameTensorDims = holds(
    "input and output have the same tensor dimensions",
    lambda op: _tensor_shape(op.operands[0].type) == _tensor_shape(op.result.type),
)


def _elements_cast(compatible: Callable[[Type, Type], bool]) -> Cast:
    def test(source: Type, target: Type) -> bool:
        encodings = {t.encoding for t in (source, target) if isinstance(t, TensorType)}
        return len(encodings) <= 1 and compatible(element_type(source), element_type(target))

    return Cast(test)


_Widens = _elements_cast(lambda source, target: bit_width(source) < bit_width(target))
_Narrows = _elements_cast(lambda source, target: bit_width(source) > bit_width(target))
_Converts = _elements_cast(lambda source, target: True)
_CrossesIndex = _elements_cast(lambda source, target: (source is index) != (target is index))
_KeepsWidth = _elements_cast(lambda source, target: bit_width(source) == bit_width(target))


def _cast(
    name: str,
    summary: str,
    source: Constraint,
    target: Constraint,
    cast: Cast,
    flags: Flags = _NO_FLAGS,
) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"in": source},
        results={"out": target},
        attributes=flags[0],
        traits=[Pure, _SameTensorDims, SameOperandsAndResultShape, cast, Elementwise],
        format=f"$in {flags[1]} attr-dict `:` type($in) `to` type($out)",
    )


def _like_or_memref(scalar: Constraint, summary: str) -> Constraint:
    return (like(scalar, "") | memref_of(scalar)).described(summary)


_Fixed = like(AnySignlessInteger, "signless-fixed-width-integer-like")
_Indices = _like_or_memref(
    AnySignlessIntegerOrIndex, "signless-integer-like or memref of signless-integer"
)
_Bits = _like_or_memref(
    AnySignlessInteger | AnyFloat,
    "signless-integer-or-float-like or memref of signless-integer or float",
)

EXTUI = _cast("extui", "zero extension", _Fixed, _Fixed, _Widens)
EXTSI = _cast("extsi", "sign extension", _Fixed, _Fixed, _Widens)
TRUNCI = _cast("trunci", "integer truncation", _Fixed, _Fixed, _Narrows, _OVERFLOW)
EXTF = _cast("extf", "to a wider float", FloatLike, FloatLike, _Widens, _OPTIONAL_FASTMATH)
TRUNCF = _cast("truncf", "to a narrower float", FloatLike, FloatLike, _Narrows, _ROUNDING)
UITOFP = _cast("uitofp", "unsigned integer to float", _Fixed, FloatLike, _Converts)
SITOFP = _cast("sitofp", "signed integer to float", _Fixed, FloatLike, _Converts)
FPTOUI = _cast("fptoui", "float to unsigned integer", FloatLike, _Fixed, _Converts)
FPTOSI = _cast("fptosi", "float to signed integer", FloatLike, _Fixed, _Converts)
INDEX_CAST = _cast("index_cast", "to or from index, signed", _Indices, _Indices, _CrossesIndex)
INDEX_CASTUI = _cast(
    "index_castui", "to or from index, unsigned", _Indices, _Indices, _CrossesIndex
)
BITCAST = _cast("bitcast", "the same bits as another type", _Bits, _Bits, _KeepsWidth)


def _scaling(name: str, summary: str, cast: Cast, flags: Flags) -> OpDefinition:
    def verify(op: Operation) -> None:
        source, target = op["in"].type, op.result.type
        if not cast.compatible(source, target) or not shapes_compatible([source, target]):
            raise op.error(
                f"operand types '{source}', '{op['scale'].type}' and result type '{target}' "
                "are cast incompatible"
            )

    return dialect.op(
        name,
        summary,
        operands={"in": FloatLike, "scale": FloatLike},
        results={"out": FloatLike},
        attributes=flags[0],
        traits=[Pure, _SameTensorDims, Trait(signature=verify), Elementwise],
        format=f"$in `,` $scale {flags[1]} attr-dict `:`type($in) `,` type($scale) `to` type($out)",
    )


SCALING_EXTF = _scaling("scaling_extf", "widen, then scale", _Widens, _OPTIONAL_FASTMATH)
SCALING_TRUNCF = _scaling("scaling_truncf", "unscale, then narrow", _Narrows, _ROUNDING)


# Comparison and selection.


def boolean_result(operand: str) -> Trait:
    """The op gives a truth value for each element of that operand."""
    summary = "result type has i1 element type and same shape as operands"
    return type_follows(summary, operand, "result", lambda type_: with_element(type_, i1))


def _compare(name: str, summary: str, enum: Enum, type_: Constraint, flags: Flags) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"lhs": type_, "rhs": type_},
        results={"result": BoolLike},
        attributes={"predicate": integer_enum_attr(enum), **flags[0]},
        traits=[Pure, boolean_result("lhs"), SameTypeOperands, Elementwise],
        format=f"$predicate `,` $lhs `,` $rhs {flags[1]} attr-dict `:` type($lhs)",
    )


CMPI = _compare("cmpi", "integer comparison", CmpIPredicate, _IntegerLike, _NO_FLAGS)
CMPF = _compare("cmpf", "float comparison", CmpFPredicate, FloatLike, _FASTMATH)


def _parse_select_types(parser: RegionParser) -> tuple[Type, Type]:
    first = parser.type()
    return (first, parser.type()) if parser.accept(",") else (i1, first)


def _print_select_types(out: Writer, op: Operation, condition: Type, result: Type) -> None:
    out.terms([result] if condition is i1 else [condition, result])


def _condition_fits(op: Operation) -> bool:
    condition, result = op.operands[0].type, op.result.type
    if isinstance(condition, ShapedType) and isinstance(result, ShapedType):
        return condition.shape == result.shape
    return condition is i1


def _verify_select(op: Operation) -> None:
    condition, wanted = op.operands[0].type, with_element(op.result.type, i1)
    if condition is not i1 and condition is not wanted:
        raise op.error(
            "expected condition type to have the same shape as the result type, "
            f"expected '{wanted}', but got '{condition}'"
        )


dialect.add_directives(Directive("SelectTypes", _parse_select_types, _print_select_types))

SELECT = dialect.op(
    "select",
    "one of two values, chosen by a condition",
    operands={"condition": BoolLike, "true_value": AnyType, "false_value": AnyType},
    results={"result": AnyType},
    traits=[
        Pure,
        all_types_match("true_value", "false_value", "result"),
        holds("condition is signless i1 or has matching shape", _condition_fits),
        Elementwise,
    ],
    format="$condition `,` $true_value `,` $false_value attr-dict `:`"
    "custom<SelectTypes>(type($condition), type($result))",
    verify_signature=_verify_select,
)
