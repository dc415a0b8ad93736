"""The patterns of `scf.parallel`."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import Mixed
from pyopt.dialects.arith.indices import index_value
from pyopt.dialects.scf.ops import PARALLEL
from pyopt.dialects.scf.patterns.edits import rebuild, simplifies, splice, trip_count
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.rewrite.rewriter import Rewriter

_BOUNDS = ("lowerBound", "upperBound", "step")


def drop_single_dims(
    rewriter: Rewriter, body: Block, bounds: Sequence[Sequence[Mixed]], counts: list[int | None]
) -> list[list[Mixed]]:
    """Remove the counters of the dimensions that run once. Returns the others' three bounds."""
    single = {body.arguments[dim] for dim, count in enumerate(counts) if count == 1}
    for counter, lower in zip(body.arguments, bounds[0], strict=False):
        if counter in single:
            rewriter.replace_uses(counter, index_value(rewriter, lower))
    rewriter.set_arguments(body, [value for value in body.arguments if value not in single])
    return [[item for item, n in zip(items, counts, strict=True) if n != 1] for items in bounds]


@simplifies(PARALLEL, name="ParallelOpSingleOrZeroIterationDimsFolder")
def drop_trivial_dims(op: Operation, rewriter: Rewriter) -> str | None:
    bounds, inits = [op[name] for name in _BOUNDS], op["initVals"]
    counts = list(map(trip_count, *bounds))
    if 0 in counts:
        rewriter.replace(op, inits)
        return None
    if 1 not in counts:
        return "no dimension is known to run at most once"
    remaining = drop_single_dims(rewriter, op.body, bounds, counts)
    if remaining[0]:
        rewriter.replace(op, rebuild(rewriter, op, [*remaining, inits], op.result_types).results)
        return None
    assert op.block is not None
    reduce = op.body.terminator
    rewriter.inline_block(op.body, op.block, op)
    results = [
        splice(rewriter, region.entry, op, [init, value])[0]
        for region, init, value in zip(reduce.regions, inits, reduce.operands, strict=True)
    ]
    rewriter.erase(reduce)
    rewriter.replace(op, results)
    return None


@simplifies(PARALLEL, name="MergeNestedParallelLoops")
def join_nested(op: Operation, rewriter: Rewriter) -> str | None:
    body = op.body
    inner = body.first
    if inner is None or inner.definition is not PARALLEL or inner.next is not body.last:
        return "its body is not just a parallel loop"
    if op.results or inner.results:
        return "a loop has reductions"
    if any(value.block is body for value in inner.operands):
        return "the inner bounds depend on the outer counters"
    joined = rewriter.create(PARALLEL, [*(op[name] + inner[name] for name in _BOUNDS), []], [])
    counters = body.arguments + inner.body.arguments
    rewriter.set_arguments(body, [])
    rewriter.set_arguments(inner.body, counters)
    rewriter.inline_region(inner.regions[0], joined.regions[0])
    rewriter.erase(op)
    return None
