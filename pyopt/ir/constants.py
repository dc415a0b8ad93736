"""Looking through a value to the constant that defines it."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.attributes import FloatAttr, IntegerAttr, scalar_attr, to_signed
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.parametric import DialectType, has_role
from pyopt.ir.shaped import ShapedType
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import IndexType, IntegerType, bit_width
from pyopt.ir.values import Value


def constant_value(value: Value) -> Attribute | None:
    """What `value` holds, if a constant op defines it. A number has the type of the value."""
    found = stored_constant(value)
    return None if found is None else read_as(found, value.type)


def read_as(attribute: Attribute, type_: Type) -> Attribute | None:
    """What a constant of `type_` holds. `llvm.mlir.constant(1 : index) : i32` holds an `i32`.

    Other numbers that differ from a builtin type count as unknown.
    """
    if not isinstance(attribute, (IntegerAttr, FloatAttr, DenseElementsAttr)):
        return attribute
    if attribute.type is type_ or isinstance(type_, DialectType):
        return attribute
    if isinstance(attribute, IntegerAttr) and isinstance(type_, (IntegerType, IndexType)):
        return IntegerAttr.get(attribute.value, type_)
    return None


def stored_constant(value: Value) -> Attribute | None:
    """The attribute of the constant op that defines `value`: its fold, or else its `value`."""
    op = value.op
    if op is None or not op.definition.is_constant:
        return None
    definition = op.definition
    found = op.attrs.get("value")
    if found is None and definition.fold is None and definition.dialect is not None:
        definition.dialect.load_extension("folds")
    if definition.fold is not None:
        return _only_attribute(definition.fold(op, []))
    return found


def _only_attribute(found: object) -> Attribute | None:
    return found if isinstance(found, Attribute) else None


def constant_integer(value: Value) -> int | None:
    """The signed value of a constant integer, or of a splat of integers."""
    return integer_of(constant_value(value))


def integer_of(attribute: Attribute | None) -> int | None:
    """The signed value of an integer attribute, or of a splat of integers. A true `i1` is -1."""
    if attribute is None:
        return None
    if isinstance(attribute, IntegerAttr):
        return attribute.signed
    if isinstance(attribute, DenseElementsAttr) and attribute.is_splat:
        element = attribute.type.element
        if isinstance(element, (IntegerType, IndexType)):
            return to_signed(attribute.stored_scalars()[0], bit_width(element))
    return None


def float_of(attribute: Attribute | None) -> FloatAttr | None:
    """A float attribute itself, or the element of a splat of floats."""
    if isinstance(attribute, DenseElementsAttr) and attribute.is_splat:
        attribute = attribute.stored_attributes()[0]
    return attribute if isinstance(attribute, FloatAttr) else None


def is_poison(attribute: object) -> bool:
    """Whether it is `#ub.poison`, or another dialect's like of it."""
    return has_role(attribute, "poison")


def splat(scalar: int, type_: Type) -> Attribute | None:
    """An integer or a float's bits, as a scalar or in every element. None for a dynamic shape."""
    if not isinstance(type_, ShapedType):
        return scalar_attr(scalar, type_)
    return DenseElementsAttr.get(type_, [scalar]) if type_.is_static else None
