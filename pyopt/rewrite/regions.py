"""Region simplification: unreachable blocks, and ops and block arguments that nothing needs.

Liveness is optimistic, so a value that only feeds itself around a loop is dead.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.traits import BlockLabel
from pyopt.ir.blocks import Block, Region
from pyopt.ir.dominance import has_ssa_dominance
from pyopt.ir.effects import is_dead, is_removable
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.edges import drop_arguments, has_known_edges, incoming_uses
from pyopt.rewrite.rewriter import Rewriter


def nested_regions(root: Region, skipped: set[Operation]) -> list[Region]:
    """`root` and all regions in it, outer ones first, but for those within the `skipped` ops."""
    found = [root]
    position = 0
    while position < len(found):
        block = found[position].first
        while block is not None:
            op = block.first
            while op is not None:
                if op.regions and op not in skipped:
                    found.extend(op.regions)
                op = op.next
            block = block.next
        position += 1
    return found


def _is_erased(region: Region) -> bool:
    return region.op is not None and region.op.erased


def _erase_together(rewriter: Rewriter, ops: list[Operation]) -> None:
    """Erase ops that may use one another, in any order and in rings."""
    for op in ops:
        for inner in op.walk():
            inner.drop_references()
    for op in ops:
        if not op.erased:
            rewriter.erase(op)


def _must_stay(op: Operation) -> bool:
    """Of an op that cannot run: whether it is a label in use, or the end that follows one."""
    previous = op.previous
    labelled = previous if previous is not None and op.definition.is_terminator else op
    label = labelled.interface(BlockLabel)
    if label is None or (labelled is not op and op.definition is not label.ending):
        return False
    return label.is_taken(labelled)


def erase_unreachable_blocks(rewriter: Rewriter, regions: list[Region]) -> bool:
    changed = False
    for region in regions:
        if region.first is region.last or _is_erased(region):
            continue
        _, lost = region.split_by_reach()
        doomed = [op for block in lost for op in block.ops if not _must_stay(op)]
        _erase_together(rewriter, doomed)
        for block in lost:
            last = block.last
            label = None if last is None else last.interface(BlockLabel)
            if last is None:
                rewriter.remove_block(block)
            elif label is not None:
                rewriter.set_arguments(block, [])
                rewriter.start_at(last)
                rewriter.move_to_end(block)
                rewriter.create(label.ending)
        changed |= bool(doomed)
    return changed


class _Liveness:
    """`dead_ops` and `dead_arguments` start as all that might go, and shrink as uses are found."""

    def __init__(self, targets: list[Block]) -> None:
        self.incoming = incoming_uses(targets)
        self.dead_arguments = set(self.incoming)
        self.dead_ops: set[Operation] = set()
        self.candidates: list[Operation] = []
        self.needed: list[Value] = []
        # A branch needs these operands only if the arguments that they become are needed.
        self.passed = {use for uses in self.incoming.values() for use in uses}

    def scan(self, block: Block) -> None:
        op = block.first
        while op is not None:
            if is_removable(op):
                self.dead_ops.add(op)
                self.candidates.append(op)
            elif op.successors:
                self.needed.extend([use.value for use in op.uses if use not in self.passed])
            else:
                self.needed.extend(op.operands)
            op = op.next

    def propagate(self) -> None:
        position = 0
        while position < len(self.needed):
            value = self.needed[position]
            position += 1
            op = value.op
            if op is not None:
                if op in self.dead_ops:
                    self.dead_ops.remove(op)
                    self.needed.extend(op.operands)
            elif value in self.dead_arguments:
                self.dead_arguments.remove(value)
                self.needed.extend([use.value for use in self.incoming[value]])


def _may_hold_dead_code(region: Region) -> bool:
    """Where values cannot form rings, dead code must end in an op that has no users."""
    block = region.first
    if block is None or _is_erased(region):
        return False
    if block.next is not None or not has_ssa_dominance(region):
        return True
    op = block.first
    while op is not None:
        if is_dead(op):
            return True
        op = op.next
    return False


def erase_dead_code(rewriter: Rewriter, regions: list[Region]) -> bool:
    """Erase the harmless ops, and the arguments of non-entry blocks, that nothing live uses.

    Returns whether it erased an op. As in MLIR, lost arguments alone earn no further iteration.
    """
    if not any(_may_hold_dead_code(region) for region in regions):
        return False
    blocks = [block for region in regions if not _is_erased(region) for block in region.blocks]
    targets = [block for block in blocks if not block.is_entry and has_known_edges(block)]
    liveness = _Liveness(targets)
    for block in blocks:
        liveness.scan(block)
    liveness.propagate()
    drop_arguments(rewriter, targets, liveness.dead_arguments)
    _erase_together(rewriter, [op for op in liveness.candidates if op in liveness.dead_ops])
    return bool(liveness.dead_ops)
