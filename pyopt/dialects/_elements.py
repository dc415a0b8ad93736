"""Reading single elements out of dense constants, for folds."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir.elements import DenseElementsAttr, element_size
from pyopt.ir.shaped import TensorType
from pyopt.ir.terms import Attribute


def flat_position(shape: Sequence[int], indices: Sequence[int | None]) -> int | None:
    """The row-major position of an element. None if an index is unknown or out of bounds."""
    position = 0
    for size, index in zip(shape, indices, strict=True):
        if index is None or not 0 <= index < size:
            return None
        position = position * size + index
    return position


def element_at(constant: Attribute | None, indices: Sequence[int | None]) -> Attribute | None:
    """A splat needs no known indices. A complex number is an array of two."""
    if not isinstance(constant, DenseElementsAttr):
        return None
    position = 0 if constant.is_splat else flat_position(constant.type.shape, indices)
    if position is None:
        return None
    size = element_size(constant.type.element)
    data = constant.data[position * size : (position + 1) * size]
    single = DenseElementsAttr.from_bytes(TensorType.get((), constant.type.element), data)
    return single.stored_attributes()[0]
