"""Why a conversion failed or left a cast, and which pass would help."""

from __future__ import annotations

from pyopt.conversion.target import ILLEGAL, Target
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.operations import Operation

_CAST_ORIGINS = "cast-origins"

# The pass that takes an op, or else a whole dialect, one step towards the llvm dialect.
_LOWERINGS = {
    "linalg": "convert-linalg-to-loops",
    "affine": "lower-affine",
    "scf": "convert-scf-to-cf",
    "memref": "finalize-memref-to-llvm",
    **{
        f"memref.{name}": "expand-strided-metadata"
        for name in ("subview", "expand_shape", "collapse_shape")
    },
    **{f"arith.scaling_{name}": "arith-expand" for name in ("extf", "truncf")},
    **{name: f"convert-{name}-to-llvm" for name in ("arith", "cf", "func", "index", "math", "ub")},
    **{
        f"complex.{name}": "convert-complex-to-llvm"
        for name in "constant create re im abs add sub mul div".split()
    },
}
# The ops that the pass of their dialect leaves.
_NEVER_LOWERED = {
    *(f"memref.{name}" for name in ("realloc", "dma_start", "dma_wait")),
    *(
        f"math.{name}"
        for name in "acosh asinh atanh cbrt clampf erf erfc ipowi isinf isnormal".split()
    ),
}


# The patterns that were tried on an op: the name of each, and why it declined.
Attempts = list[tuple[str, str]]


class LegalizationError(DiagnosticError):
    """A conversion could not legalize an op. With rollback, the IR is as it was before."""


def lowering_pass(op: Operation) -> str | None:
    if op.name in _NEVER_LOWERED:
        return None
    return _LOWERINGS.get(op.name) or _LOWERINGS.get(op.definition.dialect_name)


def _why_illegal(op: Operation, target: Target) -> str:
    marking = target.marking(op.definition)
    if marking.judge(op) != ILLEGAL:
        return f"the target does not mark '{op.name}' legal, and the conversion is a full one"
    if marking.subject in ("", op.name):
        subject = f"'{op.name}'" if marking.subject else "ops that it does not name"
    else:
        subject = f"the dialect '{marking.subject}'"
    if marking.conditions:
        return f"the target allows {subject} on a condition, which this op does not meet"
    return f"the target marks {subject} illegal"


def explain_attempts(error: DiagnosticError, op: Operation, attempts: Attempts) -> None:
    for name, reason in attempts:
        error.hint(f"pattern '{name}' declined: {reason}", op.loc)


def legalization_error(
    op: Operation, target: Target, attempts: Attempts, full: bool
) -> LegalizationError:
    marked = "" if full else " that was explicitly marked illegal"
    message = f"failed to legalize operation '{op.name}'{marked}"
    error = LegalizationError(Diagnostic("error", op.loc, message, op))
    error.hint(_why_illegal(op, target))
    explain_attempts(error, op, attempts)
    if not attempts:
        error.hint(f"this conversion has no pattern for '{op.name}'")
        if lowering := lowering_pass(op):
            error.hint(f"--{lowering} lowers '{op.name}'")
    return error


def record_casts(context: Context, casts: list[Operation], pass_name: str) -> None:
    if pass_name and casts:
        context.state.setdefault(_CAST_ORIGINS, {}).update(dict.fromkeys(casts, pass_name))


def explain_cast(
    error: DiagnosticError, context: Context, cast: Operation, user: Operation
) -> DiagnosticError:
    """Add where a live cast comes from, and what keeps it: its user, or else its operand's op."""
    origin = context.state.get(_CAST_ORIGINS, {}).get(cast)
    error.hint(f"the cast was made by --{origin}" if origin else "no conversion made this cast")
    source = cast
    seen = set()
    while source not in seen and source.definition is cast.definition and source.operands:
        seen.add(source)
        value = source.operands[0]
        block = value.parent_block
        source = value.op or (block.parent if block else None) or source
    culprit, verb, types = user, "needs", cast.result_types
    if user.definition.dialect_name == "llvm" and source.definition.dialect_name != "llvm":
        culprit, verb, types = source, "gives", cast.operand_types
    if culprit.definition is cast.definition:
        return error
    listed = ", ".join(f"'{type_}'" for type_ in types)
    error.hint(f"'{culprit.name}' still {verb} {listed}", culprit.loc)
    if lowering := lowering_pass(culprit):
        error.hint(f"--{lowering} lowers '{culprit.name}', and is missing or ran too early")
    return error
