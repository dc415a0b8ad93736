"""The folds of the scf dialect."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.scf.ops import IF
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, folds


def negated(condition: Value) -> Value | None:
    """`c`, if the condition is `c xor true`."""
    op = condition.op
    if op is None or op.name != "arith.xori" or op.operands[0] is condition:
        return None
    return op.operands[0] if constant_integer(op.operands[1]) else None


@folds(IF)
def swap_branches(op: Operation, constants: list[Any]) -> Any:
    """`if not c {a} else {b}` is `if c {b} else {a}`."""
    condition = negated(op.operands[0])
    then, otherwise = op.regions
    if condition is None or otherwise.is_empty:
        return None
    op.set_operand(0, condition)
    block = then.entry
    then.insert(otherwise.entry, None)
    otherwise.insert(block, None)
    return IN_PLACE
