"""Patterns that dissolve `scf.execute_region` and `scf.index_switch`."""

from __future__ import annotations

from pyopt.declare.functions import FunctionLike
from pyopt.dialects.scf.ops import EXECUTE_REGION, INDEX_SWITCH, YIELD, selected_region
from pyopt.dialects.scf.patterns.edits import replace_with_body, simplifies
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.rewrite.rewriter import Rewriter


@simplifies(EXECUTE_REGION, name="SingleBlockExecuteInliner")
def inline_one_block(op: Operation, rewriter: Rewriter) -> str | None:
    if op["no_inline"]:
        return "it is marked no_inline"
    if not op.regions[0].has_one_block or op.body.terminator.definition is not YIELD:
        return "it is not one block that yields"
    replace_with_body(rewriter, op, op.body)
    return None


@simplifies(EXECUTE_REGION, name="MultiBlockExecuteInliner")
def inline_blocks(op: Operation, rewriter: Rewriter) -> str | None:
    """Where the region around may have several blocks, the yields become branches."""
    parent = op.parent
    assert parent is not None
    if op["no_inline"]:
        return "it is marked no_inline"
    if parent.definition is not EXECUTE_REGION and parent.interface(FunctionLike) is None:
        return "the region around it may not be able to branch"
    # From the end of the block, so that no op moves to a new block more than once.
    assert op.block is not None
    later = op.block.terminator
    while later is not op:
        current, later = later, later.previous or op
        branches = current.definition is EXECUTE_REGION and not current.regions[0].has_one_block
        if branches and not current["no_inline"]:
            _dissolve(rewriter, current)
    _dissolve(rewriter, op)
    return None


def _dissolve(rewriter: Rewriter, op: Operation) -> None:
    from pyopt.dialects.cf.ops import BR

    head = op.block
    assert head is not None and head.region is not None
    rewriter.start_at(op)
    tail = rewriter.split_block(head, op)
    rewriter.move_to_end(head)
    rewriter.create(BR, successors=[op.body])
    for block in op.regions[0].blocks:
        last = block.terminator
        if last.definition is YIELD:
            rewriter.start_at(last)
            rewriter.replace_with(last, BR, last.operands, successors=[tail])
    rewriter.inline_region(op.regions[0], head.region, tail)
    rewriter.replace(op, [rewriter.add_argument(tail, type_, op.loc) for type_ in op.result_types])


@simplifies(INDEX_SWITCH, name="FoldConstantCase")
def take_known_case(op: Operation, rewriter: Rewriter) -> str | None:
    selector = constant_integer(op["arg"])
    if selector is None:
        return "the index is not a constant"
    replace_with_body(rewriter, op, selected_region(op, selector).entry)
    return None
