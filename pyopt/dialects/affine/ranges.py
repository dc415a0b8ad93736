"""Simplifies affine maps by what the loops around them say of their induction variables.

affine.for %i = 0 to 8 { ... (%i + %j * 8) floordiv 8 ... }      =>      ... %j ...
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache, partial

from pyopt.dialects.affine.composition import Applied
from pyopt.dialects.affine.ops import FOR
from pyopt.dialects.affine.scope import induction_loop
from pyopt.ir.affine import (
    ADD,
    CEILDIV,
    CONSTANT,
    DIM,
    FLOORDIV,
    MOD,
    AffineExpr,
    AffineMap,
    constant,
)
from pyopt.ir.affine_simplify import linear_terms
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value

# The least and the greatest value. An unknown end is infinite.
Range = tuple[int | float, int | float]
_ANY: Range = (-math.inf, math.inf)
_DIVISIONS = (FLOORDIV, CEILDIV, MOD)


def constant_bound(loop: Operation, side: str) -> int | None:
    """The "lower" or "upper" bound of an `affine.for`, if it is written as a number."""
    results = loop[f"{side}BoundMap"].results
    return results[0].value if len(results) == 1 and results[0].kind == CONSTANT else None


def trip_count(loop: Operation) -> int | None:
    lower, upper = constant_bound(loop, "lower"), constant_bound(loop, "upper")
    step: int = loop["step"].value
    if lower is None or upper is None or step < 1:
        return None
    return max(-((lower - upper) // step), 0)


def _counting_loop(given: Applied, leaf: AffineExpr) -> Operation | None:
    value = given.value_of(leaf)
    loop = induction_loop(value) if isinstance(value, Value) else None
    return loop if loop and loop.definition is FOR and loop["step"].value > 0 else None


def _counter_range(loop: Operation | None) -> Range:
    if loop is None:
        return _ANY
    lower, upper = constant_bound(loop, "lower"), constant_bound(loop, "upper")
    if lower is None or upper is None:
        return -math.inf if lower is None else lower, math.inf if upper is None else upper - 1
    return lower, max(lower, upper - 1 - (upper - 1 - lower) % loop["step"].value)


def _each_end(range_: Range, change: Callable[[int], int]) -> Range:
    low, high = (change(end) if isinstance(end, int) else end for end in range_)
    return low, high


def _divided(range_: Range, kind: str, divisor: int) -> Range:
    if kind == CEILDIV:
        return _each_end(range_, lambda end: -(-end // divisor))
    low, high = _each_end(range_, lambda end: end // divisor)
    if kind == FLOORDIV:
        return low, high
    return _each_end(range_, lambda end: end % divisor) if low == high else (0, divisor - 1)


def _sum_range(given: Applied, expr: AffineExpr) -> Range:
    linear = linear_terms(expr)
    if linear is None:
        return _ANY
    found: Range = (linear[1], linear[1])
    for leaf, factor in linear[0].items():
        if factor:
            ends = [end * factor for end in _counter_range(_counting_loop(given, leaf))]
            found = (found[0] + min(ends), found[1] + max(ends))
    return found


def _is_plain_division(expr: AffineExpr) -> bool:
    return expr.kind in _DIVISIONS and expr.rhs.kind == CONSTANT and expr.rhs.value > 0


def _value_range(given: Applied, expr: AffineExpr, found: dict[AffineExpr, Range]) -> Range:
    """Known only for a sum of scaled operands, and for such a sum divided by constants.

    `found` keeps the answers, so that nested divisions are followed once.
    """
    divisions: list[AffineExpr] = []
    inner = expr
    while inner not in found and _is_plain_division(inner):
        divisions.append(inner)
        inner = inner.lhs
    if inner not in found:
        found[inner] = _sum_range(given, inner)
    for division in reversed(divisions):
        found[division] = _divided(found[division.lhs], division.kind, division.rhs.value)
    return found[expr]


def _known_divisor(given: Applied, expr: AffineExpr) -> int:
    loop = _counting_loop(given, expr) if expr.kind == DIM else None
    if loop is None:
        return expr.divisor
    return math.gcd(loop["step"].value, *[start.divisor for start in loop["lowerBoundMap"].results])


def _simplify_division(
    given: Applied, expr: AffineExpr, found: dict[AffineExpr, Range]
) -> AffineExpr:
    if not _is_plain_division(expr):
        return expr
    dividend, divisor = expr.lhs, expr.rhs.value
    low, high = _value_range(given, dividend, found)
    if expr.kind != MOD:
        least, greatest = _divided((low, high), expr.kind, divisor)
        if least == greatest:
            return constant(int(least))
    elif 0 <= low <= high < divisor:
        return dividend
    elif _known_divisor(given, dividend) % divisor == 0:
        return constant(0)
    if dividend.kind != ADD:
        return expr
    # A multiple of some unit, plus less than one unit.
    for multiple, rest in (dividend.operands, dividend.operands[::-1]):
        if rest.kind not in (DIM, CONSTANT):
            continue
        unit, (low, high) = _known_divisor(given, multiple), _value_range(given, rest, found)
        if 0 <= low <= high < unit:
            if expr.kind == FLOORDIV and divisor % unit == 0:
                return multiple // divisor
            return rest % divisor if expr.kind == MOD and unit % divisor == 0 else expr
    return expr


@cache
def _divides(map_: AffineMap) -> bool:
    return any(expr.kind in _DIVISIONS for result in map_.results for expr in result.nodes())


def simplify_divisions(given: Applied) -> AffineMap:
    if not _divides(given.map):
        return given.map
    simplify = partial(_simplify_division, given, found={})
    return given.map.with_results(result.rewrite(simplify) for result in given.map.results)


def drop_outranked(given: Applied, greatest: bool) -> AffineMap:
    """Leave out the results that can never be the only greatest one, or the only least one."""
    if not given.operands:
        return given.map
    kept: list[tuple[AffineExpr, Range]] = []
    for result in given.map.results:
        low, high = _value_range(given, result, {})
        oriented = (low, high) if greatest else (-high, -low)
        kept.append((constant(int(low)) if low == high else result, oriented))
    # The result with the best worst case; of several, one that can do better, or else the first.
    best = max(kept, key=lambda entry: entry[1])
    return given.map.with_results(
        entry[0] for entry in kept if entry is best or entry[1][1] > best[1][0]
    )
