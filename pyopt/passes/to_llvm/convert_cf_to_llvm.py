"""Lowers branches and assertions to LLVM, and converts the blocks that branches lead to.

      cf.br ^next(%i : index)                llvm.br ^next(%i : i64)
    ^next(%j: index):                =>    ^next(%j: i64):

A failed assertion prints its message with `puts` and calls `abort`. Entry blocks belong to their
ops, and are left to the patterns of those.
"""

from __future__ import annotations

from pyopt.conversion import Operands, PatternSet, Target
from pyopt.dialects.cf import ops as cf
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.locations import unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.passes.to_llvm._strings import print_string
from pyopt.pipeline.passes import PassRun, define_pass

_COUNTERPARTS = {cf.BR: llvm.BR, cf.COND_BR: llvm.COND_BR, cf.SWITCH: llvm.SWITCH}

patterns = PatternSet()


@patterns.on(*_COUNTERPARTS)
def lower_branch(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    attrs = op.attrs
    if op.definition is cf.SWITCH:
        attrs = {name: value for name, value in attrs.items() if name in op.definition.inherent}
        labels, flag = attrs.get("case_values"), operands.values[0].type
        if isinstance(labels, DenseElementsAttr) and labels.type.element is not flag:
            attrs["case_values"] = DenseElementsAttr.from_bytes(
                VectorType.get(labels.type.shape, flag), labels.data
            )
    for block in op.successors:
        if block.arguments:
            rewriter.convert_block(block)
    rewriter.replace_with(
        op, _COUNTERPARTS[op.definition], operands.values, (), attrs, op.successors
    )


@patterns.on(cf.ASSERT)
def lower_assert(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    head, passed = rewriter.cut_block(op)
    assert head.region is not None
    failed = rewriter.create_block(head.region)
    print_string(rewriter, op, "assert_msg", op["msg"].value, "puts")
    rewriter.call(rewriter.declare(op, "abort", llvm_types.void, [], unknown_loc), [])
    rewriter.create(llvm.UNREACHABLE)
    rewriter.move_to_end(head)
    rewriter.replace_with(op, llvm.COND_BR, [operands["arg"], (), ()], (), None, [passed, failed])


@define_pass("convert-cf-to-llvm", "Lower the cf dialect to LLVM", options=[INDEX_BITWIDTH])
def convert_cf_to_llvm(op: Operation, run: PassRun) -> None:
    lower_to_llvm(op, run, "convert-cf-to-llvm", patterns, target=Target().legal().illegal("cf"))
