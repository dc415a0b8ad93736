"""Brings an affine expression to a sum of terms, so that equal terms merge and cancel.

    (d0 + d1) * 2 - d1 * 2 + (d0 * 8 + 4) floordiv 4      =>      d0 * 4 + 1

A term is a dimension, a symbol, or a product or quotient that cannot be multiplied out. `x mod c`
counts as `x - (x floordiv c) * c`, which turns back into `mod` when the sum is built. The order of
the terms is that of MLIR. An expression that divides by a constant below 1 is left as it is.
"""

# pyopt: compiled
from __future__ import annotations

import math
from functools import cache

from pyopt.ir.affine import (
    ADD,
    CONSTANT,
    DIM,
    FLOORDIV,
    MOD,
    MUL,
    SYMBOL,
    AffineExpr,
    AffineMap,
    binary,
    constant,
)

# The factor of each term. The constant part is the factor of `_ONE`.
Sum = dict[AffineExpr, int]
_ZERO = constant(0)
_ONE = constant(1)


def _is_linear(expr: AffineExpr) -> bool:
    """Whether it multiplies and divides by constants only."""
    return all(
        node.kind == ADD or node.rhs.kind == CONSTANT for node in expr.nodes() if node.operands
    )


def _plus(left: Sum, right: Sum) -> Sum:
    return left | {term: left.get(term, 0) + factor for term, factor in right.items()}


class _Flattener:
    def __init__(self) -> None:
        # The products and quotients, numbered in the order they were met.
        self.compounds: dict[AffineExpr, int] = {}

    def flatten(self, root: AffineExpr) -> Sum | None:
        """None if it divides by a constant below 1, or if a factor overflows."""
        sums: dict[AffineExpr, Sum] = {}
        for expr in root.nodes():
            if not expr.operands:
                found = {_ONE: expr.value} if expr.kind == CONSTANT else {expr: 1}
            elif expr.kind == ADD:
                found = _plus(sums[expr.lhs], sums[expr.rhs])
            elif expr.rhs.kind != CONSTANT:
                lhs, rhs = self.build(sums[expr.lhs]), self.build(sums[expr.rhs])
                found = {self.compound(binary(expr.kind, lhs, rhs)): 1}
            elif expr.kind == MUL:
                found = {term: factor * expr.rhs.value for term, factor in sums[expr.lhs].items()}
            elif expr.rhs.value < 1:
                return None
            elif expr.kind == MOD:
                quotient = self.divide(FLOORDIV, sums[expr.lhs], expr.rhs.value)
                multiple = {term: -factor * expr.rhs.value for term, factor in quotient.items()}
                found = _plus(sums[expr.lhs], multiple)
            else:
                found = self.divide(expr.kind, sums[expr.lhs], expr.rhs.value)
            if any(not -(1 << 63) <= factor < 1 << 63 for factor in found.values()):
                return None
            sums[expr] = found
        return sums[root]

    def divide(self, kind: str, dividend: Sum, divisor: int) -> Sum:
        common = math.gcd(divisor, *dividend.values())
        reduced = {term: factor // common for term, factor in dividend.items()}
        if common == divisor:
            return reduced
        return {self.compound(binary(kind, self.build(reduced), constant(divisor // common))): 1}

    def compound(self, expr: AffineExpr) -> AffineExpr:
        self.compounds.setdefault(expr, len(self.compounds))
        return expr

    def by_kind(self, term: AffineExpr) -> tuple[float, int, int]:
        """Dimensions, then symbols, then compounds, then the constant."""
        if term.kind in (DIM, SYMBOL):
            return term.kind == SYMBOL, term.value, 0
        return math.inf, term is _ONE, self.compounds.get(term, 0)

    def by_position(self, term: AffineExpr) -> tuple[float, int, int]:
        """d0, d0 mod 2, d0 * s0, s0, s0 * s1, d1, ..., then deeper compounds and the constant."""
        if term.kind in (DIM, SYMBOL):
            return term.value, 0 if term.kind == DIM else 3, 0
        if term.depth != 2 or term.lhs.kind == CONSTANT:
            return self.by_kind(term)
        if term.lhs.kind == SYMBOL:
            return term.lhs.value, 4, self.compounds[term]
        if term.rhs.kind == CONSTANT:
            return term.lhs.value, 1, -self.compounds[term]
        return term.lhs.value, 2, term.rhs.value

    def build(self, terms: Sum, by_position: bool = False) -> AffineExpr:
        total = _ZERO
        for term in sorted(terms, key=self.by_position if by_position else self.by_kind):
            total += term * terms[term]
        return total


def _exact_quotients(root: AffineExpr, symbol: AffineExpr) -> dict[AffineExpr, AffineExpr]:
    """Each subexpression over `symbol`, where its form shows that nothing remains."""
    quotients = {symbol: _ONE, _ZERO: _ZERO}
    for expr in root.nodes():
        if expr.kind == MUL and expr.lhs in quotients:
            quotients[expr] = quotients[expr.lhs] * expr.rhs
        elif expr.kind == MUL and expr.rhs in quotients:
            quotients[expr] = expr.lhs * quotients[expr.rhs]
        elif expr.kind in (ADD, MOD) and expr.lhs in quotients and expr.rhs in quotients:
            quotients[expr] = binary(expr.kind, quotients[expr.lhs], quotients[expr.rhs])
    return quotients


def _rounded_quotient(kind: str, root: AffineExpr, symbol: AffineExpr) -> AffineExpr | None:
    """Divisions that round the same way commute, and one term of a sum may leave a remainder."""
    exact = _exact_quotients(root, symbol)
    rounded = exact.copy()
    for expr in root.nodes():
        if expr.kind == kind and expr.lhs in rounded:
            if expr.rhs.kind != CONSTANT or expr.rhs.value > 0:
                rounded[expr] = binary(kind, rounded[expr.lhs], expr.rhs)
        elif expr.kind == ADD and all(term in rounded for term in expr.operands):
            rounded_terms = sum(term not in exact for term in expr.operands)
            if rounded_terms <= 1:
                rounded[expr] = rounded[expr.lhs] + rounded[expr.rhs]
    return rounded.get(root)


def _is_rounded_down(expr: AffineExpr, modulus: AffineExpr) -> bool:
    """Whether it is `x - x mod modulus` for some x."""
    flattener = _Flattener()
    terms = flattener.flatten(expr) or {}
    for term, factor in terms.items():
        if factor == -1 and term.kind == MOD and term.rhs is modulus:
            rest = flattener.flatten(expr + term - term.lhs)
            if rest is not None and not any(rest.values()):
                return True
    return False


def _cancel_symbolic_divisor(expr: AffineExpr) -> AffineExpr:
    if not expr.operands or expr.kind in (ADD, MUL):
        return expr
    if expr.kind == MOD and _is_rounded_down(expr.lhs, expr.rhs):
        return _ZERO
    if expr.rhs.kind != SYMBOL:
        return expr
    if expr.kind == MOD:
        return _ZERO if expr.lhs in _exact_quotients(expr.lhs, expr.rhs) else expr
    return _rounded_quotient(expr.kind, expr.lhs, expr.rhs) or expr


@cache
def simplify(expr: AffineExpr) -> AffineExpr:
    if not _is_linear(expr):
        expr = expr.rewrite(_cancel_symbolic_divisor)
    flattener = _Flattener()
    terms = flattener.flatten(expr)
    if terms is None:
        return expr
    plain = flattener.build(terms)
    return plain if plain is expr or _is_linear(expr) else flattener.build(terms, by_position=True)


@cache
def simplify_map(map_: AffineMap) -> AffineMap:
    return map_.with_results(map(simplify, map_.results))


@cache
def linear_terms(expr: AffineExpr) -> tuple[Sum, int] | None:
    """The factor of each dimension and symbol, and the constant, if the sum has nothing else.

    Callers share the result, and must not change it.
    """
    flattener = _Flattener()
    terms = flattener.flatten(expr)
    if terms is None or flattener.compounds:
        return None
    return {term: factor for term, factor in terms.items() if term is not _ONE}, terms.get(_ONE, 0)
