"""Lowers the math dialect to LLVM's intrinsics.

    %0 = math.exp %x : f32         =>    %0 = llvm.intr.exp(%x) : (f32) -> f32
    %1 = math.rsqrt %x : f32             %root = llvm.intr.sqrt(%x) : (f32) -> f32
                                         %1 = llvm.fdiv %one, %root : f32

`expm1` and `log1p` become their defining formulas, which are inexact near zero. As in mlir-opt,
these stay: ops that have no intrinsic (such as `erf`, `cbrt` and `ipowi`), `isinf`, `isnormal`,
and `absi`, `ctlz` and `cttz` on vectors of several dimensions.
"""

from __future__ import annotations

from pyopt.conversion import Operands, PatternSet
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.math import ops as math
from pyopt.ir.attributes import FloatAttr, IntegerAttr, false
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.terms import Type
from pyopt.ir.types import FloatType, i32
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._elementwise import (
    Attrs,
    for_each_vector,
    one_to_one,
    require_llvm_floats,
    with_llvm_flags,
)
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.pipeline.passes import Option, PassRun, define_pass
from pyopt.rewrite.patterns import Pattern

_APPROXIMATE_LOG1P = Option("approximate-log1p", True, "Lower log1p(x) to log(1 + x)")

_NAMESAKES = """acos asin atan atan2 ceil copysign cos cosh exp exp2 floor fma log log10 log2 round
    roundeven sin sinh sqrt tan tanh trunc""".split()
_ON_FLOATS = {name: name for name in _NAMESAKES} | {"absf": "fabs", "powf": "pow"}

# These have a flag that makes one input poison. The math ops are defined for all.
_FLAGGED = {
    math.ABSI: ("abs", "is_int_min_poison"),
    math.CTLZ: ("ctlz", "is_zero_poison"),
    math.CTTZ: ("cttz", "is_zero_poison"),
}

# The masks of `llvm.is.fpclass`.
_NAN = 0b00_0000_0011
_FINITE = 0b01_1111_1000


def _class_test(source: OpDefinition, mask: int) -> Pattern:
    attrs: Attrs = {"bit": IntegerAttr.get(mask, i32)}
    return one_to_one(source, intrinsic("is.fpclass"), lambda _: attrs, floats=True)


def _on_floats(source: str, target: str) -> Pattern:
    return one_to_one(math.dialect.ops[source], intrinsic(target), with_llvm_flags, floats=True)


patterns = PatternSet(
    [_on_floats(*pair) for pair in _ON_FLOATS.items()],
    [_class_test(math.ISNAN, _NAN), _class_test(math.ISFINITE, _FINITE)],
    [one_to_one(math.CTPOP, intrinsic("ctpop"))],
)

_POWI = _on_floats("fpowi", "powi")


@patterns.on(math.FPOWI)
def lower_fpowi(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    if isinstance(op["rhs"].type, VectorType):
        return "LLVM takes one exponent for a whole vector"
    return _POWI.function(op, operands, rewriter)


@patterns.on(*_FLAGGED)
def lower_flagged(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    value = operands[0]
    if llvm_types.ArrayType.is_instance(value.type):
        return "the vector has more than one dimension"
    name, flag = _FLAGGED[op.definition]
    rewriter.replace(op, [rewriter.emit(intrinsic(name), [value], value.type, {flag: false})])
    return None


@patterns.on(math.SINCOS)
def lower_sincos(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    require_llvm_floats(op)
    value = operands[0]
    if llvm_types.ArrayType.is_instance(value.type):
        return "the vector has more than one dimension"
    type_ = llvm_types.struct_type([value.type] * 2)
    pair = rewriter.emit(intrinsic("sincos"), [value], type_, with_llvm_flags(op.attrs))
    rewriter.replace(op, [rewriter.extract(pair, 0), rewriter.extract(pair, 1)])
    return None


def _one(rewriter: Lowering, type_: Type) -> Value:
    element = element_type(type_)
    assert isinstance(element, FloatType)
    one = FloatAttr.get(1.0, element)
    if isinstance(type_, VectorType):
        return rewriter.constant(DenseElementsAttr.get(type_, [one.bits]), type_)
    return rewriter.constant(one, type_)


@patterns.on(math.EXPM1, math.LOG1P, math.RSQRT)
def lower_by_formula(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    """exp(x) - 1, log(1 + x) and 1 / sqrt(x)."""
    if op.definition is math.LOG1P and not rewriter.options.get(_APPROXIMATE_LOG1P.name, True):
        return f"{_APPROXIMATE_LOG1P.name} is off"
    require_llvm_floats(op)
    attrs = with_llvm_flags(op.attrs)

    def build(x: list[Value], type_: Type) -> Value:
        one = _one(rewriter, type_)
        if op.definition is math.EXPM1:
            power = rewriter.emit(intrinsic("exp"), x, type_, attrs)
            return rewriter.emit(llvm.FSUB, [power, one], type_, attrs)
        if op.definition is math.LOG1P:
            total = rewriter.emit(llvm.FADD, [one, *x], type_, attrs)
            return rewriter.emit(intrinsic("log"), [total], type_, attrs)
        root = rewriter.emit(intrinsic("sqrt"), x, type_, attrs)
        return rewriter.emit(llvm.FDIV, [one, root], type_, attrs)

    rewriter.replace(op, [for_each_vector(rewriter, op.result.type, operands.values, build)])
    return None


@define_pass("convert-math-to-llvm", "Lower the math dialect to LLVM", options=[_APPROXIMATE_LOG1P])
def convert_math_to_llvm(op: Operation, run: PassRun) -> None:
    lower_to_llvm(op, run, "convert-math-to-llvm", patterns)
