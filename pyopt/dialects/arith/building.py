"""Building the arith ops that patterns and expansions need most."""

from __future__ import annotations

from pyopt.dialects.arith import ops
from pyopt.dialects.arith.flags import integer_predicate_attr
from pyopt.ir.builder import Builder
from pyopt.ir.constants import splat
from pyopt.ir.locations import FusedLoc, fuse
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Type
from pyopt.ir.values import Value


def scalar_constant(builder: Builder, scalar: int, type_: Type) -> Value:
    """A constant with that integer, or those float bits, in every element of a static shape."""
    attribute = splat(scalar, type_)
    assert attribute is not None
    return ops.constant(builder, attribute)


def compare(builder: Builder, predicate: str, left: Value, right: Value) -> Value:
    attrs = {"predicate": integer_predicate_attr(predicate)}
    return builder.value(ops.CMPI, [left, right], attrs=attrs)


def absorb(builder: Builder, *inner: Operation) -> None:
    """What is built next also stands for these ops, so it gets their locations too.

    A fused one is left out, or the location at the end of a chain would grow with the chain.
    """
    builder.loc = fuse([builder.loc, *(op.loc for op in inner if not isinstance(op.loc, FusedLoc))])
