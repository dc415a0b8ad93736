"""Keeping one copy of each constant, at the start of the region that can share it."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.blocks import Block
from pyopt.ir.constants import stored_constant
from pyopt.ir.locations import unknown_loc
from pyopt.ir.operations import Operation
from pyopt.rewrite.rewriter import Rewriter


def constant_block(block: Block) -> Block:
    """Where the constants of `block` belong: the entry of the nearest possibly isolated region."""
    while True:
        region = block.region
        assert region is not None
        op = region.op
        if op is None or op.block is None or op.definition.is_isolated:
            return region.entry
        if not op.definition.registered:
            return region.entry
        block = op.block


class ConstantPool:
    """A constant that is shared, or leaves its block, loses its location: none would be true."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self._by_value: dict[object, Operation] = {}
        self._members: set[Operation] = set()

    def add(self, op: Operation) -> bool:
        """Hoist a constant op. Returns False if an equal one was known, and has replaced it."""
        value = stored_constant(op.results[0])
        if value is None or op.block is None:
            return True
        home = constant_block(op.block)
        key: object = (home, op.definition.dialect, value, op.results[0].type)
        known = self._by_value.get(key)
        if known is not None:
            self.rewriter.replace(op, known.results)
            known.loc = unknown_loc
            return False
        if op.block is not home:
            op.loc = unknown_loc
            home.insert(op, home.first)
        elif op.previous not in self._members:
            home.insert(op, home.first)
        self._by_value[key] = op
        self._members.add(op)
        return True
