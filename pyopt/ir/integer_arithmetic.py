"""Two's-complement arithmetic at any width, shared by the dialects that fold it.

Each function takes the width and the operands' signed values. Its result is right modulo
`2**width`, or None where the operation is undefined or gives poison.
"""

# pyopt: compiled
from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Final

from pyopt.ir.attributes import to_unsigned

Binary = Callable[[int, int, int], int | None]


def lowest(width: int) -> int:
    return -(1 << width >> 1)


def highest(width: int) -> int:
    return ~lowest(width)


def add(width: int, a: int, b: int) -> int:
    return a + b


def subtract(width: int, a: int, b: int) -> int:
    return a - b


def multiply(width: int, a: int, b: int) -> int:
    return a * b


def bit_and(width: int, a: int, b: int) -> int:
    return a & b


def bit_or(width: int, a: int, b: int) -> int:
    return a | b


def bit_xor(width: int, a: int, b: int) -> int:
    return a ^ b


def floor_divide(width: int, a: int, b: int) -> int | None:
    return None if b == 0 or (b == -1 and a == lowest(width)) else a // b


def ceil_divide(width: int, a: int, b: int) -> int | None:
    floor = floor_divide(width, a, b)
    return None if floor is None else floor + int(a % b != 0)


def divide(width: int, a: int, b: int) -> int | None:
    """Rounds towards zero."""
    return floor_divide(width, a, b) if (a < 0) == (b < 0) else ceil_divide(width, a, b)


def remainder(width: int, a: int, b: int) -> int | None:
    """It has the sign of `a`."""
    if b == 0:
        return None
    return -(-a % abs(b)) if a < 0 else a % abs(b)


def divide_unsigned(width: int, a: int, b: int) -> int | None:
    return None if b == 0 else to_unsigned(a, width) // to_unsigned(b, width)


def ceil_divide_unsigned(width: int, a: int, b: int) -> int | None:
    return None if b == 0 else -(-to_unsigned(a, width) // to_unsigned(b, width))


def remainder_unsigned(width: int, a: int, b: int) -> int | None:
    return None if b == 0 else to_unsigned(a, width) % to_unsigned(b, width)


def shift_left(width: int, a: int, b: int) -> int | None:
    return a << b if 0 <= b < width else None


def shift_right(width: int, a: int, b: int) -> int | None:
    return a >> b if 0 <= b < width else None


def shift_right_unsigned(width: int, a: int, b: int) -> int | None:
    return shift_right(width, to_unsigned(a, width), b)


def maximum(width: int, a: int, b: int) -> int:
    return max(a, b)


def minimum(width: int, a: int, b: int) -> int:
    return min(a, b)


def maximum_unsigned(width: int, a: int, b: int) -> int:
    return max(to_unsigned(a, width), to_unsigned(b, width))


def minimum_unsigned(width: int, a: int, b: int) -> int:
    return min(to_unsigned(a, width), to_unsigned(b, width))


_RELATIONS: Final[dict[str, Callable[[int, int], bool]]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}


def holds(predicate: str, width: int, a: int, b: int) -> bool:
    """`predicate` is a keyword such as "eq", "slt" or "uge"."""
    if predicate.startswith("u"):
        a, b = to_unsigned(a, width), to_unsigned(b, width)
    return _RELATIONS[predicate[-2:]](a, b)
