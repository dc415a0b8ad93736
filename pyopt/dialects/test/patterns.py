"""The canonicalization patterns of the test dialect."""

from __future__ import annotations

from pyopt.dialects.arith.ops import constant
from pyopt.dialects.func.ops import CALL, FUNC
from pyopt.dialects.test import ops
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import find_symbol
from pyopt.ir.terms import FunctionType
from pyopt.ir.types import i32
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


@canonicalizes(ops.REGION_PATTERN, name="TestRemoveOpWithInnerOps")
def erase_with_body(op: Operation, rewriter: Rewriter) -> None:
    rewriter.erase(op)


@canonicalizes(ops.DIALECT_CANONICALIZABLE)
def become_constant(op: Operation, rewriter: Rewriter) -> None:
    rewriter.replace(op, [constant(rewriter, IntegerAttr.get(42, i32))])


@canonicalizes(ops.FOLD_TO_CALL, name="FoldToCallOpPattern")
def become_call(op: Operation, rewriter: Rewriter) -> str | None:
    callee = find_symbol(op, op["callee"].root)
    if callee is None or callee.definition is not FUNC:
        return "the callee is no function"
    if callee["function_type"].value is not FunctionType.get([], []):
        return "the callee has arguments or results"
    rewriter.replace_with(op, CALL, [], [], {"callee": op["callee"]})
    return None
