"""Patterns on the values that scf ops pass into, around and out of their regions.

They have the lowest benefit, so the patterns that know an op's meaning come first.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.dialects.scf.ops import EXECUTE_REGION, FOR, IF, INDEX_SWITCH, WHILE, YIELD
from pyopt.dialects.scf.patterns.edits import rebuild, simplifies
from pyopt.ir.operations import Operation
from pyopt.ir.values import Use, Value
from pyopt.rewrite.rewriter import Rewriter

_OPS = (EXECUTE_REGION, FOR, IF, INDEX_SWITCH, WHILE)


class _Lane:
    """`receivers`, which are results or arguments, get their value from one of `senders`."""

    def __init__(self, receivers: list[Value], senders: list[Use]) -> None:
        self.receivers = receivers
        self.senders = senders


def _lanes(op: Operation) -> list[_Lane]:
    if op.definition is WHILE:
        before, after = op.body, op.regions[1].entry
        test, back = before.terminator, after.terminator
        return [
            _Lane([argument], [op.uses[argument.index], back.uses[argument.index]])
            for argument in before.arguments
        ] + [
            _Lane([result, after.arguments[result.index]], [test.uses[result.index + 1]])
            for result in op.results
        ]
    if not op.results:
        return []
    if op.definition is FOR:
        arguments, back = op.body.arguments, op.body.terminator
        return [
            _Lane([result, arguments[at + 1]], [op.uses[at + 3], back.uses[at]])
            for at, result in enumerate(op.results)
        ]
    ends = [block.terminator for region in op.regions for block in region.blocks]
    yields = [end for end in ends if end.definition is YIELD]
    if not yields:
        return []
    return [_Lane([result], [end.uses[result.index] for end in yields]) for result in op.results]


def _is_computed(op: Operation, lane: _Lane) -> bool:
    return any(use.value.op is not None and use.value.op.parent is op for use in lane.senders)


def _origins(lanes: list[_Lane]) -> dict[_Lane, Value | None]:
    """The one value that can reach each lane, through any others, or None if there are several."""
    lane_of = {receiver: lane for lane in lanes for receiver in lane.receivers}
    feeds: dict[_Lane, list[_Lane]] = {}
    arrivals: list[tuple[_Lane, Value | None]] = []
    for lane in lanes:
        for use in lane.senders:
            if use.value in lane_of:
                feeds.setdefault(lane_of[use.value], []).append(lane)
            else:
                arrivals.append((lane, use.value))
    origins: dict[_Lane, Value | None] = {}
    while arrivals:
        lane, value = arrivals.pop()
        if lane in origins:
            if origins[lane] is None or origins[lane] is value:
                continue
            value = None
        origins[lane] = value
        arrivals += [(fed, value) for fed in feeds.get(lane, [])]
    return origins


def _redirect(rewriter: Rewriter, pairs: list[tuple[Value, Value]]) -> bool:
    used = [pair for pair in pairs if pair[0].is_used]
    for old, new in used:
        rewriter.replace_uses(old, new)
    return bool(used)


@simplifies(*_OPS, name="MakeRegionBranchOpSuccessorInputsDead", benefit=0)
def forward_invariants(op: Operation, rewriter: Rewriter) -> str | None:
    """A result or argument that can only be one value from outside is that value."""
    lanes = _lanes(op)
    if all(_is_computed(op, lane) for lane in lanes):
        return "every value is computed inside"
    origins = _origins(lanes)
    pairs: list[tuple[Value, Value]] = []
    for lane in lanes:
        origin = origins.get(lane)
        home = None if origin is None else origin.parent_block
        if origin is not None and home is not None and home.parent is not op:
            pairs += [(receiver, origin) for receiver in lane.receivers]
    return None if _redirect(rewriter, pairs) else "no value is invariant"


@simplifies(*_OPS, name="RemoveDuplicateSuccessorInputUses", benefit=0)
def merge_duplicates(op: Operation, rewriter: Rewriter) -> str | None:
    """Results or arguments that are always sent the same values are the same."""
    if len(op.results) < 2 and op.definition is not WHILE:
        return "it has no two values"
    firsts: dict[object, _Lane] = {}
    pairs: list[tuple[Value, Value]] = []
    for lane in _lanes(op):
        first = firsts.setdefault(tuple([(use.op, use.value) for use in lane.senders]), lane)
        if first is not lane:
            pairs += zip(lane.receivers, first.receivers, strict=True)
    return None if _redirect(rewriter, pairs) else "no two values are the same"


@simplifies(*_OPS, name="RemoveDeadRegionBranchOpSuccessorInputs", benefit=0)
def drop_unused(op: Operation, rewriter: Rewriter) -> str | None:
    """A value that nothing receives need not be sent."""
    if op.definition is not WHILE and all(result.is_used for result in op.results):
        return "every result is used"
    lanes = [lane for lane in _lanes(op) if not any(value.is_used for value in lane.receivers)]
    if not lanes:
        return "every value is used"
    dead = {receiver for lane in lanes for receiver in lane.receivers}
    unsent = {use for lane in lanes for use in lane.senders}
    for sender in dict.fromkeys([use.op for lane in lanes for use in lane.senders]):
        rewriter.set_operands(sender, [use.value for use in sender.uses if use not in unsent])
    for region in op.regions:
        rewriter.set_arguments(region.entry, [a for a in region.arguments if a not in dead])
    kept = [result for result in op.results if result not in dead]
    if len(kept) < len(op.results):
        created = rebuild(rewriter, op, op.operands, [result.type for result in kept], op.attrs)
        for old, new in zip(kept, created.results, strict=True):
            rewriter.replace_uses(old, new)
        rewriter.erase(op)
    return None
