"""Colour and the progress bar. Only a run on a terminal imports this, as rich is slow to load."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import ClassVar, TextIO

from rich.color import ColorSystem
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn
from rich.style import Style

from pyopt.ir.operations import Operation
from pyopt.pipeline.instrument import Instrument, Scope
from pyopt.pipeline.model import Pipeline, ScheduledPass

_THEME = {
    "comment": "dim",
    "op": "bold blue",
    "string": "green",
    "value": "cyan",
    "symbol": "magenta",
    "attribute": "yellow",
    "type": "green",
    "number": "yellow",
    "added": "green",
    "removed": "red",
    "hunk": "cyan",
}
_DELAY_SECONDS = 0.5
_REDRAW_SECONDS = 0.1
# The bar can be drawn only between steps, and an input of this size makes the first step long.
_LARGE_INPUT = 2_000_000


@cache
def _style(name: str) -> Style:
    return Style.parse(_THEME.get(name, name) or "none")


def colour(spans: Iterable[tuple[str, str]], stream: TextIO) -> str:
    """Join text that is tagged with a rich style or a kind of token, as `stream` can show it."""
    console = Console(file=stream)
    system = ColorSystem.STANDARD if console.color_system and not console.no_color else None
    return "".join([_style(name).render(text, color_system=system) for text, name in spans])


class ProgressBar(Instrument):
    """Shows the current step on stderr, once the run has proved to be long."""

    _shown: ClassVar[Progress | None] = None

    def __init__(self, input_size: int, part_count: int) -> None:
        self.part_count = part_count
        self.parts_begun = 0
        self.steps: dict[ScheduledPass | Pipeline, int] = {}
        self.step = 0
        self.next_draw = time.monotonic() + (0 if input_size > _LARGE_INPUT else _DELAY_SECONDS)

    @classmethod
    def clear(cls) -> None:
        """Take the bar off the screen, so that other text can be written."""
        if cls._shown is not None:
            cls._shown.stop()
            cls._shown = None

    def _draw(self, label: str, is_new_step: bool) -> None:
        now = time.monotonic()
        if now < self.next_draw and not (is_new_step and self._shown and self.part_count == 1):
            return
        self.next_draw = now + _REDRAW_SECONDS
        bar = ProgressBar._shown
        if bar is None:
            bar = ProgressBar._shown = Progress(
                BarColumn(),
                TextColumn("{task.description}", markup=False),
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            bar.add_task(label, total=self.part_count)
            bar.start()
            # Ctrl-C ends the process at once, and would leave a hidden cursor hidden.
            bar.console.show_cursor()
        done = self.parts_begun - 1 + self.step / (len(self.steps) + 2)
        bar.update(bar.task_ids[0], description=label, completed=done, refresh=True)

    @contextmanager
    def _at(self, step: int, label: str) -> Iterator[None]:
        is_new, self.step = step != self.step, step
        self._draw(label, is_new)
        yield

    def around_phase(self, name: str) -> Scope:
        if name == "Parser":
            self.parts_begun += 1
            return self._at(0, "parsing")
        return self._at(len(self.steps) + 1, "printing")

    def around_run(self, pipeline: Pipeline, op: Operation) -> Scope:
        self.steps = {step: number for number, step in enumerate(pipeline.steps, 1)}
        return super().around_run(pipeline, op)

    def around_nested(self, pipeline: Pipeline, op: Operation) -> Scope:
        names = [item.pass_.name for item in pipeline.items if isinstance(item, ScheduledPass)]
        return self._at(self.steps.get(pipeline, self.step), ", ".join(names))

    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Scope:
        return self._at(self.steps.get(scheduled, self.step), scheduled.pass_.name)

    def finish(self) -> None:
        self.clear()
