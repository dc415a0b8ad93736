"""Creates and copies ops at an insertion point."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from pyopt.ir.attributes import segment_sizes
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block, Region
from pyopt.ir.cloning import ValueMap, clone_op
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import Location, unknown_loc
from pyopt.ir.operations import NO_ATTRS, Operation
from pyopt.ir.slots import ATTRIBUTE, NESTED, OPERAND, OPERAND_SEGMENTS
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import InferTypes
from pyopt.ir.values import Value


@mypyc_attr(allow_interpreted_subclasses=True)
class Builder:
    """New ops go before the op `before`, or else at the end of `block`, and get `loc`."""

    def __init__(self, block: Block | None = None, loc: Location = unknown_loc) -> None:
        self.block = block
        self.before: Operation | None = None
        self.loc = loc

    def move_before(self, op: Operation) -> None:
        op.check_alive()
        self.block, self.before = op.block, op

    def move_after(self, op: Operation) -> None:
        op.check_alive()
        self.block, self.before = op.block, op.next

    def move_to_start(self, block: Block) -> None:
        self.block, self.before = block, block.first

    def move_to_end(self, block: Block) -> None:
        self.block, self.before = block, None

    def insert(self, op: Operation) -> Operation:
        """Place a new op. A builder with no block leaves it detached."""
        if self.block is not None:
            self.block.insert(op, self.before)
        return op

    def create(
        self,
        definition: OpDefinition,
        operands: Sequence[Any] = (),
        types: Sequence[Type] | None = None,
        attrs: Mapping[str, Attribute | None] | None = None,
        successors: Sequence[Block] = (),
        regions: Sequence[Region] | None = None,
    ) -> Operation:
        """Build an op and insert it.

        An item of `operands` is a value, a list of values or None. An op with several variadic
        groups takes one item for each declared group, and gets its segment sizes from them.
        Result types are inferred if omitted, and regions start empty. None attributes are dropped.
        """
        given = NO_ATTRS
        if attrs:
            given = {name: value for name, value in attrs.items() if value is not None}
        values: list[Value] = []
        _flatten(operands, values)
        if OPERAND_SEGMENTS in definition.inherent and OPERAND_SEGMENTS not in given:
            given = {**given, **_segments(definition, operands)}
        held = NO_REGIONS
        if regions is not None:
            held = list(regions)
        elif definition.regions:
            held = [Region() for _ in range(definition.regions[0].single_count)]
        targets = list(successors) if successors else NO_BLOCKS
        op = Operation(definition, values, list(types or ()), given, targets, held, self.loc)
        if types is None and definition.results:
            op.create_results(_infer_result_types(op))
        return self.insert(op)

    def value(
        self,
        definition: OpDefinition,
        operands: Sequence[Any] = (),
        type: Type | None = None,
        attrs: Mapping[str, Attribute | None] | None = None,
    ) -> Value:
        """Like `create`, for an op of one result, which it returns."""
        return self.create(definition, operands, None if type is None else [type], attrs).result

    def clone(self, op: Operation, mapping: ValueMap | None = None) -> Operation:
        return self.insert(clone_op(op, ValueMap() if mapping is None else mapping))

    def create_block(
        self, region: Region, types: Iterable[Type] = (), before: Block | None = None
    ) -> Block:
        """Add a block to `region`, and move to its end."""
        block = Block()
        for type_ in types:
            block.add_argument(type_, self.loc)
        self.insert_block(block, region, before)
        self.move_to_end(block)
        return block

    def insert_block(self, block: Block, region: Region, before: Block | None) -> None:
        region.insert(block, before)


def _flatten(items: Sequence[Any], values: list[Value]) -> None:
    for item in items:
        if isinstance(item, Value):
            values.append(item)
        elif item is not None:
            _flatten(item, values)


def _segments(definition: OpDefinition, groups: Sequence[Any]) -> dict[str, Attribute]:
    if len(groups) != len(definition.operands):
        raise ValueError(f"'{definition.name}' takes {len(definition.operands)} operand groups")
    attrs: dict[str, Attribute] = {}
    sizes: list[int] = []
    for slot, group in zip(definition.operands, groups, strict=True):
        values: list[Value] = []
        _flatten([group], values)
        sizes.append(len(values))
        if slot.arity == NESTED:
            attrs[slot.segments] = segment_sizes([len(inner) for inner in group])
    attrs[OPERAND_SEGMENTS] = segment_sizes(sizes)
    return attrs


def _infer_result_types(op: Operation) -> list[Type]:
    definition = op.definition
    inference = definition.interface(InferTypes)
    if inference is not None:
        return list(inference.infer(op.operands, op.attrs))
    found: dict[str, Any] = {}
    for step in definition.result_plan():
        source = step.source
        type_: Any = step.fixed
        if source is not None:
            if source.kind == ATTRIBUTE:
                type_ = op.attrs[source.name].value_type()
            elif source.kind == OPERAND:
                type_ = op.operands[op.span(source)[0]].type
            else:
                type_ = found[source.name]
        found[step.target.name] = type_ if step.transform is None else step.transform(type_)
    types: list[Type] = []
    for slot in definition.results:
        if slot.name in found:
            types.append(found[slot.name])
        elif slot.single_count:
            raise ValueError(f"the result types of '{definition.name}' must be given")
    return types
