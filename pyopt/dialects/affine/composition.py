"""Simplifies an affine map together with the values that it is applied to.

    %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %1 = affine.apply affine_map<(d0, d1) -> (d0 * 2 + d1)>(%0, %c4)
                  =>      %1 = affine.apply affine_map<(d0) -> (d0 * 2 + 6)>(%i)

In canonical form each operand is used, occurs once and is no constant, and is filed as a symbol if
it can be one.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pyopt.declare.index_lists import Mixed
from pyopt.dialects.affine.ops import APPLY
from pyopt.dialects.affine.scope import is_plain_symbol, varies
from pyopt.ir.affine import CONSTANT, DIM, SYMBOL, AffineExpr, AffineMap, constant, dim, symbol
from pyopt.ir.affine_simplify import simplify_map
from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.terms import InvalidValue
from pyopt.ir.values import Value

# A map that draws on more applies than this is left alone. That ends the search in a ring of
# them, and a long chain still collapses from its head.
_MAX_PRODUCERS = 64
# Divisions do not cancel, so a chain of them gives a larger map at each link, and twice as large
# where one is used twice. These bound the `_size` of what is pulled in, and of what that gives.
_MAX_PRODUCER_SIZE = 256
_MAX_SIZE = 1024


class Applied(NamedTuple):
    map: AffineMap
    operands: list[Value]

    @property
    def dims(self) -> list[Value]:
        return self.operands[: self.map.dims]

    @property
    def symbols(self) -> list[Value]:
        return self.operands[self.map.dims :]

    def value_of(self, expr: AffineExpr) -> Mixed | None:
        """What the expression stands for, if it is a single operand or a number."""
        if expr.kind in (DIM, SYMBOL):
            return (self.dims if expr.kind == DIM else self.symbols)[expr.value]
        return expr.value if expr.kind == CONSTANT else None


class Inputs:
    """Collects the operands of a new map."""

    def __init__(self, dims: Sequence[Value] = (), symbols: Sequence[Value] = ()) -> None:
        self.dims = list(dims)
        self.symbols = list(symbols)

    def add(self, value: Value, as_symbol: bool) -> AffineExpr:
        values = self.symbols if as_symbol else self.dims
        values.append(value)
        return (symbol if as_symbol else dim)(len(values) - 1)

    def adopt(self, other: Applied) -> list[AffineExpr]:
        """Add another map's operands, and give its results in terms of these."""
        dims = [self.add(value, False) for value in other.dims]
        symbols = [self.add(value, True) for value in other.symbols]
        return [result.substitute(dims, symbols) for result in other.map.results]

    def applied(self, results: Sequence[AffineExpr]) -> Applied:
        map_ = AffineMap.get(len(self.dims), len(self.symbols), results)
        return Applied(map_, self.dims + self.symbols)

    def renumbered(self, map_: AffineMap, table: list[AffineExpr]) -> Applied:
        """`table` has what each input of `map_` becomes."""
        dims, symbols = table[: map_.dims], table[map_.dims :]
        return self.applied([result.substitute(dims, symbols) for result in map_.results])


def refiled(given: Applied) -> Applied:
    """Dimensions that are fixed become symbols, and symbols that vary become dimensions."""
    moves = [*map(is_plain_symbol, given.dims), *map(varies, given.symbols)]
    if not any(moves):
        return given
    inputs = Inputs()
    table = [constant(0)] * len(moves)
    for position in sorted(range(len(moves)), key=moves.__getitem__):
        as_symbol = (position < given.map.dims) == moves[position]
        table[position] = inputs.add(given.operands[position], as_symbol)
    return inputs.renumbered(given.map, table)


@cache
def _compacted(map_: AffineMap, roles: tuple[AffineExpr | int, ...]) -> tuple[AffineMap, list[int]]:
    """The map over the inputs that it needs, and their old positions.

    An input's role is its constant, or else the first position that has the same value.
    """
    used = {leaf for result in map_.results for leaf in result.leaves()}
    dims: list[int] = []
    symbols: list[int] = []
    known: dict[tuple[int, bool], AffineExpr] = {}
    table = []
    for position, role in enumerate(roles):
        is_symbol = position >= map_.dims
        if (symbol(position - map_.dims) if is_symbol else dim(position)) not in used:
            table.append(constant(0))
        elif isinstance(role, AffineExpr):
            table.append(role)
        else:
            if (role, is_symbol) not in known:
                known[role, is_symbol] = symbol(len(symbols)) if is_symbol else dim(len(dims))
                (symbols if is_symbol else dims).append(position)
            table.append(known[role, is_symbol])
    results = [result.substitute(table[: map_.dims], table[map_.dims :]) for result in map_.results]
    return AffineMap.get(len(dims), len(symbols), results), dims + symbols


def canonicalize(map_: AffineMap, operands: Sequence[Value]) -> Applied:
    map_, operands = refiled(Applied(map_, list(operands)))
    firsts: dict[Value, int] = {}
    roles: list[AffineExpr | int] = []
    for position, value in enumerate(operands):
        number = constant_integer(value)
        roles.append(firsts.setdefault(value, position) if number is None else constant(number))
    map_, kept = _compacted(map_, tuple(roles))
    return Applied(map_, [operands[position] for position in kept])


def draws_on_apply(operands: Sequence[Value]) -> bool:
    for value in operands:
        if value.op is not None and value.op.definition is APPLY:
            return True
    return False


@cache
def _size(root: AffineExpr) -> int:
    """Its operators and operands as it is written, with each repetition of a shared part."""
    sizes: dict[AffineExpr, int] = {}
    for expr in root.nodes():
        sizes[expr] = 1 + sizes[expr.lhs] + sizes[expr.rhs] if expr.operands else 1
    return sizes[root]


def _outgrows(new: Sequence[AffineExpr], old: Sequence[AffineExpr]) -> bool:
    return any(_size(a) > max(_size(b), _MAX_SIZE) for a, b in zip(new, old, strict=True))


def _absorbable(value: Value) -> Operation | None:
    op = value.op
    if op is None or op.definition is not APPLY:
        return None
    return op if _size(op["map"].results[0]) <= _MAX_PRODUCER_SIZE else None


def _has_few_producers(operands: Sequence[Value]) -> bool:
    waiting, count = list(operands), 0
    while waiting and count <= _MAX_PRODUCERS:
        producer = _absorbable(waiting.pop())
        if producer is not None:
            count += 1
            waiting += set(producer.operands)
    return count <= _MAX_PRODUCERS


def _absorb_producers(given: Applied) -> Applied:
    if not _has_few_producers(given.operands):
        return given
    inputs = Inputs(given.dims, given.symbols)
    results = list(given.map.results)
    absorbed: set[AffineExpr] = set()
    while not _outgrows(results, given.map.results):
        waiting = [
            (leaf(position), producer)
            for values, leaf in ((inputs.dims, dim), (inputs.symbols, symbol))
            for position, producer in enumerate(map(_absorbable, values))
            if producer is not None and leaf(position) not in absorbed
        ]
        if not waiting:
            return inputs.applied(results)
        old, producer = waiting[0]
        absorbed.add(old)
        change = {old: inputs.adopt(canonicalize(producer["map"], producer.operands))[0]}
        results = [result.replace(change) for result in results]
    return given


def compose(map_: AffineMap, operands: Sequence[Value]) -> Applied:
    """Pull in the `affine.apply` ops behind the operands, then canonicalize and simplify."""
    given = Applied(map_, list(operands))
    try:
        map_, operands = canonicalize(
            *_absorb_producers(given) if draws_on_apply(operands) else given
        )
        simple = simplify_map(map_)
    except InvalidValue:  # The expression would be too deep.
        return given
    # Multiplying out a remainder writes its dividend twice.
    is_worse = simple is not map_ and _outgrows(simple.results, map_.results)
    return Applied(map_ if is_worse else simple, operands)


def settle(given: Applied) -> Applied:
    """Compose, and then drop the operands that simplifying has made unused."""
    composed = compose(*given)
    return given if composed == given else canonicalize(*composed)


def apply_folded(
    builder: Builder, function: AffineMap | AffineExpr, operands: Sequence[Mixed]
) -> Mixed:
    """The value of a map of one result, or of an expression over symbols.

    An `affine.apply` is built only if the composed map is more than a number or an operand.
    """
    if isinstance(function, AffineExpr):
        function = AffineMap.get(0, len(operands), [function])
    inputs = Inputs()
    table = [
        constant(value) if isinstance(value, int) else inputs.add(value, position >= function.dims)
        for position, value in enumerate(operands)
    ]
    composed = compose(*inputs.renumbered(function, table))
    found = composed.value_of(composed.map.results[0])
    if found is None:
        return builder.value(APPLY, composed.operands, attrs={"map": composed.map})
    return found


def multiply_folded(builder: Builder, factors: Sequence[Mixed]) -> Mixed:
    product = constant(1)
    for position in range(len(factors)):
        product *= symbol(position)
    return apply_folded(builder, product, factors)
