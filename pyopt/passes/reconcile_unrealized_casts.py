"""Removes the casts that conversions left behind, where they cancel out or are dead.

    %0 = builtin.unrealized_conversion_cast %x : i64 to index
    %1 = builtin.unrealized_conversion_cast %0 : index to i64      =>      return %x : i64
    return %1 : i64

A cast that is still needed stays, unless `strict` makes it an error.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.dialects.builtin.ops import UNREALIZED_CAST
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import Option, PassRun, define_pass
from pyopt.rewrite.casts import reconcile_casts


def live_cast_error(context: Context, live: list[Operation]) -> DiagnosticError:
    from pyopt.conversion.explanations import explain_cast

    cast, user = next(
        (cast, user)
        for cast in live
        for result in cast.results
        for user in result.users()
        if user.definition is not UNREALIZED_CAST
    )
    error = cast.plain_error(f"failed to legalize operation '{cast.name}'")
    error.note(f"see existing live user here: {user.generic_text()}", user.loc)
    return explain_cast(error, context, cast, user)


def casts_in(op: Operation) -> list[Operation]:
    return [inner for inner in op.walk() if inner.definition is UNREALIZED_CAST]


@define_pass(
    "reconcile-unrealized-casts",
    "Simplify and eliminate unrealized conversion casts",
    options=[Option("strict", False, "Fail if a cast is still in use afterwards")],
)
def reconcile_unrealized_casts(op: Operation, run: PassRun) -> None:
    casts = casts_in(op)
    live = reconcile_casts(casts)
    run.changed = bool(casts)
    if live and run["strict"]:
        raise live_cast_error(run.context, live)
