"""The actions for regions and blocks, and the scopes of `%value` and `^block` names."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block, Region
from pyopt.ir.context import Context
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.diagnostics import Diagnostic, DiagnosticError
from pyopt.ir.locations import Location, Source
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.values import Value
from pyopt.syntax.attribute_parser import AttributeParser
from pyopt.syntax.driver import Tables
from pyopt.syntax.scanner import OperandRef
from pyopt.syntax.state import Argument


class Scope:
    """A region that is being read."""

    def __init__(self, outer: Scope | None) -> None:
        self.outer = outer
        self.region = Region()
        self.block: Block | None = None
        self.names: list[str] = []
        self.blocks: dict[str, Block] = {}
        # The blocks that were named but not yet defined, with the offset of their first use.
        self.awaited: dict[Block, int] = {}

    def current_block(self) -> Block:
        if self.block is None:
            self.block = self.region.add_block()
        return self.block


def _key(name: str, number: int) -> str:
    return f"{name}#{number}" if number else name


def ensure_terminator(region: Region, terminator: OpDefinition, loc: Location) -> None:
    """Add the terminator that the custom syntax leaves out."""
    block = region.last or region.add_block()
    if block.last is None or not block.last.definition.is_terminator:
        regions = NO_REGIONS
        if terminator.regions:
            regions = [Region() for _ in range(terminator.regions[0].single_count)]
            for inner in regions:
                inner.add_block()
        block.append(Operation(terminator, [], [], NO_ATTRS, NO_BLOCKS, regions, loc))


class RegionParser(AttributeParser):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, context, source, start, end)
        self.scope = Scope(None)
        self.values: dict[str, Value] = {}
        # Stand-ins for the values that were used ahead of their definitions.
        self.awaited: dict[Value, None] = {}
        self._entry_arguments: Sequence[Argument] = ()
        # For Python's collector, which reorders objects that only younger ones lead to. A region
        # is older than its op, and walking the IR out of memory order is several times slower.
        self._regions: list[Region] = []

    # Values.

    def resolve(self, ref: OperandRef, type_: Type) -> Value:
        key = _key(ref.name, ref.number)
        value = self.values.get(key)
        if value is None:
            first = self.values.get(ref.name)
            if first is not None and first not in self.awaited:
                raise self.error("reference to invalid result number", ref.offset)
            value = self.values[key] = Value(type_, None, None, 0)
            value.offset = ref.offset
            self.awaited[value] = None
        elif value.type is not type_:
            raise self.error(
                f"use of value '{ref.name}' expects different type than prior uses: "
                f"'{type_}' vs '{value.type}'",
                ref.offset,
            ).note("prior use here", self.loc(value.offset))
        return value

    def resolve_all(
        self, refs: list[OperandRef], types: list[Type] | Type, offset: int = -1
    ) -> list[Value]:
        """`types` is one for each operand, or one for all. `offset` is where a miscount points."""
        if isinstance(types, Type):
            return [self.resolve(ref, types) for ref in refs]
        if len(refs) != len(types):
            raise self.fail(
                f"number of operands and types do not match: got {len(refs)} operands "
                f"and {len(types)} types",
                refs[0].offset if offset < 0 and refs else offset,
            )
        return [self.resolve(refs[position], types[position]) for position in range(len(refs))]

    def define(self, name: str, number: int, offset: int, value: Value) -> None:
        key = _key(name, number)
        earlier = self.values.get(key)
        if earlier is not None:
            before = self.loc(earlier.offset)
            if earlier not in self.awaited:
                raise self.error(f"redefinition of SSA value '{name}'", offset).note(
                    "previously defined here", before
                )
            if earlier.type is not value.type:
                raise self.error(
                    f"definition of SSA value '{name}#{number}' has type '{value.type}'", offset
                ).note(f"previously used here with type '{earlier.type}'", before)
            earlier.replace_uses(value)
            del self.awaited[earlier]
        value.offset = offset
        self.values[key] = value
        self.scope.names.append(key)

    def undefined(self, offsets: list[int], message: str) -> DiagnosticError:
        return DiagnosticError(
            *[Diagnostic("error", self.loc(offset), message) for offset in sorted(offsets)]
        )

    def check_inherent(
        self, definition: OpDefinition, attrs: dict[str, Attribute], offset: int
    ) -> dict[str, Attribute]:
        """Check the declared attributes in an op's dictionary, and return what the op keeps."""
        kept = attrs
        for name, value in attrs.items():
            slot = definition.slots.get(name) if name in definition.inherent else None
            if slot is None:
                continue
            if slot.constraint.namesake is not None:
                kept = {**kept, slot.constraint.namesake: value}
                del kept[name]
            elif not slot.constraint.test(value):
                message = (
                    f"'{definition.name}' op attribute '{name}' failed to satisfy constraint: "
                    f"{slot.constraint.summary}"
                )
                raise self.fail(message, offset)
        return kept

    # For custom syntax.

    def argument(self, typed: bool = True, with_attrs: bool = False) -> Argument:
        """`%name : type {attrs} loc(...)`, for the entry block of a region that follows."""
        offset = self.here()
        ref = self.operand()
        if self.pos > offset + len(ref.name):
            raise self.error("result number not allowed in argument list", offset + len(ref.name))
        argument = Argument(ref, self.colon_type() if typed else None)
        if with_attrs:
            argument.attrs = self.optional_dictionary()
        argument.loc = self.optional_location()
        return argument

    def assignments(self) -> tuple[list[Argument], list[OperandRef]]:
        """`(%a = %x, %b = %y)`."""
        arguments: list[Argument] = []
        refs: list[OperandRef] = []
        self.expect("(")
        while not self.accept(")"):
            if arguments and not self.accept(","):
                raise self.wrong_token("expected ')'")
            arguments.append(self.argument(False))
            self.expect("=")
            refs.append(self.operand())
        return arguments, refs

    def region(self, arguments: Sequence[Argument] = (), shadowing: bool = False) -> Region:
        """With `shadowing`, the region sees none of the names around it."""
        self._entry_arguments = arguments
        values, custom_op = self.values, self.custom_op
        if shadowing:
            self.values = {}
        self.custom_op = ""
        region: Region = self.phrase("region")
        self.values, self.custom_op = values, custom_op
        return region

    def successor(self) -> Block:
        offset = self.here()
        name = self.token(self.tables.tokens["BLOCK_ID"])
        if not name:
            raise self.wrong_token("expected block name")
        return self._named_block(name, offset)

    def successor_and_operands(self) -> tuple[Block, list[OperandRef], list[Type]]:
        """`^block` or `^block(%a, %b : i32, f32)`."""
        block = self.successor()
        refs: list[OperandRef] = []
        types: list[Type] = []
        if self.accept("("):
            refs = self.operands()
            if refs:
                self.expect(":", " in operand list")
                types = self.types()
            self.expect(")")
        return block, refs, types

    # Actions.

    def _named_block(self, name: str, offset: int) -> Block:
        block = self.scope.blocks.get(name)
        if block is None:
            block = self.scope.blocks[name] = Block()
            self.scope.awaited[block] = offset
        return block

    def on_successor(self, name: str) -> Block:
        return self._named_block(name, self.start)

    def on_region_open(self) -> None:
        self.descend()
        self.scope = Scope(self.scope)
        self._regions.append(self.scope.region)
        arguments, self._entry_arguments = self._entry_arguments, ()
        if arguments and self.at("^"):
            raise self.error("invalid block name in region with named arguments")
        for argument in arguments:
            ref = argument.ref
            earlier = self.values.get(ref.name)
            if earlier is not None:
                raise self.error(
                    f"region entry argument '{ref.name}' is already in use", ref.offset
                ).note("previously referenced here", self.loc(earlier.offset))
            assert argument.type is not None
            self._add_argument(ref.name, ref.offset, argument.type, argument.loc)

    def _add_argument(self, name: str, offset: int, type_: Type, loc: Location | None) -> None:
        value = self.scope.current_block().add_argument(type_, loc or self.loc(offset))
        self.define(name, 0, offset, value)

    def on_region(self, *_: object) -> Region:
        self.ascend()
        return self.close_scope()

    def close_scope(self) -> Region:
        scope = self.scope
        if scope.awaited:
            raise self.undefined(list(scope.awaited.values()), "reference to an undefined block")
        for name in scope.names:
            del self.values[name]
        self.scope = scope.outer or scope
        return scope.region

    def on_block_name(self, name: str) -> None:
        scope = self.scope
        block = self._named_block(name, self.start)
        if scope.awaited.pop(block, None) is None:
            raise self.error(f"redefinition of block '{name}'", self.start)
        scope.region.insert(block, None)
        scope.block = block

    def on_block_argument(self, name: str, type_: Type, loc: Location | None) -> None:
        self._add_argument(name, self.start, type_, loc)
