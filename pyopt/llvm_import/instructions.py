"""The op, the attributes and the result type of each of LLVM's instructions.

What depends only on keywords and types is cached, so ops share their dictionaries of attributes.
"""

from __future__ import annotations

from functools import cache
from typing import Any

from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.attributes import FastmathAttr
from pyopt.ir.attributes import DenseArrayAttr, IntegerAttr, StringAttr, TypeAttr, unit
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.shaped import VectorType
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import i32
from pyopt.llvm_import.attributes import alignment_of

Attrs = dict[str, Attribute]
Flags = Any  # a tuple of keywords
# The synchronization scope, or "", and the ordering.
Atomicity = tuple[str, str]

_UNITS = {
    "exact": "isExact",
    "disjoint": "isDisjoint",
    "nneg": "nonNeg",
    "volatile": "volatile_",
    "weak": "weak",
    "inalloca": "inalloca",
}
_SETS = {
    "overflowFlags": enums.OverflowFlags,
    "noWrapFlags": enums.GEPNoWrapFlags,
    "fastmathFlags": enums.FastmathFlags,
}
# The flags that LLVM allows and the dialect has no place for.
_DROPPED = {
    "icmp": ["samesign"],
    "alloca": ["swifterror"],
    **{name: ["atomic"] for name in ("load", "store")},
    **{name: list(enums.FastmathFlags.cases) for name in ("fptrunc", "fpext", "inline_asm")},
}


@cache
def flag_attrs(definition: OpDefinition, flags: Flags) -> Attrs:
    attrs = dict(definition.defaults)
    name = next((name for name in _SETS if name in definition.slots), "")
    cases = _SETS[name].cases if name else {}
    bits = 0
    for flag in flags:
        if flag in cases:
            bits |= cases[flag]
        elif _UNITS.get(flag) in definition.slots:
            attrs[_UNITS[flag]] = unit
        elif flag not in _DROPPED.get(definition.short_name, ()):
            raise InvalidValue(f"'{definition.short_name}' does not take the flag '{flag}'")
    if bits:
        attrs[name] = FastmathAttr(bits) if name == "fastmathFlags" else IntegerAttr.get(bits, i32)
    return attrs or definition.defaults


def _case(enum: Any, keyword: str, noun: str) -> IntegerAttr:
    """The dialect puts an underscore before a keyword that C++ reserves."""
    number = enum.cases.get(keyword, enum.cases.get("_" + keyword))
    if number is None:
        raise InvalidValue(f"invalid {noun} '{keyword}'")
    return IntegerAttr.get(number)


@cache
def compare_attrs(definition: OpDefinition, flags: Flags, predicate: str) -> Attrs:
    enum = enums.ICmpPredicate if definition is llvm.ICMP else enums.FCmpPredicate
    return flag_attrs(definition, flags) | {"predicate": _case(enum, predicate, "predicate")}


@cache
def access_attrs(
    definition: OpDefinition,
    flags: Flags,
    alignment: str | int,
    atomicity: Atomicity | None,
    keyword: str = "",
) -> Attrs:
    """`alignment` is a token or a number. `keyword` is the operation of `atomicrmw`, or the
    ordering of a `cmpxchg` that fails."""
    attrs = dict(flag_attrs(definition, flags))
    if alignment:
        digits = str(alignment).rpartition("align")[2]
        attrs["alignment"] = IntegerAttr.get(alignment_of(digits))
    if definition in (llvm.LOAD, llvm.STORE) and ("atomic" in flags) != (atomicity is not None):
        raise InvalidValue("an access has an ordering if, and only if, it is 'atomic'")
    if atomicity is not None:
        name = "success_ordering" if definition is llvm.CMPXCHG else "ordering"
        attrs[name] = _case(enums.AtomicOrdering, atomicity[1], "ordering")
        if atomicity[0]:
            attrs["syncscope"] = StringAttr.get(atomicity[0])
    if definition is llvm.CMPXCHG:
        attrs["failure_ordering"] = _case(enums.AtomicOrdering, keyword, "ordering")
    elif keyword:
        attrs["bin_op"] = _case(enums.AtomicBinOp, keyword, "atomic operation")
    return attrs


@cache
def alloca_attrs(flags: Flags, alignment: str | int, element: Type) -> Attrs:
    return access_attrs(llvm.ALLOCA, flags, alignment, None) | {"elem_type": TypeAttr.get(element)}


@cache
def address_attrs(flags: Flags, element: Type, indices: tuple[int, ...]) -> Attrs:
    return flag_attrs(llvm.GEP, flags) | {
        "elem_type": TypeAttr.get(element),
        "rawConstantIndices": DenseArrayAttr.get(indices, i32),
    }


@cache
def position_attrs(position: tuple[int, ...]) -> Attrs:
    return {"position": DenseArrayAttr.get(position)}


def case_attrs(type_: Type, cases: list[int]) -> Attrs:
    if not cases:
        return {}
    return {"case_values": DenseElementsAttr.get(VectorType.get([len(cases)], type_), cases)}
