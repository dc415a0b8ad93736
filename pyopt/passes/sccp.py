"""Sparse conditional constant propagation, through branches, regions and calls.

    %r = scf.if %true -> i32 {
      scf.yield %c1 : i32
    } else {                            =>    %c2 = arith.constant 2 : i32
      scf.yield %x : i32
    }
    %s = arith.addi %r, %r : i32

A value is replaced if it is the same constant on every path that can run. The pass leaves control
flow as it is, and does not touch blocks that cannot run: `canonicalize` removes those. Arguments
are propagated only into functions whose every use is a call within the pass's op.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.effects import is_removable
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value
from pyopt.passes._constant_flow import ConstantFlow, State
from pyopt.pipeline.passes import PassRun, define_pass


class _Constants:
    """Builds each constant once, at the start of a block that all its users can see."""

    def __init__(self, home: Block) -> None:
        self.home = home
        self.builder = Builder()
        self.built: dict[object, Value] = {}

    def replace(self, value: Value, state: State | None) -> bool:
        if state is None or state.constant is None or state.dialect is None:
            return False
        key: object = (state.dialect, state.constant, value.type)
        constant = self.built.get(key)
        if constant is None:
            materialize = state.dialect.materialize_constant
            self.builder.move_to_start(self.home)
            op = materialize and materialize(self.builder, state.constant, value.type)
            if op is None:
                return False
            # A dialect may borrow another's constant op, of which there may be a copy already.
            own: object = (op.definition.dialect, state.constant, value.type)
            constant = self.built[key] = self.built.setdefault(own, op.result)
            if constant.op is not op:
                op.erase()
        value.replace_uses(constant)
        return True


def _push_regions(
    op: Operation, outer: _Constants | None, stack: list[tuple[Block, _Constants]]
) -> None:
    if op.definition.is_isolated or not op.definition.registered:
        outer = None
    for region in op.regions:
        if not region.is_empty:
            constants = outer or _Constants(region.entry)
            stack += [(block, constants) for block in reversed(region.blocks)]


@define_pass("sccp", "Sparse Conditional Constant Propagation")
def sccp(root: Operation, run: PassRun) -> None:
    states = ConstantFlow(root).states
    stack: list[tuple[Block, _Constants]] = []
    _push_regions(root, None, stack)
    while stack:
        block, constants = stack.pop()
        for op in block.ops:
            replaced = len(op.results) > 0
            for value in op.results:
                replaced &= constants.replace(value, states.get(value))
            if replaced and is_removable(op):
                op.erase()
            elif op.regions:
                _push_regions(op, constants, stack)
        for value in block.arguments:
            constants.replace(value, states.get(value))
