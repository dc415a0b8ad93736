"""Region simplification: unreachable blocks, and ops and block arguments that nothing needs.

Liveness is optimistic, so a value that only feeds itself around a loop is dead.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.branches import Branch
from pyopt.ir.dominance import has_ssa_dominance
from pyopt.ir.effects import is_dead, is_removable
from pyopt.ir.operations import Block, Operation, Region, Value
from pyopt.rewrite.edges import edges_into, keep_arguments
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


def erase_unreachable_blocks(rewriter: Rewriter, regions: list[Region]) -> bool:
    changed = False
    for region in regions:
        if region.first is region.last or _is_erased(region):
            continue
        reached = {region.entry}
        stack = [region.entry]
        while stack:
            for successor in stack.pop().successors:
                if successor not in reached:
                    reached.add(successor)
                    stack.append(successor)
        lost = [block for block in region.blocks if block not in reached]
        _erase_together(rewriter, [op for block in lost for op in block.ops])
        for block in lost:
            rewriter.remove_block(block)
            changed = True
    return changed


class _Liveness:
    """`dead_ops` and `dead_arguments` start as all that might go, and shrink as uses are found."""

    def __init__(self) -> None:
        self.dead_ops: set[Operation] = set()
        self.dead_arguments: set[Value] = set()
        self.candidates: list[Operation] = []
        # For each block whose arguments might go, the values that each of its edges passes.
        self.passed: dict[Block, list[list[Value]]] = {}
        self.needed: list[Value] = []

    def scan_arguments(self, block: Block) -> None:
        edges = edges_into(block) if block.arguments and block.previous is not None else None
        if edges is not None:
            self.dead_arguments.update(block.arguments)
            self.passed[block] = [edge.values() for edge in edges]

    def scan_ops(self, block: Block) -> None:
        op = block.first
        while op is not None:
            if is_removable(op):
                self.dead_ops.add(op)
                self.candidates.append(op)
            elif op.successors:
                self.need_branch_operands(op)
            else:
                self.needed.extend(op.operands)
            op = op.next

    def need_branch_operands(self, op: Operation) -> None:
        """A branch needs its own operands. Those that it passes on are needed if they are used."""
        branch = op.definition.interface(Branch)
        passed: set[int] = set()
        for number, successor in enumerate(op.successors):
            if branch is not None and successor in self.passed:
                start, end = branch.span(op, number)
                passed.update(range(start, end))
        for position, value in enumerate(op.operands):
            if position not in passed:
                self.needed.append(value)

    def propagate(self) -> None:
        while self.needed:
            value = self.needed.pop()
            op, block = value.op, value.block
            if op is not None:
                if op in self.dead_ops:
                    self.dead_ops.remove(op)
                    self.needed.extend(op.operands)
            elif block is not None and value in self.dead_arguments:
                self.dead_arguments.remove(value)
                for values in self.passed[block]:
                    self.needed.append(values[value.index])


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
    liveness = _Liveness()
    blocks = [block for region in regions if not _is_erased(region) for block in region.blocks]
    for block in blocks:
        liveness.scan_arguments(block)
    for block in blocks:
        liveness.scan_ops(block)
    liveness.propagate()
    for block in liveness.passed:
        kept = [value for value in block.arguments if value not in liveness.dead_arguments]
        if len(kept) < len(block.arguments):
            keep_arguments(rewriter, block, kept)
    _erase_together(rewriter, [op for op in liveness.candidates if op in liveness.dead_ops])
    return bool(liveness.dead_ops)
