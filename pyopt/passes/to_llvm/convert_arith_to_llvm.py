"""Lowers the arith dialect to LLVM's instructions and intrinsics.

    %0 = arith.addi %a, %b overflow<nsw> : index  =>  %0 = llvm.add %a, %b overflow<nsw> : i64

A vector of several dimensions is worked on row by row. What LLVM cannot do stays: ops on tensors,
arithmetic on floats of 8 bits or fewer, and casts that would change the elements of a memref.
"""

from __future__ import annotations

from typing import Any

from pyopt.conversion import Operands, PatternSet
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.arith.attributes import RoundingMode
from pyopt.dialects.arith.expansion import arithmetic as expansions
from pyopt.dialects.llvm import enums
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import BaseMemRefType, VectorType, element_type, with_element
from pyopt.ir.types import IntegerType, bit_width
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._elementwise import (
    Attrs,
    for_each_vector,
    one_to_one,
    with_llvm_flags,
)
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.pipeline.passes import PassRun, define_pass

_ON_BITS = {
    arith.DIVSI: llvm.SDIV,
    arith.DIVUI: llvm.UDIV,
    arith.REMSI: llvm.SREM,
    arith.REMUI: llvm.UREM,
    arith.ANDI: llvm.AND,
    arith.ORI: llvm.OR,
    arith.XORI: llvm.XOR,
    arith.SHRSI: llvm.ASHR,
    arith.SHRUI: llvm.LSHR,
    arith.MAXSI: intrinsic("smax"),
    arith.MAXUI: intrinsic("umax"),
    arith.MINSI: intrinsic("smin"),
    arith.MINUI: intrinsic("umin"),
    arith.EXTSI: llvm.SEXT,
    arith.EXTUI: llvm.ZEXT,
    arith.SELECT: llvm.SELECT,
}
_MAY_OVERFLOW = {
    arith.ADDI: llvm.ADD,
    arith.SUBI: llvm.SUB,
    arith.MULI: llvm.MUL,
    arith.SHLI: llvm.SHL,
    arith.TRUNCI: llvm.TRUNC,
}
_ON_FLOATS = {
    arith.ADDF: llvm.FADD,
    arith.SUBF: llvm.FSUB,
    arith.MULF: llvm.FMUL,
    arith.DIVF: llvm.FDIV,
    arith.REMF: llvm.FREM,
    arith.NEGF: llvm.FNEG,
    arith.MAXIMUMF: intrinsic("maximum"),
    arith.MINIMUMF: intrinsic("minimum"),
    arith.MAXNUMF: intrinsic("maxnum"),
    arith.MINNUMF: intrinsic("minnum"),
}
_FLOAT_CASTS = {
    arith.EXTF: llvm.FPEXT,
    arith.SITOFP: llvm.SITOFP,
    arith.UITOFP: llvm.UITOFP,
    arith.FPTOSI: llvm.FPTOSI,
    arith.FPTOUI: llvm.FPTOUI,
}
_ROUNDING_MODES = {
    "to_nearest_even": "tonearest",
    "downward": "downward",
    "upward": "upward",
    "toward_zero": "towardzero",
    "to_nearest_away": "tonearestaway",
}


def _predicate(attrs: Attrs) -> Attrs:
    """The two dialects number their predicates alike."""
    return with_llvm_flags({key: attrs[key] for key in ("predicate", "fastmath") if key in attrs})


def _constrained(attrs: dict[str, Any]) -> Attrs:
    mode = _ROUNDING_MODES[RoundingMode.keywords[attrs["roundingmode"].value]]
    return {
        **attrs,
        "roundingmode": IntegerAttr.get(enums.RoundingMode[mode]),
        "fpExceptionBehavior": IntegerAttr.get(enums.FPExceptionBehavior["ignore"]),
    }


patterns = PatternSet(
    [one_to_one(*pair) for pair in _ON_BITS.items()],
    [one_to_one(*pair, with_llvm_flags) for pair in _MAY_OVERFLOW.items()],
    [one_to_one(*pair, with_llvm_flags, floats=True) for pair in _ON_FLOATS.items()],
    [one_to_one(*pair, floats=True) for pair in _FLOAT_CASTS.items()],
    [one_to_one(arith.CMPI, llvm.ICMP, _predicate)],
    [one_to_one(arith.CMPF, llvm.FCMP, _predicate, floats=True)],
    # These become other arith ops, which are folded or lowered in turn.
    *map(expansions.patterns.for_op, (arith.CEILDIVSI, arith.CEILDIVUI, arith.FLOORDIVSI)),
)

_CONSTANT = one_to_one(arith.CONSTANT, llvm.CONSTANT)
_BITCAST = one_to_one(arith.BITCAST, llvm.BITCAST)
_TRUNCF = one_to_one(arith.TRUNCF, llvm.FPTRUNC, floats=True)
_ROUNDED_TRUNCF = one_to_one(
    arith.TRUNCF, intrinsic("experimental.constrained.fptrunc"), _constrained, floats=True
)


@patterns.on(arith.CONSTANT)
def lower_constant(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    if isinstance(op.results[0].type, BaseMemRefType):
        return "a constant memref needs a 'memref.global' to hold it"
    return _CONSTANT.function(op, operands, rewriter)


@patterns.on(arith.TRUNCF)
def lower_truncf(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    pattern = _TRUNCF if op["roundingmode"] is None else _ROUNDED_TRUNCF
    return pattern.function(op, operands, rewriter)


@patterns.on(arith.BITCAST)
def lower_bitcast(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    if operands[0].type is not rewriter.convert(op.result):
        return _BITCAST.function(op, operands, rewriter)
    rewriter.replace(op, operands.values)
    return None


@patterns.on(arith.INDEX_CAST, arith.INDEX_CASTUI)
def lower_index_cast(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    result = op.result.type
    old, new = (bit_width(rewriter.convert(element_type(t))) for t in (op["in"].type, result))
    value = operands[0]
    if old != new:
        if isinstance(result, BaseMemRefType):
            return "the elements of a memref cannot change their width in place"
        extension = llvm.SEXT if op.definition is arith.INDEX_CAST else llvm.ZEXT
        cast = llvm.TRUNC if new < old else extension
        value = for_each_vector(
            rewriter, result, [value], lambda pieces, type_: rewriter.emit(cast, pieces, type_)
        )
    rewriter.replace(op, [value])
    return None


@patterns.on(arith.ADDUI_EXTENDED)
def lower_extended_addition(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    if llvm_types.ArrayType.is_instance(operands[0].type):
        return "the vectors have more than one dimension"
    type_ = llvm_types.struct_type(map(rewriter.convert, op.results))
    pair = rewriter.emit(intrinsic("uadd.with.overflow"), operands.values, type_)
    rewriter.replace(op, [rewriter.extract(pair, 0), rewriter.extract(pair, 1)])
    return None


@patterns.on(arith.MULSI_EXTENDED, arith.MULUI_EXTENDED)
def lower_extended_product(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    """Multiply at twice the width, and take the two halves."""
    narrow = operands[0].type
    if llvm_types.ArrayType.is_instance(narrow):
        return "the vectors have more than one dimension"
    width = bit_width(element_type(narrow))
    if not width:
        return "LLVM has no integers of no bits"
    wide = with_element(narrow, IntegerType.get(2 * width))
    extension = llvm.SEXT if op.definition is arith.MULSI_EXTENDED else llvm.ZEXT
    left, right = (rewriter.emit(extension, [value], wide) for value in operands.values)
    product = rewriter.binary(llvm.MUL, left, right)
    low = rewriter.emit(llvm.TRUNC, [product], narrow)
    if isinstance(wide, VectorType):
        shift = rewriter.constant(DenseElementsAttr.get(wide, [width]), wide)
    else:
        shift = rewriter.integer(width, wide)
    high = rewriter.emit(llvm.TRUNC, [rewriter.binary(llvm.LSHR, product, shift)], narrow)
    rewriter.replace(op, [low, high])
    return None


@define_pass("convert-arith-to-llvm", "Lower the arith dialect to LLVM", options=[INDEX_BITWIDTH])
def convert_arith_to_llvm(op: Operation, run: PassRun) -> None:
    lower_to_llvm(op, run, "convert-arith-to-llvm", patterns)
