"""Repeats a pipeline until it changes nothing. With `pipeline=cse`:

    %a = arith.addi %x, %x : i32
    %b = arith.muli %a, %a : i32      =>      return
    return

One `cse` erases only `%b`. The pipeline runs once, and at most `max-iterations` times more.
Reaching that limit is a warning.
"""

from __future__ import annotations

from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.operations import Operation
from pyopt.pipeline.dumps import fingerprint
from pyopt.pipeline.passes import Option, PassRun, define_pass


@define_pass(
    "composite-fixed-point-pass",
    "Repeat a pipeline until it changes nothing",
    options=[
        Option("pipeline", "", "The passes to repeat"),
        Option("max-iterations", 10, "The most repeats"),
        Option("name", "CompositeFixedPointPass", "What the warning calls this pass"),
    ],
)
def composite_fixed_point_pass(op: Operation, run: PassRun) -> None:
    limit = run["max-iterations"]
    if limit < 1:
        raise op.plain_error("max-iterations must be at least 1")
    pipeline, text = f"any({run['pipeline']})", fingerprint(op)
    for _ in range(limit):
        run.run_pipeline(pipeline, op)
        before, text = text, fingerprint(op)
        if text == before:
            return
    run.run_pipeline(pipeline, op)
    message = f'Composite pass "{run["name"]}"+ didn\'t converge in {limit} iterations'
    run.context.emit(Diagnostic("warning", op.loc, message, op))
