"""The folds of affine ops."""

# pyopt: compiled
from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

from pyopt.declare.index_lists import as_folded, known, mixed, split, with_constants
from pyopt.dialects._elements import element_at
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.composition import Applied, canonicalize, compose, draws_on_apply, settle
from pyopt.dialects.affine.ranges import constant_bound, drop_outranked, trip_count
from pyopt.dialects.affine.syntax import ONE_SYMBOL, bound_groups
from pyopt.dialects.memref.casts import skip_casts
from pyopt.dialects.memref.ops import GET_GLOBAL
from pyopt.dialects.ub.ops import poison
from pyopt.ir.affine import (
    ADD,
    CEILDIV,
    FLOORDIV,
    MOD,
    MUL,
    AffineExpr,
    AffineMap,
    constant,
)
from pyopt.ir.attributes import to_signed
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import find_symbol
from pyopt.ir.terms import Attribute
from pyopt.ir.values import Value
from pyopt.rewrite.folding import IN_PLACE, folds, producer

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    ADD: operator.add,
    MUL: operator.mul,
    FLOORDIV: operator.floordiv,
    CEILDIV: lambda dividend, divisor: -(-dividend // divisor),
    MOD: operator.mod,
}


def _evaluate(given: Applied, root: AffineExpr) -> int | None:
    """None if an operand is not constant. Raises `ZeroDivisionError` for an undefined value."""
    numbers: dict[AffineExpr, int] = {}
    for leaf in root.leaves():
        item = given.value_of(leaf)
        number = None if item is None else known(item)
        if number is None:
            return None
        numbers[leaf] = number
    for expr in root.nodes():
        if expr.operands:
            if expr.kind == MOD and numbers[expr.rhs] < 1:
                raise ZeroDivisionError
            numbers[expr] = to_signed(
                _ARITHMETIC[expr.kind](numbers[expr.lhs], numbers[expr.rhs]), 64
            )
    return numbers[root]


def _evaluate_all(given: Applied) -> list[int | None]:
    try:
        return [_evaluate(given, result) for result in given.map.results]
    except ZeroDivisionError:
        return [None] * len(given.map.results)


def _extreme(numbers: Sequence[int | None], greatest: bool) -> int | None:
    present = [number for number in numbers if number is not None]
    return (max if greatest else min)(present) if len(present) == len(numbers) else None


# Index arithmetic.


@folds(ops.APPLY)
def fold_apply(op: Operation, constants: list[Any]) -> Any:
    given = Applied(op["map"], op.operands)
    found = given.value_of(given.map.results[0])
    try:
        found = _evaluate(given, given.map.results[0]) if found is None else found
    except ZeroDivisionError:
        return poison
    return None if found is None else as_folded(found)


@folds(ops.MIN, ops.MAX)
def fold_extremum(op: Operation, constants: list[Any]) -> Any:
    given = Applied(op["map"], op.operands)
    numbers = _evaluate_all(given)
    if (number := _extreme(numbers, op.definition is ops.MAX)) is not None:
        return as_folded(number)
    if given.map is ONE_SYMBOL:
        return op.operands[0]
    pairs = zip(given.map.results, numbers, strict=True)
    map_ = given.map.with_results(expr if n is None else constant(n) for expr, n in pairs)
    if map_ is given.map:
        return None
    op.set_attr("map", map_)
    return IN_PLACE


def _absorb_constant_basis(op: Operation) -> bool:
    values, static = split(with_constants(mixed(op, "dynamic_basis", "static_basis"), least=1))
    if static is op["static_basis"]:
        return False
    op.set_group("dynamic_basis", values)
    op.set_attr("static_basis", static)
    return True


@folds(ops.DELINEARIZE_INDEX)
def fold_delinearize(op: Operation, constants: list[Any]) -> Any:
    if _absorb_constant_basis(op):
        return IN_PLACE
    if len(op.results) == 1:
        return op["linear_index"]
    rest = known(op["linear_index"])
    if rest is None or op["dynamic_basis"] or not op.results:
        return None
    digits = []
    for size in reversed(op.sizes("static_basis")[1 - len(op.results) :]):
        rest, digit = divmod(rest, size)
        digits.append(digit)
    return [as_folded(digit) for digit in (rest, *reversed(digits))]


@folds(ops.LINEARIZE_INDEX)
def fold_linearize(op: Operation, constants: list[Any]) -> Any:
    if _absorb_constant_basis(op):
        return IN_PLACE
    digits = op["multi_index"]
    if len(digits) < 2:
        return as_folded(digits[0] if digits else 0)
    total = 0
    sizes = (0, *op.sizes("static_basis")[1 - len(digits) :])
    for digit, size in zip(map(known, digits), sizes, strict=True):
        if digit is None or op["dynamic_basis"]:
            return None
        total = total * size + digit
    return as_folded(total)


# Memory.


@folds(ops.STORE, ops.PREFETCH, ops.DMA_START, ops.DMA_WAIT)
def fold_access(op: Operation, constants: list[Any]) -> Any:
    return skip_casts(*op.uses[op.definition is ops.STORE :])


def _constant_contents(memref: Value) -> Attribute | None:
    getter = producer(memref, GET_GLOBAL)
    found = None if getter is None else find_symbol(getter, getter["name"].leaf)
    return found.attrs.get("initial_value") if found and "constant" in found.attrs else None


@folds(ops.LOAD)
def fold_load(op: Operation, constants: list[Any]) -> Any:
    """A load from a constant global is one of its elements."""
    contents = _constant_contents(op["memref"])
    if contents is None:
        return skip_casts(op.uses[0])
    return element_at(contents, _evaluate_all(Applied(op["map"], op["indices"])))


# Control flow.


def _simplified_bound(loop: Operation, side: str) -> Applied:
    given = Applied(loop[f"{side}BoundMap"], loop[f"{side}BoundOperands"])
    number = _extreme(_evaluate_all(given), side == "lower")
    if number is not None:
        return Applied(AffineMap.get(0, 0, [constant(number)]), [])
    given = settle(given)
    map_ = drop_outranked(given, side == "lower")
    return Applied(map_.with_results(dict.fromkeys(map_.results)), given.operands)


def _results_of_empty_loop(loop: Operation, count: int | None) -> list[Value] | None:
    counter, *carried = loop.body.arguments
    yielded = loop.body.terminator.operands
    if counter in yielded:
        return None
    # Whether every iteration after the first changes nothing.
    settles = all(
        new is old or new not in carried for new, old in zip(yielded, carried, strict=True)
    )
    if yielded != carried and (count is None or (count > 1 and not settles)):
        return None
    inits = dict(zip(carried, loop["inits"], strict=True))
    return [inits.get(value, value) for value in yielded]


@folds(ops.FOR)
def fold_for(op: Operation, constants: list[Any]) -> Any:
    changed = False
    for side in ("lower", "upper"):
        if constant_bound(op, side) is not None and not op[f"{side}BoundOperands"]:
            continue
        map_, operands = _simplified_bound(op, side)
        if map_ is not op[f"{side}BoundMap"]:
            op.set_attr(f"{side}BoundMap", map_)
            op.set_group(f"{side}BoundOperands", operands)
            changed = True
    count, results = trip_count(op) if op.results else None, None
    if op.results and count == 0:
        results = op["inits"]
    elif op.results and op.body.first is op.body.last:
        results = _results_of_empty_loop(op, count)
    return results or (IN_PLACE if changed else None)


@folds(ops.IF)
def fold_if(op: Operation, constants: list[Any]) -> Any:
    given = Applied(op["condition"].sides, op.operands)
    map_, operands = canonicalize(*(compose(*given) if draws_on_apply(op.operands) else given))
    if (map_, operands) == given:
        return None
    op.set_attr("condition", op["condition"].with_sides(map_))
    op.set_operands(operands)
    return IN_PLACE


@folds(ops.PARALLEL)
def fold_parallel(op: Operation, constants: list[Any]) -> Any:
    given = [Applied(op[f"{s}BoundsMap"], bound_groups(op, s)[1]) for s in ("lower", "upper")]
    lower, upper = (compose(*bounds) for bounds in given)
    if [lower, upper] == given:
        return None
    op.set_attr("lowerBoundsMap", lower.map)
    op.set_attr("upperBoundsMap", upper.map)
    op.set_operands(lower.operands + upper.operands)
    return IN_PLACE
