"""Folds of comparisons, and of the selection that they feed."""

# pyopt: compiled
from __future__ import annotations

from functools import partial
from typing import Any

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.flags import float_predicate, integer_predicate, integer_predicate_attr
from pyopt.ir import float_arithmetic as floats
from pyopt.ir import integer_arithmetic as integers
from pyopt.ir.attributes import FloatAttr, bool_attr, false, true
from pyopt.ir.constants import integer_of, is_poison, splat
from pyopt.ir.elements import DenseElementsAttr, element_size
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type
from pyopt.ir.types import i1
from pyopt.ir.values import Value
from pyopt.rewrite.elementwise import map_constants
from pyopt.rewrite.folding import IN_PLACE, folds, producer

_MIRRORED = str.maketrans("lg", "gl")
# The orders, as `floats.compare` gives them, in which each float relation holds.
_ORDERS = {"eq": (0,), "ne": (-1, 1), "lt": (-1,), "le": (-1, 0), "gt": (1,), "ge": (0, 1)}


def _tested_boolean(value: Value, predicate: str, constant: int | None) -> Value | None:
    """b, where the comparison is `b != 0`, `extend(b) != 0` or `b == true`."""
    if predicate == "ne" and constant == 0:
        inner = producer(value, ops.EXTSI) or producer(value, ops.EXTUI)
        value = value if inner is None else inner.operands[0]
    elif predicate != "eq" or constant != -1:
        return None
    return value if element_type(value.type) is i1 else None


@folds(ops.CMPI)
def _compare_integers(op: Operation, constants: list[Any]) -> Any:
    left, right = op.operands
    if left is right:
        return splat(integers.holds(integer_predicate(op), 1, 0, 0), op.results[0].type)
    if constants[0] is None and constants[1] is None:
        return None
    predicate = integer_predicate(op)
    if constants[1] is None:
        op.set_attr("predicate", integer_predicate_attr(predicate.translate(_MIRRORED)))
        op.set_operand(0, right)
        op.set_operand(1, left)
        return IN_PLACE
    return _tested_boolean(left, predicate, integer_of(constants[1])) or map_constants(
        constants, op.results[0].type, partial(integers.holds, predicate)
    )


def _float_relation_holds(predicate: str, order: int | None) -> bool:
    if predicate in ("true", "false"):
        return predicate == "true"
    if order is None:
        return predicate[0] == "u"
    return predicate == "ord" or order in _ORDERS.get(predicate[1:], ())


@folds(ops.CMPF)
def _compare_floats(op: Operation, constants: list[Any]) -> Any:
    """One NaN decides it, whatever the other operand is."""
    known = [constant for constant in constants if isinstance(constant, FloatAttr)]
    if not known:
        return None
    order = floats.compare(known[0].type.format, known[0].bits, known[-1].bits)
    if order is not None and len(known) < 2:
        return None
    return bool_attr(_float_relation_holds(float_predicate(op), order))


def _select_elements(
    mask: DenseElementsAttr, chosen: DenseElementsAttr, other: DenseElementsAttr
) -> DenseElementsAttr:
    size = element_size(chosen.type.element)
    parts = []
    for position, bit in enumerate(mask.scalars()):
        source = chosen if bit else other
        start = 0 if source.is_splat else position * size
        parts.append(source.data[start : start + size])
    return DenseElementsAttr.from_bytes(chosen.type, b"".join(parts))


@folds(ops.SELECT)
def _select(op: Operation, constants: list[Any]) -> Any:
    condition, chosen, other = op.operands
    known = integer_of(constants[0])
    if chosen is other or known:
        return chosen
    if known == 0 or is_poison(constants[1]):
        return other
    if is_poison(constants[2]):
        return chosen
    if constants[1] is true and constants[2] is false:
        return condition
    # Where a == b picks between a and b, either choice gives the value for when they differ.
    test = producer(condition, ops.CMPI)
    if test is not None and test.operands in ([chosen, other], [other, chosen]):
        predicate = integer_predicate(test)
        if predicate in ("eq", "ne"):
            return chosen if predicate == "ne" else other
    if all(isinstance(constant, DenseElementsAttr) for constant in constants):
        return _select_elements(*constants)
    return None
