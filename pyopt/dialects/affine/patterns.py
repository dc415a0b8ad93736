"""The canonicalization patterns of affine ops."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from pyopt.declare.index_lists import Mixed, known, mixed, split, with_constants
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.composition import (
    Applied,
    Inputs,
    multiply_folded,
    refiled,
    settle,
)
from pyopt.dialects.affine.ranges import simplify_divisions
from pyopt.dialects.arith.indices import index_value
from pyopt.ir.affine import AffineExpr, AffineMap, constant, dim, symbol
from pyopt.ir.affine_simplify import linear_terms
from pyopt.ir.attributes import false
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_ACCESSES = (ops.LOAD, ops.STORE, ops.VECTOR_LOAD, ops.VECTOR_STORE, ops.PREFETCH)
_SAME = "the map is as simple as it gets"
# Without a bound, each link of a chain of minima would copy the results of all before it.
_MAX_MERGED_RESULTS = 64


def _applied(op: Operation) -> Applied:
    """The map of an op whose last operands are those of the map."""
    map_ = op["map"]
    return Applied(map_, op.operands[len(op.operands) - map_.input_count :])


def _remap(op: Operation, rewriter: Rewriter, new: Applied) -> str | None:
    old = _applied(op)
    if new == old:
        return _SAME
    attrs = {name: op.attrs[name] for name in op.definition.inherent} | {"map": new.map}
    others = op.operands[: len(op.operands) - len(old.operands)]
    rewriter.replace_with(op, op.definition, others + new.operands, op.result_types, attrs)
    return None


def _with_results(op: Operation, rewriter: Rewriter, results: Sequence[AffineExpr]) -> str | None:
    if tuple(results) == op["map"].results:
        return _SAME
    return _remap(op, rewriter, Applied(op["map"].with_results(results), op.operands))


# Maps.


@canonicalizes(ops.MIN, ops.MAX, name="CanonicalizeSingleResultAffineMinMaxOp")
def extremum_of_one(op: Operation, rewriter: Rewriter) -> str | None:
    if len(op["map"].results) != 1:
        return "the map has several results"
    # Unlike a minimum, an apply may not take an induction variable as a symbol.
    map_, operands = refiled(_applied(op))
    rewriter.replace_with(op, ops.APPLY, operands, attrs={"map": map_})
    return None


@canonicalizes(ops.MIN, ops.MAX, name="DeduplicateAffineMinMaxExpressions")
def drop_repeated_results(op: Operation, rewriter: Rewriter) -> str | None:
    return _with_results(op, rewriter, list(dict.fromkeys(op["map"].results)))


@canonicalizes(ops.MIN, ops.MAX, name="MergeAffineMinMaxOp")
def merge_extrema(op: Operation, rewriter: Rewriter) -> str | None:
    """min(min(a, b), c) is min(c, a, b)."""
    if not any(producer(value, op.definition) for value in op.operands):
        return "no operand is an extremum of the same kind"
    given = _applied(op)
    inputs = Inputs(given.dims, given.symbols)
    own: list[AffineExpr] = []
    merged: list[AffineExpr] = []
    for result in given.map.results:
        value = given.value_of(result)
        inner = producer(value, op.definition) if isinstance(value, Value) else None
        if inner is None:
            own.append(result)
        else:
            merged += inputs.adopt(_applied(inner))
    if len(own) + len(merged) > _MAX_MERGED_RESULTS:
        return "the map would have too many results"
    return _remap(op, rewriter, inputs.applied(own + merged))


@canonicalizes(ops.APPLY, ops.MIN, ops.MAX, *_ACCESSES, name="SimplifyAffineOp")
def simplify_map(op: Operation, rewriter: Rewriter) -> str | None:
    given = _applied(op)
    composed = settle(given)
    map_ = simplify_divisions(composed)
    if composed is given and map_ is given.map:
        return _SAME
    return _remap(op, rewriter, Applied(map_, composed.operands))


@cache
def _sorted_results(map_: AffineMap) -> list[AffineExpr] | None:
    leaves = [*map(dim, range(map_.dims)), *map(symbol, range(map_.symbols))]
    keys: dict[AffineExpr, list[int]] = {}
    for result in map_.results:
        linear = linear_terms(result)
        if linear is None:
            return None
        keys[result] = [*(linear[0].get(leaf, 0) for leaf in leaves), linear[1]]
    return sorted(map_.results, key=keys.__getitem__)


@canonicalizes(ops.MIN, ops.MAX, name="CanonicalizeAffineMinMaxOpExprAndTermOrder")
def sort_results(op: Operation, rewriter: Rewriter) -> str | None:
    """By their factors, so that equal minima and maxima look alike."""
    results = _sorted_results(op["map"])
    return "a result is not linear" if results is None else _with_results(op, rewriter, results)


# Conditions.


@canonicalizes(ops.IF, name="SimplifyDeadElse")
def drop_empty_else(op: Operation, rewriter: Rewriter) -> str | None:
    block = op["elseRegion"].first
    if block is None or block.first is not block.last or op.results:
        return "there is no else that does nothing"
    rewriter.will_modify(op)
    rewriter.erase_block(block)
    rewriter.did_modify(op)
    return None


@canonicalizes(ops.IF, name="AlwaysTrueOrFalseIf")
def decide_condition(op: Operation, rewriter: Rewriter) -> str | None:
    """For the sets that are written `0 == 0` and `1 == 0`."""
    constraints = op["condition"].constraints
    if constraints not in (((constant(0), True),), ((constant(1), True),)):
        return "the set is not plainly empty or universal"
    block = op.regions[constraints[0][0].value].first
    if block is None:
        rewriter.erase(op)
        return None
    last = block.terminator
    if any(value.op is op for value in last.operands):
        return "it yields its own result"
    assert op.block is not None
    rewriter.inline_block(block, op.block, op)
    rewriter.replace(op, list(last.operands))
    rewriter.erase(last)
    return None


# Mixed bases. In a list of sizes with one for each digit, the first is None if there is no bound.

Sizes = list[Mixed | None]


def _sizes(op: Operation) -> Sizes:
    digits = len(op["multi_index"])
    return [None, *mixed(op, "dynamic_basis", "static_basis")][-digits:] if digits else []


def _basis(sizes: Sizes) -> tuple[list[Value], Attribute]:
    return split(with_constants([size for size in sizes if size is not None], least=1))


def _delinearize(rewriter: Rewriter, linear: Value, sizes: Sizes) -> list[Value]:
    if not sizes:
        return []
    values, static = _basis(sizes)
    attrs = {"static_basis": static}
    return rewriter.create(
        ops.DELINEARIZE_INDEX, [linear, values], [index] * len(sizes), attrs
    ).results


def _linearize(rewriter: Rewriter, like: Operation, digits: Sequence[Value], sizes: Sizes) -> Value:
    values, static = _basis(sizes)
    attrs = {"static_basis": static, "disjoint": like["disjoint"]}
    return rewriter.value(ops.LINEARIZE_INDEX, [digits, values], attrs=attrs)


def _disjoint_source(op: Operation) -> Operation | None:
    """The linearization behind a delinearization, if its digits are promised to be in bounds."""
    source = producer(op["linear_index"], ops.LINEARIZE_INDEX)
    return None if source is None or source["disjoint"] is false else source


@canonicalizes(ops.DELINEARIZE_INDEX, name="CancelDelinearizeOfLinearizeDisjointExactTail")
def cancel_common_tail(op: Operation, rewriter: Rewriter) -> str | None:
    source = _disjoint_source(op)
    if source is None:
        return "the index is not from a disjoint linearization"
    digits, inner, outer = source["multi_index"], _sizes(source), _sizes(op)
    if inner == outer:
        rewriter.replace(op, digits)
        return None
    # The first digit that is wanted takes all that is left, whatever its bound says.
    common = 0
    while common < min(len(inner), len(outer) - 1) and inner[-1 - common] == outer[-1 - common]:
        common += 1
    if not common or any(digit.op is op for digit in digits):
        return "the last sizes differ, or the two ops form a ring"
    head = _linearize(rewriter, source, digits[:-common], inner[:-common])
    rewriter.replace(op, _delinearize(rewriter, head, outer[:-common]) + digits[-common:])
    return None


@canonicalizes(ops.DELINEARIZE_INDEX, name="DropUnitExtentBasis")
def drop_unit_results(op: Operation, rewriter: Rewriter) -> str | None:
    """A digit of size 1 is 0."""
    sizes = _sizes(op)
    if 1 not in sizes:
        return "no size is 1"
    zero = index_value(rewriter, 0)
    others = iter(_delinearize(rewriter, op["linear_index"], [n for n in sizes if n != 1]))
    rewriter.replace(op, [zero if size == 1 else next(others) for size in sizes])
    return None


@canonicalizes(ops.DELINEARIZE_INDEX, name="SplitDelinearizeSpanningLastLinearizeArg")
def split_last_digit(op: Operation, rewriter: Rewriter) -> str | None:
    """Where the last few digits make up the last one that went in, they come from that alone."""
    source = _disjoint_source(op)
    if source is None or not source["multi_index"]:
        return "the index is not from a disjoint linearization"
    inner, outer = _sizes(source), _sizes(op)
    count, span = 0, 1
    while count < len(outer) and span != inner[-1]:
        count += 1
        size = outer[-count]
        if not isinstance(size, int):
            return "a size is not known"
        span *= size
    if span != inner[-1] or count < 2 or (count == len(outer) and len(inner) > 1):
        return "no run of sizes makes up the last one that went in"
    *digits, last = source["multi_index"]
    head = _delinearize(rewriter, _linearize(rewriter, source, digits, inner[:-1]), outer[:-count])
    rewriter.replace(op, head + _delinearize(rewriter, last, outer[-count:]))
    return None


def _product(rewriter: Rewriter, sizes: Sizes) -> Mixed | None:
    factors = [size for size in sizes if size is not None]
    return multiply_folded(rewriter, factors) if len(factors) == len(sizes) else None


@canonicalizes(ops.LINEARIZE_INDEX, name="CancelLinearizeOfDelinearizePortion")
def cancel_round_trip(op: Operation, rewriter: Rewriter) -> str | None:
    """All the digits of an index, in order and with their sizes, are that index."""
    digits, sizes = op["multi_index"], _sizes(op)
    for start, digit in enumerate(digits):
        source = producer(digit, ops.DELINEARIZE_INDEX)
        if source is None or len(source.results) < 2:
            continue
        inner = _sizes(source)
        run = slice(start, start + len(inner))
        if digits[run] != source.results or sizes[run][1:] != inner[1:]:
            continue
        if (
            start == 0
            or sizes[start] == inner[0]
            or (inner[0] is None and op["disjoint"] is not false)
        ):
            digits[run], sizes[run] = [source["linear_index"]], [_product(rewriter, sizes[run])]
            rewriter.replace(op, [_linearize(rewriter, op, digits, sizes)])
            return None
    return "no run of digits is a whole delinearization"


@canonicalizes(ops.LINEARIZE_INDEX, name="DropLinearizeLeadingZero")
def drop_leading_zero(op: Operation, rewriter: Rewriter) -> str | None:
    digits = op["multi_index"]
    if len(digits) < 2 or known(digits[0]) != 0:
        return "the first digit is not 0"
    rewriter.replace(op, [_linearize(rewriter, op, digits[1:], _sizes(op)[1:])])
    return None


@canonicalizes(ops.LINEARIZE_INDEX, name="DropLinearizeUnitComponentsIfDisjointOrZero")
def drop_unit_digits(op: Operation, rewriter: Rewriter) -> str | None:
    kept = [
        (digit, size)
        for digit, size in zip(op["multi_index"], _sizes(op), strict=True)
        if size != 1 or (op["disjoint"] is false and known(digit) != 0)
    ]
    if len(kept) == len(op["multi_index"]):
        return "no digit of size 1 is known to be 0"
    digits, sizes = [digit for digit, _ in kept], [size for _, size in kept]
    rewriter.replace(op, [_linearize(rewriter, op, digits, sizes)])
    return None
