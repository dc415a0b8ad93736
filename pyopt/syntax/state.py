"""What the parser has read of one op so far."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block, Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Location, Source, SourceOffset
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Value
from pyopt.syntax.scanner import OperandRef


class FormatState:
    """`slots` holds what each variable of a format has read."""

    def __init__(self, slots: list[object]) -> None:
        self.slots = slots


class OpState(FormatState):
    """A parse function fills in the lists and `attrs`. `offset` is that of the op's name."""

    def __init__(
        self, definition: OpDefinition, offset: int, source: Source, slots: list[object]
    ) -> None:
        super().__init__(slots)
        self.definition = definition
        self.offset = offset
        self.source = source
        self.operands: list[Value] = []
        self.types: list[Type] = []
        self.attrs: dict[str, Attribute] = {}
        # Most ops have neither, and share the empty lists.
        self.given_successors = NO_BLOCKS
        self.given_regions = NO_REGIONS

    @property
    def loc(self) -> Location:
        return SourceOffset(self.source, self.offset)

    @property
    def successors(self) -> list[Block]:
        if self.given_successors is NO_BLOCKS:
            self.given_successors = []
        return self.given_successors

    @successors.setter
    def successors(self, blocks: list[Block]) -> None:
        self.given_successors = blocks

    @property
    def regions(self) -> list[Region]:
        if self.given_regions is NO_REGIONS:
            self.given_regions = []
        return self.given_regions

    @regions.setter
    def regions(self, regions: list[Region]) -> None:
        self.given_regions = regions


class Argument:
    """A region's entry argument that the op's own syntax declares. Set `type` before the region."""

    def __init__(self, ref: OperandRef, type_: Type | None) -> None:
        self.ref = ref
        self.type = type_
        self.attrs: dict[str, Attribute] = {}
        self.loc: Location | None = None
