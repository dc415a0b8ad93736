"""The canonicalization pattern of the func dialect."""

from __future__ import annotations

from pyopt.dialects.func.ops import CALL, CALL_INDIRECT
from pyopt.ir.attributes import SymbolRefAttr
from pyopt.ir.constants import constant_value
from pyopt.ir.operations import Operation
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


@canonicalizes(CALL_INDIRECT)
def call_directly(op: Operation, rewriter: Rewriter) -> str | None:
    callee = constant_value(op["callee"])
    if not isinstance(callee, SymbolRefAttr):
        return "the callee is not a constant"
    attrs = {"callee": callee, "arg_attrs": op["arg_attrs"], "res_attrs": op["res_attrs"]}
    rewriter.replace_with(op, CALL, op["callee_operands"], op.result_types, attrs)
    return None
