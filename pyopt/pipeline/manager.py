"""Runs a pipeline on an op."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack, nullcontext

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import symbol_name
from pyopt.ir.terms import InvalidValue
from pyopt.ir.verifier import verify
from pyopt.pipeline.instrument import Instrument, Scope
from pyopt.pipeline.model import ANY, Pipeline, ScheduledPass
from pyopt.pipeline.passes import PassRegistry, PassRun
from pyopt.pipeline.text import parse_pipeline

_UNWATCHED = nullcontext()


def describe(op: Operation) -> str:
    """How messages name the op that a pass runs on."""
    name = symbol_name(op)
    return f"'{op.name}' operation" + ("" if name is None else f": @{name}")


class PassCrash(Exception):
    """A pass raised something other than a diagnostic. That exception is the `__cause__`."""

    def __init__(self, pass_name: str, op: Operation) -> None:
        super().__init__(f"pass '{pass_name}' crashed on {describe(op)}")
        self.pass_name = pass_name
        self.op = op
        # What instruments have to add, such as where the reproducer is.
        self.diagnostics: list[Diagnostic] = []


class InvalidOutput(DiagnosticError):
    """A pass ended without an error, but its output does not verify."""


def watched(instruments: Sequence[Instrument], hook: Callable[[Instrument], Scope]) -> Scope:
    """Enter one hook of each instrument. The last instrument is the innermost."""
    if not instruments:
        return _UNWATCHED
    with ExitStack() as stack:
        for instrument in instruments:
            stack.enter_context(hook(instrument))
        return stack.pop_all()  # type: ignore[return-value]


class PassManager:
    """Without `verify_each`, the IR is verified once, after the last pass."""

    def __init__(
        self,
        context: Context,
        registry: PassRegistry,
        *,
        verify_each: bool = True,
        instruments: Sequence[Instrument] = (),
    ) -> None:
        self.context = context
        self.registry = registry
        self.verify_each = verify_each
        self.instruments = instruments
        self._parsed: dict[str, Pipeline] = {}

    def run(self, pipeline: Pipeline, op: Operation) -> None:
        if pipeline.anchor not in (ANY, op.name):
            message = f"can't run '{pipeline.anchor}' pass manager on '{op.name}' op"
            advice = f"to run it on each '{pipeline.anchor}' inside, write {op.name}(...) around it"
            raise error_at(op.loc, message).hint(advice)
        with watched(self.instruments, lambda each: each.around_run(pipeline, op)):
            self._run_items(pipeline, op)
            if pipeline.items and not self.verify_each:
                verify(op, self.context)

    def run_text(self, text: str, op: Operation) -> None:
        """A pipeline whose anchor is not `op` runs on the ops directly in it."""
        if text not in self._parsed:
            self._parsed[text] = parse_pipeline(text, self.context, self.registry)
        pipeline = self._parsed[text]
        if pipeline.anchor in (ANY, op.name):
            self._run_inside(pipeline, op)
        else:
            self._run_nested(pipeline, op)

    def _run_items(self, pipeline: Pipeline, op: Operation) -> None:
        for item in pipeline.steps:
            if not op.definition.registered:
                raise op.error("trying to schedule a pass on an unregistered operation")
            if not op.definition.is_isolated:
                raise op.error(
                    "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'"
                )
            if isinstance(item, Pipeline):
                self._run_nested(item, op)
            else:
                self._run_pass(item, op)

    def _run_inside(self, pipeline: Pipeline, op: Operation) -> None:
        with watched(self.instruments, lambda each: each.around_nested(pipeline, op)):
            self._run_items(pipeline, op)

    def _run_nested(self, pipeline: Pipeline, parent: Operation) -> None:
        """A failure on one op does not keep its siblings from reporting theirs."""
        errors: list[DiagnosticError] = []
        for region in parent.regions:
            for op in region.ops:
                if _anchors(pipeline, op):
                    try:
                        self._run_inside(pipeline, op)
                    except DiagnosticError as error:
                        errors.append(error)
        if errors:
            raise type(errors[0])(*[item for error in errors for item in error.diagnostics])

    def _run_pass(self, scheduled: ScheduledPass, op: Operation) -> None:
        if scheduled.pass_.anchor not in ("", op.name):
            raise op.error("trying to schedule a pass on an unsupported operation").hint(
                f"'{scheduled.pass_.name}' runs on '{scheduled.pass_.anchor}'"
            )
        run = PassRun(self, scheduled.options, scheduled.statistics)
        with watched(self.instruments, lambda each: each.around_pass(scheduled, op)):
            try:
                scheduled.pass_.function(op, run)
                self._check_outcome(scheduled.pass_.name, op, run.changed)
            except InvalidValue as invalid:
                message = f"pass '{scheduled.pass_.name}' failed on {describe(op)}: {invalid}"
                raise error_at(op.loc, message) from None
            except (DiagnosticError, PassCrash, MemoryError):
                raise
            except Exception as error:
                raise PassCrash(scheduled.pass_.name, op) from error

    def _check_outcome(self, name: str, op: Operation, changed: bool) -> None:
        if op.erased:
            message = f"pass '{name}' replaced the '{op.name}' op that it runs on"
            raise error_at(op.loc, message).hint("run the pass on the op around this one")
        if self.verify_each and changed:
            try:
                verify(op, self.context)
            except DiagnosticError as error:
                message = f"this is not in the input: pass '{name}' left the IR invalid"
                raise InvalidOutput(*error.diagnostics).hint(message) from None


def _anchors(pipeline: Pipeline, op: Operation) -> bool:
    if pipeline.anchor != ANY:
        return op.name == pipeline.anchor
    passes = [item.pass_ for item in pipeline.items if isinstance(item, ScheduledPass)]
    return op.definition.is_isolated and all(pass_.anchor in ("", op.name) for pass_ in passes)
