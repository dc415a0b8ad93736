"""Simplifies affine maps by what the loops around them say of their induction variables.

affine.for %i = 0 to 8 { ... (%i + %j * 8) floordiv 8 ... }      =>      ... %j ...
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache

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


def value_range(given: Applied, expr: AffineExpr) -> Range:
    """Known only for a sum of scaled operands, and for such a sum divided by constants."""
    divisions: list[AffineExpr] = []
    while expr.kind in _DIVISIONS:
        if expr.rhs.kind != CONSTANT or expr.rhs.value < 1:
            return _ANY
        divisions.append(expr)
        expr = expr.lhs
    found = _ANY
    if linear := linear_terms(expr):
        found = (linear[1], linear[1])
        for leaf, factor in linear[0].items():
            if factor:
                ends = [end * factor for end in _counter_range(_counting_loop(given, leaf))]
                found = (found[0] + min(ends), found[1] + max(ends))
    for division in reversed(divisions):
        found = _divided(found, division.kind, division.rhs.value)
    return found


def _known_divisor(given: Applied, expr: AffineExpr) -> int:
    loop = _counting_loop(given, expr) if expr.kind == DIM else None
    if loop is None:
        return expr.divisor
    return math.gcd(loop["step"].value, *[start.divisor for start in loop["lowerBoundMap"].results])


def _simplify_division(given: Applied, expr: AffineExpr) -> AffineExpr:
    if expr.kind not in _DIVISIONS or expr.rhs.kind != CONSTANT or expr.rhs.value < 1:
        return expr
    dividend, divisor = expr.lhs, expr.rhs.value
    low, high = value_range(given, dividend)
    if expr.kind != MOD:
        least, greatest = _divided((low, high), expr.kind, divisor)
        if least == greatest:
            return constant(int(least))
    elif 0 <= low <= high < divisor:
        return dividend
    elif _known_divisor(given, dividend) % divisor == 0:
        return constant(0)
    # A multiple of some unit, plus less than one unit.
    for multiple, rest in (dividend.operands, dividend.operands[::-1]) * (dividend.kind == ADD):
        unit, (low, high) = _known_divisor(given, multiple), value_range(given, rest)
        if rest.kind in (DIM, CONSTANT) and 0 <= low <= high < unit:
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
    return given.map.with_results(
        result.rewrite(lambda expr: _simplify_division(given, expr)) for result in given.map.results
    )


def drop_outranked(given: Applied, greatest: bool) -> AffineMap:
    """Leave out the results that can never be the only greatest one, or the only least one."""
    if not given.operands:
        return given.map
    kept: list[tuple[AffineExpr, Range]] = []
    for result in given.map.results:
        low, high = value_range(given, result)
        oriented = (low, high) if greatest else (-high, -low)
        kept.append((constant(int(low)) if low == high else result, oriented))
    # The result with the best worst case; of several, one that can do better, or else the first.
    best = max(kept, key=lambda entry: entry[1])
    return given.map.with_results(
        entry[0] for entry in kept if entry is best or entry[1][1] > best[1][0]
    )
