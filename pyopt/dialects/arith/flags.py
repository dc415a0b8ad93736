"""Reading the flags and predicates of arith ops, for folds and patterns."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.dialects.arith.attributes import (
    CmpFPredicate,
    CmpIPredicate,
    FastMathFlags,
    OverflowFlags,
)
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.operations import Operation

NSW = OverflowFlags["nsw"]
NUW = OverflowFlags["nuw"]
_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "le": "gt", "gt": "le"}


def _bits(attribute: Any) -> int:
    return 0 if attribute is None else int(attribute.params[0])


def overflow_flags(op: Operation) -> int:
    return _bits(op.attrs.get("overflowFlags"))


def allows(op: Operation, *fastmath: str) -> bool:
    """Whether the op has all of these fast-math flags."""
    flags = _bits(op.attrs.get("fastmath"))
    return all(flags & FastMathFlags[name] for name in fastmath)


def integer_predicate(op: Operation) -> str:
    return CmpIPredicate.keywords[op["predicate"].value]


def opposite(predicate: str) -> str:
    """The integer predicate that holds exactly where this one does not."""
    return predicate[:-2] + _OPPOSITE[predicate[-2:]]


def float_predicate(op: Operation) -> str:
    return CmpFPredicate.keywords[op["predicate"].value]


def integer_predicate_attr(keyword: str) -> IntegerAttr:
    return IntegerAttr.get(CmpIPredicate[keyword])
