"""The arith dialect's predicates and flags."""

from __future__ import annotations

from pyopt.declare.enums import BitEnum, Enum, enum_attr, integer_enum_attr
from pyopt.ir.dialect import Dialect
from pyopt.ir.slots import default
from pyopt.ir.types import i32

dialect = Dialect("arith", "Integer and floating-point arithmetic")

CmpIPredicate = Enum("CmpIPredicate", "eq ne slt sle sgt sge ult ule ugt uge".split())
CmpFPredicate = Enum(
    "CmpFPredicate", "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
)
AtomicRMWKind = Enum(
    "AtomicRMWKind",
    "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori "
    "xori".split(),
)
RoundingMode = Enum(
    "RoundingMode", "to_nearest_even downward upward toward_zero to_nearest_away".split()
)
FastMathFlags = BitEnum(
    "::mlir::arith::FastMathFlags",
    {"none": 0, "reassoc": 1, "nnan": 2, "ninf": 4, "nsz": 8, "arcp": 16, "contract": 32}
    | {"afn": 64, "fast": 127},
    separator=",",
)
OverflowFlags = BitEnum("::mlir::arith::IntegerOverflowFlags", {"none": 0, "nsw": 1, "nuw": 2})

AtomicRMWKindAttr = integer_enum_attr(AtomicRMWKind)
RoundingModeAttr = integer_enum_attr(RoundingMode, i32, "Floating point rounding mode")
FastMathAttr = enum_attr(dialect, "fastmath", "Floating point fast math flags", FastMathFlags)
OverflowAttr = enum_attr(dialect, "overflow", "Integer overflow arith flags", OverflowFlags)

# Each flag's declaration, and its place in a format.
FASTMATH = {"fastmath": default(FastMathAttr, FastMathAttr(0))}
FASTMATH_FORMAT = "(`fastmath` `` $fastmath^)?"
OVERFLOW = {"overflowFlags": default(OverflowAttr, OverflowAttr(0))}
OVERFLOW_FORMAT = "(`overflow` `` $overflowFlags^)?"
