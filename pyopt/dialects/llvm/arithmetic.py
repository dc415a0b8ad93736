"""Arithmetic, comparisons and casts."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt.declare.attributes import UnitAttr, with_syntax
from pyopt.declare.enums import Enum
from pyopt.declare.traits import (
    Pure,
    SameOperandsAndResultType,
    SameTypeOperands,
    SpeculatableIf,
    all_types_match,
    type_follows,
)
from pyopt.dialects.llvm.attributes import (
    FASTMATH,
    DereferenceableAttr,
    OverflowAttr,
    flags_property,
    keyword_attr,
)
from pyopt.dialects.llvm.constraints import (
    Bools,
    Compatible,
    Floats,
    Integers,
    NonAggregate,
    Pointer,
    Pointers,
)
from pyopt.dialects.llvm.enums import FCmpPredicate, ICmpPredicate, OverflowFlags
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.constants import constant_integer
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type, with_element
from pyopt.ir.slots import optional
from pyopt.ir.traits import Commutative, NoMemoryEffect, Trait
from pyopt.ir.types import bit_width, i1, i32
from pyopt.syntax.region_parser import RegionParser

# Attributes, and the parts of a format that show them before the operands and after.
Flags = tuple[Declared, str, str]
_NO_FLAGS: Flags = ({}, "", "")
_FASTMATH: Flags = (FASTMATH, "", "")
_EXACT: Flags = ({"isExact": UnitAttr}, "(`exact` $isExact^)?", "")
_DISJOINT: Flags = ({"isDisjoint": UnitAttr}, "(`disjoint` $isDisjoint^)?", "")
_NON_NEGATIVE: Flags = ({"nonNeg": UnitAttr}, "(`nneg` $nonNeg^)?", "")
_WRAPPING = flags_property("overflowFlags", OverflowFlags)
_WRAPPING["overflowFlags"].constraint.normalize = lambda given: (
    IntegerAttr.get(given["value"], i32) if OverflowAttr.is_instance(given) else given
)
_OVERFLOW: Flags = (_WRAPPING, "", "(`overflow` `` `<` $overflowFlags^ `>`)?")
DEREFERENCEABLE: Flags = (
    {"dereferenceable": optional(DereferenceableAttr)},
    "",
    "(`dereferenceable` `` $dereferenceable^)?",
)


def _binary(
    name: str,
    summary: str,
    type_: Constraint,
    flags: Flags = _NO_FLAGS,
    traits: Sequence[Trait] = (Pure,),
) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"lhs": type_, "rhs": type_},
        results={"res": type_},
        attributes=flags[0],
        traits=[SameOperandsAndResultType, *traits],
        format=f"{flags[1]} $lhs `,` $rhs {flags[2]} attr-dict `:` type($res)",
    )


def _traps_on(*divisors: int) -> list[Trait]:
    def is_safe(op: Operation) -> bool:
        return constant_integer(op.operands[1]) not in (None, *divisors)

    return [NoMemoryEffect, SpeculatableIf(is_safe)]


ADD = _binary("add", "integer sum", Integers, _OVERFLOW, [Pure, Commutative])
SUB = _binary("sub", "integer difference", Integers, _OVERFLOW)
MUL = _binary("mul", "integer product", Integers, _OVERFLOW, [Pure, Commutative])
UDIV = _binary("udiv", "unsigned quotient", Integers, _EXACT, _traps_on(0))
SDIV = _binary("sdiv", "signed quotient, rounded to zero", Integers, _EXACT, _traps_on(0, -1))
UREM = _binary("urem", "unsigned remainder", Integers, traits=_traps_on(0))
SREM = _binary("srem", "signed remainder", Integers, traits=_traps_on(0, -1))
AND = _binary("and", "bitwise and", Integers)
OR = _binary("or", "bitwise or", Integers, _DISJOINT)
XOR = _binary("xor", "bitwise exclusive or", Integers)
SHL = _binary("shl", "shift left", Integers, _OVERFLOW)
LSHR = _binary("lshr", "shift right, filling with zeros", Integers, _EXACT)
ASHR = _binary("ashr", "shift right, filling with the sign", Integers, _EXACT)
FADD = _binary("fadd", "float sum", Floats, _FASTMATH)
FSUB = _binary("fsub", "float difference", Floats, _FASTMATH)
FMUL = _binary("fmul", "float product", Floats, _FASTMATH)
FDIV = _binary("fdiv", "float quotient", Floats, _FASTMATH)
FREM = _binary("frem", "float remainder", Floats, _FASTMATH)

FNEG = dialect.op(
    "fneg",
    "float negation",
    operands={"operand": Floats},
    results={"res": Floats},
    attributes=FASTMATH,
    traits=[Pure, SameOperandsAndResultType],
    format="$operand attr-dict `:` type($res)",
)

FREEZE = dialect.op(
    "freeze",
    "the operand, or some fixed value if it is undefined or poison",
    operands={"val": Compatible},
    results={"res": Compatible},
    traits=[Pure, SameOperandsAndResultType],
    format="$val attr-dict `:` type($val)",
)

SELECT = dialect.op(
    "select",
    "one of two values, by a condition",
    operands={"condition": Bools, "trueValue": Compatible, "falseValue": Compatible},
    results={"res": Compatible},
    attributes=FASTMATH,
    traits=[Pure, all_types_match("trueValue", "falseValue", "res")],
    format="operands attr-dict `:` type($condition) `,` type($res)",
)


def _compare(
    name: str, summary: str, type_: Constraint, enum: Enum, more: Declared
) -> OpDefinition:
    def parse(parser: RegionParser) -> IntegerAttr:
        offset = parser.here()
        keyword = parser.optional_string()
        if keyword is None:
            raise parser.fail("invalid kind of attribute specified")
        if keyword not in enum.cases:
            message = f"'{keyword}' is an incorrect value of the 'predicate' attribute"
            raise parser.fail(message, offset)
        return IntegerAttr.get(enum[keyword])

    predicate = with_syntax(
        keyword_attr(enum), parse, lambda out, given: out.write(f'"{enum.keywords[given.value]}"')
    )
    result = type_follows(
        "result type has i1 element type and same shape as operands",
        "lhs",
        "res",
        lambda operand: with_element(operand, i1),
    )
    return dialect.op(
        name,
        summary,
        operands={"lhs": type_, "rhs": type_},
        results={"res": Bools},
        attributes={"predicate": predicate, **more},
        traits=[Pure, SameTypeOperands, result],
        format="$predicate $lhs `,` $rhs attr-dict `:` type($lhs)",
    )


ICMP = _compare("icmp", "compare integers or pointers", Integers | Pointers, ICmpPredicate, {})
FCMP = _compare("fcmp", "compare floats", Floats, FCmpPredicate, FASTMATH)


def _cast(
    name: str,
    summary: str,
    source: Constraint,
    target: Constraint,
    flags: Flags = _NO_FLAGS,
    verify: Callable[[Operation], None] | None = None,
) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"arg": source},
        results={"res": target},
        attributes=flags[0],
        traits=[Pure],
        format=f"{flags[1]} $arg {flags[2]} attr-dict `:` type($arg) `to` type($res)",
        verify_signature=verify,
    )


def verify_dereferenceable(op: Operation) -> None:
    if "dereferenceable" in op.attrs and not Pointer.test(op.result.type):
        raise op.error("expected op to return a single LLVM pointer type")


def _verify_bitcast(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    pointers = [bool(Pointer.test(element_type(type_))) for type_ in (source, target)]
    if not any(pointers):
        return
    if not all(pointers):
        raise op.error("can only cast pointers from and to pointers")
    if isinstance(target, VectorType) and not isinstance(source, VectorType):
        raise op.error("cannot cast pointer to vector of pointers")
    if isinstance(source, VectorType) and not isinstance(target, VectorType):
        raise op.error("cannot cast vector of pointers to pointer")
    if element_type(source) is not element_type(target):
        raise op.error(
            "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead"
        )


def _verify_extension(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if isinstance(source, VectorType) and not isinstance(target, VectorType):
        raise op.plain_error("input type is a vector but output type is an integer")
    if isinstance(target, VectorType) and not isinstance(source, VectorType):
        raise op.plain_error("input type is an integer but output type is a vector")
    if with_element(source, i1) is not with_element(target, i1):
        raise op.plain_error("input and output vectors are of incompatible shape")
    if bit_width(element_type(target)) <= bit_width(element_type(source)):
        raise op.plain_error(
            "integer width of the output type is smaller or equal to the integer width of the "
            "input type"
        )


BITCAST = _cast(
    "bitcast", "the same bits as another type", NonAggregate, NonAggregate, verify=_verify_bitcast
)
ADDRSPACECAST = _cast("addrspacecast", "a pointer in another address space", Pointers, Pointers)
INTTOPTR = _cast(
    "inttoptr",
    "an integer as a pointer",
    Integers,
    Pointers,
    DEREFERENCEABLE,
    verify_dereferenceable,
)
PTRTOINT = _cast("ptrtoint", "a pointer as an integer", Pointers, Integers)
SEXT = _cast("sext", "widen with the sign", Integers, Integers, verify=_verify_extension)
ZEXT = _cast("zext", "widen with zeros", Integers, Integers, _NON_NEGATIVE, _verify_extension)
TRUNC = _cast("trunc", "the low bits of an integer", Integers, Integers, _OVERFLOW)
SITOFP = _cast("sitofp", "a signed integer as a float", Integers, Floats)
UITOFP = _cast("uitofp", "an unsigned integer as a float", Integers, Floats, _NON_NEGATIVE)
FPTOSI = _cast("fptosi", "a float as a signed integer", Floats, Integers)
FPTOUI = _cast("fptoui", "a float as an unsigned integer", Floats, Integers)
FPEXT = _cast("fpext", "widen a float", Floats, Floats)
FPTRUNC = _cast("fptrunc", "narrow a float", Floats, Floats)
