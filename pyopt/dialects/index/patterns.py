"""The canonicalization patterns of the index dialect."""

from __future__ import annotations

from pyopt.dialects.index import ops
from pyopt.dialects.index.folds import compute_portably
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


@canonicalizes(ops.ADD, ops.MUL, ops.AND, ops.OR, ops.XOR, ops.MAXS, ops.MAXU, ops.MINS, ops.MINU)
def gather_index_constants(op: Operation, rewriter: Rewriter) -> str | None:
    """(x + a) + b = x + (a + b), and likewise for the other associative ops."""
    inner = producer(op.operands[0], op.definition)
    if inner is None:
        return "the operand comes from another kind of op"
    a, b = constant_integer(inner.operands[1]), constant_integer(op.operands[1])
    gathered = None if a is None or b is None else compute_portably(op.definition, a, b)
    if gathered is None:
        return "the right operands do not fold into one constant"
    constant = rewriter.value(ops.CONSTANT, attrs={"value": gathered})
    rewriter.replace_with(op, op.definition, [inner.operands[0], constant])
    return None


@canonicalizes(ops.CMP)
def compare_without_difference(op: Operation, rewriter: Rewriter) -> str | None:
    """x - y == 0 is x == y. A difference may wrap, so this holds for no ordering."""
    if ops.CmpPredicate.keywords[op["pred"]["value"]] not in ("eq", "ne"):
        return "it is not an equality"
    for side, step in ((0, 1), (1, -1)):
        difference = producer(op.operands[side], ops.SUB)
        if difference is not None and constant_integer(op.operands[1 - side]) == 0:
            rewriter.replace_with(
                op, ops.CMP, difference.operands[::step], None, {"pred": op["pred"]}
            )
            return None
    return "it does not compare a difference with zero"
