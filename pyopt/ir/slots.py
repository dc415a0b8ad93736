"""The declared parts of an op, and the parameters of a dialect's type or attribute."""

# pyopt: compiled
from __future__ import annotations

from typing import Any, Final

from pyopt.ir.constraint import Constraint

# Kinds.
OPERAND: Final = 0
RESULT: Final = 1
REGION: Final = 2
SUCCESSOR: Final = 3
ATTRIBUTE: Final = 4
PARAMETER: Final = 5

# Arities.
SINGLE: Final = 0
OPTIONAL: Final = 1
VARIADIC: Final = 2
NESTED: Final = 3

OPERAND_SEGMENTS: Final = "operandSegmentSizes"
RESULT_SEGMENTS: Final = "resultSegmentSizes"


class Slot:
    def __init__(self, constraint: Constraint, arity: int) -> None:
        self.constraint = constraint
        self.arity = arity
        self.default: Any = None
        # Whether a new op holds the default, so that its generic form shows it.
        self.stores_default = False
        # The attribute that holds the sizes of a nested group's lists.
        self.segments = ""
        # Filled in by `bind_slots`.
        self.name = ""
        self.kind = OPERAND
        self.index = 0
        self.variadics_before = 0
        self.single_count = 0
        self.variadic_count = 0
        self.sized_by = ""
        # For a single item with no variadic group before it: `index` is also its position.
        self.is_fixed = False
        self._accepted: set[object] = set()

    def accepts(self, term: object) -> bool:
        """Whether a type or attribute meets the constraint. Each is tested once."""
        if term not in self._accepted:
            if not self.constraint.test(term):
                return False
            self._accepted.add(term)
        return True


def optional(constraint: Constraint) -> Slot:
    """An operand, result, attribute or parameter that may be absent."""
    return Slot(constraint, OPTIONAL)


def variadic(constraint: Constraint) -> Slot:
    """Any number of operands, results, regions or successors."""
    return Slot(constraint, VARIADIC)


def nested(constraint: Constraint, segments: str) -> Slot:
    """A list of lists of operands, whose sizes are in the attribute `segments`."""
    slot = Slot(constraint, NESTED)
    slot.segments = segments
    return slot


def default(constraint: Constraint, value: Any, *, stored: bool = True) -> Slot:
    """An attribute or parameter that the custom syntax leaves out when it is `value`.

    With `stored` false, an op that was not given the attribute goes without it.
    """
    slot = Slot(constraint, OPTIONAL)
    slot.default = value
    slot.stores_default = stored
    return slot


def bind_slots(kind: int, declared: dict[str, Constraint | Slot]) -> list[Slot]:
    """Name and number a copy of each declared slot."""
    slots: list[Slot] = []
    variadics = 0
    for name, given in declared.items():
        if isinstance(given, Slot):
            slot = Slot(given.constraint, given.arity)
            slot.default = given.default
            slot.stores_default = given.stores_default
            slot.segments = given.segments
        else:
            slot = Slot(given, SINGLE)
        slot.name = name
        slot.kind = kind
        slot.index = len(slots)
        slot.variadics_before = variadics
        slot.is_fixed = slot.arity == SINGLE and variadics == 0
        variadics += int(slot.arity != SINGLE)
        slots.append(slot)
    for slot in slots:
        slot.variadic_count = variadics
        slot.single_count = len(slots) - variadics
    return slots
