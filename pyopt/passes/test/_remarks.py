"""How the test passes of dialect conversion report, for `--verify-diagnostics` to check."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.operations import Operation


def remark_on(context: Context, ops: Iterable[Operation], verdict: str) -> None:
    for op in ops:
        context.emit(Diagnostic("remark", op.loc, f"op '{op.name}' {verdict}", op))


def attempt(
    context: Context, root: Operation, convert: Callable[[Operation], Iterable[Operation] | None]
) -> bool:
    """Run a conversion whose failure does not fail the pass, so that the IR is printed."""
    try:
        remark_on(context, convert(root) or (), "is not legalizable")
    except DiagnosticError as error:
        for diagnostic in error.diagnostics:
            context.emit(diagnostic)
        return False
    return True
