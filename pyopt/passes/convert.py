"""Lowers a module to the llvm dialect in one step, or retypes it by the user's rules.

    func.func @f(%c: i1, %n: index) {              llvm.func @f(%c: i1, %n: i64) {
      scf.if %c { call @g(%n) : ... }      =>        llvm.cond_br %c, ^then, ^done
      return                                       ^then: ...

It runs only the lowerings that the input needs, and drops the blocks that cannot be reached. In
full mode the result is pure LLVM dialect, or else an error that lists what is left. Analysis works
on a copy and reports in remarks. Tensors must be bufferized first.

    types={tuple<i32, f32> -> (i32, f32), !my.token -> ()}

retypes signatures, calls, branches, block arguments and scf results, with casts at all other ops.
"""

from __future__ import annotations

from pyopt.conversion.explanations import (
    Attempts,
    LegalizationError,
    explain_attempts,
    lowering_pass,
)
from pyopt.declare.traits import relied_on
from pyopt.dialects.builtin.ops import MODULE, UNREALIZED_CAST
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError, error_at
from pyopt.ir.operations import Operation
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.reconcile_unrealized_casts import casts_in, live_cast_error
from pyopt.pipeline.passes import Option, PassRun, define_pass
from pyopt.rewrite.casts import reconcile_casts
from pyopt.rewrite.regions import erase_unreachable_blocks
from pyopt.rewrite.rewriter import Rewriter

# What comes before the one conversion to LLVM. Each may create ops for those after it.
_STEPS = (
    "convert-linalg-to-loops",
    "expand-strided-metadata",
    "lower-affine",
    "convert-scf-to-cf",
    "arith-expand",
)

Census = dict[str, list[Operation]]


def _census(ops: list[Operation]) -> Census:
    """The ops that are not LLVM's, by name."""
    found: Census = {}
    for op in ops:
        if op.definition.dialect_name != "llvm" and op.definition is not MODULE:
            found.setdefault(op.definition.name, []).append(op)
    return found


def _drop_unreachable(module: Operation) -> None:
    """The lowerings do not enter these blocks."""
    erase_unreachable_blocks(Rewriter(), [region for op in module.walk() for region in op.regions])


class _Lowerer:
    def __init__(self, module: Operation, run: PassRun) -> None:
        self.module = module
        self.run = run
        self.steps: list[str] = []
        # The errors of the steps that failed and were rolled back.
        self.failures: list[Diagnostic] = []
        self.attempts: dict[Operation, Attempts] = {}

    def lower(self) -> None:
        from pyopt.passes.to_llvm._driver import lower_to_llvm
        from pyopt.passes.to_llvm.convert_to_llvm import patterns_of

        needed: set[str | None] | None = None
        for step in _STEPS:
            if needed is None:
                _drop_unreachable(self.module)
                needed = {lowering_pass(ops[0]) for ops in _census(self.module.walk()).values()}
            if step in needed:
                self._run_step(step)
                needed = None
        self.steps.append("convert-to-llvm")
        self.attempts = lower_to_llvm(
            self.module, self.run, "convert", patterns_of, use_layout=True
        )

    def _run_step(self, step: str) -> None:
        self.steps.append(step)
        try:
            self.run.run_pipeline(step, self.module)
        except LegalizationError as error:
            self.failures += error.diagnostics

    def leftovers(self, live_casts: list[Operation]) -> DiagnosticError | None:
        """Casts are a symptom, so they are the error only where no other op is left.

        So are the ops that stay only because another relies on them.
        """
        left = _census(self.module.walk())
        left.pop(UNREALIZED_CAST.name, None)
        if left:
            kept = relied_on(self.module)
            left = _census([op for ops in left.values() for op in ops if op not in kept])
        if not left:
            return live_cast_error(self.run.context, live_casts) if live_casts else None
        first, total = next(iter(left.values()))[0], sum(map(len, left.values()))
        counted = "1 op is" if total == 1 else f"{total} ops are"
        error = error_at(first.loc, f"failed to convert to the llvm dialect: {counted} left")
        for name, ops in left.items():
            error.note(f"{len(ops)} x '{name}', first here", ops[0].loc)
        for name, ops in left.items():
            if attempts := self.attempts.get(ops[0]):
                explain_attempts(error, ops[0], attempts)
            else:
                error.hint(_why_left(name, lowering_pass(ops[0]), self.steps), ops[0].loc)
        if live_casts:
            last = error.diagnostics[-1]
            last.hints += live_cast_error(self.run.context, live_casts).diagnostics[0].hints[:2]
        error.diagnostics += self.failures
        return error


def _why_left(name: str, lowering: str | None, steps: list[str]) -> str:
    if lowering in steps:
        return f"--{lowering} ran, and did not lower '{name}'"
    if name.startswith(("tensor.", "bufferization.")):
        return f"'{name}' works on tensors, which must be bufferized first"
    return f"no pass lowers '{name}'"


def _report(
    run: PassRun, module: Operation, steps: list[str], error: DiagnosticError | None
) -> None:
    verdict = "would leave only the llvm dialect" if error is None else "would fail"
    summary = Diagnostic(
        "remark", module.loc, f"convert would run {', '.join(steps)}, and {verdict}"
    )
    if error is not None:
        failure = error.diagnostics[0]
        summary.notes = [Diagnostic("note", failure.loc, failure.message), *failure.notes]
        summary.hints = failure.hints
    run.context.emit(summary)


def _report_casts(run: PassRun, module: Operation, live_casts: list[Operation]) -> None:
    summary = Diagnostic("remark", module.loc, f"convert would leave {len(live_casts)} casts")
    for cast in live_casts:
        old, new = (", ".join(map(str, types)) for types in (cast.operand_types, cast.result_types))
        summary.notes.append(Diagnostic("note", cast.loc, f"from ({old}) to ({new})"))
    run.context.emit(summary)


@define_pass(
    "convert",
    "Lower everything to the llvm dialect, or retype by rules",
    options=[
        Option("to", "", "The dialect to lower to; llvm unless only types are given", ["llvm"]),
        Option(
            "mode", "full", "What to do about ops that are left", ["full", "partial", "analysis"]
        ),
        Option("types", (), "Rules such as tuple<i32, f32> -> (i32, f32)"),
        INDEX_BITWIDTH,
    ],
    anchor="builtin.module",
)
def convert(op: Operation, run: PassRun) -> None:
    is_analysis = run["mode"] == "analysis"
    run.changed = not is_analysis
    module = Rewriter().clone(op) if is_analysis else op
    if run["types"]:
        from pyopt.passes._retyping import retype

        retype(run.context, module, run["types"])
    lowerer = _Lowerer(module, run) if run["to"] or not run["types"] else None
    if lowerer is not None:
        lowerer.lower()
    live_casts = reconcile_casts(casts_in(module))
    error = None if lowerer is None or run["mode"] == "partial" else lowerer.leftovers(live_casts)
    if not is_analysis:
        if error is not None:
            raise error
    elif lowerer is None:
        _report_casts(run, op, live_casts)
    else:
        _report(run, op, lowerer.steps, error)
