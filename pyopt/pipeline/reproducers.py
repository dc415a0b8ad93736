"""Reproducers: a file of IR whose `{-# ... #-}` section holds the pipeline to run on it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.operations import Operation
from pyopt.ir.terms import PrintOptions, quote
from pyopt.pipeline.dumps import ancestry
from pyopt.pipeline.instrument import Instrument
from pyopt.pipeline.manager import PassCrash, describe
from pyopt.pipeline.model import Pipeline, ScheduledPass
from pyopt.pipeline.titles import title
from pyopt.syntax.printer import print_op
from pyopt.syntax.scanner import unquote

_GROUP = "mlir_reproducer"


def take_reproducer(context: Context, op: Operation) -> tuple[str, bool]:
    """Remove the parsed file's reproducer. Returns its pipeline, and its `verify_each`."""
    entries = context.external_resources.pop(_GROUP, {})
    if not entries.get("pipeline", "").startswith('"'):
        raise error_at(op.loc, f"--run-reproducer needs a pipeline in an '{_GROUP}' resource")
    return unquote(entries["pipeline"]), entries.get("verify_each") != "false"


class Reproducers(Instrument):
    """Writes the input with its pipeline: to `always`, and to `on_failure` if a pass fails.

    With `local`, the latter holds only the failing pass, and the IR as that pass found it.
    """

    def __init__(
        self,
        write: Callable[[str, str], None],
        context: Context,
        printing: PrintOptions,
        *,
        verify_each: bool,
        always: str | None,
        on_failure: str | None,
        local: bool,
    ) -> None:
        self.write = write
        self.context = context
        # Options that leave anything out would spoil the reproducer.
        self.printing = PrintOptions(generic=printing.generic, debuginfo=printing.debuginfo)
        self.verify_each = verify_each
        self.always = always
        self.on_failure = on_failure
        self.local = local
        self.depth = 0
        self.text = ""
        self.culprit: Diagnostic | None = None

    def _file(self, pipeline: Pipeline, top: Operation) -> str:
        resources = self.context.external_resources
        entries = {
            "pipeline": quote(pipeline.brief()),
            "disable_threading": "true",
            "verify_each": str(self.verify_each).lower(),
        }
        self.context.external_resources = {**resources, _GROUP: entries}
        try:
            return print_op(top, self.printing, self.context)
        finally:
            self.context.external_resources = resources

    @contextmanager
    def around_run(self, pipeline: Pipeline, op: Operation) -> Iterator[None]:
        self.text = self._file(Pipeline(op.name, pipeline.items), op)
        if self.always:
            self.write(self.always, self.text)
        try:
            yield
        except (DiagnosticError, PassCrash) as error:
            if self.on_failure:
                self.write(self.on_failure, self.text)
                message = "Failures have been detected while processing an MLIR pass pipeline"
                place = self.culprit or Diagnostic("note", op.loc, self._note("the verifier"))
                summary = Diagnostic("error", place.loc, message)
                summary.notes.append(place)
                error.diagnostics.append(summary)
            raise

    @contextmanager
    def around_pass(self, scheduled: ScheduledPass, op: Operation) -> Iterator[None]:
        """A pass that another has started counts as part of that one. The first failure is kept."""
        is_candidate = self.depth == 0 and self.culprit is None
        if is_candidate and self.local and self.on_failure:
            chain = ancestry(op)
            alone = Pipeline(op.name, [scheduled])
            for outer in reversed(chain[:-1]):
                alone = Pipeline(outer.name, [alone])
            self.text = self._file(alone, chain[0])
        self.depth += 1
        try:
            yield
        except (DiagnosticError, PassCrash):
            if is_candidate:
                running = f"`{title(scheduled)}` on {describe(op)}"
                note = self._note(running if self.local else f"[{running}]")
                self.culprit = Diagnostic("note", op.loc, note)
            raise
        finally:
            self.depth -= 1

    def _note(self, running: str) -> str:
        written = f"reproducer generated at `{self.on_failure}`"
        return f"Pipeline failed while executing {running}: {written}"
