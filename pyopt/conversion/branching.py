"""Whether a lowering may turn a region of one block into several."""

from __future__ import annotations

from pyopt.conversion.explanations import lowering_pass
from pyopt.declare.traits import is_declared_one_block
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation


def _is_used_early(op: Operation) -> bool:
    """Whether a result is used in `op` or before it, as only a graph allows."""
    for result in op.results:
        for use in result.uses():
            user: Operation | None = use.op
            while user is not None and user.block is not op.block:
                user = user.parent
            if user is not None and not op.is_before(user):
                return True
    return False


def why_no_branches(block: Block) -> str:
    """Why the only block of a region cannot be cut in two, or "" if it can."""
    host, last = block.parent, block.terminator
    assert host is not None and block.region is not None
    reason = f"it needs branches, and the region of '{host.name}' around it"
    if is_declared_one_block(block.region):
        lowering = lowering_pass(host)
        return f"{reason} must stay one block" + (f"; run --{lowering} first" if lowering else "")
    if last.definition.registered and not last.definition.is_terminator:
        return f"{reason} has no terminator"
    if not host.definition.registered and any(map(_is_used_early, block.ops)):
        return f"{reason} is a graph, with a use before its definition"
    return ""
