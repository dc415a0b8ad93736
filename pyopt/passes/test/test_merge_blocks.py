"""Exercises merging and inlining blocks during a conversion, and undoing that.

    "test.br"(%x)[^next]
    ^next(%y: i32):                =>      "test.return"(%x)
    "test.return"(%y)

The merge in a `test.undo_blocks_merge` leaves an illegal op, and so is rolled back.
"""

from __future__ import annotations

from pyopt.conversion import Conversion, ConversionRewriter, Operands, PatternSet, Target
from pyopt.dialects.test import conversion_ops as test
from pyopt.dialects.test import ops
from pyopt.ir.operations import Operation
from pyopt.passes.test._remarks import attempt
from pyopt.pipeline.passes import PassRun, define_pass

_SINGLE_BLOCK = "test.SingleBlockImplicitTerminator"

patterns = PatternSet()


@patterns.on(test.MERGE_BLOCKS, "test.undo_blocks_merge")
def merge_first_two(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    blocks = op.regions[0].blocks if op.regions else []
    if len(blocks) < 2 or blocks[1].predecessors() != blocks[:1]:
        return "its second block does not follow from the first alone"
    first, second = blocks[:2]
    branch = first.terminator
    if len(branch.operands) != len(second.arguments):
        return "the branch does not pass each argument"
    rewriter.will_modify(op)
    if op.definition is not test.MERGE_BLOCKS:
        rewriter.move_to_start(second)
        rewriter.create(test.ILLEGAL_F)
    rewriter.erase(branch)
    rewriter.merge_blocks(second, first, branch.operands)
    rewriter.did_modify(op)
    return None


@patterns.on(_SINGLE_BLOCK)
def inline_into_parent(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    assert op.block is not None
    for block in op.regions[0].blocks:
        rewriter.erase(block.terminator)
        rewriter.inline_block(block, op.block, op)
    rewriter.erase(op)


def _may_stay(op: Operation) -> bool:
    nested = op.enclosing(lambda outer: outer.name == _SINGLE_BLOCK) is not None
    return not nested or bool(op.regions[0].arguments)


@define_pass("test-merge-blocks", "Test merging blocks in a conversion")
def test_merge_blocks(op: Operation, run: PassRun) -> None:
    target = Target().legal("builtin.module", "func.func", ops.FINISH, ops.BR, ops.RETURN)
    target.legal(test.PRODUCER, test.CONSUMER).illegal(test.ILLEGAL_F)
    target.legal(test.MERGE_BLOCKS, when=lambda op: op.regions[0].has_one_block)
    target.legal(_SINGLE_BLOCK, when=_may_stay)
    attempt(run.context, op, Conversion(run.context, target).add(patterns).partial)
