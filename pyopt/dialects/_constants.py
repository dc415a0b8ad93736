"""Constants for a dialect that has no constant op of its own."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import cache
from typing import Any

from pyopt.ir.builder import Builder
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, Type


def constants_from(name: str) -> Callable[[Builder, Attribute, Type], Operation | None]:
    """The `materialize_constant` of that dialect, which is not loaded until one is needed."""

    def materialize(builder: Builder, value: Attribute, type_: Type) -> Operation | None:
        created: Operation | None = _dialect(name).materialize_constant(builder, value, type_)
        return created

    return materialize


@cache
def _dialect(name: str) -> Any:
    return importlib.import_module(f"pyopt.dialects.{name}").dialect
