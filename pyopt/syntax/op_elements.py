"""The format elements that stand for the parts of an op."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.ir.attributes import unit
from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.slots import NESTED, OPERAND, OPTIONAL, SINGLE, VARIADIC, Slot
from pyopt.ir.terms import Attribute, Type, Writer
from pyopt.ir.values import Value
from pyopt.syntax.formats import Codec, CodedVariable, Element, Variable
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import FormatState, OpState


def _op(subject: object) -> Operation:
    assert isinstance(subject, Operation)
    return subject


def _printer(out: Writer) -> OpPrinter:
    assert isinstance(out, OpPrinter)
    return out


def _attrs(state: FormatState) -> dict[str, Attribute]:
    assert isinstance(state, OpState)
    return state.attrs


class GroupVariable(Variable):
    """A declared group of any arity. With no slot, it stands for all the parts of its kind."""

    def __init__(self, position: int, slot: Slot | None) -> None:
        super().__init__(position)
        self.slot = slot
        self.arity = VARIADIC if slot is None else slot.arity

    def always_spaces(self) -> bool:
        return True

    def read_one(self, parser: RegionParser) -> object:
        raise NotImplementedError

    def write_one(self, out: OpPrinter, item: Any) -> None:
        raise NotImplementedError

    def _read_list(self, parser: RegionParser) -> list[object]:
        items: list[object] = []
        if self.starts(parser):
            items.append(self.read_one(parser))
            while parser.accept(","):
                items.append(self.read_one(parser))
        return items

    def read(self, parser: RegionParser) -> object:
        if self.arity == SINGLE:
            return self.read_one(parser)
        if self.arity == OPTIONAL:
            return self.read_one(parser) if self.starts(parser) else None
        if self.arity == VARIADIC:
            return self._read_list(parser)
        lists: list[object] = []
        while (not lists or parser.accept(",")) and parser.accept("("):
            lists.append(self._read_list(parser))
            parser.expect(")")
        return lists

    def parse_if_present(self, parser: RegionParser, state: FormatState) -> bool:
        if not (parser.at("(") if self.arity == NESTED else self.starts(parser)):
            return False
        self.parse(parser, state)
        return True

    def write(self, out: Writer, value: Any) -> None:
        if not isinstance(value, list):
            self.write_one(_printer(out), value)
            return
        for position in range(len(value)):
            item = value[position]
            if position:
                out.write(", ")
            if isinstance(item, list):
                out.write("(")
                self.write(out, item)
                out.write(")")
            else:
                self.write_one(_printer(out), item)


class OperandVariable(GroupVariable):
    def starts(self, parser: RegionParser) -> bool:
        return parser.peek() == 37 and not parser.at_next_op()  # %

    def read_one(self, parser: RegionParser) -> object:
        return parser.operand()

    def write_one(self, out: OpPrinter, item: Any) -> None:
        out.value(item)

    def value_in(self, subject: object) -> object:
        return _op(subject).operands if self.slot is None else _op(subject).part(self.slot)


class TypeVariable(GroupVariable):
    """`type($group)`, `type(operands)` or `type(results)`."""

    def __init__(self, position: int, slot: Slot | None, kind: int, codec: Codec) -> None:
        super().__init__(position, slot)
        self.kind = kind
        self.codec = codec

    def starts(self, parser: RegionParser) -> bool:
        return self.codec.starts(parser)

    def read_one(self, parser: RegionParser) -> object:
        return self.codec.read(parser)

    def write_one(self, out: OpPrinter, item: Any) -> None:
        self.codec.write(out, item)

    def value_in(self, subject: object) -> object:
        op = _op(subject)
        if self.slot is None:
            return op.operand_types if self.kind == OPERAND else op.result_types
        return _types_of(op.part(self.slot))

    def listed(self, subject: object) -> list[Type]:
        found = self.value_in(subject)
        if isinstance(found, Type):
            return [found]
        return found if isinstance(found, list) else []


def _types_of(part: Any) -> object:
    if isinstance(part, Value):
        return part.type
    return None if part is None else [_types_of(item) for item in part]


class SuccessorVariable(GroupVariable):
    def starts(self, parser: RegionParser) -> bool:
        return parser.at("^")

    def read_one(self, parser: RegionParser) -> object:
        return parser.successor()

    def write_one(self, out: OpPrinter, item: Any) -> None:
        out.successor(item)

    def value_in(self, subject: object) -> object:
        return _op(subject).successors if self.slot is None else _op(subject).part(self.slot)


class RegionVariable(GroupVariable):
    """`terminator` is the op that may go unwritten when it holds nothing."""

    def __init__(self, position: int, slot: Slot | None, terminator: OpDefinition | None) -> None:
        super().__init__(position, slot)
        self.terminator = terminator

    def starts(self, parser: RegionParser) -> bool:
        return parser.at("{")

    def read_one(self, parser: RegionParser) -> object:
        return parser.region()

    def write_one(self, out: OpPrinter, item: Any) -> None:
        region: Region = item
        last = None if region.first is None else region.first.last
        implied = last is not None and not (last.attrs or last.operands or last.results)
        out.region(region, True, self.terminator is None or not implied)

    def value_in(self, subject: object) -> object:
        return _op(subject).regions if self.slot is None else _op(subject).part(self.slot)

    def is_present(self, subject: object) -> bool:
        value = self.value_in(subject)
        return value.first is not None if isinstance(value, Region) else bool(value)


class AttributeVariable(CodedVariable):
    def read(self, parser: RegionParser) -> object:
        parser.attribute_name = self.slot.name
        if self.may_be_absent and not self.starts(parser):
            return None
        return self.codec.read(parser)

    def print(self, out: Writer, subject: object) -> None:
        if self.value_in(subject) is not None:
            super().print(out, subject)

    def value_in(self, subject: object) -> object:
        return _op(subject).attrs.get(self.slot.name, self.slot.default)

    def is_present(self, subject: object) -> bool:
        return self.value_in(subject) is not self.slot.default

    def store(self, state: FormatState, value: object) -> None:
        if value is not None:
            assert isinstance(value, Attribute)
            # As in MLIR, the attribute dictionary has the last word, wherever it stands.
            _attrs(state).setdefault(self.slot.name, value)

    def fetch(self, state: FormatState) -> object:
        return _attrs(state).get(self.slot.name, self.slot.default)


class Flag(AttributeVariable):
    """A unit attribute in a group or clause, which the keyword before it stands for."""

    def read(self, parser: RegionParser) -> object:
        return unit

    def print(self, out: Writer, subject: object) -> None:
        pass


class AttrDict(Variable):
    """`attr-dict`: the attributes that are not in `elided` and differ from their defaults."""

    def __init__(self, definition: OpDefinition, elided: set[str], keyword: bool) -> None:
        super().__init__(-1)
        self.definition = definition
        self.elided = elided
        self.keyword = keyword

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        if parser.accept("attributes") if self.keyword else parser.at("{"):
            offset = parser.here()
            self.store(state, parser.check_inherent(self.definition, parser.dictionary(), offset))

    def store(self, state: FormatState, value: Any) -> None:
        _attrs(state).update(value or {})

    def fetch(self, state: FormatState) -> object:
        return _attrs(state)

    def value_in(self, subject: object) -> object:
        return _op(subject).attrs

    def print(self, out: Writer, subject: object) -> None:
        attrs = _op(subject).attrs
        if not attrs or attrs is self.definition.defaults:
            return
        names: list[str] = []
        for name, value in attrs.items():
            if name not in self.elided:
                slot = self.definition.slots.get(name)
                if slot is None or slot.default is not value:
                    names.append(name)
        _printer(out).entries(attrs, names, self.keyword)


class FunctionalType(Element):
    def __init__(self, inputs: TypeVariable, results: TypeVariable) -> None:
        super().__init__()
        self.inputs = inputs
        self.results = results

    def starts(self, parser: RegionParser) -> bool:
        return parser.at("(")

    def parse(self, parser: RegionParser, state: FormatState) -> None:
        type_ = parser.function_type()
        self.inputs.store(state, list(type_.inputs))
        self.results.store(state, list(type_.results))

    def print(self, out: Writer, subject: object) -> None:
        out.write(self.space)
        out.function_type(self.inputs.listed(subject), self.results.listed(subject))

    def is_present(self, subject: object) -> bool:
        return self.inputs.is_present(subject) or self.results.is_present(subject)
