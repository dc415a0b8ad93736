"""Runs a pipeline on an op."""

from __future__ import annotations

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.operations import Operation
from pyopt.ir.verifier import verify
from pyopt.pipeline.model import ANY, Pipeline, ScheduledPass
from pyopt.pipeline.passes import PassRegistry, PassRun
from pyopt.pipeline.text import parse_pipeline


class PassManager:
    """Without `verify_each`, the IR is verified once, after the last pass."""

    def __init__(
        self, context: Context, registry: PassRegistry, *, verify_each: bool = True
    ) -> None:
        self.context = context
        self.registry = registry
        self.verify_each = verify_each
        self._parsed: dict[str, Pipeline] = {}

    def run_text(self, text: str, op: Operation) -> None:
        """A pipeline whose anchor is not `op` runs on the ops directly in it."""
        if text not in self._parsed:
            self._parsed[text] = parse_pipeline(text, self.context, self.registry)
        pipeline = self._parsed[text]
        fits = pipeline.anchor in (ANY, op.name)
        self._run_items(pipeline if fits else Pipeline(ANY, [pipeline]), op)

    def run(self, pipeline: Pipeline, op: Operation) -> None:
        if pipeline.anchor not in (ANY, op.name):
            raise error_at(op.loc, f"can't run '{pipeline.anchor}' pass manager on '{op.name}' op")
        self._run_items(pipeline, op)
        if pipeline.items and not self.verify_each:
            verify(op, self.context)

    def _run_items(self, pipeline: Pipeline, op: Operation) -> None:
        for item in pipeline.items:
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

    def _run_nested(self, pipeline: Pipeline, parent: Operation) -> None:
        """A failure on one op does not keep its siblings from reporting theirs."""
        errors: list[Diagnostic] = []
        for region in parent.regions:
            for op in region.ops:
                if _anchors(pipeline, op):
                    try:
                        self._run_items(pipeline, op)
                    except DiagnosticError as error:
                        errors += error.diagnostics
        if errors:
            raise DiagnosticError(*errors)

    def _run_pass(self, scheduled: ScheduledPass, op: Operation) -> None:
        if scheduled.pass_.anchor not in ("", op.name):
            raise op.error("trying to schedule a pass on an unsupported operation")
        run = PassRun(self, scheduled.options, scheduled.statistics)
        scheduled.pass_.function(op, run)
        if self.verify_each and run.changed:
            verify(op, self.context)


def _anchors(pipeline: Pipeline, op: Operation) -> bool:
    if pipeline.anchor != ANY:
        return op.name == pipeline.anchor
    passes = [item.pass_ for item in pipeline.items if isinstance(item, ScheduledPass)]
    return op.definition.is_isolated and all(pass_.anchor in ("", op.name) for pass_ in passes)
