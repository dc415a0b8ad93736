"""Compiles the format of an op."""

from __future__ import annotations

from pyopt.ir.attributes import unit
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.slots import ATTRIBUTE, NESTED, OPERAND, REGION, RESULT, SINGLE, SUCCESSOR, Slot
from pyopt.ir.traits import ImplicitTerminator, InferTypes
from pyopt.syntax.format_compiler import FormatCompiler
from pyopt.syntax.format_reader import Node
from pyopt.syntax.formats import Codec, Element, Variable
from pyopt.syntax.op_elements import (
    AttrDict,
    AttributeVariable,
    Flag,
    FunctionalType,
    OperandVariable,
    RegionVariable,
    SuccessorVariable,
    TypeVariable,
)
from pyopt.syntax.op_format import Layout, OpFormat

_ALL_OF = {"operands": OPERAND, "results": RESULT, "regions": REGION, "successors": SUCCESSOR}


class _OpFormatCompiler(FormatCompiler):
    def __init__(self, definition: OpDefinition) -> None:
        assert definition.dialect is not None
        super().__init__(definition.name, definition.dialect.directives)
        self.definition = definition
        self.layout = Layout(definition)
        self.typed: list[Slot] = []
        self.elided = definition.inherent - set(definition.slots)
        self.elided |= {slot.segments for slot in definition.operands if slot.arity == NESTED}

    def target(self, node: Node) -> tuple[int, Slot | None]:
        """The kind of part that a node names, and its slot unless it names all of the kind."""
        if node.kind == "variable" and node.name in self.definition.slots:
            slot = self.definition.slots[node.name]
            return slot.kind, slot
        if node.kind == "directive" and node.name in _ALL_OF:
            return _ALL_OF[node.name], None
        raise self.error(f"'{node.name}' is not a part of the op")

    def type_variable(
        self, node: Node, qualified: bool = False, binds: bool = True
    ) -> TypeVariable:
        kind, slot = self.target(node)
        if binds:
            every = self.definition.operands if kind == OPERAND else self.definition.results
            self.typed += every if slot is None else [slot]
        single = slot is not None and slot.arity == SINGLE
        constraint = slot.constraint if slot is not None and single else Constraint("any type")
        codec = Codec(constraint, True, qualified)
        return TypeVariable(self.layout.type(kind, slot), slot, kind, codec)

    def variable(self, node: Node, qualified: bool = False, binds: bool = True) -> Variable:
        if node.kind == "directive":
            if node.name == "qualified":
                return self.variable(node.children[0], True, binds)
            if node.name == "type":
                return self.type_variable(node.children[0], qualified, binds)
            if node.name in ("attr-dict", "attr-dict-with-keyword"):
                return AttrDict(self.definition, self.elided, node.name != "attr-dict")
        kind, slot = self.target(node)
        position = self.layout.part(kind, slot)
        if kind == ATTRIBUTE and slot is not None:
            self.elided.add(slot.name)
            return AttributeVariable(slot, Codec(slot.constraint, False, qualified), self.guarded)
        if kind == REGION:
            implicit = self.definition.interface(ImplicitTerminator)
            return RegionVariable(position, slot, implicit.terminator if implicit else None)
        if kind == RESULT:
            raise self.error("a result can appear only inside type(...)")
        return (OperandVariable if kind == OPERAND else SuccessorVariable)(position, slot)

    def element(self, node: Node) -> Element:
        slot = self.definition.slots.get(node.name) if node.kind == "variable" else None
        if self.guarded and slot is not None and slot.kind == ATTRIBUTE:
            storage = slot.constraint.storage
            if storage is not None and storage(unit):
                self.elided.add(slot.name)
                return Flag(slot, Codec(slot.constraint, False, False), True)
        return super().element(node)

    def directive(self, node: Node) -> Element:
        if node.name == "functional-type":
            inputs, results = map(self.type_variable, node.children)
            return self.spaced(FunctionalType(inputs, results))
        if node.name.startswith("attr-dict"):
            self.after_punctuation = False
            return self.variable(node)
        return super().directive(node)


def compile_op_format(definition: OpDefinition) -> OpFormat:
    assert definition.format is not None
    compiler = _OpFormatCompiler(definition)
    elements = compiler.compile(definition.format)
    steps = definition.type_plan(compiler.typed)
    known = {*compiler.typed, *(step.target for step in steps)}
    infers = definition.interface(InferTypes) is not None
    for slot in definition.operands if infers else definition.operands + definition.results:
        if slot not in known:
            raise compiler.error(f"the type of '{slot.name}' is neither written nor implied")
    return OpFormat(definition, elements, steps, not known.issuperset(definition.results))
