"""Patterns that gather constants and simplify sums and products."""

# pyopt: compiled
from __future__ import annotations

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import OverflowAttr
from pyopt.dialects.arith.building import absorb, compare, scalar_constant
from pyopt.dialects.arith.flags import NSW, NUW, overflow_flags
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.constants import constant_integer, constant_value, splat
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.integer_arithmetic import highest, lowest
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type
from pyopt.ir.types import bit_width, index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_LEFT, _RIGHT = 0, 1


def _replace(
    rewriter: Rewriter, op: Operation, definition: OpDefinition, operands: list[Value], flags: int
) -> None:
    attrs = {"overflowFlags": OverflowAttr(flags)}
    rewriter.replace_with(op, definition, operands, op.result_types, attrs)


def _as_linear(op: Operation, side: int, constant: int) -> tuple[int, int]:
    """An addition or subtraction, with a constant on that side, as `sign * x + offset`."""
    if op.definition is ops.ADDI:
        return 1, constant
    return (1, -constant) if side == _RIGHT else (-1, constant)


def _flag_survives(
    bounds: tuple[int, int], first: tuple[int, int], second: tuple[int, int], constant: int
) -> bool:
    """Whether two linear steps that stay within `bounds` still do as one, with `constant`.

    They do if the constant is itself in bounds, or if no input got through both steps.
    """
    least, most = low, high = bounds
    for sign, offset in (first, second):
        ends = sign * low + offset, sign * high + offset
        low, high = max(min(ends), least), min(max(ends), most)
        if low > high:
            return True
    return least <= constant <= most


def _gathers(
    name: str, outer: OpDefinition, side: int, inner: OpDefinition, inner_side: int
) -> None:
    """Two additions or subtractions, each with a constant on the given side, become one."""
    # (x - a) - b stays a subtraction, and so does anything that negates x.
    keeps_subtracting = outer is inner is ops.SUBI and side == inner_side == _RIGHT

    @canonicalizes(outer, name=name)
    def gather_constants(op: Operation, rewriter: Rewriter) -> str | None:
        first = producer(op.operands[1 - side], inner)
        if first is None:
            return "the operand comes from another kind of op"
        a, b = constant_value(first.operands[inner_side]), constant_value(op.operands[side])
        if not isinstance(a, IntegerAttr) or not isinstance(b, IntegerAttr):
            return "the other operands are not both scalar constants"
        width, flags = bit_width(a.type), overflow_flags(op) & overflow_flags(first)
        for flag, bounds, values in (
            (NSW, (lowest(width), highest(width)), (a.signed, b.signed)),
            (NUW, (0, (1 << width) - 1), (a.unsigned, b.unsigned)),
        ):
            before = _as_linear(first, inner_side, values[0])
            after = _as_linear(op, side, values[1])
            offset = after[0] * before[1] + after[1]
            constant = -offset if keeps_subtracting else offset
            if not _flag_survives(bounds, before, after, constant):
                flags &= ~flag
        x, gathered = first.operands[1 - inner_side], scalar_constant(rewriter, constant, a.type)
        if before[0] != after[0]:
            _replace(rewriter, op, ops.SUBI, [gathered, x], flags)
        else:
            _replace(
                rewriter, op, ops.SUBI if keeps_subtracting else ops.ADDI, [x, gathered], flags
            )
        return None


_gathers("AddIAddConstant", ops.ADDI, _RIGHT, ops.ADDI, _RIGHT)
_gathers("AddISubConstantRHS", ops.ADDI, _RIGHT, ops.SUBI, _RIGHT)
_gathers("AddISubConstantLHS", ops.ADDI, _RIGHT, ops.SUBI, _LEFT)
_gathers("SubIRHSAddConstant", ops.SUBI, _RIGHT, ops.ADDI, _RIGHT)
_gathers("SubILHSAddConstant", ops.SUBI, _LEFT, ops.ADDI, _RIGHT)
_gathers("SubIRHSSubConstantRHS", ops.SUBI, _RIGHT, ops.SUBI, _RIGHT)
_gathers("SubIRHSSubConstantLHS", ops.SUBI, _RIGHT, ops.SUBI, _LEFT)
_gathers("SubILHSSubConstantRHS", ops.SUBI, _LEFT, ops.SUBI, _RIGHT)
_gathers("SubILHSSubConstantLHS", ops.SUBI, _LEFT, ops.SUBI, _LEFT)


def _adds_negation(name: str, side: int) -> None:
    @canonicalizes(ops.ADDI, name=name)
    def subtract_instead(op: Operation, rewriter: Rewriter) -> str | None:
        """x + y * -1 = x - y."""
        product = producer(op.operands[side], ops.MULI)
        if product is None or constant_integer(product.operands[1]) != -1:
            return "the operand is not a product with -1"
        absorb(rewriter, product)
        _replace(rewriter, op, ops.SUBI, [op.operands[1 - side], product.operands[0]], 0)
        return None


_adds_negation("AddIMulNegativeOneRhs", _RIGHT)
_adds_negation("AddIMulNegativeOneLhs", _LEFT)


@canonicalizes(ops.SUBI, name="SubISubILHSRHSLHS")
def cancel_minuend(op: Operation, rewriter: Rewriter) -> str | None:
    """(a - b) - a = 0 - b."""
    inner = producer(op.operands[0], ops.SUBI)
    if inner is None or inner.operands[0] is not op.operands[1]:
        return "it is not (a - b) - a"
    zero = splat(0, op.result.type)
    if zero is None:
        return "the shape is dynamic"
    absorb(rewriter, inner)
    operands = [ops.constant(rewriter, zero), inner.operands[1]]
    _replace(rewriter, op, ops.SUBI, operands, overflow_flags(op) & overflow_flags(inner))
    return None


@canonicalizes(ops.MULI, name="MulIMulIConstant")
def gather_factors(op: Operation, rewriter: Rewriter) -> str | None:
    """(x * a) * b = x * (a * b)."""
    inner = producer(op.operands[0], ops.MULI)
    if inner is None:
        return "the operand is not a product"
    a, b = constant_value(inner.operands[1]), constant_value(op.operands[1])
    if not isinstance(a, IntegerAttr) or not isinstance(b, IntegerAttr):
        return "the factors are not both scalar constants"
    factor, flags = a.signed * b.signed, overflow_flags(op) & overflow_flags(inner)
    # Only 0 gets through a factor that wraps, but for this one: -1 gives the lowest integer.
    if factor == -lowest(bit_width(a.type)):
        flags &= ~NSW
    operands = [inner.operands[0], scalar_constant(rewriter, factor, a.type)]
    _replace(rewriter, op, ops.MULI, operands, flags)
    return None


def _drops_high_half(name: str, extended: OpDefinition, plain: OpDefinition) -> None:
    @canonicalizes(extended, name=name)
    def drop_high_half(op: Operation, rewriter: Rewriter) -> str | None:
        if op.results[1].is_used:
            return "the second result is used"
        rewriter.replace_uses(op.results[0], rewriter.value(plain, op.operands))
        rewriter.erase(op)
        return None


_drops_high_half("AddUIExtendedToAddI", ops.ADDUI_EXTENDED, ops.ADDI)
_drops_high_half("MulSIExtendedToMulI", ops.MULSI_EXTENDED, ops.MULI)
_drops_high_half("MulUIExtendedToMulI", ops.MULUI_EXTENDED, ops.MULI)


@canonicalizes(ops.MULSI_EXTENDED, name="MulSIExtendedRHSOne")
def extend_sign(op: Operation, rewriter: Rewriter) -> str | None:
    """The high half of x * 1 is the sign of x."""
    x = op.operands[0]
    if constant_integer(op.operands[1]) != 1:
        return "the factor is not 1"
    if element_type(x.type) is index:
        return "a boolean cannot be extended to an index"
    negative = compare(rewriter, "slt", x, scalar_constant(rewriter, 0, x.type))
    rewriter.replace(op, [x, rewriter.value(ops.EXTSI, [negative], x.type)])
    return None


@canonicalizes(ops.MULF, name="MulFOfNegF")
@canonicalizes(ops.DIVF, name="DivFOfNegF")
def cancel_negations(op: Operation, rewriter: Rewriter) -> str | None:
    """-x * -y = x * y, and likewise for division."""
    left, right = producer(op.operands[0], ops.NEGF), producer(op.operands[1], ops.NEGF)
    if left is None or right is None:
        return "the operands are not both negations"
    absorb(rewriter, left, right)
    operands = [left.operands[0], right.operands[0]]
    rewriter.replace_with(
        op, op.definition, operands, op.result_types, {"fastmath": op["fastmath"]}
    )
    return None
