"""The parts of vectors, arrays and structs."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import DenseI32ArrayAttr, DenseI64ArrayAttr
from pyopt.declare.traits import Pure, all_types_match, type_follows
from pyopt.declare.types import AnySignlessInteger
from pyopt.dialects.llvm.constraints import Aggregate, Compatible, Primitive, Vector
from pyopt.dialects.llvm.types import dialect, is_vector, member_type
from pyopt.ir.attributes import DenseArrayAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.terms import InvalidValue, Type
from pyopt.syntax.formats import Directive
from pyopt.syntax.region_parser import RegionParser


def _member_type(parser: RegionParser, container: Type, position: DenseArrayAttr) -> Type:
    try:
        return member_type(container, position.values)
    except InvalidValue as invalid:
        raise parser.fail(str(invalid)) from None


def _shuffled_type(parser: RegionParser, vector: Any, mask: DenseArrayAttr) -> Type:
    if not is_vector(vector):
        raise parser.fail("expected an LLVM compatible vector type")
    return VectorType.get([len(mask.values)], vector.element, vector.scalable)


# Both give a type that the text leaves out.
dialect.add_directives(
    Directive("MemberType", _member_type, lambda *_: None),
    Directive("ShuffledType", _shuffled_type, lambda *_: None),
)


def _addressed_type(op: Operation) -> Type:
    return member_type(op.operands[0].type, op.sizes("position"))


def _verify_extract(op: Operation) -> None:
    if op.result.type is not _addressed_type(op):
        raise op.error(
            f"Type mismatch: extracting from '{op.operands[0].type}' should produce "
            f"'{_addressed_type(op)}' but this op returns '{op.result.type}'"
        )


def _verify_insert(op: Operation) -> None:
    container, value = op.operand_types
    if value is not _addressed_type(op):
        raise op.error(f"Type mismatch: cannot insert '{value}' into '{container}'")


def _member_format(name: str) -> str:
    return f"""$container `` $position attr-dict `:` type($container)
        custom<MemberType>(type(${name}), ref(type($container)), ref($position))"""


EXTRACTVALUE = dialect.op(
    "extractvalue",
    "a member of a struct or array",
    operands={"container": Aggregate},
    results={"res": Compatible},
    attributes={"position": DenseI64ArrayAttr},
    traits=[Pure],
    format=_member_format("res"),
    verify_signature=_verify_extract,
)

INSERTVALUE = dialect.op(
    "insertvalue",
    "a struct or array with one member replaced",
    operands={"container": Aggregate, "value": Primitive},
    results={"res": Aggregate},
    attributes={"position": DenseI64ArrayAttr},
    traits=[Pure, all_types_match("container", "res")],
    format=f"$value `,` {_member_format('value')}",
    verify_signature=_verify_insert,
)


_ELEMENT_FORMAT = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"

EXTRACTELEMENT = dialect.op(
    "extractelement",
    "an element of a vector",
    operands={"vector": Vector, "position": AnySignlessInteger},
    results={"res": Compatible},
    traits=[
        Pure,
        type_follows("result type matches vector element type", "vector", "res", element_type),
    ],
    format=_ELEMENT_FORMAT,
)

INSERTELEMENT = dialect.op(
    "insertelement",
    "a vector with one element replaced",
    operands={"vector": Vector, "value": Primitive, "position": AnySignlessInteger},
    results={"res": Vector},
    traits=[
        Pure,
        type_follows("argument type matches vector element type", "vector", "value", element_type),
        all_types_match("res", "vector"),
    ],
    format=f"$value `,` {_ELEMENT_FORMAT}",
)


def _verify_shuffle(op: Operation) -> None:
    if op["v1"].type.is_scalable and any(op.sizes("mask")):
        raise op.error("expected a splat operation for scalable vectors")
    given = op["v1"].type
    if op["res"].type is not VectorType.get([len(op.sizes("mask"))], given.element, given.scalable):
        raise op.error("expected a result with one element for each entry of the mask")


SHUFFLEVECTOR = dialect.op(
    "shufflevector",
    "a vector of elements picked from two others",
    operands={"v1": Vector, "v2": Vector},
    results={"res": Vector},
    attributes={"mask": DenseI32ArrayAttr},
    traits=[Pure, all_types_match("v1", "v2")],
    format="""$v1 `,` $v2 $mask attr-dict `:` type($v1)
        custom<ShuffledType>(ref(type($v1)), type($res), ref($mask))""",
    verify_signature=_verify_shuffle,
)
