"""What each pass changed, for `--print-ir-diff` and `--report`.

Erasing one op renumbers all the values after it. So the IR after a pass is printed with the names
that its values and blocks had before, and only what is new gets a new name.
"""

from __future__ import annotations

import copy
import itertools
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pyopt.ir.blocks import Block, Region
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions
from pyopt.ir.values import Value
from pyopt.pipeline.instrument import Instrument
from pyopt.pipeline.line_diff import unified_diff
from pyopt.pipeline.manager import describe
from pyopt.pipeline.model import ScheduledPass
from pyopt.syntax.printer import print_op


@dataclass
class Change:
    """One run of a pass on one op. `ir` is the op after it."""

    scheduled: ScheduledPass
    target: str
    ir: str
    diff: list[str]
    seconds: float
    failed: bool
    is_on_top_op: bool


def _regions(op: Operation) -> Iterator[Region]:
    return (region for inner in op.walk() for region in inner.regions)


def _value_groups(region: Region) -> Iterator[list[Value]]:
    for block in region.blocks:
        yield from ([argument] for argument in block.arguments)
        yield from (op.results for op in block.ops if op.results)


class _Names:
    """The names from an op's last printing. They hold only within a region, as siblings reuse
    them."""

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.values: dict[tuple[Region, Value], str] = {}
        self.blocks: dict[tuple[Region, Block], int] = {}
        self.block_counts: dict[Region, int] = {}
        for region in _regions(op):
            self.values |= {(region, v): v.name for group in _value_groups(region) for v in group}
            self.blocks |= {(region, block): block.number for block in region.blocks}
            self.block_counts[region] = len(region.blocks)

    def restore(self) -> None:
        taken = {name.partition("#")[0] for name in self.values.values()}
        fresh = (name for name in map("%new{}".format, itertools.count()) if name not in taken)
        for region in _regions(self.op):
            numbers = itertools.count(self.block_counts.get(region, 0))
            for block in region.blocks:
                known = self.blocks.get((region, block))
                block.number = next(numbers) if known is None else known
            for group in _value_groups(region):
                stems: dict[str, str] = {}
                for value in group:
                    if (region, value) in self.values:
                        value.name = self.values[region, value]
                        continue
                    stem, mark, number = value.name.partition("#")
                    if stem not in stems:
                        stems[stem] = next(fresh) if stem in taken else stem
                    value.name = stems[stem] + mark + number


class Changes(Instrument):
    """Gives `receive` each run of a pass. What a pass has other passes do counts as its own."""

    def __init__(self, receive: Callable[[Change], None], printing: PrintOptions) -> None:
        self.receive = receive
        self.printing = copy.copy(printing)
        self.printing.local_scope = True
        self.is_inside = False

    @contextmanager
    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Iterator[None]:
        if self.is_inside:
            yield
            return
        before = print_op(op, self.printing).split("\n")
        names = _Names(op)
        failed = self.is_inside = True
        start = time.perf_counter()
        try:
            yield
            failed = False
        finally:
            seconds = time.perf_counter() - start
            self.is_inside = False
            after = print_op(op, self.printing, rename=names.restore).split("\n")
            diff = list(unified_diff(before, after))
            ir = print_op(op, self.printing) if diff else "\n".join(before)
            self.receive(
                Change(scheduled, describe(op), ir, diff, seconds, failed, op.parent is None)
            )
