"""Constant values."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.declare.attributes import AnyAttr
from pyopt.declare.traits import Pure
from pyopt.dialects.llvm import attributes
from pyopt.dialects.llvm.constraints import Compatible, Token, has_no_zero
from pyopt.dialects.llvm.types import (
    ArrayType,
    StructType,
    TargetType,
    dialect,
    inner_types,
    ppc_fp128,
    string_type,
)
from pyopt.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.elements import DenseAttr, ElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import ConstantLike
from pyopt.ir.types import FloatType, IntegerType, index, is_signless
from pyopt.ir.values import Value


def _verify_constant(op: Operation) -> None:
    value, type_ = op["value"], op.result.type
    if isinstance(value, StringAttr):
        wanted = string_type(value.value)
        if type_ is not wanted:
            count = wanted["numElements"]
            raise op.error(f"expected array type of {count} i8 elements for the string constant")
    elif StructType.is_instance(type_):
        _verify_struct(op, value, inner_types(type_))
    elif TargetType.is_instance(type_):
        raise op.error("does not support target extension type.")
    elif isinstance(value, IntegerAttr):
        if not isinstance(type_, IntegerType):
            raise op.error("expected integer type")
    elif isinstance(value, FloatAttr):
        _verify_float(op, value.type, type_)
    elif isinstance(value, ElementsAttr):
        _verify_elements(op, value, type_)
    elif not isinstance(value, ArrayAttr):
        raise op.error("only supports integer, float, string or elements attributes")
    elif ArrayType.is_instance(type_):
        _verify_array_of_structs(op, value, type_)
    else:
        raise op.error("expected array or struct type for array attribute")


def _verify_struct(op: Operation, value: Attribute, members: tuple[Type, ...]) -> None:
    if not isinstance(value, ArrayAttr):
        raise op.error("expected array attribute for struct type")
    if len(value.values) != len(members):
        raise op.error(f"expected array attribute of size {len(members)}")
    for number, (item, type_) in enumerate(zip(value.values, members, strict=True)):
        if not (is_signless(type_) or type_ is index or isinstance(type_, FloatType)):
            raise op.error(
                "expected struct element types to be floating point type or integer type"
            )
        if not isinstance(item, (IntegerAttr, FloatAttr)):
            raise op.error("expected element of array attribute to be floating point or integer")
        if item.type is not type_:
            raise op.error(f"struct element at index {number} is of wrong type")


def _verify_float(op: Operation, given: FloatType, type_: Type) -> None:
    """A float that LLVM has no type for is held in an integer of its width."""
    if type_ is not given and (isinstance(type_, FloatType) or type_ is ppc_fp128):
        raise op.error("attribute and type have different float semantics")
    if isinstance(type_, IntegerType) and type_.width != given.width:
        raise op.error(f"expected integer type of width {given.width}")


def _verify_elements(op: Operation, value: ElementsAttr, type_: Type) -> None:
    count = 1
    element: Any = type_
    while ArrayType.is_instance(element):
        count *= element["numElements"]
        element = element["elementType"]
    if isinstance(element, VectorType):
        if element.is_scalable:
            if not (isinstance(value, DenseAttr) and value.is_splat):
                raise op.error("scalable vector type requires a splat attribute")
            return
        count *= element.element_count
        element = element.element
    if element is type_:
        raise op.error("expected vector or array type")
    if count != value.type.element_count:
        raise op.error(
            "type and attribute have a different number of elements: "
            f"{count} vs. {value.type.element_count}"
        )
    given = value.type.element
    if isinstance(given, FloatType):
        _verify_float(op, given, element)
    elif isinstance(given, IntegerType) and not isinstance(element, IntegerType):
        raise op.error("expected integer element type for integer elements attribute")


def _verify_array_of_structs(op: Operation, value: ArrayAttr, type_: Any) -> None:
    """Checks one dimension at a time, and each distinct row of it once."""
    rows, dimension = [value], 0
    while ArrayType.is_instance(type_):
        element, count = type_.params
        is_struct = StructType.is_instance(element)
        inner: dict[ArrayAttr, None] = {}
        for row in rows:
            if len(row.values) != count:
                raise op.error(
                    "array attribute size does not match array type size in dimension "
                    f"{dimension}: {len(row.values)} vs. {count}"
                )
            if not is_struct and not ArrayType.is_instance(element):
                raise op.error("for array with an array attribute must have a struct element type")
            for number, item in enumerate(row.values):
                if item in (attributes.zero, attributes.undef):
                    continue
                what = "struct element" if is_struct else f"sub-array in dimension {dimension}"
                if not isinstance(item, ArrayAttr):
                    raise op.error(
                        f"nested attribute for {what} at index {number} must be a zero, or undef, "
                        "or array attribute"
                    )
                if is_struct and len(item.values) != len(inner_types(element)):
                    raise op.error(
                        f"nested array attribute size for {what} at index {number} must match "
                        f"struct size: {len(item.values)} vs. {len(inner_types(element))}"
                    )
                inner[item] = None
        rows, type_, dimension = list(inner), element, dimension + 1


CONSTANT = dialect.op(
    "mlir.constant",
    "a number, string, vector, array or struct",
    results={"res": Compatible},
    attributes={"value": AnyAttr},
    traits=[Pure, ConstantLike],
    format="`(` $value `)` attr-dict `:` type($res)",
    verify_signature=_verify_constant,
)


def constant(builder: Builder, value: Attribute, type: Type | None = None) -> Value:
    return builder.value(CONSTANT, (), type or value.value_type(), {"value": value})


def _filler(
    name: str, summary: str, verify: Callable[[Operation], None] | None = None
) -> OpDefinition:
    return dialect.op(
        f"mlir.{name}",
        summary,
        results={"res": Compatible},
        traits=[Pure, ConstantLike],
        format="attr-dict `:` type($res)",
        verify_signature=verify,
    )


def _verify_zero(op: Operation) -> None:
    if has_no_zero(op.result.type):
        raise op.error("target extension type does not support zero-initializer")


UNDEF = _filler("undef", "an undefined value")
POISON = _filler("poison", "a poison value")
ZERO = _filler("zero", "a value whose bits are all zero", _verify_zero)

NONE = dialect.op(
    "mlir.none",
    "the empty token",
    results={"res": Token},
    traits=[Pure],
    format="attr-dict `:` type($res)",
)
