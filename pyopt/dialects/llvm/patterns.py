"""The one canonicalization pattern of the llvm dialect, which finishes what a fold gives up on."""

from __future__ import annotations

from collections import defaultdict

from pyopt.dialects.llvm.aggregates import EXTRACTVALUE, INSERTVALUE
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

Position = tuple[int, ...]
# The insertions on the way to a value, each as its distance from the start and its result.
Insertions = list[tuple[int, Value]]


def _around(position: Position) -> list[Position]:
    """The positions of the members that hold this one."""
    return [position[:length] for length in range(len(position))]


def _start_of_chain(container: Value) -> Value | None:
    """None for a ring."""
    seen = set()
    while container.op is not None and container.op.definition is INSERTVALUE:
        if container in seen:
            return None
        seen.add(container)
        container = container.op.operands[0]
    return container


def _read_from_last_writes(start: Value, rewriter: Rewriter) -> None:
    """One depth-first walk of all the chains of insertions into `start`."""
    at: dict[Position, Insertions] = defaultdict(list)
    inside: dict[Position, Insertions] = defaultdict(list)
    # A list among these marks the way back out of the insertion that is last in it.
    pending: list[tuple[int, Value] | Insertions] = [(0, start)]
    while pending:
        step = pending.pop()
        if isinstance(step, list):
            step.pop()
            continue
        distance, container = step
        if distance and container.op is not None:
            place = container.op.sizes("position")
            for log in (at[place], *(inside[outer] for outer in _around(place))):
                log.append(step)
                pending.append(log)
        for use in container.uses():
            if use.op.definition is INSERTVALUE and use.index == 0:
                pending.append((distance + 1, use.op.result))
            elif use.op.definition is EXTRACTVALUE:
                place = use.op.sizes("position")
                logs = [at[place], inside[place], *(at[outer] for outer in _around(place))]
                _, source = max((log[-1] for log in logs if log), default=(0, start))
                if source is not container:
                    rewriter.set_use(use, source)


@canonicalizes(EXTRACTVALUE)
def skip_long_chain(op: Operation, rewriter: Rewriter) -> str | None:
    """Every extraction from a chain reads the last insertion that touches its member."""
    last = producer(op.operands[0], INSERTVALUE)
    pairs = zip(op.sizes("position"), last.sizes("position") if last else (), strict=False)
    if all(ours == theirs for ours, theirs in pairs):
        return "there is no insertion to skip"
    start = _start_of_chain(op.operands[0])
    if start is None:
        return "the insertions form a ring"
    _read_from_last_writes(start, rewriter)
    return None
