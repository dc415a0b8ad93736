"""The interfaces that say how control and values pass through an op's regions.

A dialect attaches them in its module `control_flow`, which is imported when a pass first asks.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value

# For each operand of an op, its constant, or None if that is not known.
Constants = list[Attribute | None]


class Edge(NamedTuple):
    """Control goes to `region`, or for None to the op's results.

    `values` fill the last arguments or results. Any before them, such as a counter, are unknown.
    """

    region: Region | None
    values: Sequence[Value] = ()


def to_results(op: Operation, terminator: Operation, constants: Constants) -> list[Edge]:
    """The `leave` of an op that runs at most one region, once."""
    return [Edge(None, terminator.operands)]


def into_each_region(op: Operation, constants: Constants) -> list[Edge]:
    """The `enter` of an op that may pick any region. Picking an empty one skips the op."""
    return [Edge(region) for region in op.regions]


class RegionBranch(Trait):
    """`enter(op, constants)` gives every edge that control may take when it reaches the op.

    `leave(op, terminator, constants)` gives those from a terminator without successors in one of
    its regions. The constants are those of the terminator's operands.
    """

    def __init__(
        self,
        enter: Callable[[Operation, Constants], list[Edge]] = into_each_region,
        leave: Callable[[Operation, Operation, Constants], list[Edge]] = to_results,
    ) -> None:
        super().__init__()
        self.enter = enter
        self.leave = leave


class Loop(Trait):
    """`regions(op)` may run many times. What they compute anew each time may go before the op."""

    def __init__(
        self, regions: Callable[[Operation], Sequence[Region]] = lambda op: op.regions
    ) -> None:
        super().__init__()
        self.repeated = regions


class MayTrap(Trait):
    """Where `test(op)` holds, the op must not run speculatively, though it counts as `Pure`.

    Being `Pure` also decides what verifies, such as an affine symbol, so it cannot be withdrawn.
    """

    def __init__(self, test: Callable[[Operation], bool]) -> None:
        super().__init__()
        self.test = test


class OpaqueCallee(Trait):
    """Where `test(function)` holds, its body does not tell what a call passes or gets back."""

    def __init__(self, test: Callable[[Operation], bool]) -> None:
        super().__init__()
        self.test = test


def load_control_flow(definition: OpDefinition) -> None:
    """Call this before asking a kind of op for one of these interfaces."""
    if definition.dialect is not None:
        definition.dialect.load_extension("control_flow")
