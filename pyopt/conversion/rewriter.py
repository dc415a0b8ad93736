"""The rewriter that conversion patterns are given.

With rollback, creating, moving and modifying take effect at once and go into the journal, but
replacing and erasing are put off until `commit`. A pattern therefore sees the original ops around
its own, and gets the new values as its converted operands. Without rollback, all is immediate.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from pyopt.conversion.branching import why_no_branches
from pyopt.conversion.journal import (
    Appended,
    ChangedArguments,
    ChangedEntry,
    ChangedUse,
    Created,
    Modified,
    MovedBlock,
    MovedOp,
    destroy,
)
from pyopt.conversion.materializer import Materializer, Unresolved
from pyopt.conversion.type_converter import CannotConvert, TypeConverter
from pyopt.ir.blocks import Block, Region
from pyopt.ir.context import Context
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Type
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter
from pyopt.rewrite.trace import Trace, trace_for


class _Replacement:
    """`stays` is set where only the uses are replaced, and the value itself lives on."""

    def __init__(self, value: Value, converter: TypeConverter | None, stays: bool) -> None:
        self.value = value
        self.converter = converter
        self.stays = stays


@mypyc_attr(allow_interpreted_subclasses=True)
class ConversionRewriter(Rewriter):
    def __init__(self, context: Context, materializer: Materializer) -> None:
        super().__init__()
        self.context = context
        self.materializer = materializer
        self.journal = materializer.journal
        self.trace: Trace | None = trace_for(context, "dialect-conversion")
        # The driver's way to legalize an op.
        self.legalizer: Callable[[Operation], bool] | None = None
        # The op of the running pattern, and its type converter, if it has one.
        self.root: Operation | None = None
        self.current: TypeConverter | None = None
        # What the running pattern has done, for the driver to legalize in turn.
        self.created: list[Operation] = []
        self.modified: list[Operation] = []
        self.edit_count = 0
        # Erased ops, which stay in place until the end. An op maps to whether it is outermost.
        self.dead: dict[Operation, bool] = {}
        self._replacements: list[_Replacement] = []
        self._appended = Appended(self._replacements)
        # Values that replace others, and so may gain users yet.
        self._wanted: set[Value] = set()
        self._uncuttable: dict[Block, str] = {}

    # Converted types and values.

    @property
    def converter(self) -> TypeConverter:
        if self.current is None:
            raise ValueError("this pattern was added to the conversion without a type converter")
        return self.current

    def convert(self, item: Type | Value) -> Type:
        """The one type that a type or a value's type becomes. The pattern declines otherwise."""
        return self.converter.convert_one(item)

    def lookup(self, value: Value) -> list[Value]:
        """What stands for any value, as it would among the pattern's operands."""
        return self.materializer.converted(value, self.current, value.loc)

    def legalize(self, op: Operation) -> bool:
        """Legalize another op now, and not in its turn. If this pattern fails, that is undone."""
        assert self.legalizer is not None
        block, before, loc = self.block, self.before, self.loc
        root, converter, edit_count = self.root, self.current, self.edit_count
        created, modified, casts = self.created, self.modified, self.materializer.recent
        self.created, self.modified, self.materializer.recent = [], [], []
        is_legal = self.legalizer(op)
        self.block, self.before, self.loc = block, before, loc
        self.root, self.current, self.edit_count = root, converter, edit_count
        self.created, self.modified, self.materializer.recent = created, modified, casts
        return is_legal

    # Primitives.

    def _note(self, kind: str, op: Operation) -> None:
        self.edit_count += 1
        if self.trace is not None:
            self.trace.edit(kind, op)

    def insert(self, op: Operation) -> Operation:
        if self.block is not None:
            self.block.insert(op, self.before)
        if self.journal.enabled:
            self.journal.edits.append(Created(op))
        if op.regions:
            self.created.extend(op.walk())
        else:
            self.created.append(op)
        self._note("Insert", op)
        return op

    def insert_block(self, block: Block, region: Region, before: Block | None) -> None:
        self.edit_count += 1
        self.journal.record(MovedBlock(block))
        region.insert(block, before)

    def will_modify(self, op: Operation) -> None:
        if self.journal.enabled:
            self.journal.record(Modified(op))

    def did_modify(self, op: Operation) -> None:
        if not self.modified or self.modified[-1] is not op:
            self.modified.append(op)
        self._note("Modify", op)

    def move_op(self, op: Operation, block: Block, before: Operation | None) -> None:
        self.edit_count += 1
        self.journal.record(MovedOp(op))
        block.insert(op, before)

    def remove_block(self, block: Block) -> None:
        self.edit_count += 1
        self.journal.record(MovedBlock(block))
        block.detach()

    def set_arguments(self, block: Block, arguments: Iterable[Value]) -> None:
        self.edit_count += 1
        self.journal.record(ChangedArguments(block))
        block.set_arguments(arguments)

    def erase(self, op: Operation) -> None:
        """Erase an op. Its results may still have users, if those are erased by the end."""
        for result in op.results:
            self._substitute(result, [], self.current, False)
        self.retire("Erase", op)

    def replace(self, op: Operation, values: Sequence[Value]) -> None:
        """Replace each result by one value, of any type."""
        _check_count(op, len(values))
        for result in op.results:
            self._substitute(result, [values[result.index]], self.current, False)
        self.retire("Replace", op)

    def replace_groups(self, op: Operation, groups: Sequence[Sequence[Value]]) -> None:
        """Replace each result by any number of values."""
        _check_count(op, len(groups))
        for result in op.results:
            self._substitute(result, list(groups[result.index]), self.current, False)
        self.retire("Replace", op)

    def replace_uses(self, value: Value, replacement: Value) -> None:
        self.expand_uses(value, [replacement])

    def expand_uses(self, value: Value, values: Sequence[Value]) -> None:
        """Replace a value's uses by any number of values, but for the uses that compute those."""
        if len(values) != 1 or values[0] is not value:
            self._substitute(value, list(values), self.current, True)

    def _substitute(
        self, value: Value, values: list[Value], converter: TypeConverter | None, stays: bool
    ) -> None:
        materializer = self.materializer
        for other in values:
            if materializer.leads_to(other, value):
                raise CannotConvert("a value would be replaced by itself")
        self.edit_count += 1
        if not self.journal.enabled:
            if value.first_use is not None:
                self._redirect(value, materializer.restored(value, values, converter), stays)
            return
        if values:
            materializer.link(value, values)
            for other in values:
                self._wanted.add(other)
        self._replacements.append(_Replacement(value, converter, stays))
        self.journal.edits.append(self._appended)

    def retire(self, kind: str, op: Operation) -> None:
        """The last step of erasing or replacing an op."""
        self._note(kind, op)
        if op is self.before:
            self.before = op.next
        if not self.journal.enabled:
            destroy(op)
        elif op.regions:
            for inner in op.walk():
                self._bury(inner, inner is op)
        else:
            self._bury(op, True)

    def _bury(self, op: Operation, outermost: bool) -> None:
        if op not in self.dead:
            self.dead[op] = outermost
            self.journal.edits.append(ChangedEntry(self.dead, op, None))

    # Signatures.

    def convert_block(
        self,
        block: Block,
        plan: Sequence[Sequence[Any]] | None = None,
        extra: Sequence[Type] = (),
    ) -> list[list[Value]]:
        """Give a block new arguments, and return what stands for each of the old ones.

        `plan` has a list for each argument: of the types that it becomes, of the existing values
        that replace it, or empty to drop it. By default the type converter decides. Arguments of
        the types `extra` are appended. The branches to the block are left to their own patterns.
        """
        old = block.arguments
        if plan is None:
            plan = [self.converter.convert(argument) for argument in old]
        if not extra and all(list(new) == [was.type] for was, new in zip(old, plan, strict=True)):
            return [[argument] for argument in old]
        self.set_arguments(block, [])
        groups = [
            [item if isinstance(item, Value) else block.add_argument(item, was.loc) for item in new]
            for was, new in zip(old, plan, strict=True)
        ]
        for type_ in extra:
            block.add_argument(type_, self.loc)
        for argument, values in zip(old, groups, strict=True):
            standing = values or [self.materializer.restored(argument, [], self.current)]
            self._substitute(argument, standing.copy(), self.current, False)
        return groups

    def convert_region(self, region: Region, entry: Sequence[Sequence[Any]] | None = None) -> None:
        """Convert the signature of every block. `entry` is the plan for the first."""
        blocks = region.blocks
        for block in blocks[1:]:
            self.convert_block(block)
        if blocks:
            self.convert_block(blocks[0], entry)

    def cut_block(self, op: Operation) -> tuple[Block, Block]:
        """Split a block before `op`, and return the two halves. Either may be the old block.

        Only the shorter half moves, so cutting a long block at each of its ops takes linear time.
        The pattern declines if the region cannot have two blocks.
        """
        block = op.block
        assert block is not None and block.region is not None
        if block.region.has_one_block and not (self.root and self.root.contains(block.parent)):
            reason = self._uncuttable.get(block) or why_no_branches(block)
            if reason:
                self._uncuttable[block] = reason
                raise CannotConvert(reason)
        behind: Operation | None = op
        ahead: Operation | None = op
        while behind is not None and ahead is not None:
            behind, ahead = behind.previous, ahead.next
        if ahead is None:
            return block, self.split_block(block, op)
        head, arguments = Block(), block.arguments
        self.insert_block(head, block.region, block)
        self.set_arguments(block, [])
        self.set_arguments(head, arguments)
        for branch in list(block.branches):
            self.will_modify(branch)
            branch.set_successors([head if item is block else item for item in branch.successors])
        while block.first is not None and block.first is not op:
            self.move_op(block.first, head, None)
        return head, block

    # The end of a conversion.

    def commit(self, build_materializations: bool) -> None:
        """Carry out what was put off. All but the last step, which cannot fail, is journaled."""
        materializer = self.materializer
        doomed = [op for op, outermost in self.dead.items() if outermost]
        materializer.release(list(self.dead))
        for replacement in self._replacements:
            value = replacement.value
            if value.first_use is not None or value in self._wanted:
                self._redirect(value, self._final(replacement), replacement.stays)
        try:
            materializer.finish(self, build_materializations, doomed)
        except Unresolved as unresolved:
            # The message shows ops as they would be numbered in the converted IR.
            for op in doomed:
                self.journal.record(MovedOp(op))
                op.detach()
            raise unresolved.error() from None
        for op in doomed:
            destroy(op)

    def _final(self, replacement: _Replacement) -> Value:
        value, materializer = replacement.value, self.materializer
        found = materializer.find(value, [value.type])
        if found is not None and found[0] is not value:
            return found[0]
        values = materializer.latest(value, True)
        return materializer.restored(
            value, [] if values == [value] else values, replacement.converter
        )

    def _redirect(self, value: Value, replacement: Value, stays: bool) -> None:
        source = replacement.op
        if not stays or source is None or not _is_defined(value):
            self.materializer.redirect(value, replacement)
            return
        for use in value.uses():
            if use.op.block is not source.block or source.is_before(use.op):
                self.journal.record(ChangedUse(use))
                use.set(replacement)


def _is_defined(value: Value) -> bool:
    block = value.parent_block
    return block is not None and block.region is not None


def _check_count(op: Operation, count: int) -> None:
    if count != len(op.results):
        raise ValueError(f"'{op.name}' op has {len(op.results)} results to replace, not {count}")
