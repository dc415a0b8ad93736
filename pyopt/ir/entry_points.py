"""The dialects and passes that other installed packages offer.

Listing them is slow, so ask only about a name that is not built in.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, TypeVar

from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import unknown_loc

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

T = TypeVar("T")


@cache
def installed(group: str) -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=group)}


def load_installed(group: str, name: str, kind: type[T]) -> T:
    point = installed(group)[name]
    found = point.load()
    if not isinstance(found, kind) or getattr(found, "name", None) != name:
        message = f"the entry point {point.value} is not a {kind.__name__} named '{name}'"
        raise error_at(unknown_loc, message)
    return found
