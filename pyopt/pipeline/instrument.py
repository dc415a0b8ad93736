"""The hooks through which dumps, timing, reproducers and reports watch a run."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext

from pyopt.ir.operations import Operation
from pyopt.pipeline.model import Pipeline, ScheduledPass

Scope = AbstractContextManager[None]


class Instrument:
    """Each hook returns a context manager. A failure passes through it as an exception."""

    def around_phase(self, name: str) -> Scope:
        """The work outside the pass manager: "Parser" and "Output"."""
        return nullcontext()

    def around_run(self, pipeline: Pipeline, op: Operation) -> Scope:
        """The whole pipeline, on the top op."""
        return nullcontext()

    def around_nested(self, pipeline: Pipeline, op: Operation) -> Scope:
        """A nested pipeline, on one of its ops."""
        return nullcontext()

    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Scope:
        """A pass, and the verification after it."""
        return nullcontext()

    def finish(self) -> None:
        """Called once, after the last input, whether or not the run has failed."""
