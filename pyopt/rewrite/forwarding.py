"""The ending of a pattern that finds an op's results among values that already exist."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def forward(rewriter: Rewriter, op: Operation, values: Sequence[Value]) -> str | None:
    """Replaces the op, or declines where a ring in a graph region leads back to the op itself."""
    if any(value.op is op for value in values):
        return "it would be replaced by its own result"
    rewriter.replace(op, values)
    return None
