"""The edits of a conversion, kept so that they can be undone.

Edits are undone newest first, so each finds the IR just as it left it. Nothing that an edit refers
to is destroyed before the whole conversion has succeeded.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.ir.values import Use, Value


class Edit:
    def undo(self) -> None:
        raise NotImplementedError


class Journal:
    """A journal that is not `enabled` is given no edits."""

    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self.edits: list[Edit] = []

    def record(self, edit: Edit) -> None:
        if self.enabled:
            self.edits.append(edit)

    def mark(self) -> int:
        return len(self.edits)

    def rewind(self, mark: int) -> None:
        while len(self.edits) > mark:
            self.edits.pop().undo()


def destroy(op: Operation) -> None:
    """Erase an op together with others, which may still use its results."""
    op.detach()
    if not op.regions:
        op.drop_references()
        op.erased = True
    elif not op.erased:
        for inner in op.walk():
            inner.drop_references()
            inner.erased = True


class Created(Edit):
    def __init__(self, op: Operation) -> None:
        self.op = op

    def undo(self) -> None:
        destroy(self.op)


class MovedOp(Edit):
    def __init__(self, op: Operation) -> None:
        self.op = op
        self.block = op.block
        self.before = op.next

    def undo(self) -> None:
        if self.block is None:
            self.op.detach()
        else:
            self.block.insert(self.op, self.before)


class MovedBlock(Edit):
    """A block was created, moved or removed."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.region = block.region
        self.before = block.next

    def undo(self) -> None:
        if self.region is None:
            self.block.detach()
        else:
            self.region.insert(self.block, self.before)


class ChangedArguments(Edit):
    def __init__(self, block: Block) -> None:
        self.block = block
        self.arguments = list(block.arguments)

    def undo(self) -> None:
        self.block.set_arguments(self.arguments)


class Modified(Edit):
    """All of an op that can change in place. A fold may also swap the blocks of its regions."""

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.operands = op.operands.copy()
        self.types = op.result_types
        self.attrs = op.attrs
        self.properties = op.properties
        self.successors = op.successors
        self.loc = op.loc
        self.bodies = [(region, region.blocks) for region in op.regions] if op.regions else None

    def undo(self) -> None:
        op = self.op
        op.attrs, op.properties, op.loc = self.attrs, self.properties, self.loc
        if op.operands != self.operands:
            op.set_operands(self.operands)
        if op.successors is not self.successors:
            op.set_successors(self.successors)
        for position, type_ in enumerate(self.types):
            op.results[position].type = type_
        if self.bodies is not None:
            op.regions = [region for region, _ in self.bodies]
            for region, blocks in self.bodies:
                for block in blocks:
                    region.insert(block, None)


class ChangedUse(Edit):
    """By position, since undoing a later edit may give the op new `Use` objects."""

    def __init__(self, use: Use) -> None:
        self.op = use.op
        self.index = use.index
        self.value: Value = use.value

    def undo(self) -> None:
        self.op.set_operand(self.index, self.value)


class Released(Edit):
    """These ops gave up their operands."""

    def __init__(self, ops: list[Operation]) -> None:
        self.ops = ops

    def undo(self) -> None:
        for op in self.ops:
            op.set_operands(op.operands)


class ChangedEntry(Edit):
    """A key of one of the driver's tables was set. `old` is None if it was absent."""

    def __init__(self, table: dict[Any, Any], key: object, old: object) -> None:
        self.table = table
        self.key = key
        self.old = old

    def undo(self) -> None:
        if self.old is None:
            del self.table[self.key]
        else:
            self.table[self.key] = self.old


class Appended(Edit):
    """One of the driver's lists grew. One instance serves for every item of that list."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items

    def undo(self) -> None:
        self.items.pop()
