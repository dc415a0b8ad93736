"""Operations.

Read the lists and the `attrs` of an op freely, but change them only through the methods:
use lists and predecessors must stay in step, and ops share their empty lists and their `attrs`.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Final, TypeVar

from pyopt.ir.attributes import DenseArrayAttr, segment_sizes
from pyopt.ir.blocks import Block, Region
from pyopt.ir.diagnostics import DiagnosticError, ErasedError, error_at
from pyopt.ir.locations import Location, SourceOffset, unknown_loc
from pyopt.ir.slots import (
    ATTRIBUTE,
    NESTED,
    OPERAND,
    OPERAND_SEGMENTS,
    OPTIONAL,
    REGION,
    RESULT,
    SINGLE,
    Slot,
)
from pyopt.ir.terms import Attribute, PrintOptions, Type
from pyopt.ir.values import Use, Value

if TYPE_CHECKING:
    from pyopt.ir.definitions import OpDefinition

T = TypeVar("T")


NO_ATTRS: Final[dict[str, Attribute]] = {}
NO_VALUES: Final[list[Value]] = []
_NO_USES: Final[list[Use]] = []


class Operation:
    """An instance of an `OpDefinition`. `op["name"]` is the part that it declares by that name.

    `attrs` holds inherent and discardable attributes alike. `properties` is the `<...>` of an
    unregistered op. The constructor keeps the lists that it is given; `Builder` is the usual way.
    """

    def __init__(
        self,
        definition: OpDefinition,
        operands: list[Value],
        types: list[Type],
        attrs: dict[str, Attribute],
        successors: list[Block],
        regions: list[Region],
        loc: Location,
    ) -> None:
        self.definition = definition
        self.operands = operands or NO_VALUES
        self.attrs = definition.with_defaults(attrs)
        self.properties: Attribute | None = None
        self.successors = successors
        self.regions = regions
        self._loc = loc
        # From the parser: the op is at this offset of the source of `_loc`.
        self.offset = -1
        self.block: Block | None = None
        self.previous: Operation | None = None
        self.next: Operation | None = None
        self.order = 0
        self.erased = False
        self.results = NO_VALUES
        self.uses = _NO_USES
        if types:
            self.create_results(types)
        if operands:
            self._link_operands()
        for block in successors:
            block.count_branch(self, 1)
        for region in regions:
            region.op = self

    def create_results(self, types: list[Type]) -> None:
        # A comprehension over a list allocates no spare room.
        self.results = [Value(type_, self, None, 0) for type_ in types]
        for position in range(1, len(types)):
            self.results[position].index = position

    def _link_operands(self) -> None:
        self.uses = [Use(self, 0, value) for value in self.operands]
        for position, use in enumerate(self.uses):
            use.index = position
            use.link()

    @property
    def loc(self) -> Location:
        if self.offset >= 0:
            assert isinstance(self._loc, SourceOffset)
            self.loc = SourceOffset(self._loc.source, self.offset)
        return self._loc

    @loc.setter
    def loc(self, loc: Location) -> None:
        self._loc = loc
        self.offset = -1

    @property
    def has_location(self) -> bool:
        return self._loc is not unknown_loc

    def check_alive(self) -> None:
        if self.erased:
            raise ErasedError(f"this '{self.name}' op has been erased")

    # Queries.

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def result(self) -> Value:
        self.check_alive()
        if len(self.results) != 1:
            raise ValueError(f"'{self.name}' op has {len(self.results)} results, not one")
        return self.results[0]

    @property
    def operand_types(self) -> list[Type]:
        return [value.type for value in self.operands]

    @property
    def result_types(self) -> list[Type]:
        return [value.type for value in self.results]

    @property
    def is_used(self) -> bool:
        for value in self.results:
            if value.first_use is not None:
                return True
        return False

    @property
    def region(self) -> Region | None:
        """The region that holds this op."""
        return None if self.block is None else self.block.region

    @property
    def parent(self) -> Operation | None:
        region = self.region
        return None if region is None else region.op

    @property
    def body(self) -> Block:
        """The entry block of the first region."""
        return self.regions[0].entry

    def enclosing(self, test: Callable[[Operation], bool]) -> Operation | None:
        """The nearest op around this one that passes `test`."""
        op = self.parent
        while op is not None and not test(op):
            op = op.parent
        return op

    def contains(self, other: Operation | None) -> bool:
        """Whether `other` is this op or is nested in it."""
        while other is not None and other is not self:
            other = other.parent
        return other is self

    def is_before(self, other: Operation) -> bool:
        """Whether this op precedes `other`, which is in the same block."""
        block = self.block
        assert block is not None and block is other.block
        if not block.ordered:
            block.renumber()
        return self.order < other.order

    def interface(self, kind: type[T]) -> T | None:
        return self.definition.interface(kind)

    def walk(self, post_order: bool = False) -> list[Operation]:
        """This op and all ops in it, listed up front so that the caller may change the IR."""
        self.check_alive()
        found: list[Operation] = []
        op = self
        while True:
            if not post_order:
                found.append(op)
            following = _first_op_from(op, 0, None) if op.regions else None
            while following is None:
                if post_order:
                    found.append(op)
                if op is self:
                    return found
                following = op.next
                if following is None:
                    block = op.block
                    assert block is not None and block.region is not None
                    parent = block.region.op
                    assert parent is not None
                    after = block.region.index + 1 if block.next is None else 0
                    following = _first_op_from(parent, after, block.next)
                    op = parent
            op = following

    # Declared parts.

    def span(self, slot: Slot) -> tuple[int, int]:
        """Where a declared group lies among the operands, results, regions or successors."""
        if slot.is_fixed:
            return slot.index, slot.index + 1
        if slot.sized_by:
            return self._segment(slot)
        each = (self.count(slot.kind) - slot.single_count) // slot.variadic_count
        start = slot.index + slot.variadics_before * (each - 1)
        return start, start + (1 if slot.arity == SINGLE else each)

    def _segment(self, slot: Slot) -> tuple[int, int]:
        sizes = self.sizes(slot.sized_by)
        start = 0
        for position in range(slot.index):
            start += sizes[position]
        return start, start + sizes[slot.index]

    def sizes(self, name: str) -> tuple[int, ...]:
        """The integers of an `array<...>` attribute."""
        attribute = self.attrs[name]
        assert isinstance(attribute, DenseArrayAttr)
        return attribute.values

    def count(self, kind: int) -> int:
        if kind == OPERAND:
            return len(self.operands)
        if kind == RESULT:
            return len(self.results)
        return len(self.regions) if kind == REGION else len(self.successors)

    def values(self, slot: Slot) -> list[Value]:
        """The operands or results of a declared group, as a flat list."""
        start, end = self.span(slot)
        return self.operands[start:end] if slot.kind == OPERAND else self.results[start:end]

    def part(self, slot: Slot) -> Any:
        if slot.kind == ATTRIBUTE:
            return self.attrs.get(slot.name, slot.default)
        items: list[Any]
        if slot.kind == OPERAND:
            items = self.operands
        elif slot.kind == RESULT:
            items = self.results
        else:
            items = self.regions if slot.kind == REGION else self.successors
        return self.select(slot, items)

    def select(self, slot: Slot, items: list[Any]) -> Any:
        """The share of a declared group in a list with an item for each part of its kind."""
        if slot.is_fixed and slot.index < len(items):
            return items[slot.index]
        start, end = self.span(slot)
        if slot.arity == SINGLE or slot.arity == OPTIONAL:
            return items[start] if start < end else None
        if slot.arity != NESTED:
            return items[start:end]
        groups = []
        for size in self.sizes(slot.segments):
            groups.append(items[start : start + size])
            start += size
        return groups

    def __getitem__(self, name: str) -> Any:
        """One item, None for an absent optional one, or a list for a variadic group."""
        self.check_alive()
        return self.part(self.definition.slots[name])

    # Edits.

    def set_attr(self, name: str, value: Attribute | None) -> None:
        """Set an attribute, or remove it with None."""
        self.check_alive()
        attrs = dict(self.attrs)
        if value is None:
            attrs.pop(name, None)
        else:
            attrs[name] = value
        self.attrs = attrs

    def set_operand(self, position: int, value: Value) -> None:
        self.check_alive()
        self.uses[position].set(value)

    def set_operands(self, values: Iterable[Value]) -> None:
        """Replace all operands. Segment sizes are the caller's concern; see `set_group`."""
        self.check_alive()
        operands = list(values)
        for use in self.uses:
            use.unlink()
        self.operands = operands
        self._link_operands()

    def set_group(self, name: str, values: Sequence[Value]) -> None:
        """Replace the operands of a declared group, and keep the segment sizes right."""
        slot = self.definition.slots[name]
        start, end = self.span(slot)
        self.set_operands([*self.operands[:start], *values, *self.operands[end:]])
        if slot.sized_by:
            sizes = list(self.sizes(OPERAND_SEGMENTS))
            sizes[slot.index] = len(values)
            self.set_attr(OPERAND_SEGMENTS, segment_sizes(sizes))

    def set_successors(self, blocks: Iterable[Block]) -> None:
        self.check_alive()
        successors = list(blocks)
        for block in self.successors:
            block.count_branch(self, -1)
        self.successors = successors
        for block in successors:
            block.count_branch(self, 1)

    def replace_uses(self, values: Sequence[Value]) -> None:
        if len(values) != len(self.results):
            raise ValueError(f"'{self.name}' op has {len(self.results)} results to replace")
        for position in range(len(self.results)):
            self.results[position].replace_uses(values[position])

    def detach(self) -> None:
        """Take this op out of its block. It keeps its operands and can be inserted again."""
        block = self.block
        if block is None:
            return
        if self.successors or (self.next is None and self.previous and self.previous.successors):
            block.forget_dominators()
        previous, following = self.previous, self.next
        if previous is None:
            block.first = following
        else:
            previous.next = following
        if following is None:
            block.last = previous
        else:
            following.previous = previous
        self.block = None
        self.previous = self.next = None

    def drop_references(self) -> None:
        """Stop using the operands and successors, on the way to erasing a group of ops."""
        for use in self.uses:
            use.unlink()
        if self.successors:
            self.set_successors(())

    def erase(self) -> None:
        """Destroy this op and all in it. Only ops in it may still use its results."""
        self.check_alive()
        for value in self.results:
            use = value.first_use
            while use is not None:
                if not self.contains(use.op):
                    raise ValueError(f"cannot erase '{self.name}': '{use.op.name}' still uses it")
                use = use.next
        self.detach()
        for op in self.walk() if self.regions else [self]:
            op.drop_references()
            op.erased = True

    # Messages.

    def error(self, message: str) -> DiagnosticError:
        """An error to raise, worded "'dialect.name' op <message>"."""
        return error_at(self.loc, f"'{self.name}' op {message}", self)

    def plain_error(self, message: str) -> DiagnosticError:
        return error_at(self.loc, message, self)

    def to_text(self, options: PrintOptions) -> str:
        from pyopt.syntax.printer import print_op

        return print_op(self, options).rstrip("\n")

    def generic_text(self, debuginfo: bool = False) -> str:
        """The form that diagnostics show. It is safe on IR that does not verify."""
        options = PrintOptions(generic=True, local_scope=True, debuginfo=debuginfo)
        options.elide_if_larger = 16
        try:
            return self.to_text(options)
        except DiagnosticError:
            return f"{self.definition.quoted_name} <<too long to print>>"

    def __str__(self) -> str:
        return self.to_text(PrintOptions())

    def __repr__(self) -> str:
        return f"<{'erased ' if self.erased else ''}{self.name} op>"


def _first_op_from(parent: Operation, region_index: int, block: Block | None) -> Operation | None:
    """The first op of `parent` at or after `block`, or else from region `region_index` on."""
    if block is not None:
        assert block.region is not None
        region = block.region
        while block is not None:
            if block.first is not None:
                return block.first
            block = block.next
        region_index = region.index + 1
    for position in range(region_index, len(parent.regions)):
        block = parent.regions[position].first
        while block is not None:
            if block.first is not None:
                return block.first
            block = block.next
    return None
