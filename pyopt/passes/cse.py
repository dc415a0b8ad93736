"""Common subexpression elimination.

    %a = arith.addi %x, %y : i32              %a = arith.addi %x, %y : i32
    %b = arith.addi %y, %x : i32      =>      return %a, %a : i32, i32
    return %a, %b : i32, i32

An op is replaced by an equivalent one that dominates it, if neither touches memory. Two reads
merge within one block, when nothing between them may write. Ops that are already unused and
harmless are erased, but not the ops that only they used.

Nothing is reused across an op that is, or may be, isolated from above, or whose dialect's
`CSEInterface` forbids it.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.interfaces import CSEInterface
from pyopt.ir.blocks import Block, Region
from pyopt.ir.dominance import dominator_order, has_ssa_dominance
from pyopt.ir.effects import WRITE, is_dead, may_have_effect, only_reads
from pyopt.ir.equivalence import equivalent, structural_hash
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import PassRun, define_pass


class _Known:
    """An op in the table. `shadowed` is the earlier one with the same hash."""

    def __init__(self, op: Operation, key: int, shadowed: _Known | None, writes: int) -> None:
        self.op = op
        self.key = key
        self.shadowed = shadowed
        # How many possible writes had been passed, in its block, when it was met.
        self.writes = writes


class _Eliminator:
    def __init__(self) -> None:
        self.table: dict[int, _Known] = {}
        # The entries in the order of their arrival, so that leaving a scope can drop its own.
        self.entries: list[_Known] = []
        self.doomed: list[Operation] = []
        self.merged = 0
        self.dead = 0

    def forget_since(self, count: int) -> None:
        while len(self.entries) > count:
            entry = self.entries.pop()
            if entry.shadowed is None:
                del self.table[entry.key]
            else:
                self.table[entry.key] = entry.shadowed

    def visit_regions(self, op: Operation) -> None:
        outer, spared = self.table, len(self.doomed)
        if not _shares_values_with_regions(op):
            self.table = {}
        for region in op.regions:
            self.visit_region(region)
        self.table = outer
        # Erasing waits, since doomed ops still count when the regions around them are compared.
        # A function is never compared, and its ops are still in the cache now.
        if op.definition.is_isolated and op.definition.effects is None:
            self.erase_since(spared)

    def erase_since(self, count: int) -> None:
        for op in self.doomed[count:]:
            op.erase()
        del self.doomed[count:]

    def visit_region(self, region: Region) -> None:
        entry = region.first
        if entry is None:
            return
        count = len(self.entries)
        if entry.next is None:
            self.visit_block(entry, has_ssa_dominance(region))
        else:
            # How many entries each block leaves for the blocks that it dominates.
            left: list[int] = []
            for node in dominator_order(region):
                if node.dominator is not None:
                    self.forget_since(left[node.dominator.enter])
                self.visit_block(node.block, True)
                left.append(len(self.entries))
        self.forget_since(count)

    def visit_block(self, block: Block, ordered: bool) -> None:
        writes = 0
        has_reads = False
        op = block.first
        while op is not None:
            if op.regions:
                self.visit_regions(op)
            if op.definition.is_terminator:
                pass
            elif is_dead(op):
                self.doomed.append(op)
                self.dead += 1
            elif not may_have_effect(op):
                self.merge(op, -1, ordered)
            elif only_reads(op):
                self.merge(op, writes, ordered)
                has_reads = True
            elif has_reads and may_have_effect(op, WRITE):
                writes += 1
            op = op.next

    def merge(self, op: Operation, writes: int, ordered: bool) -> None:
        """`writes` is -1 for an op that does not read memory."""
        for region in op.regions:
            if region.first is not region.last:
                return
        key = structural_hash(op)
        known = self.find(op, key)
        if known is not None and (
            writes < 0 or (known.op.block is op.block and known.writes == writes)
        ):
            self.replace(op, known.op, ordered)
        else:
            entry = self.table[key] = _Known(op, key, self.table.get(key), writes)
            self.entries.append(entry)

    def replace(self, op: Operation, survivor: Operation, ordered: bool) -> None:
        if ordered:
            op.replace_uses(survivor.results)
        else:
            # In a graph region a user may be in the table already, under its old operands.
            for result in op.results:
                for use in result.uses():
                    if self.find(use.op, structural_hash(use.op)) is None:
                        use.set(survivor.results[result.index])
        if not op.is_used:
            self.doomed.append(op)
        if not survivor.has_location:
            survivor.loc = op.loc
        self.merged += 1

    def find(self, op: Operation, key: int) -> _Known | None:
        known = self.table.get(key)
        while known is not None and not equivalent(known.op, op):
            known = known.shadowed
        return known


def _shares_values_with_regions(op: Operation) -> bool:
    definition = op.definition
    if definition.is_isolated or not definition.registered or definition.dialect is None:
        return False
    if not definition.dialect.interfaces:
        return True
    interface = definition.dialect.interface(CSEInterface)
    return interface is None or interface.subexpression_extraction_allowed(op)


def eliminate_common_subexpressions(op: Operation) -> tuple[int, int]:
    """Run CSE inside `op`. Returns how many ops were merged, and how many were dead."""
    eliminator = _Eliminator()
    eliminator.visit_regions(op)
    eliminator.erase_since(0)
    return eliminator.merged, eliminator.dead


@define_pass(
    "cse",
    "Eliminate common sub-expressions",
    statistics={
        "num-cse'd": "Number of operations CSE'd",
        "num-dce'd": "Number of operations DCE'd",
    },
)
def cse(op: Operation, run: PassRun) -> None:
    merged, dead = eliminate_common_subexpressions(op)
    run.count("num-cse'd", merged)
    run.count("num-dce'd", dead)
    run.changed = merged + dead > 0
