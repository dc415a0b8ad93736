"""The patterns of `scf.for`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.scf.ops import FOR
from pyopt.dialects.scf.patterns.edits import rebuild, replace_with_body, simplifies, trip_count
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


def retype_argument(rewriter: Rewriter, argument: Value, cast: Operation) -> Value:
    """Put an argument of the type that `cast` starts from in this one's place, and return it."""
    block = argument.block
    assert block is not None
    *arguments, precise = *block.arguments, rewriter.add_argument(block, cast.operands[0].type)
    rewriter.move_to_start(block)
    rewriter.replace_uses(argument, rewriter.value(cast.definition, [precise], argument.type))
    rewriter.set_arguments(block, [precise if old is argument else old for old in arguments])
    return precise


def replace_through_casts(
    rewriter: Rewriter, op: Operation, created: Operation, casts: Sequence[Operation | None]
) -> None:
    """Replace `op` by `created`, casting each result that has a cast here back to its old type."""
    rewriter.move_after(created)
    values = [
        new if cast is None else rewriter.value(cast.definition, [new], cast.result.type)
        for new, cast in zip(created.results, casts, strict=True)
    ]
    rewriter.replace(op, values)


@simplifies(FOR, name="ForOpTensorCastFolder")
def carry_precise_tensor(op: Operation, rewriter: Rewriter) -> str | None:
    """A loop can carry the tensor from before a cast that forgets its sizes."""
    for at, result in enumerate(op.results):
        cast = forgetful_cast(op.operands[at + 3])
        if cast is None or not result.has_one_use:
            continue
        operands = list(op.operands)
        operands[at + 3] = source = cast.operands[0]
        loop = rebuild(rewriter, op, operands, [init.type for init in operands[3:]], op.attrs)
        retype_argument(rewriter, loop.body.arguments[at + 1], cast)
        back = loop.body.terminator
        rewriter.move_before(back)
        narrowed = rewriter.value(cast.definition, [back.operands[at]], source.type)
        rewriter.set_use(back.uses[at], narrowed)
        replace_through_casts(
            rewriter, op, loop, [cast if r is result else None for r in op.results]
        )
        return None
    return "no initial value is a cast that forgets sizes"
