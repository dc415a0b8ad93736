"""The fold of the builtin dialect."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.builtin.ops import UNREALIZED_CAST
from pyopt.ir.operations import Operation
from pyopt.rewrite.folding import folds


@folds(UNREALIZED_CAST)
def _cast(op: Operation, constants: list[Any]) -> Any:
    """A cast changes nothing, or undoes the cast that gave all its operands."""
    if op.operand_types == op.result_types:
        return list(op.operands)
    inner = op.operands[0].op if op.operands else None
    if inner is None or inner.definition is not UNREALIZED_CAST or inner.results != op.operands:
        return None
    return list(inner.operands) if inner.operand_types == op.result_types else None
