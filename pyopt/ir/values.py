"""SSA values, and the linked list of each one's uses."""

# pyopt: compiled
from __future__ import annotations

from typing import TYPE_CHECKING

from pyopt.ir.locations import Location, unknown_loc
from pyopt.ir.terms import Type

if TYPE_CHECKING:
    from pyopt.ir.blocks import Block
    from pyopt.ir.operations import Operation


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
