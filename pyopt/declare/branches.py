"""The interface of terminators that pass operands to the arguments of their successors."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from mypy_extensions import mypyc_attr

from pyopt.ir.attributes import IntegerAttr, segment_sizes
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.ir.slots import NESTED, Slot
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.traits import Terminator, Trait
from pyopt.ir.values import Value


@mypyc_attr(allow_interpreted_subclasses=True)
class Branch(Trait):
    """`groups` names the operand group of each successor; a nested group, last, covers the rest.

    `choose(op, constants)` gives the successor that constant operands select, or None.
    """

    def __init__(
        self,
        *groups: str,
        choose: Callable[[Operation, list[Attribute | None]], Block | None] = lambda *_: None,
    ) -> None:
        super().__init__(verify=partial(_verify_edges, groups), implies=[Terminator])
        self.groups = groups
        self.choose = choose

    def _slot(self, op: Operation, successor: int) -> Slot:
        return op.definition.slots[self.groups[min(successor, len(self.groups) - 1)]]

    def span(self, op: Operation, successor: int) -> tuple[int, int]:
        """Where the operands for that successor lie among the op's."""
        slot = self._slot(op, successor)
        start, end = op.span(slot)
        if slot.arity != NESTED:
            return start, end
        sizes = op.sizes(slot.segments)
        position = successor - len(self.groups) + 1
        start += sum(sizes[:position])
        return start, start + sizes[position]

    def can_pass(self, op: Operation, type_: Type) -> bool:
        return all(op.definition.slots[name].accepts(type_) for name in self.groups)

    def operands(self, op: Operation, successor: int) -> list[Value]:
        start, end = self.span(op, successor)
        return op.operands[start:end]

    def set_operands(self, op: Operation, successor: int, values: Sequence[Value]) -> None:
        lists = self.all_operands(op)
        lists[successor] = list(values)
        self.set_all_operands(op, lists)

    def spans(self, op: Operation) -> list[tuple[int, int]]:
        """The `span` of every successor. Asking for each in turn is quadratic in a switch."""
        return _spans(self.groups, op)

    def all_operands(self, op: Operation) -> list[list[Value]]:
        return [op.operands[start:end] for start, end in self.spans(op)]

    def set_all_operands(self, op: Operation, lists: Sequence[Sequence[Value]]) -> None:
        for number, name in enumerate(self.groups):
            slot = op.definition.slots[name]
            if slot.arity == NESTED:
                op.set_attr(slot.segments, segment_sizes(map(len, lists[number:])))
                op.set_group(name, [value for inner in lists[number:] for value in inner])
            else:
                op.set_group(name, lists[number])


def _spans(groups: tuple[str, ...], op: Operation) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    for name in groups:
        slot = op.definition.slots[name]
        start, end = op.span(slot)
        if slot.arity != NESTED:
            found.append((start, end))
            continue
        for size in op.sizes(slot.segments):
            found.append((start, start + size))
            start += size
    return found


def _verify_edges(groups: tuple[str, ...], op: Operation) -> None:
    spans = _spans(groups, op)
    if len(spans) != len(op.successors):
        raise op.error(f"has {len(op.successors)} successors, but operands for {len(spans)}")
    for number, block in enumerate(op.successors):
        start, end = spans[number]
        if end - start != len(block.arguments):
            raise op.plain_error(
                f"branch has {end - start} operands for successor #{number}, "
                f"but target block has {len(block.arguments)}"
            )
        for argument in block.arguments:
            if argument.type is not op.operands[start + argument.index].type:
                raise op.plain_error(
                    f"type mismatch for bb argument #{argument.index} of successor #{number}"
                )


def edge_format(block: str) -> str:
    """The format of a successor with its operands, whose group is named after it."""
    return f"${block} (`(` ${block}Operands^ `:` type(${block}Operands) `)`)?"


def choose_side(op: Operation, constants: list[Attribute | None]) -> Block | None:
    """For a branch on a boolean first operand."""
    condition = constants[0]
    return op.successors[not condition.value] if isinstance(condition, IntegerAttr) else None


def choose_case(op: Operation, constants: list[Attribute | None]) -> Block | None:
    """For a switch whose first successor is the default, with `case_values` for the others."""
    flag, values = constants[0], op["case_values"]
    if values is None:
        return op.successors[0]
    if not isinstance(flag, IntegerAttr):
        return None
    labels = values.scalars()
    return op.successors[labels.index(flag.value) + 1 if flag.value in labels else 0]


def _verify_weights(op: Operation) -> None:
    weights = op.sizes("branch_weights") if "branch_weights" in op.attrs else ()
    if weights and len(weights) != len(op.successors):
        raise op.plain_error(
            "expects number of branch weights to match number of successors: "
            f"{len(weights)} vs {len(op.successors)}"
        )
    if weights and not any(weights):
        raise op.plain_error("branch weights cannot all be zero")


WeightedBranch = Trait("WeightedBranch", signature=_verify_weights)
