"""Which ops a conversion may leave behind."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Final

from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation

# An unknown op is converted if it can be. Only a full conversion fails when it cannot.
UNKNOWN: Final = 0
LEGAL: Final = 1
ILLEGAL: Final = 2

Condition = Callable[[Operation], bool | None]
Subject = OpDefinition | Dialect | str


class Marking:
    """What the target says of one kind of op. `subject` is the name that it was marked under."""

    def __init__(self, subject: str, verdict: int, conditions: list[Condition]) -> None:
        self.subject = subject
        self.verdict = verdict
        self.conditions = conditions

    def judge(self, op: Operation) -> int:
        for condition in self.conditions:
            holds = condition(op)
            if holds is not None:
                return LEGAL if holds else ILLEGAL
        return self.verdict


class Target:
    """Marks ops and dialects, given as definitions or by name. A name with a dot is an op's.

    An op's own marking comes before its dialect's, and that before the one for all others.
    """

    def __init__(self) -> None:
        self._markings: dict[str, Marking] = {"": Marking("", UNKNOWN, [])}
        self._recursive: dict[str, Condition | None] = {}
        self._kept: dict[OpDefinition, set[Operation]] = {}

    def legal(self, *subjects: Subject, when: Condition | None = None) -> Target:
        """With `when`, an op is legal if that returns true and illegal if false.

        None defers to the condition that was given before. No subjects means all other ops.
        """
        for name in _names(subjects) or [""]:
            if when is None:
                self._markings[name] = Marking(name, LEGAL, [])
            else:
                older = self._markings[name].conditions if name in self._markings else []
                self._markings[name] = Marking(name, UNKNOWN, [when, *older])
        return self

    def illegal(self, *subjects: Subject) -> Target:
        for name in _names(subjects) or [""]:
            self._markings[name] = Marking(name, ILLEGAL, [])
        return self

    def recursively_legal(self, *subjects: Subject, when: Condition | None = None) -> Target:
        """Wherever one of these ops is legal, and `when` holds, so is all that is nested in it."""
        for name in _names(subjects):
            self._recursive[name] = when
        return self

    def keep(self, ops: Iterable[Operation]) -> Target:
        """These very ops are legal, whatever holds for others of their kind."""
        for op in ops:
            self._kept.setdefault(op.definition, set()).add(op)
        return self

    def marking(self, definition: OpDefinition) -> Marking:
        markings = self._markings
        found = markings.get(definition.name) or markings.get(definition.dialect_name, markings[""])
        if definition not in self._kept:
            return found
        return Marking(found.subject, found.verdict, [self._is_kept, *found.conditions])

    def _is_kept(self, op: Operation) -> bool | None:
        return True if op in self._kept[op.definition] else None

    def judge(self, op: Operation) -> int:
        return self.marking(op.definition).judge(op)

    def covers_nested(self, op: Operation) -> bool:
        """Whether `op` is recursively legal."""
        if self._recursive:
            for name in (op.definition.name, op.definition.dialect_name):
                if name in self._recursive:
                    condition = self._recursive[name]
                    return self.judge(op) == LEGAL and (
                        condition is None or condition(op) is not False
                    )
        return False


def _names(subjects: tuple[Subject, ...]) -> list[str]:
    return [subject if isinstance(subject, str) else subject.name for subject in subjects]
