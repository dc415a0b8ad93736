"""Blocks, which are linked lists of ops, and regions, which are linked lists of blocks."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from pyopt.ir.locations import Location, unknown_loc
from pyopt.ir.terms import Type
from pyopt.ir.values import Value

if TYPE_CHECKING:
    from pyopt.ir.dominance import DominatorNode
    from pyopt.ir.operations import Operation

# The gap that renumbering leaves between neighbours, so that most insertions need none.
_ORDER_STRIDE: Final = 1 << 20

NO_BLOCKS: Final[list[Block]] = []
NO_REGIONS: Final[list[Region]] = []


class Block:
    def __init__(self) -> None:
        self.arguments: list[Value] = []
        self.first: Operation | None = None
        self.last: Operation | None = None
        self.region: Region | None = None
        self.previous: Block | None = None
        self.next: Block | None = None
        # The ops that branch here, each with its number of edges.
        self.branches: dict[Operation, int] = {}
        self.ordered = True
        self.dominator_node: DominatorNode | None = None
        # Scratch: the number that the printer last gave it.
        self.number = -1

    @property
    def ops(self) -> list[Operation]:
        """A new list of the ops."""
        found: list[Operation] = []
        op = self.first
        while op is not None:
            found.append(op)
            op = op.next
        return found

    @property
    def terminator(self) -> Operation:
        if self.last is None:
            raise ValueError("an empty block has no terminator")
        return self.last

    @property
    def parent(self) -> Operation | None:
        return None if self.region is None else self.region.op

    @property
    def is_entry(self) -> bool:
        return self.region is not None and self.region.first is self

    @property
    def argument_types(self) -> list[Type]:
        return [value.type for value in self.arguments]

    @property
    def successors(self) -> list[Block]:
        return NO_BLOCKS if self.last is None else self.last.successors

    def predecessors(self) -> list[Block]:
        """The source of each edge to this block, newest first."""
        found: list[Block] = []
        for op, edges in self.branches.items():
            if op.block is not None:
                for _ in range(edges):
                    found.append(op.block)
        found.reverse()
        return found

    def forget_dominators(self) -> None:
        if self.region is not None:
            self.region.has_dominators = False

    def count_branch(self, op: Operation, change: int) -> None:
        self.forget_dominators()
        edges = self.branches.get(op, 0) + change
        if edges:
            self.branches[op] = edges
        else:
            del self.branches[op]

    def add_argument(self, type_: Type, loc: Location = unknown_loc) -> Value:
        value = Value(type_, None, self, len(self.arguments))
        value.argument_loc = loc
        self.arguments.append(value)
        return value

    def set_arguments(self, values: Iterable[Value]) -> None:
        """Reorder or drop arguments, or adopt those that another block has given up."""
        self.arguments = list(values)
        for position, value in enumerate(self.arguments):
            value.block = self
            value.index = position

    def insert(self, op: Operation, before: Operation | None) -> None:
        """Put `op` before an op of this block, or at the end. It leaves its old place."""
        op.check_alive()
        if op is before:
            return
        op.detach()
        if op.successors or (before is None and self.successors):
            self.forget_dominators()
        previous = self.last if before is None else before.previous
        op.block = self
        op.previous = previous
        op.next = before
        low = 0
        if previous is None:
            self.first = op
        else:
            previous.next = op
            low = previous.order
        if before is None:
            self.last = op
            op.order = low + _ORDER_STRIDE
        else:
            before.previous = op
            op.order = before.order - _ORDER_STRIDE if previous is None else low + 1
            if op.order >= before.order:
                self.ordered = False

    def append(self, op: Operation) -> None:
        self.insert(op, None)

    def renumber(self) -> None:
        order = 0
        op = self.first
        while op is not None:
            order += _ORDER_STRIDE
            op.order = order
            op = op.next
        self.ordered = True

    def detach(self) -> None:
        region = self.region
        if region is None:
            return
        region.has_dominators = False
        previous, following = self.previous, self.next
        if previous is None:
            region.first = following
        else:
            previous.next = following
        if following is None:
            region.last = previous
        else:
            following.previous = previous
        self.region = None
        self.previous = self.next = None


class Region:
    def __init__(self) -> None:
        self.op: Operation | None = None
        self.first: Block | None = None
        self.last: Block | None = None
        # Whether each block's `dominator_node` is up to date.
        self.has_dominators = False
        # Scratch: where it last stood in its op, and the symbols that it last held.
        self._index = 0
        self.symbols: dict[str, Operation] | None = None

    @property
    def index(self) -> int:
        """Its position among the regions of its op."""
        assert self.op is not None
        regions = self.op.regions
        if self._index >= len(regions) or regions[self._index] is not self:
            for position, region in enumerate(regions):
                region._index = position
        return self._index

    @property
    def blocks(self) -> list[Block]:
        """A new list of the blocks."""
        found: list[Block] = []
        block = self.first
        while block is not None:
            found.append(block)
            block = block.next
        return found

    @property
    def entry(self) -> Block:
        if self.first is None:
            raise ValueError("an empty region has no entry block")
        return self.first

    @property
    def is_empty(self) -> bool:
        return self.first is None

    @property
    def has_one_block(self) -> bool:
        return self.first is not None and self.first is self.last

    @property
    def arguments(self) -> list[Value]:
        return [] if self.first is None else self.first.arguments

    @property
    def ops(self) -> list[Operation]:
        return [op for block in self.blocks for op in block.ops]

    @property
    def parent_region(self) -> Region | None:
        return None if self.op is None else self.op.region

    def split_by_reach(self) -> tuple[list[Block], list[Block]]:
        """The blocks that the entry leads to, and the others.

        The former come depth first, so that definitions come before their uses.
        """
        if self.first is self.last:
            return self.blocks, []
        seen: dict[Block, None] = {}
        stack = [self.entry]
        while stack:
            block = stack.pop()
            if block not in seen:
                seen[block] = None
                stack.extend(reversed(block.successors))
        return list(seen), [block for block in self.blocks if block not in seen]

    def contains(self, other: Region | None) -> bool:
        """Whether `other` is this region or is nested in it."""
        while other is not None and other is not self:
            other = other.parent_region
        return other is self

    def defines(self, value: Value) -> bool:
        """Whether `value` is defined in this region, at any depth."""
        block = value.parent_block
        return block is not None and self.contains(block.region)

    def insert(self, block: Block, before: Block | None) -> None:
        """Put `block` before a block of this region, or at the end. It leaves its old place."""
        if block is before:
            return
        block.detach()
        self.has_dominators = False
        previous = self.last if before is None else before.previous
        block.region = self
        block.previous = previous
        block.next = before
        if previous is None:
            self.first = block
        else:
            previous.next = block
        if before is None:
            self.last = block
        else:
            before.previous = block

    def add_block(self, types: Iterable[Type] = (), loc: Location = unknown_loc) -> Block:
        block = Block()
        for type_ in types:
            block.add_argument(type_, loc)
        self.insert(block, None)
        return block
