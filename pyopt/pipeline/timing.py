"""`--mlir-timing`: the wall time of each phase, pipeline and pass."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pyopt.ir.operations import Operation
from pyopt.pipeline.instrument import Instrument, Scope
from pyopt.pipeline.model import Pipeline, ScheduledPass
from pyopt.pipeline.titles import banner, title


@dataclass
class _Timer:
    name: str
    seconds: float = 0.0
    children: dict[object, _Timer] = field(default_factory=dict)

    def descendants(self) -> Iterator[tuple[int, _Timer]]:
        """In preorder, each with its depth."""
        stack = [(0, child) for child in reversed(self.children.values())]
        while stack:
            depth, timer = stack.pop()
            yield depth, timer
            stack += [(depth + 1, child) for child in reversed(timer.children.values())]


class Timing(Instrument):
    """With `as_list`, timers of one name are added up, and the slowest come first."""

    def __init__(self, as_list: bool = False, as_json: bool = False) -> None:
        self.as_list = as_list
        self.as_json = as_json
        self.started = time.perf_counter()
        self.open = [_Timer("root")]

    @contextmanager
    def _timed(self, key: object, name: str) -> Iterator[None]:
        timer = self.open[-1].children.setdefault(key, _Timer(name))
        self.open.append(timer)
        start = time.perf_counter()
        try:
            yield
        finally:
            timer.seconds += time.perf_counter() - start
            self.open.pop()

    def around_phase(self, name: str) -> Scope:
        return self._timed(name, name)

    def around_nested(self, pipeline: Pipeline, op: Operation) -> Scope:
        return self._timed(pipeline, title(pipeline))

    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Scope:
        return self._timed(scheduled, title(scheduled))

    def _summary(self, total: float) -> _Timer:
        root = self.open[0]
        shown = list(root.children.values())
        rest = total - sum(timer.seconds for timer in shown)
        if self.as_list:
            merged = {"root": _Timer("root", total)}
            for _, timer in root.descendants():
                merged.setdefault(timer.name, _Timer(timer.name)).seconds += timer.seconds
            shown = sorted(merged.values(), key=lambda timer: -timer.seconds)
        shown += [_Timer("Rest", rest), _Timer("Total", total)]
        return _Timer("", total, dict(enumerate(shown)))

    def finish(self) -> None:
        total = time.perf_counter() - self.started
        summary = self._summary(total)
        if self.as_json:
            print(json.dumps(_as_json(summary, total)["passes"], indent=1), file=sys.stderr)
            return
        lines = [
            f"  Total Execution Time: {total:.4f} seconds\n",
            "  ----Wall Time----  ----Name----",
        ]
        for depth, timer in summary.descendants():
            share = 100 * timer.seconds / total
            lines.append(f"  {timer.seconds:8.4f} ({share:5.1f}%)  {'  ' * depth}{timer.name}")
        print(banner("Execution time") + "\n".join(lines), file=sys.stderr)


def _as_json(timer: _Timer, total: float) -> dict[str, Any]:
    return {
        "wall": {
            "duration": round(timer.seconds, 4),
            "percentage": round(100 * timer.seconds / total, 1),
        },
        "name": timer.name,
        "passes": [_as_json(child, total) for child in timer.children.values()],
    }
