"""The folds of the test dialect: one for each kind of answer that a fold can give."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.test import ops
from pyopt.ir.attributes import unit
from pyopt.ir.operations import Operation
from pyopt.rewrite.folding import IN_PLACE, folds


@folds(ops.REGION_FOLD, ops.VARIADIC_FOLD)
def to_operands(op: Operation, constants: list[Any]) -> Any:
    return list(op.operands) if op.operands and len(op.operands) == len(op.results) else None


@folds(ops.IN_PLACE_FOLD)
def record_constant(op: Operation, constants: list[Any]) -> Any:
    if constants[0] is None or "attr" in op.attrs:
        return None
    if not op.definition.slots["attr"].constraint.test(constants[0]):
        return None
    op.set_attr("attr", constants[0])
    return IN_PLACE


@folds(ops.IN_PLACE_SELF_FOLD)
def mark_folded(op: Operation, constants: list[Any]) -> Any:
    if "folded" in op.attrs:
        return None
    op.set_attr("folded", unit)
    return IN_PLACE
