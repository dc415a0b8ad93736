"""Folding an elementwise op whose operands are scalars, splats or dense elements."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt.ir.attributes import FloatAttr, IntegerAttr, scalar_attr, to_signed
from pyopt.ir.constants import is_poison
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.floats import FloatFormat
from pyopt.ir.shaped import ShapedType, element_type
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import FloatType, bit_width

Compute = Callable[..., int | None]


def element_width(type_: Type) -> int:
    return bit_width(element_type(type_))


def element_format(type_: Type) -> FloatFormat:
    element = element_type(type_)
    assert isinstance(element, FloatType)
    return element.format


def _stored_scalars(constant: object) -> list[int] | None:
    if isinstance(constant, IntegerAttr):
        return [constant.signed]
    if isinstance(constant, FloatAttr):
        return [constant.bits]
    if not isinstance(constant, DenseElementsAttr):
        return None
    element = constant.type.element
    if isinstance(element, FloatType):
        return constant.stored_scalars()
    return [to_signed(scalar, bit_width(element)) for scalar in constant.stored_scalars()]


def map_constants(constants: list[Any], type_: Type, compute: Compute) -> Attribute | None:
    """The constant of type `type_` whose elements are `compute(kind, *elements of the operands)`.

    `kind` is the operands' width if they are integers, and their `FloatFormat` if they are floats.
    Elements are signed values or bit patterns. Nothing folds if `compute` gives None for any.
    """
    for constant in constants:
        if constant is None:
            return None
    columns: list[list[int]] = []
    for constant in constants:
        scalars = _stored_scalars(constant)
        if scalars is None or constant.type is not constants[0].type:
            return None
        columns.append(scalars)
    element = element_type(constants[0].type)
    kind: object = element.format if isinstance(element, FloatType) else bit_width(element)
    count = max([len(column) for column in columns]) if all(columns) else 0
    results: list[int] = []
    for row in range(count):
        result = compute(kind, *[column[row % len(column)] for column in columns])
        if result is None:
            return None
        results.append(result)
    if not isinstance(type_, ShapedType):
        return scalar_attr(results[0], type_)
    return DenseElementsAttr.get(type_, results) if type_.is_static else None


def fold_elementwise(constants: list[Any], type_: Type, compute: Compute) -> Attribute | None:
    """Like `map_constants`, but one poison operand is enough to make the result poison."""
    for constant in constants:
        if constant is not None and is_poison(constant):
            assert isinstance(constant, Attribute)
            return constant
    return map_constants(constants, type_, compute)
