"""An op's compiled format: it runs the elements, then works out types and resolves operands."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.ir.attributes import segment_sizes
from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition, TypeStep
from pyopt.ir.operations import Operation
from pyopt.ir.slots import (
    ATTRIBUTE,
    NESTED,
    OPERAND,
    OPERAND_SEGMENTS,
    REGION,
    RESULT,
    RESULT_SEGMENTS,
    SINGLE,
    SUCCESSOR,
    Slot,
)
from pyopt.ir.terms import Type
from pyopt.ir.traits import ImplicitTerminator, InferTypes, SingleBlock
from pyopt.syntax.formats import Element, parse_all, print_all
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser, ensure_terminator
from pyopt.syntax.scanner import OperandRef
from pyopt.syntax.state import OpState


class Layout:
    """Where a `FormatState` keeps each group. The extra place of each kind is for "all of them"."""

    def __init__(self, definition: OpDefinition) -> None:
        self.operand_types = len(definition.operands) + 1
        self.result_types = 2 * self.operand_types
        self.regions = self.result_types + len(definition.results) + 1
        self.successors = self.regions + len(definition.regions) + 1
        self.size = self.successors + len(definition.successors) + 1

    def part(self, kind: int, slot: Slot | None) -> int:
        start = self.regions if kind == REGION else self.successors if kind == SUCCESSOR else 0
        return start if slot is None else start + slot.index + 1

    def type(self, kind: int, slot: Slot | None) -> int:
        start = self.operand_types if kind == OPERAND else self.result_types
        return start if slot is None else start + slot.index + 1


def _flatten(found: object, into: list[Any]) -> None:
    if isinstance(found, list):
        for item in found:
            _flatten(item, into)
    elif found is not None:
        into.append(found)


def _flat(found: object) -> list[Any]:
    items: list[Any] = []
    _flatten(found, items)
    return items


def _type(op: Operation, slot: Slot) -> Type:
    return (op.operands if slot.kind == OPERAND else op.results)[slot.index].type


class _Link:
    """A step of type inference, with the places of its types in a `FormatState`."""

    def __init__(self, step: TypeStep, layout: Layout) -> None:
        self.step = step
        self.target = layout.type(step.target.kind, step.target)
        self.source = -1 if step.source is None else layout.type(step.source.kind, step.source)
        # The one value whose type the target's one value gets as it is.
        self.copied: Slot | None = None
        source = step.source
        if source is not None and source.kind != ATTRIBUTE and step.transform is None:
            self.copied = source if source.is_fixed and step.target.is_fixed else None

    def follow(self, parser: RegionParser, state: OpState) -> object:
        step = self.step
        source = step.source
        if source is None:
            return step.fixed
        type_: object
        if source.kind == ATTRIBUTE:
            attribute = state.attrs.get(source.name)
            type_ = None if attribute is None else attribute.value_type()
        else:
            type_ = state.slots[self.source]
            if isinstance(type_, list) and source.arity == SINGLE and len(type_) == 1:
                type_ = type_[0]
        if step.transform is None or not isinstance(type_, Type):
            return type_
        if source.kind != ATTRIBUTE and not source.constraint.test(type_):
            message = f"'{source.name}' must be {source.constraint.summary}, but got '{type_}'"
            raise parser.fail(message, state.offset)
        return step.transform(type_)


class OpFormat:
    """`steps` give the types that the format leaves out; `infers` is for results that remain."""

    def __init__(
        self, definition: OpDefinition, elements: list[Element], steps: list[TypeStep], infers: bool
    ) -> None:
        self.definition = definition
        self.elements = elements
        self.layout = Layout(definition)
        self.links = [_Link(step, self.layout) for step in steps]
        self.inference = definition.interface(InferTypes) if infers else None
        implicit = definition.interface(ImplicitTerminator)
        self.terminator = None if implicit is None else implicit.terminator
        self.is_single_block = definition.has(SingleBlock)
        self.sizes_operands = OPERAND_SEGMENTS in definition.inherent
        self.sizes_results = RESULT_SEGMENTS in definition.inherent
        self.nested = [slot for slot in definition.operands if slot.arity == NESTED]
        self.blank: list[object] = [None] * self.layout.size

    def implies_types_of(self, op: Operation) -> bool:
        """Types that must agree may still differ in dynamic sizes, and only one is written."""
        for link in self.links:
            source = link.copied
            if source is not None and _type(op, source) is not _type(op, link.step.target):
                return False
        return True

    def print(self, out: OpPrinter, op: Operation) -> None:
        print_all(self.elements, out, op)

    def parse(self, parser: RegionParser, offset: int) -> OpState:
        definition, layout = self.definition, self.layout
        state = OpState(definition, offset, parser.source, self.blank.copy())
        slots = state.slots
        parse_all(self.elements, parser, state)
        for link in self.links:
            slots[link.target] = link.follow(parser, state)
        self._resolve_operands(parser, state)
        if self.inference is not None:
            state.types = list(self.inference.infer(state.operands, state.attrs))
        else:
            for position in range(layout.result_types, layout.regions):
                if slots[position] is not None:
                    _flatten(slots[position], state.types)
        if self.sizes_results:
            sizes = [len(_flat(slots[layout.type(RESULT, slot)])) for slot in definition.results]
            state.attrs[RESULT_SEGMENTS] = segment_sizes(sizes)
        if definition.regions:
            self._collect_regions(state)
        if definition.successors:
            _flatten(slots[layout.successors :], state.successors)
        return state

    def _resolve_operands(self, parser: RegionParser, state: OpState) -> None:
        slots, types_at = state.slots, self.layout.operand_types
        if slots[types_at] is not None:
            state.operands = parser.resolve_all(_flat(slots[:types_at]), _flat(slots[types_at]))
        else:
            for position in range(types_at):
                refs, types = slots[position], slots[types_at + position]
                if isinstance(refs, OperandRef) and isinstance(types, Type):
                    state.operands.append(parser.resolve(refs, types))
                elif refs is not None or isinstance(types, list):
                    if position == 0:
                        types = slots[types_at + 1 : 2 * types_at]
                    wanted = types if isinstance(types, Type) else _flat(types)
                    state.operands += parser.resolve_all(_flat(refs), wanted)
        for slot in self.nested:
            lists: Any = slots[slot.index + 1] or []
            state.attrs[slot.segments] = segment_sizes([len(inner) for inner in lists])
        if self.sizes_operands and slots[0] is None:
            sizes = [len(_flat(refs)) for refs in slots[1:types_at]]
            state.attrs[OPERAND_SEGMENTS] = segment_sizes(sizes)

    def _collect_regions(self, state: OpState) -> None:
        listed = state.slots[self.layout.regions]
        for slot in self.definition.regions:
            found = state.slots[self.layout.part(REGION, slot)]
            for region in _flat(found):
                if self.terminator is not None:
                    ensure_terminator(region, self.terminator, state.loc)
                elif self.is_single_block and region.first is None:
                    region.add_block()
            absent = found is None and listed is None and slot.arity == SINGLE
            _flatten(Region() if absent else found, state.regions)
        _flatten(listed, state.regions)


def op_format(definition: OpDefinition) -> OpFormat:
    """The op's format, compiled when it is first needed."""
    compiled = definition.compiled_format
    if compiled is None:
        from pyopt.syntax.op_format_compiler import compile_op_format

        compiled = definition.compiled_format = compile_op_format(definition)
    assert isinstance(compiled, OpFormat)
    return compiled
