"""Lowers the index dialect to LLVM integers of the chosen width.

    %0 = index.add %a, %b                    %0 = llvm.add %a, %b : i64
    %1 = index.casts %0 : index to i32  =>   %1 = llvm.trunc %0 : i64 to i32

The divisions that round up or down become several ops, with no branches.
"""

from __future__ import annotations

from pyopt.conversion import Operands, PatternSet, Target
from pyopt.dialects.index import ops as index
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.ir.operations import Operation
from pyopt.ir.types import bit_width
from pyopt.ir.values import Value
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._elementwise import one_to_one
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.pipeline.passes import PassRun, define_pass

_COUNTERPARTS = {
    index.ADD: llvm.ADD,
    index.SUB: llvm.SUB,
    index.MUL: llvm.MUL,
    index.DIVS: llvm.SDIV,
    index.DIVU: llvm.UDIV,
    index.REMS: llvm.SREM,
    index.REMU: llvm.UREM,
    index.MAXS: intrinsic("smax"),
    index.MAXU: intrinsic("umax"),
    index.MINS: intrinsic("smin"),
    index.MINU: intrinsic("umin"),
    index.SHL: llvm.SHL,
    index.SHRS: llvm.ASHR,
    index.SHRU: llvm.LSHR,
    index.AND: llvm.AND,
    index.OR: llvm.OR,
    index.XOR: llvm.XOR,
    index.BOOL_CONSTANT: llvm.CONSTANT,
}

patterns = PatternSet(one_to_one(*pair) for pair in _COUNTERPARTS.items())


@patterns.on(index.CONSTANT, index.SIZEOF)
def lower_constant(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    type_ = rewriter.types.index
    value = op["value"].value if op.definition is index.CONSTANT else type_.width
    rewriter.replace(op, [rewriter.integer(value, type_)])


@patterns.on(index.CMP)
def lower_comparison(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    predicate = index.CmpPredicate.keywords[op["pred"]["value"]]
    rewriter.replace(op, [rewriter.compare(predicate, *operands.values)])


@patterns.on(index.CASTS, index.CASTU)
def lower_cast(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    value, type_ = operands[0], rewriter.convert(op.result)
    if bit_width(type_) < bit_width(value.type):
        value = rewriter.emit(llvm.TRUNC, [value], type_)
    elif type_ is not value.type:
        extension = llvm.SEXT if op.definition is index.CASTS else llvm.ZEXT
        value = rewriter.emit(extension, [value], type_)
    rewriter.replace(op, [value])


def _integers(rewriter: Lowering, *values: int) -> list[Value]:
    return [rewriter.integer(value, rewriter.index_type) for value in values]


@patterns.on(index.CEILDIVU)
def lower_ceildivu(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    """0 if n is 0, else (n - 1) / m + 1."""
    (n, m), apply = operands.values, rewriter.binary
    zero, one = _integers(rewriter, 0, 1)
    rounded = apply(llvm.ADD, apply(llvm.UDIV, apply(llvm.SUB, n, one), m), one)
    rewriter.replace(op, [rewriter.select(rewriter.compare("eq", n, zero), zero, rounded)])


@patterns.on(index.CEILDIVS, index.FLOORDIVS)
def lower_signed_rounding(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    """Step from the truncated quotient where it is inexact. Negating an operand could overflow."""
    (n, m), apply = operands.values, rewriter.binary
    upwards = op.definition is index.CEILDIVS
    zero, step = _integers(rewriter, 0, 1 if upwards else -1)
    quotient = apply(llvm.SDIV, n, m)
    inexact = rewriter.compare("ne", n, apply(llvm.MUL, quotient, m))
    signs = [rewriter.compare("slt", value, zero) for value in (n, m)]
    falls_short = apply(llvm.AND, inexact, rewriter.compare("eq" if upwards else "ne", *signs))
    rewriter.replace(op, [rewriter.select(falls_short, apply(llvm.ADD, quotient, step), quotient)])


@define_pass("convert-index-to-llvm", "Lower the index dialect to LLVM", options=[INDEX_BITWIDTH])
def convert_index_to_llvm(op: Operation, run: PassRun) -> None:
    target = Target().legal("llvm").illegal("index")
    lower_to_llvm(op, run, "convert-index-to-llvm", patterns, target=target)
