"""The patterns of `scf.forall`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import Mixed, split, with_constants
from pyopt.dialects.arith.indices import index_value
from pyopt.dialects.scf.ops import FORALL
from pyopt.dialects.scf.patterns.edits import rebuild, simplifies, trip_count
from pyopt.dialects.scf.patterns.loops import (
    forgetful_cast,
    replace_through_casts,
    retype_arguments,
)
from pyopt.dialects.scf.patterns.parallel import drop_single_dims
from pyopt.dialects.scf.syntax import FORALL_BOUNDS, forall_bounds
from pyopt.ir.operations import Operation
from pyopt.ir.slots import OPERAND_SEGMENTS
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def _shared(op: Operation) -> list[Value]:
    """The arguments that stand for the outputs."""
    arguments = op.body.arguments
    return arguments[len(arguments) - len(op.results) :]


def _updates(op: Operation) -> dict[Value, list[Operation]]:
    """The ops of the terminator, by the argument that they update."""
    found: dict[Value, list[Operation]] = {argument: [] for argument in _shared(op)}
    for update in op.body.terminator.body.ops:
        found[update["dest"]].append(update)
    return found


def _rebuild(
    rewriter: Rewriter, op: Operation, bounds: Sequence[Sequence[Mixed]], outputs: list[Value]
) -> Operation:
    attrs = {name: value for name, value in op.attrs.items() if name != OPERAND_SEGMENTS}
    groups = []
    for name, items in zip(FORALL_BOUNDS, bounds, strict=True):
        values, attrs[f"static{name}"] = split(items)
        groups.append(values)
    return rebuild(rewriter, op, [*groups, outputs], [value.type for value in outputs], attrs)


@simplifies(FORALL, name="DimOfForallOp")
def measure_outputs(op: Operation, rewriter: Rewriter) -> str | None:
    """A result has the sizes of its output."""
    uses = [use for result in op.results for use in result.uses() if use.op.name == "tensor.dim"]
    outputs = op["outputs"]
    for use in uses:
        rewriter.set_use(use, outputs[use.value.index])
    return None if uses else "no result is measured"


@simplifies(FORALL, name="FoldTensorCastOfOutputIntoForallOp")
def share_precise_tensors(op: Operation, rewriter: Rewriter) -> str | None:
    """The threads can fill the tensor from before a cast that forgets its sizes."""
    outputs = op["outputs"]
    found = reversed(list(enumerate(map(forgetful_cast, outputs))))
    casts = {at: cast for at, cast in found if cast is not None}
    if not casts:
        return "no output is a cast that forgets sizes"
    updates, first = list(_updates(op).values()), len(op.body.arguments) - len(outputs)
    retype_arguments(rewriter, op.body, first, casts)
    for at, cast in casts.items():
        outputs[at] = cast.operands[0]
        for update in updates[at]:
            rewriter.set_group(update, "dest", [op.body.arguments[first + at]])
    replace_through_casts(rewriter, op, _rebuild(rewriter, op, forall_bounds(op), outputs), casts)
    return None


@simplifies(FORALL, name="ForallOpControlOperandsFolder")
def absorb_constant_bounds(op: Operation, rewriter: Rewriter) -> str | None:
    for name, items in zip(FORALL_BOUNDS, forall_bounds(op), strict=True):
        absorbed = with_constants(items)
        if absorbed != items:
            values, static = split(absorbed)
            rewriter.set_group(op, f"dynamic{name}", values)
            rewriter.set_attr(op, f"static{name}", static)
            return None
    return "no bound is a constant value"


@simplifies(FORALL, name="ForallOpIterArgsFolder")
def drop_idle_outputs(op: Operation, rewriter: Rewriter) -> str | None:
    """An output need not be shared if nothing updates it, or nothing uses the result."""
    updates, outputs = _updates(op), op["outputs"]
    idle = {
        argument: result
        for argument, result in zip(updates, op.results, strict=True)
        if not result.is_used or not updates[argument]
    }
    if not idle:
        return "every output is updated and used"
    for argument, result in idle.items():
        for update in updates[argument]:
            rewriter.erase(update)
        rewriter.replace_uses(argument, outputs[result.index])
        rewriter.replace_uses(result, outputs[result.index])
    kept = [at for at, argument in enumerate(updates) if argument not in idle]
    rewriter.set_arguments(op.body, [value for value in op.body.arguments if value not in idle])
    created = _rebuild(rewriter, op, forall_bounds(op), [outputs[at] for at in kept])
    for at, result in zip(kept, created.results, strict=True):
        rewriter.replace_uses(op.results[at], result)
    rewriter.erase(op)
    return None


def _run_once(rewriter: Rewriter, op: Operation) -> None:
    """Replace a loop of no dimensions by its body, with its updates made one after another."""
    assert op.block is not None
    updates, results, last = _updates(op), op["outputs"], op.body.terminator
    rewriter.inline_block(op.body, op.block, op, results)
    for at, listed in enumerate(updates.values()):
        for update in listed:
            tensor = update.definition.dialect
            assert tensor is not None
            operands = [update["source"], results[at], *update.operands[2:]]
            attrs = {name: update.attrs[name] for name in update.definition.inherent}
            results[at] = rewriter.value(
                tensor.ops["insert_slice"], operands, results[at].type, attrs
            )
    rewriter.replace(op, results)
    rewriter.erase(last)


@simplifies(FORALL, name="ForallOpSingleOrZeroIterationDimsFolder")
def drop_trivial_dims(op: Operation, rewriter: Rewriter) -> str | None:
    if op["mapping"] is not None and op["mapping"].values:
        return "its dimensions are mapped to processors"
    bounds = forall_bounds(op)
    counts = list(map(trip_count, *bounds))
    if 0 in counts:
        rewriter.replace(op, op["outputs"])
        return None
    if counts and 1 not in counts:
        return "no dimension is known to run at most once"
    remaining = drop_single_dims(rewriter, op.body, bounds, counts)
    if remaining[0]:
        rewriter.replace(op, _rebuild(rewriter, op, remaining, op["outputs"]).results)
    else:
        _run_once(rewriter, op)
    return None


@simplifies(FORALL, name="ForallOpReplaceConstantInductionVar")
def forward_single_counters(op: Operation, rewriter: Rewriter) -> str | None:
    """In a dimension that runs once and has to stay, the counter is the lower bound."""
    changed = False
    for counter, lower, upper, step in zip(op.body.arguments, *forall_bounds(op), strict=False):
        if counter.is_used and trip_count(lower, upper, step) == 1:
            rewriter.replace_uses(counter, index_value(rewriter, lower))
            changed = True
    return None if changed else "no counter in use has just one value"
