"""Operations, values, blocks and regions.

Read the lists and the `attrs` of these objects freely, but change them only through the methods:
use lists and predecessors must stay in step, and ops share their empty lists and their `attrs`.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Final, TypeVar

from pyopt.ir.attributes import DenseArrayAttr, segment_sizes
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

if TYPE_CHECKING:
    from pyopt.ir.definitions import OpDefinition
    from pyopt.ir.dominance import DominatorNode

T = TypeVar("T")

# The gap that renumbering leaves between neighbours, so that most insertions need none.
_ORDER_STRIDE: Final = 1 << 20


class Use:
    """Operand number `index` of `op`: a link in its value's list of uses."""

    def __init__(self, op: Operation, index: int, value: Value) -> None:
        self.op = op
        self.index = index
        self.value = value
        self.previous: Use | None = None
        self.next: Use | None = None

    def link(self) -> None:
        first = self.value.first_use
        self.next = first
        if first is not None:
            first.previous = self
        self.value.first_use = self

    def unlink(self) -> None:
        previous, following = self.previous, self.next
        if previous is not None:
            previous.next = following
        elif self.value.first_use is self:
            self.value.first_use = following
        if following is not None:
            following.previous = previous
        self.previous = self.next = None

    def set(self, value: Value) -> None:
        self.unlink()
        self.value = value
        self.op.operands[self.index] = value
        self.link()


class Value:
    """Result number `index` of `op`, or else argument number `index` of `block`."""

    def __init__(self, type_: Type, op: Operation | None, block: Block | None, index: int) -> None:
        self.type = type_
        self.op = op
        self.block = block
        self.index = index
        self.first_use: Use | None = None
        self.argument_loc: Location | None = None
        # Scratch: where the parser met its name, and the name that the printer last gave it.
        self.offset = 0
        self.name = "<<UNKNOWN SSA VALUE>>"

    @property
    def loc(self) -> Location:
        return self.op.loc if self.op is not None else self.argument_loc or unknown_loc

    @property
    def parent_block(self) -> Block | None:
        return self.op.block if self.op is not None else self.block

    @property
    def is_used(self) -> bool:
        return self.first_use is not None

    @property
    def has_one_use(self) -> bool:
        return self.first_use is not None and self.first_use.next is None

    def uses(self) -> list[Use]:
        """Newest first."""
        found: list[Use] = []
        use = self.first_use
        while use is not None:
            found.append(use)
            use = use.next
        return found

    def users(self) -> list[Operation]:
        """The op of each use, so an op may occur twice."""
        return [use.op for use in self.uses()]

    def replace_uses(self, value: Value) -> None:
        if value is not self:
            while self.first_use is not None:
                self.first_use.set(value)

    def __repr__(self) -> str:
        if self.op is not None:
            return f"<result {self.index} of {self.op.name}: {self.type}>"
        return f"<argument {self.index}: {self.type}>"


NO_ATTRS: Final[dict[str, Attribute]] = {}
NO_BLOCKS: Final[list[Block]] = []
NO_REGIONS: Final[list[Region]] = []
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
