"""The greedy driver: erase, fold and rewrite ops until nothing changes.

An iteration hoists and uniques the constants, works through a list of all ops, and then simplifies
the regions. An edit puts the ops that it may have enabled back on the list: the changed op and
those around it, and the producers of an erased op's operands. The order of this work decides the
order of the output, so it is that of MLIR's driver. It departs from that order only where the
work would be quadratic: see `_Worklist.pop`.

It always ends. Patterns that undo each other, or that chase a ring of ops in a graph region, use up
a budget of edits that grows with the input, and the run then reports that it did not converge.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.ir.blocks import Block, Region
from pyopt.ir.context import Context
from pyopt.ir.effects import is_removable
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, can_fold, fold, materialize_all
from pyopt.rewrite.hoisting import ConstantPool
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.regions import erase_dead_code, erase_unreachable_blocks, nested_regions
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.trace import Trace, trace_for

NO_LIMIT: Final = -1
REGION_SIMPLIFICATIONS: Final = ("disabled", "normal", "aggressive")

_BASE_BUDGET: Final = 10_000
_BUDGET_PER_OP: Final = 100
_PATIENCE_PER_OP: Final = 16
# An op with fewer operands, results and successors than this, and no region, is cheap to visit.
_WIDE: Final = 16
_ATTENTION: Final = 1024


class GreedyConfig:
    """`max_rewrites` limits the patterns applied in one iteration. "aggressive" merges blocks."""

    def __init__(
        self,
        *,
        top_down: bool = True,
        region_simplify: str = "normal",
        max_iterations: int = 10,
        max_rewrites: int = NO_LIMIT,
    ) -> None:
        self.top_down = top_down
        self.region_simplify = region_simplify
        self.max_iterations = max_iterations
        self.max_rewrites = max_rewrites


class _Worklist(Rewriter):
    """A rewriter that remembers which ops of `scope` its edits may have made worth another look."""

    def __init__(self, scope: Region, trace: Trace | None) -> None:
        super().__init__()
        self.scope = scope
        self.trace = trace
        self.stack: list[Operation] = []
        self.waiting: set[Operation] = set()
        # Set when a rule went round a ring, and offered an op's own result to replace it.
        self.met_ring = False
        self.postponed: list[Operation] = []
        # The visits to each large op so far, weighted by its size.
        self.attention: dict[Operation, int] = {}
        self.revisits = 0
        self.patience = 0

    def clear(self) -> None:
        self.stack.clear()
        self.waiting.clear()
        self.postponed.clear()
        self.attention.clear()

    def start(self) -> None:
        self.revisits = 0
        self.patience = _BASE_BUDGET + _PATIENCE_PER_OP * len(self.stack)

    def pop(self) -> Operation | None:
        """The op that was pushed last, but for two exceptions that keep the work linear.

        A chain that is taken from the wrong end moves all that it has gathered at each link. So
        when the edits far outnumber the ops, work goes on from the other end of the list.

        Each edit in or next to a large op asks for another look at all of it. So after enough of
        those, it waits until nothing else is left.
        """
        if self.revisits > self.patience:
            self.stack.reverse()
            self.patience *= 3
        while self.stack:
            op = self.stack.pop()
            size = len(op.operands) + len(op.results) + len(op.successors)
            if size >= _WIDE or op.regions:
                spent = self.attention.get(op, 0)
                if spent > _ATTENTION:
                    self.postponed.append(op)
                    continue
                self.attention[op] = spent + size + len(op.regions)
            self.waiting.remove(op)
            return op
        if not self.postponed:
            return None
        op = self.postponed.pop()
        self.waiting.remove(op)
        return op

    def push(self, op: Operation) -> None:
        count = len(self.waiting)
        self.waiting.add(op)
        if len(self.waiting) > count:
            self.stack.append(op)

    def revisit(self, op: Operation) -> None:
        """Push an op and those around it, unless it lies outside the scope."""
        self.revisits += 1
        outer = op
        while outer.region is not self.scope:
            parent = outer.parent
            if parent is None:
                return
            outer = parent
        self.push(op)
        while op is not outer:
            parent = op.parent
            assert parent is not None
            op = parent
            self.push(op)

    def log(self, kind: str, op: Operation) -> None:
        if self.trace is not None:
            self.trace.edit(kind, op)

    def insert(self, op: Operation) -> Operation:
        super().insert(op)
        self.log("Insert", op)
        self.revisit(op)
        if op.regions:
            for inner in op.walk():
                self.revisit(inner)
        return op

    def move_op(self, op: Operation, block: Block, before: Operation | None) -> None:
        super().move_op(op, block, before)
        self.log("Insert", op)
        self.revisit(op)

    def did_modify(self, op: Operation) -> None:
        self.log("Modify", op)
        self.revisit(op)

    def replace(self, op: Operation, values: Sequence[Value]) -> None:
        for value in values:
            if value.op is op:
                self.met_ring = True
                return
        self.log("Replace", op)
        super().replace(op, values)

    def erase(self, op: Operation) -> None:
        self.log("Erase", op)
        if op.regions:
            for inner in reversed(op.walk()[1:]):
                self.release_operands(inner)
                inner.drop_references()
        self.release_operands(op)
        super().erase(op)

    def release_operands(self, op: Operation) -> None:
        """A producer that is left with at most one user may now be dead, or absorbed by it."""
        for value in op.operands:
            if value.op is not None and not _has_two_other_users(value, op):
                self.revisit(value.op)


def _has_two_other_users(value: Value, user: Operation) -> bool:
    other: Operation | None = None
    use = value.first_use
    while use is not None:
        if use.op is not user and use.op is not other:
            if other is not None:
                return True
            other = use.op
        use = use.next
    return False


class _Driver:
    def __init__(
        self, region: Region, patterns: PatternSet, config: GreedyConfig, trace: Trace | None
    ) -> None:
        self.region = region
        self.patterns = patterns
        self.config = config
        self.trace = trace
        self.rewriter = _Worklist(region, trace)
        self.rewrites = 0
        self.budget = 0
        # For an op with regions, an op inside whose effects keep it alive. Every edit revisits the
        # ops around it, and this spares each such visit a search of the whole body.
        self.anchors: dict[Operation, Operation] = {}
        self.finished: set[Operation] = set()

    def run(self) -> bool:
        converged = self.finish_isolated_ops()
        return self.iterate() and converged

    def finish_isolated_ops(self) -> bool:
        """Give each function a run of its own, if nothing out here can affect it.

        The result is the same, but it stays in the cache and takes only the iterations it needs.
        """
        converged = True
        if self.region.has_one_block and self.config.max_rewrites == NO_LIMIT:
            for op in self.region.entry.ops:
                if self.is_sealed(op):
                    self.finished.add(op)
                    converged &= _run_inside(op, self.patterns, self.config, self.trace)
        return converged

    def is_sealed(self, op: Operation) -> bool:
        definition = op.definition
        if not definition.is_isolated or op.operands or op.results or is_removable(op):
            return False
        return not self.patterns.for_op(definition) and not can_fold(definition)

    def iterate(self) -> bool:
        iteration = 0
        while iteration < self.config.max_iterations or self.config.max_iterations == NO_LIMIT:
            iteration += 1
            regions = self.seed()
            if iteration == 1:
                self.budget = _BASE_BUDGET + _BUDGET_PER_OP * len(self.rewriter.stack)
            # Ops in unreachable blocks may use their own results, so no rule should meet them.
            changed = erase_unreachable_blocks(self.rewriter, regions)
            changed |= self.drain()
            changed |= self.simplify_regions()
            if not changed:
                return True
            self.budget -= 1
            if self.budget <= 0:
                break
        return False

    def seed(self) -> list[Region]:
        """Fill the worklist. Returns the regions that it met."""
        regions = [self.region]
        rewriter = self.rewriter
        rewriter.clear()
        constants = ConstantPool(rewriter)
        top_down = self.config.top_down
        for outer in self.region.ops:
            if outer in self.finished:
                continue
            for op in outer.walk(not top_down):
                if op.regions:
                    regions.extend(op.regions)
                if op.definition.is_constant and not constants.add(op):
                    continue
                if top_down:
                    rewriter.push(op)
                else:
                    rewriter.revisit(op)
        if top_down:
            rewriter.stack.reverse()
        return regions

    def drain(self) -> bool:
        rewriter, trace = self.rewriter, self.trace
        changed = False
        self.rewrites = 0
        rewriter.start()
        while self.rewrites != self.config.max_rewrites and self.budget > 0:
            op = rewriter.pop()
            if op is None:
                break
            if op.erased or op.block is None:
                continue
            if trace is not None:
                trace.open_op("Processing", op)
            outcome = self.process(op)
            if outcome is not None:
                changed = True
                self.budget -= 1
            if trace is not None:
                if outcome is None:
                    trace.fail("nothing applies")
                else:
                    trace.succeed(outcome)
        return changed

    def process(self, op: Operation) -> str | None:
        """Returns what it did to the op, if anything."""
        rewriter = self.rewriter
        if self.is_dead(op):
            rewriter.erase(op)
            return "operation is trivially dead"
        folded = None if op.definition.is_constant else fold(op)
        if folded is IN_PLACE:
            rewriter.did_modify(op)
            return "operation was folded in place"
        if folded is not None:
            rewriter.start_at(op)
            values = materialize_all(rewriter, op, folded)
            if values is not None:
                rewriter.replace(op, values)
                return "operation was folded"
        if self.apply_a_pattern(op):
            self.rewrites += 1
            return "pattern applied"
        return None

    def apply_a_pattern(self, op: Operation) -> bool:
        rewriter, trace = self.rewriter, self.trace
        for pattern in self.patterns.for_op(op.definition):
            rewriter.start_at(op)
            if trace is not None:
                trace.open_pattern(pattern.name, op)
            rewriter.met_ring = False
            reason = pattern.function(op, rewriter)
            if rewriter.met_ring and not op.erased:
                reason = "the op would be replaced by itself"
            if reason is None:
                if trace is not None:
                    trace.succeed()
                return True
            if trace is not None:
                trace.fail(reason)
        return False

    def is_dead(self, op: Operation) -> bool:
        if op.is_used:
            return False
        if not op.regions or not op.definition.has_recursive_effects:
            return is_removable(op)
        anchor = self.anchors.get(op)
        if anchor is not None and not anchor.erased and op.contains(anchor):
            return False
        if is_removable(op):
            return True
        for inner in op.walk():
            if not (inner.regions or inner.definition.is_terminator or is_removable(inner)):
                self.anchors[op] = inner
                break
        return False

    def simplify_regions(self) -> bool:
        level = self.config.region_simplify
        if level == "disabled":
            return False
        regions = nested_regions(self.region, self.finished)
        changed = erase_unreachable_blocks(self.rewriter, regions)
        changed |= erase_dead_code(self.rewriter, regions)
        if level == "aggressive":
            from pyopt.rewrite.merging import drop_redundant_arguments, merge_identical_blocks

            for region in nested_regions(self.region, self.finished):
                changed |= merge_identical_blocks(self.rewriter, region)
                changed |= drop_redundant_arguments(self.rewriter, region)
        return changed


def _run_inside(
    op: Operation, patterns: PatternSet, config: GreedyConfig, trace: Trace | None
) -> bool:
    converged = True
    for region in op.regions:
        converged &= _Driver(region, patterns, config, trace).run()
    return converged


def apply_patterns(
    op: Operation, patterns: PatternSet, context: Context, config: GreedyConfig | None = None
) -> bool:
    """Simplify everything inside `op`, but not `op` itself. Returns whether that converged.

    `op` should be isolated from above, or constants are hoisted out of it.
    """
    trace = trace_for(context, "greedy-rewriter")
    return _run_inside(op, patterns, config or GreedyConfig(), trace)
