"""Looking through a value to the constant that defines it."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.attributes import IntegerAttr, to_signed
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Value
from pyopt.ir.terms import Attribute
from pyopt.ir.types import IndexType, IntegerType, bit_width


def constant_value(value: Value) -> Attribute | None:
    """The attribute of the constant op that defines `value`: its fold, or else its `value`."""
    op = value.op
    if op is None or not op.definition.is_constant:
        return None
    fold = op.definition.fold
    found = op.attrs.get("value") if fold is None else fold(op, [])
    return found if isinstance(found, Attribute) else None


def constant_integer(value: Value) -> int | None:
    """The signed value of a constant integer, or of a splat of integers."""
    attribute = constant_value(value)
    if isinstance(attribute, IntegerAttr):
        return attribute.signed
    if isinstance(attribute, DenseElementsAttr) and attribute.is_splat:
        element = attribute.type.element
        if isinstance(element, (IntegerType, IndexType)):
            return to_signed(attribute.stored_scalars()[0], bit_width(element))
    return None
