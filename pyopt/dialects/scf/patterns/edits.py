"""The edits and queries that the patterns of several scf ops share."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyopt.declare.index_lists import Mixed, known
from pyopt.dialects.arith.flags import NSW, NUW, overflow_flags
from pyopt.dialects.arith.ops import ADDI
from pyopt.ir.attributes import to_unsigned
from pyopt.ir.blocks import Block, Region
from pyopt.ir.constants import constant_integer
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import bit_width
from pyopt.ir.values import Use, Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

Rewrite = Callable[[Operation, Rewriter], str | None]

# Up to this many uses are each asked where they lie. Beyond it, searching a region is cheaper.
_FEW_USES = 32


def simplifies(
    *definitions: OpDefinition, name: str, benefit: int = 1
) -> Callable[[Rewrite], Rewrite]:
    """Like `canonicalizes`, but spares an op that uses its own results, in a graph region."""

    def register(function: Rewrite) -> Rewrite:
        def guarded(op: Operation, rewriter: Rewriter) -> str | None:
            return "it uses its own results" if feeds_itself(op) else function(op, rewriter)

        canonicalizes(*definitions, name=name, benefit=benefit)(guarded)
        return function

    return register


def feeds_itself(op: Operation) -> bool:
    parent = op.parent
    if parent and parent.definition.registered and not parent.definition.has_graph_regions:
        return False
    return any(op.contains(user) for result in op.results for user in result.users())


def uses_within(value: Value, op: Operation) -> list[Use]:
    """The uses of `value` in the regions of `op`, newest first."""
    found: list[Use] = []
    use = value.first_use
    for _ in range(_FEW_USES):
        if use is None:
            return found
        if use.op is not op and op.contains(use.op):
            found.append(use)
        use = use.next
    return [use for inner in op.walk()[:0:-1] for use in inner.uses if use.value is value]


def replace_with_body(
    rewriter: Rewriter, op: Operation, block: Block, arguments: Sequence[Value] = ()
) -> None:
    """Run one of the op's blocks in its place. What the block yields stands for the results."""
    rewriter.replace(op, splice(rewriter, block, op, arguments))


def splice(
    rewriter: Rewriter, block: Block, before: Operation, arguments: Sequence[Value] = ()
) -> list[Value]:
    """Move a block's ops ahead of `before`, but for the terminator, whose operands it returns."""
    assert before.block is not None
    last = block.terminator
    rewriter.inline_block(block, before.block, before, arguments)
    values = list(last.operands)
    rewriter.erase(last)
    return values


def rebuild(
    rewriter: Rewriter,
    op: Operation,
    operands: Sequence[Any],
    types: Sequence[Type],
    attrs: Mapping[str, Attribute] | None = None,
) -> Operation:
    """A new op of the same kind that takes over the regions. The caller then replaces `op`."""
    rewriter.start_at(op)
    regions = [Region() for _ in op.regions]
    created = rewriter.create(op.definition, operands, types, attrs, regions=regions)
    for source, target in zip(op.regions, regions, strict=True):
        rewriter.inline_region(source, target)
    return created


def _number(item: Mixed, unsigned: bool) -> int | None:
    found = known(item)
    if found is None or not unsigned or isinstance(item, int):
        return found
    return to_unsigned(found, bit_width(item.type))


def trip_count(lower: Mixed, upper: Mixed, step: Mixed, unsigned: bool = False) -> int | None:
    """How often a loop runs, if that is known. A step must be positive, so others count as 0."""
    stride = _number(step, unsigned)
    if lower == upper or stride == 0:
        return 0
    first, end = _number(lower, unsigned), _number(upper, unsigned)
    if first is None or end is None:
        distance = _distance(lower, upper, unsigned)
        first, end = 0, None if distance is None else _number(distance, unsigned)
    if end is None:
        return None
    if end <= first:
        return 0
    return None if stride is None else max(0, -((first - end) // stride))


def _distance(lower: Mixed, upper: Mixed, unsigned: bool) -> Value | None:
    """`d`, if `upper` is `lower + d` for a constant, and the sum cannot wrap."""
    addition = None if isinstance(upper, int) else producer(upper, ADDI)
    if addition is None or addition.operands[0] is not lower:
        return None
    exact = overflow_flags(addition) & (NUW if unsigned else NSW)
    distance = addition.operands[1]
    return distance if exact and constant_integer(distance) is not None else None
