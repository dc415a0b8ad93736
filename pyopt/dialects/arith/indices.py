"""Turns the integers of an index list into values."""

from __future__ import annotations

from collections.abc import Iterable

from pyopt.declare.index_lists import Mixed
from pyopt.dialects.arith.ops import constant
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.builder import Builder
from pyopt.ir.types import index
from pyopt.ir.values import Value


def index_value(builder: Builder, item: Mixed) -> Value:
    """The value itself, or a new constant."""
    return constant(builder, IntegerAttr.get(item, index)) if isinstance(item, int) else item


def index_values(builder: Builder, items: Iterable[Mixed]) -> list[Value]:
    return [index_value(builder, item) for item in items]
