"""What the parser has read of one op so far."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Location
from pyopt.ir.operations import Block, Region, Value
from pyopt.ir.terms import Attribute, Type
from pyopt.syntax.scanner import OperandRef


class FormatState:
    """`slots` holds what each variable of a format has read."""

    def __init__(self, slots: list[object]) -> None:
        self.slots = slots


class OpState(FormatState):
    """A parse function fills in the lists and `attrs`. `offset` is that of the op's name."""

    def __init__(
        self, definition: OpDefinition, offset: int, loc: Location, slots: list[object]
    ) -> None:
        super().__init__(slots)
        self.definition = definition
        self.offset = offset
        self.loc = loc
        self.operands: list[Value] = []
        self.types: list[Type] = []
        self.attrs: dict[str, Attribute] = {}
        self.successors: list[Block] = []
        self.regions: list[Region] = []


class Argument:
    """A region's entry argument that the op's own syntax declares. Set `type` before the region."""

    def __init__(self, ref: OperandRef, type_: Type | None) -> None:
        self.ref = ref
        self.type = type_
        self.attrs: dict[str, Attribute] = {}
        self.loc: Location | None = None
