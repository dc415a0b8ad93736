"""The edits that patterns make.

Every edit comes down to the few methods under "Primitives". A driver subclasses the rewriter and
overrides those, to keep a worklist or a journal; so a pattern changes the IR through nothing else.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from pyopt.ir.blocks import Block, Region
from pyopt.ir.builder import Builder
from pyopt.ir.cloning import ValueMap, clone_blocks
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Location
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Use, Value


@mypyc_attr(allow_interpreted_subclasses=True)
class Rewriter(Builder):
    # Primitives, with `Builder.insert` for a new op and `Builder.insert_block` for a new or moved
    # block.

    def will_modify(self, op: Operation) -> None:
        """Call this before changing an op's operands, successors, attributes or types in place."""

    def did_modify(self, op: Operation) -> None:
        """Call this afterwards."""

    def move_op(self, op: Operation, block: Block, before: Operation | None) -> None:
        block.insert(op, before)

    def erase(self, op: Operation) -> None:
        """Erase an op whose results are unused."""
        if op is self.before:
            self.before = op.next
        op.erase()

    def remove_block(self, block: Block) -> None:
        """Take an empty block out of its region."""
        block.detach()

    def set_arguments(self, block: Block, arguments: Iterable[Value]) -> None:
        block.set_arguments(arguments)

    def replace_uses(self, value: Value, replacement: Value) -> None:
        if value is not replacement:
            for use in value.uses():
                self.set_use(use, replacement)

    def replace(self, op: Operation, values: Sequence[Value]) -> None:
        """Replace each result, and erase the op."""
        if len(values) != len(op.results):
            raise ValueError(f"'{op.name}' op has {len(op.results)} results to replace")
        for position, result in enumerate(op.results):
            self.replace_uses(result, values[position])
        self.erase(op)

    # Edits of ops.

    def start_at(self, op: Operation) -> None:
        """Build before `op`, with its location."""
        self.move_before(op)
        self.loc = op.loc

    def replace_with(
        self,
        op: Operation,
        definition: OpDefinition,
        operands: Sequence[Any] = (),
        types: Sequence[Type] | None = None,
        attrs: Mapping[str, Attribute | None] | None = None,
        successors: Sequence[Block] = (),
    ) -> Operation:
        """Create an op, as `create` does, and replace `op` by it."""
        created = self.create(definition, operands, types, attrs, successors)
        self.replace(op, created.results)
        return created

    def set_use(self, use: Use, value: Value) -> None:
        self.will_modify(use.op)
        use.set(value)
        self.did_modify(use.op)

    def set_operands(self, op: Operation, values: Iterable[Value]) -> None:
        self.will_modify(op)
        op.set_operands(values)
        self.did_modify(op)

    def set_group(self, op: Operation, name: str, values: Sequence[Value]) -> None:
        self.will_modify(op)
        op.set_group(name, values)
        self.did_modify(op)

    def set_attr(self, op: Operation, name: str, value: Attribute | None) -> None:
        self.will_modify(op)
        op.set_attr(name, value)
        self.did_modify(op)

    def set_successors(self, op: Operation, blocks: Iterable[Block]) -> None:
        self.will_modify(op)
        op.set_successors(blocks)
        self.did_modify(op)

    # Edits of blocks and regions.

    def add_argument(self, block: Block, type_: Type, loc: Location | None = None) -> Value:
        value = Value(type_, None, block, len(block.arguments))
        value.argument_loc = loc or self.loc
        self.set_arguments(block, [*block.arguments, value])
        return value

    def erase_block(self, block: Block) -> None:
        """Erase a block, with its ops. Nothing outside it may use it or its values."""
        for op in reversed(block.ops):
            self.erase(op)
        self.remove_block(block)

    def split_block(self, block: Block, first: Operation | None) -> Block:
        """Move the ops from `first` on into a new block that follows."""
        assert block.region is not None
        tail = Block()
        self.insert_block(tail, block.region, block.next)
        while first is not None:
            op, first = first, first.next
            self.move_op(op, tail, None)
        if self.before is not None:
            self.block = self.before.block
        return tail

    def inline_block(
        self,
        source: Block,
        target: Block,
        before: Operation | None,
        arguments: Sequence[Value] = (),
    ) -> None:
        """Move a block's ops into `target`, with `arguments` for its own, and remove it."""
        for argument, value in zip(source.arguments, arguments, strict=True):
            self.replace_uses(argument, value)
        for op in source.ops:
            self.move_op(op, target, before)
        if self.block is source:
            self.block, self.before = target, self.before or before
        self.remove_block(source)

    def merge_blocks(self, source: Block, target: Block, arguments: Sequence[Value] = ()) -> None:
        self.inline_block(source, target, None, arguments)

    def inline_region(self, source: Region, target: Region, before: Block | None = None) -> None:
        for block in source.blocks:
            self.insert_block(block, target, before)

    def clone_region(
        self,
        source: Region,
        target: Region,
        before: Block | None = None,
        mapping: ValueMap | None = None,
    ) -> None:
        for block in clone_blocks(source, ValueMap() if mapping is None else mapping):
            ops = block.ops
            for op in ops:
                op.detach()
            self.insert_block(block, target, before)
            position = self.block, self.before
            self.move_to_end(block)
            for op in ops:
                self.insert(op)
            self.block, self.before = position
