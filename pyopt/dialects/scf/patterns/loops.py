"""The patterns of `scf.for`."""

from __future__ import annotations

from pyopt.dialects.scf.ops import FOR
from pyopt.dialects.scf.patterns.edits import rebuild, replace_with_body, simplifies, trip_count
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


@simplifies(FOR, name="SimplifyTrivialLoops")
def remove_trivial_loop(op: Operation, rewriter: Rewriter) -> str | None:
    """A loop that runs at most once, or only yields values from outside, is not a loop."""
    lower, upper, step, *inits = op.operands
    count = trip_count(lower, upper, step, "unsignedCmp" in op.attrs)
    body = op.body
    if count is None:
        return "the number of iterations is not known"
    if count == 0:
        rewriter.replace(op, inits)
    elif count == 1:
        replace_with_body(rewriter, op, body, [lower, *inits])
    elif body.first is body.last and all(v.block is not body for v in body.terminator.operands):
        rewriter.replace(op, list(body.terminator.operands))
    else:
        return "its iterations differ"
    return None


def forgetful_cast(value: Value) -> Operation | None:
    """The `tensor.cast` that defines `value`, if it only makes sizes unknown."""
    cast = value.op
    if cast is None or cast.name != "tensor.cast":
        return None
    # This loads the tensor dialect, which a file without its ops must not pay for.
    from pyopt.dialects._tensor_casts import says_more

    return cast if says_more(cast.operands[0].type, value.type) else None


# The cast that an op's carried tensor comes from, by the position of its result. Each cast that is
# built for one goes before those built earlier.
Casts = dict[int, Operation]


def retype_arguments(rewriter: Rewriter, block: Block, first: int, casts: Casts) -> None:
    """Give the carried arguments, which start at `first`, the types from before their casts."""
    arguments = list(block.arguments)
    for at, cast in casts.items():
        old = arguments[first + at]
        new = arguments[first + at] = rewriter.add_argument(block, cast.operands[0].type)
        rewriter.move_to_start(block)
        rewriter.replace_uses(old, rewriter.value(cast.definition, [new], old.type))
    rewriter.set_arguments(block, arguments)


def replace_through_casts(
    rewriter: Rewriter, op: Operation, created: Operation, casts: Casts
) -> None:
    """Replace `op` by `created`, casting each result that has a cast here back to its old type."""
    values = list(created.results)
    for at, cast in casts.items():
        rewriter.move_after(created)
        values[at] = rewriter.value(cast.definition, [values[at]], cast.result.type)
    rewriter.replace(op, values)


@simplifies(FOR, name="ForOpTensorCastFolder")
def carry_precise_tensors(op: Operation, rewriter: Rewriter) -> str | None:
    """A loop can carry the tensor from before a cast that forgets its sizes."""
    bounds, inits = op.operands[:3], op.operands[3:]
    found = enumerate(map(forgetful_cast, inits))
    casts = {at: cast for at, cast in found if cast and op.results[at].has_one_use}
    if not casts:
        return "no initial value is a cast that forgets sizes"
    for at, cast in casts.items():
        inits[at] = cast.operands[0]
    loop = rebuild(rewriter, op, bounds + inits, [init.type for init in inits], op.attrs)
    retype_arguments(rewriter, loop.body, 1, casts)
    back = loop.body.terminator
    rewriter.move_before(back)
    for at, cast in casts.items():
        narrowed = rewriter.value(cast.definition, [back.operands[at]], inits[at].type)
        rewriter.set_use(back.uses[at], narrowed)
    replace_through_casts(rewriter, op, loop, casts)
    return None
