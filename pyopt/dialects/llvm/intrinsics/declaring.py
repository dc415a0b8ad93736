"""Declares families of intrinsics, and finds one by its name."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pyopt.declare.traits import (
    Pure,
    SameOperandsAndResultType,
)
from pyopt.dialects.llvm.types import dialect
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared
from pyopt.ir.traits import Trait


class Intrinsic(Trait):
    """`immediates` names the attribute that holds each argument of the call that is no operand."""

    def __init__(self, immediates: Mapping[int, str]) -> None:
        super().__init__()
        self.immediates = immediates


_RENAMED = {"va_start": "vastart", "va_copy": "vacopy", "va_end": "vaend"}
# How the name of a type begins in the suffixes that tell an intrinsic's overloads apart.
_MANGLED_TYPE = r"(i|f|bf|ppcf|p|v|nxv|a)\d|(s|sl|f)_|t\w*_|x86amx|isVoid"


def intrinsic(name: str) -> OpDefinition:
    return dialect.ops[f"intr.{name}"]


def find_intrinsic(function: str) -> OpDefinition | None:
    """The op for an LLVM function name such as `llvm.memcpy.p0.p0.i64`."""
    prefix, *parts = function.split(".")
    for count in range(len(parts) if prefix == "llvm" else 0, 0, -1):
        name = ".".join(parts[:count])
        found = dialect.ops.get(f"intr.{_RENAMED.get(name, name)}")
        if found is not None:
            return found if count == len(parts) or re.match(_MANGLED_TYPE, parts[count]) else None
    return None


def declare(
    names: str,
    operands: Declared,
    result: Constraint | None,
    traits: Sequence[Trait] = (),
    format: str | None = None,
    *,
    prefix: str = "",
    immediates: Mapping[int, tuple[str, Any]] | None = None,
    attributes: Declared | None = None,
    **options: Any,
) -> None:
    """`immediates` gives the name and constraint of an attribute by its position in the call."""
    by_position = immediates or {}
    interface = Intrinsic({position: pair[0] for position, pair in by_position.items()})
    for name in names.split():
        dialect.op(
            f"intr.{prefix}{name}",
            f"LLVM's intrinsic {prefix}{name}",
            operands=operands,
            results=None if result is None else {"res": result},
            attributes={**dict(by_position.values()), **(attributes or {})},
            traits=[interface, *traits],
            format=format,
            **options,
        )


def each(names: str, constraint: Constraint) -> dict[str, Constraint]:
    return dict.fromkeys(names.split(), constraint)


def after(count: int, **attributes: Any) -> dict[int, tuple[str, Any]]:
    """Immediate arguments that follow so many others."""
    return dict(enumerate(attributes.items(), count))


SAME = [Pure, SameOperandsAndResultType]
SIGNATURE = "attr-dict `:` functional-type(operands, results)"
CALL = f"`(` operands `)` {SIGNATURE}"
LISTED = f"operands {SIGNATURE}"
RESULT_ONLY = "attr-dict `:` type($res)"


def one_operand(name: str) -> str:
    return f"${name} attr-dict `:` type(${name})"
