"""Lowering an op to one LLVM op, or to one for each 1-D vector in a vector of more dimensions."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable
from itertools import product
from typing import Any

from pyopt.conversion.operands import Operands
from pyopt.conversion.type_converter import CannotConvert
from pyopt.dialects.arith.attributes import FastMathAttr, FastMathFlags, OverflowAttr
from pyopt.dialects.llvm import types as llvm_types
from pyopt.dialects.llvm.attributes import FastmathAttr
from pyopt.dialects.llvm.enums import FastmathFlags
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.limits import MAX_UNROLLED
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectType
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.terms import Attribute, Type
from pyopt.ir.types import FloatType, i32
from pyopt.ir.values import Value
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.rewrite.patterns import Pattern

Attrs = dict[str, Attribute]


def with_llvm_flags(attrs: dict[str, Any]) -> Attrs:
    """The same attributes, with arith's `fastmath` and `overflowFlags` as LLVM's."""
    converted = dict(attrs)
    if FastMathAttr.is_instance(attrs.get("fastmath")):
        given = converted.pop("fastmath")["value"]
        bits = 0
        for keyword, mask in FastMathFlags.cases.items():
            if given & mask == mask:
                bits |= FastmathFlags[keyword]
        converted["fastmathFlags"] = FastmathAttr(bits)
    if OverflowAttr.is_instance(attrs.get("overflowFlags")):
        converted["overflowFlags"] = IntegerAttr.get(attrs["overflowFlags"]["value"], i32)
    return converted


def require_llvm_floats(op: Operation) -> None:
    """Decline an op on the small floats, which are mere integers once converted."""
    for value in op.operands:
        _require_llvm_float(value.type)
    for value in op.results:
        _require_llvm_float(value.type)


def _require_llvm_float(type_: Type) -> None:
    element = element_type(type_)
    if isinstance(element, FloatType) and element.width < 16:
        raise CannotConvert(f"LLVM cannot compute with '{element}'")


def _is_array(type_: Type) -> bool:
    return isinstance(type_, DialectType) and type_.definition is llvm_types.ArrayType


def for_each_vector(
    rewriter: Lowering,
    result: Type,
    operands: list[Value],
    build: Callable[[list[Value], Type], Value],
) -> Value:
    """`build(operands, type)` for the unconverted type `result`, piece by piece if need be."""
    converted = rewriter.convert(result)
    if not isinstance(result, VectorType) or not _is_array(operands[0].type):
        return build(operands, converted)
    if result.element_count > MAX_UNROLLED * result.shape[-1]:
        raise CannotConvert(f"'{result}' has more than {MAX_UNROLLED} rows")
    piece = llvm_types.member_type(converted, [0] * (result.rank - 1))
    whole = rewriter.poison(converted)
    for position in product(*[range(size) for size in result.shape[:-1]]):
        pieces = [rewriter.extract(operand, *position) for operand in operands]
        whole = rewriter.with_member(whole, build(pieces, piece), *position)
    return whole


class _OneToOne:
    def __init__(
        self, target: OpDefinition, convert_attrs: Callable[[Attrs], Attrs] | None, floats: bool
    ) -> None:
        self.target = target
        self.convert_attrs = convert_attrs
        self.floats = floats
        # Most ops of a kind share one dictionary of attributes.
        self.last_given: Attrs | None = None
        self.last_converted: Attrs = {}

    def _attrs(self, given: Attrs) -> Attrs:
        if self.convert_attrs is None:
            return given
        if given is not self.last_given:
            self.last_converted = self.target.with_defaults(self.convert_attrs(given))
            self.last_given = given
        return self.last_converted

    def lower(self, op: Operation, operands: Operands, rewriter: Lowering) -> None:
        if self.floats:
            require_llvm_floats(op)
        values, result = operands.values, op.results[0].type
        attrs = self._attrs(op.attrs)
        if values and _is_array(values[0].type):
            new = self._unrolled(rewriter, result, values, attrs)
        else:
            new = rewriter.emit(self.target, values, rewriter.convert(result), attrs)
        rewriter.replace(op, [new])

    def _unrolled(
        self, rewriter: Lowering, result: Type, values: list[Value], attrs: Attrs
    ) -> Value:
        return for_each_vector(
            rewriter,
            result,
            values,
            lambda pieces, type_: rewriter.emit(self.target, pieces, type_, attrs),
        )


def one_to_one(
    source: OpDefinition,
    target: OpDefinition,
    attrs: Callable[[Attrs], Attrs] | None = None,
    *,
    floats: bool = False,
) -> Pattern:
    """The pattern for an op of one result. `attrs` converts the attributes, which else are kept.

    `floats` is for an op that computes with floats: see `require_llvm_floats`.
    """
    return Pattern(_OneToOne(target, attrs, floats).lower, [source], name=f"to {target.name}")
