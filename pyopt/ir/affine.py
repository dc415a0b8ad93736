"""Affine expressions, maps and integer sets.

Expressions are interned and are simplified as they are built, by the local rules that decide how
MLIR prints them: constants go right and fold, and like terms merge. Build them with `dim`,
`symbol`, `constant` and the operators `+ - * // %` and `ceildiv`.
"""

# pyopt: compiled
from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from pyopt.ir.attributes import to_signed
from pyopt.ir.terms import Attribute, InvalidValue, Writer

CONSTANT: Final = "constant"
DIM: Final = "d"
SYMBOL: Final = "s"
ADD: Final = "+"
MUL: Final = "*"
FLOORDIV: Final = "floordiv"
CEILDIV: Final = "ceildiv"
MOD: Final = "mod"

MAX_EXPRESSION_DEPTH: Final = 2000


class AffineExpr:
    """A leaf, whose `value` is its number or position, or a binary `kind` of `lhs` and `rhs`."""

    def __init__(self, kind: str, value: int, operands: tuple[AffineExpr, ...]) -> None:
        self.kind = kind
        self.value = value
        self.operands = operands
        self.depth: int = 1 + max([operand.depth for operand in operands], default=0)
        # True when no dimension occurs in it.
        self.is_symbolic: bool = kind != DIM and all(operand.is_symbolic for operand in operands)
        # The largest number known to divide every value of it.
        self.divisor: int = _divisor(kind, value, operands)

    @property
    def lhs(self) -> AffineExpr:
        return self.operands[0]

    @property
    def rhs(self) -> AffineExpr:
        return self.operands[1]

    def constant_operand(self, kind: str) -> int | None:
        """`c`, if this is `x <kind> c` for a constant `c`."""
        return self.rhs.value if self.kind == kind and self.rhs.kind == CONSTANT else None

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return _add(self, _coerce(other))

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return _add(self, -_coerce(other))

    def __neg__(self) -> AffineExpr:
        return _multiply(self, constant(-1))

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return _multiply(self, _coerce(other))

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return _divide(FLOORDIV, self, _coerce(other))

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _modulo(self, _coerce(other))

    def nodes(self) -> list[AffineExpr]:
        """Each distinct subexpression once, from left to right, and after its operands."""
        if not self.operands:
            return [self]
        found: dict[AffineExpr, None] = {}
        stack = [self]
        while stack:
            expr = stack[-1]
            if expr.operands and expr.lhs not in found:
                stack.append(expr.lhs)
            elif expr.operands and expr.rhs not in found:
                stack.append(expr.rhs)
            else:
                found[stack.pop()] = None
        return list(found)

    def leaves(self) -> list[AffineExpr]:
        """The distinct dimensions, symbols and constants in it, from left to right."""
        return [expr for expr in self.nodes() if not expr.operands]

    def rewrite(self, change: Callable[[AffineExpr], AffineExpr]) -> AffineExpr:
        """Rebuild it from the leaves up, passing each subexpression through `change`."""
        done: dict[AffineExpr, AffineExpr] = {}
        for expr in self.nodes():
            done[expr] = change(_rebuilt(expr, done))
        return done[self]

    def replace(self, changes: Mapping[AffineExpr, AffineExpr]) -> AffineExpr:
        """Replace these subexpressions, all at once."""
        done: dict[AffineExpr, AffineExpr] = {}
        for expr in self.nodes():
            done[expr] = changes.get(expr) or _rebuilt(expr, done)
        return done[self]

    def substitute(self, dims: Sequence[AffineExpr], symbols: Sequence[AffineExpr]) -> AffineExpr:
        """Replace each dimension and symbol by the entry at its position, where there is one."""
        done: dict[AffineExpr, AffineExpr] = {}
        for expr in self.nodes():
            table = dims if expr.kind == DIM else symbols if expr.kind == SYMBOL else ()
            done[expr] = table[expr.value] if 0 <= expr.value < len(table) else _rebuilt(expr, done)
        return done[self]

    def spell(self, name: Callable[[AffineExpr], str] | None = None, tight: bool = False) -> str:
        """The text, with `name` naming dimensions and symbols. `tight` asks for parentheses."""
        if self.kind == CONSTANT:
            return str(self.value)
        if not self.operands:
            return f"{self.kind}{self.value}" if name is None else name(self)
        lhs, rhs = self.lhs, self.rhs
        if self.constant_operand(MUL) == -1:
            text = "-" + lhs.spell(name, True)
        elif self.kind != ADD:
            text = f"{lhs.spell(name, True)} {self.kind} {rhs.spell(name, True)}"
        else:
            text = lhs.spell(name)
            factor = rhs.constant_operand(MUL) or 0
            if factor == -1:
                text += " - " + rhs.lhs.spell(name, rhs.lhs.kind == ADD)
            elif -(1 << 63) < factor < -1:
                text += f" - {rhs.lhs.spell(name, True)} * {-factor}"
            elif rhs.kind == CONSTANT and rhs.value < 0:
                text += f" - {-rhs.value}"
            else:
                text += " + " + rhs.spell(name)
        return f"({text})" if tight else text

    def __repr__(self) -> str:
        return self.spell()


def _rebuilt(expr: AffineExpr, done: dict[AffineExpr, AffineExpr]) -> AffineExpr:
    if not expr.operands or (done[expr.lhs] is expr.lhs and done[expr.rhs] is expr.rhs):
        return expr
    return binary(expr.kind, done[expr.lhs], done[expr.rhs])


def _divisor(kind: str, value: int, operands: tuple[AffineExpr, ...]) -> int:
    if not operands:
        return abs(value) if kind == CONSTANT else 1
    lhs, rhs = operands
    if kind == MUL:
        return lhs.divisor * rhs.divisor
    if kind in (ADD, MOD):
        return math.gcd(lhs.divisor, rhs.divisor)
    if rhs.kind == CONSTANT and rhs.value and lhs.divisor % rhs.value == 0:
        return abs(lhs.divisor // rhs.value)
    return 1


_expressions: Final[dict[object, AffineExpr]] = {}
_dims: Final[dict[int, AffineExpr]] = {}
_symbols: Final[dict[int, AffineExpr]] = {}


def _intern(kind: str, value: int, *operands: AffineExpr) -> AffineExpr:
    found = _expressions.get((kind, value, operands))
    if found is None:
        found = AffineExpr(kind, value, operands)
        if found.depth > MAX_EXPRESSION_DEPTH:
            raise InvalidValue(f"affine expression is deeper than {MAX_EXPRESSION_DEPTH} levels")
        _expressions[kind, value, operands] = found
    return found


def _variable(kind: str, made: dict[int, AffineExpr], position: int) -> AffineExpr:
    found = made.get(position)
    if found is None:
        found = made[position] = AffineExpr(kind, position, ())
    return found


def dim(position: int) -> AffineExpr:
    return _variable(DIM, _dims, position)


def symbol(position: int) -> AffineExpr:
    return _variable(SYMBOL, _symbols, position)


def constant(value: int) -> AffineExpr:
    """It wraps to 64 bits, as an `index` does."""
    return _intern(CONSTANT, to_signed(value, 64))


def binary(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    if kind == ADD:
        return _add(lhs, rhs)
    if kind == MUL:
        return _multiply(lhs, rhs)
    return _modulo(lhs, rhs) if kind == MOD else _divide(kind, lhs, rhs)


def _coerce(value: AffineExpr | int) -> AffineExpr:
    return constant(value) if isinstance(value, int) else value


def _folded(value: int, kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """A constant result, unless it overflows 64 bits."""
    return constant(value) if -(1 << 63) <= value < 1 << 63 else _intern(kind, 0, lhs, rhs)


def _commuted(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    """Two variables go in the order d0, d1, ..., s0, s1, ..."""
    variables = lhs.kind in (DIM, SYMBOL) and rhs.kind in (DIM, SYMBOL)
    if variables and (rhs.kind, rhs.value) < (lhs.kind, lhs.value):
        return _intern(kind, 0, rhs, lhs)
    return _intern(kind, 0, lhs, rhs)


def _scaled(expr: AffineExpr) -> tuple[AffineExpr, int]:
    factor = expr.constant_operand(MUL)
    return (expr, 1) if factor is None else (expr.lhs, factor)


def _add(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    return _merged_sum(lhs, rhs) or _commuted(ADD, lhs, rhs)


def _merged_sum(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
    """The sum, if some rule gives it another form than `lhs + rhs`."""
    if lhs.kind == CONSTANT and rhs.kind == CONSTANT:
        return _folded(lhs.value + rhs.value, ADD, lhs, rhs)
    if lhs.kind == CONSTANT or (lhs.is_symbolic and not rhs.is_symbolic):
        return _add(rhs, lhs)
    offset = lhs.constant_operand(ADD)
    if rhs.kind == CONSTANT:
        if rhs.value == 0:
            return lhs
        if offset is not None and (lhs.rhs + rhs).kind == CONSTANT:
            return lhs.lhs + (offset + rhs.value)
        return None
    (left, left_factor), (right, right_factor) = _scaled(lhs), _scaled(rhs)
    if left is right:
        return left * (left_factor + right_factor)
    if offset is not None:
        return lhs.lhs + rhs + lhs.rhs
    # x - (x floordiv q) * q is x mod q, also where x is the last term of a sum.
    if right_factor == -1 and right.kind == MUL:
        quotient = right.lhs
        if quotient.kind == FLOORDIV and quotient.operands == (lhs, right.rhs):
            return lhs % right.rhs
    elif rhs.kind == MUL and rhs.lhs.kind == FLOORDIV:
        if right_factor < 0 and right.operands == (lhs, constant(-right_factor)):
            return lhs % right.rhs
        tail = _merged_sum(lhs.rhs, rhs) if lhs.kind == ADD else None
        if tail is not None:
            return lhs.lhs + tail
    return None


def _multiply(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    if lhs.kind == CONSTANT and rhs.kind == CONSTANT:
        return _folded(lhs.value * rhs.value, MUL, lhs, rhs)
    if not lhs.is_symbolic and not rhs.is_symbolic:
        return _commuted(MUL, lhs, rhs)
    if not rhs.is_symbolic or lhs.kind == CONSTANT:
        return _multiply(rhs, lhs)
    factor = lhs.constant_operand(MUL)
    if rhs.kind == CONSTANT:
        if rhs.value in (0, 1):
            return lhs if rhs.value else rhs
        if factor is not None and (lhs.rhs * rhs).kind == CONSTANT:
            return lhs.lhs * (factor * rhs.value)
    elif factor is not None:
        return lhs.lhs * rhs * lhs.rhs
    return _commuted(MUL, lhs, rhs)


def _divide(kind: str, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    divisor = rhs.value
    if rhs.kind == CONSTANT and divisor != 0:
        if lhs.kind == CONSTANT:
            quotient = lhs.value // divisor if kind == FLOORDIV else -(-lhs.value // divisor)
            return _folded(quotient, kind, lhs, rhs)
        if divisor == 1:
            return lhs
        factor = lhs.constant_operand(MUL)
        if factor is not None and factor % divisor == 0:
            return lhs.lhs * (factor // divisor)
        splits = kind == FLOORDIV and lhs.kind == ADD
        if splits and any(term.divisor % divisor == 0 for term in lhs.operands):
            return lhs.lhs // rhs + lhs.rhs // rhs
    return _intern(kind, 0, lhs, rhs)


def _modulo(lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
    modulus = rhs.value
    if rhs.kind == CONSTANT and modulus >= 1:
        if lhs.kind == CONSTANT:
            return constant(lhs.value % modulus)
        if lhs.divisor % modulus == 0:
            return constant(0)
        if lhs.kind == ADD and lhs.lhs.divisor % modulus == 0:
            return lhs.rhs % rhs
        if lhs.kind == ADD and lhs.rhs.divisor % modulus == 0:
            return lhs.lhs % rhs
        inner = lhs.constant_operand(MOD)
        if inner is not None and inner >= 1 and inner % modulus == 0:
            return lhs.lhs % rhs
    return _intern(MOD, 0, lhs, rhs)


def _spell_variables(dims: int, symbols: int) -> str:
    text = "(" + ", ".join([f"d{position}" for position in range(dims)]) + ")"
    if symbols:
        text += "[" + ", ".join([f"s{position}" for position in range(symbols)]) + "]"
    return text


class AffineMap(Attribute):
    """`affine_map<(d0)[s0] -> (d0 + s0)>`. A map is its own attribute."""

    def __init__(self, dims: int, symbols: int, results: tuple[AffineExpr, ...]) -> None:
        super().__init__()
        self.dims = dims
        self.symbols = symbols
        self.results = results

    @staticmethod
    def get(dims: int, symbols: int, results: Iterable[AffineExpr]) -> AffineMap:
        key = (dims, symbols, tuple(results))
        found = _maps.get(key)
        if found is None:
            found = _maps[key] = AffineMap(dims, symbols, key[2])
        return found

    @staticmethod
    def identity(rank: int) -> AffineMap:
        return AffineMap.get(rank, 0, [dim(position) for position in range(rank)])

    @property
    def is_identity(self) -> bool:
        return self.results == AffineMap.identity(self.dims).results

    @property
    def input_count(self) -> int:
        return self.dims + self.symbols

    def with_results(self, results: Iterable[AffineExpr]) -> AffineMap:
        return AffineMap.get(self.dims, self.symbols, results)

    def spell_bare(self) -> str:
        results = ", ".join([result.spell() for result in self.results])
        return f"{_spell_variables(self.dims, self.symbols)} -> ({results})"

    def alias_name(self) -> str:
        return "map"

    def spell(self, out: Writer) -> None:
        out.write(f"affine_map<{self.spell_bare()}>")


class IntegerSet(Attribute):
    """Each constraint is (expression, is_equality), for `== 0` or else `>= 0`."""

    def __init__(
        self, dims: int, symbols: int, constraints: tuple[tuple[AffineExpr, bool], ...]
    ) -> None:
        super().__init__()
        self.dims = dims
        self.symbols = symbols
        self.constraints = constraints

    @staticmethod
    def get(dims: int, symbols: int, constraints: Iterable[tuple[AffineExpr, bool]]) -> IntegerSet:
        key = (dims, symbols, tuple(constraints) or ((constant(0), True),))
        found = _sets.get(key)
        if found is None:
            found = _sets[key] = IntegerSet(dims, symbols, key[2])
        return found

    @property
    def sides(self) -> AffineMap:
        """The map to the left side of each constraint."""
        return AffineMap.get(self.dims, self.symbols, [expr for expr, _ in self.constraints])

    def with_sides(self, sides: AffineMap) -> IntegerSet:
        equalities = [equal for _, equal in self.constraints]
        return IntegerSet.get(
            sides.dims, sides.symbols, zip(sides.results, equalities, strict=True)
        )

    def alias_name(self) -> str:
        return "set"

    def spell(self, out: Writer) -> None:
        rows = [f"{expr.spell()} {'==' if equal else '>='} 0" for expr, equal in self.constraints]
        out.write(f"affine_set<{_spell_variables(self.dims, self.symbols)} : ({', '.join(rows)})>")


_maps: Final[dict[object, AffineMap]] = {}
_sets: Final[dict[object, IntegerSet]] = {}
