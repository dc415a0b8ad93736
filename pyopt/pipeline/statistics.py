"""`--mlir-pass-statistics`: the counters of each pass."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import nullcontext

from pyopt.ir.operations import Operation
from pyopt.pipeline.instrument import Instrument, Scope
from pyopt.pipeline.model import Pipeline, ScheduledPass
from pyopt.pipeline.passes import Pass
from pyopt.pipeline.titles import banner, title


def _counter_lines(pass_: Pass, counts: Mapping[str, int], indent: str) -> Iterator[str]:
    digits = max((len(str(count)) for count in counts.values()), default=0)
    width = max(map(len, counts), default=0)
    for name, count in sorted(counts.items()):
        yield f"{indent}(S) {count:>{digits}} {name:<{width}} - {pass_.statistics.get(name, '')}"


def _tree_lines(pipelines: Iterable[Pipeline]) -> Iterator[str]:
    stack = [("", step) for pipeline in pipelines for step in pipeline.steps][::-1]
    while stack:
        indent, item = stack.pop()
        yield indent + title(item)
        if isinstance(item, Pipeline):
            stack += [(indent + "  ", step) for step in reversed(item.steps)]
        else:
            yield from _counter_lines(item.pass_, item.statistics, indent + "  ")


def _list_lines(passes: Iterable[ScheduledPass]) -> Iterator[str]:
    merged: dict[str, tuple[Pass, Counter[str]]] = {}
    for scheduled in passes:
        if scheduled.statistics:
            entry = merged.setdefault(title(scheduled), (scheduled.pass_, Counter()))
            entry[1].update(scheduled.statistics)
    for name, (pass_, counts) in sorted(merged.items()):
        yield name
        yield from _counter_lines(pass_, counts, "  ")


class Statistics(Instrument):
    """With `as_list`, the runs of one pass are added up, those that other passes start included."""

    def __init__(self, as_list: bool = False) -> None:
        self.as_list = as_list
        self.pipelines: dict[Pipeline, None] = {}
        self.passes: dict[ScheduledPass, None] = {}

    def around_run(self, pipeline: Pipeline, op: Operation) -> Scope:
        self.pipelines[pipeline] = None
        return nullcontext()

    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Scope:
        self.passes[scheduled] = None
        return nullcontext()

    def finish(self) -> None:
        lines = _list_lines(self.passes) if self.as_list else _tree_lines(self.pipelines)
        print(banner("Pass statistics") + "".join(f"{line}\n" for line in lines), file=sys.stderr)
