"""The ops of the index dialect."""

from __future__ import annotations

from pyopt.declare.attributes import BoolAttr, IndexAttr
from pyopt.declare.enums import Enum, enum_attr
from pyopt.declare.traits import Cast, Pure
from pyopt.declare.types import I1, AnyInteger, Index
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import Commutative, ConstantLike, NoMemoryEffect, Trait
from pyopt.ir.types import i1, index

dialect = Dialect("index", "Arithmetic on indices, whatever their width")

CmpPredicate = Enum(
    "::mlir::index::IndexCmpPredicate", "eq ne slt sle sgt sge ult ule ugt uge".split()
)
CmpPredicateAttr = enum_attr(
    dialect, "cmp_predicate", "index comparison predicate kind", CmpPredicate, "$value"
)


def _binary(name: str, summary: str, *traits: Trait) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"lhs": Index, "rhs": Index},
        results={"result": Index},
        traits=traits,
        format="$lhs `,` $rhs attr-dict",
    )


ADD = _binary("add", "addition", Pure, Commutative)
SUB = _binary("sub", "subtraction", Pure)
MUL = _binary("mul", "multiplication", Pure, Commutative)
DIVS = _binary("divs", "signed division, towards zero", NoMemoryEffect)
DIVU = _binary("divu", "unsigned division", NoMemoryEffect)
CEILDIVS = _binary("ceildivs", "signed division, rounding up", NoMemoryEffect)
CEILDIVU = _binary("ceildivu", "unsigned division, rounding up", NoMemoryEffect)
FLOORDIVS = _binary("floordivs", "signed division, rounding down", NoMemoryEffect)
REMS = _binary("rems", "signed remainder", NoMemoryEffect)
REMU = _binary("remu", "unsigned remainder", NoMemoryEffect)
MAXS = _binary("maxs", "signed maximum", Pure, Commutative)
MAXU = _binary("maxu", "unsigned maximum", Pure, Commutative)
MINS = _binary("mins", "signed minimum", Pure, Commutative)
MINU = _binary("minu", "unsigned minimum", Pure, Commutative)
SHL = _binary("shl", "left shift", Pure)
SHRS = _binary("shrs", "arithmetic right shift", Pure)
SHRU = _binary("shru", "logical right shift", Pure)
AND = _binary("and", "bitwise and", Pure, Commutative)
OR = _binary("or", "bitwise or", Pure, Commutative)
XOR = _binary("xor", "bitwise exclusive or", Pure, Commutative)

CASTS, CASTU = (
    dialect.op(
        f"cast{signedness[0]}",
        f"to or from an integer, {signedness}",
        operands={"input": AnyInteger | Index},
        results={"output": AnyInteger | Index},
        traits=[Pure, Cast(lambda source, target: (source is index) != (target is index))],
        format="$input attr-dict `:` type($input) `to` type($output)",
    )
    for signedness in ("signed", "unsigned")
)

CMP = dialect.op(
    "cmp",
    "comparison",
    operands={"lhs": Index, "rhs": Index},
    results={"result": I1},
    attributes={"pred": CmpPredicateAttr},
    traits=[Pure],
    format="`` $pred `(` $lhs `,` $rhs `)` attr-dict",
)

SIZEOF = dialect.op(
    "sizeof",
    "the width of an index in bits",
    results={"result": Index},
    traits=[Pure],
    format="attr-dict",
)

CONSTANT = dialect.op(
    "constant",
    "an index constant",
    results={"result": Index},
    attributes={"value": IndexAttr},
    traits=[ConstantLike, Pure],
    format="attr-dict $value",
    result_names=lambda op: f"idx{op['value'].value}",
)

BOOL_CONSTANT = dialect.op(
    "bool.constant",
    "a boolean constant",
    results={"result": I1},
    attributes={"value": BoolAttr},
    traits=[ConstantLike, Pure],
    format="attr-dict $value",
    result_names=lambda op: str(op["value"]),
)


def _materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
    if not isinstance(value, IntegerAttr) or value.type is not type_ or type_ not in (i1, index):
        return None
    return builder.create(BOOL_CONSTANT if type_ is i1 else CONSTANT, (), [type_], {"value": value})


dialect.materialize_constant = _materialize
