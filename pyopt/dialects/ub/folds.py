"""The fold of the ub dialect: it gives the constant's value, which the op need not store."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.ub.ops import POISON
from pyopt.ir.operations import Operation
from pyopt.rewrite.folding import folds


@folds(POISON)
def _poison(op: Operation, constants: list[Any]) -> Any:
    return op["value"]
