"""The actions of the grammar's affine rules."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir import affine
from pyopt.ir.affine import AffineExpr, AffineMap, IntegerSet
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.ir.terms import InvalidValue
from pyopt.syntax.driver import Tables
from pyopt.syntax.scanner import OperandRef, integer_of
from pyopt.syntax.type_parser import TypeParser

_LEAST = affine.constant(-(1 << 63))


class AffineOperands:
    """The SSA values that stand for dimensions and symbols in an op's affine expressions."""

    def __init__(self) -> None:
        self.dims: list[OperandRef] = []
        self.symbols: list[OperandRef] = []
        self._known: dict[tuple[str, int], AffineExpr] = {}

    def variable(self, ref: OperandRef, is_symbol: bool) -> AffineExpr:
        key = (ref.name, ref.number)
        if key not in self._known:
            refs = self.symbols if is_symbol else self.dims
            self._known[key] = affine.symbol(len(refs)) if is_symbol else affine.dim(len(refs))
            refs.append(ref)
        return self._known[key]


class AffineParser(TypeParser):
    def __init__(
        self, tables: Tables, context: Context, source: Source, start: int, end: int
    ) -> None:
        super().__init__(tables, context, source, start, end)
        self._variables: dict[str, AffineExpr] = {}
        self._affine_operands: AffineOperands | None = None

    def affine_expr(self, operands: AffineOperands) -> AffineExpr:
        """An expression over SSA values, such as `%i + symbol(%n)`, which join `operands`."""
        self._variables = {}
        self._affine_operands = operands
        expr: AffineExpr = self.phrase("affine_expr")
        self._affine_operands = None
        return expr

    def on_affine_name(self, name: str) -> OperandRef:
        return OperandRef(name, 0, self.start)

    def on_affine_variables(
        self, dims: list[OperandRef], symbols: list[OperandRef] | None
    ) -> tuple[int, int]:
        self._variables = {}
        for position, ref in enumerate(dims + (symbols or [])):
            if ref.name in self._variables:
                raise self.error(f"redefinition of identifier '{ref.name}'", ref.offset)
            past = position - len(dims)
            self._variables[ref.name] = affine.dim(position) if past < 0 else affine.symbol(past)
        return len(dims), len(symbols or [])

    def on_affine_map(self, counts: tuple[int, int], *results: AffineExpr) -> AffineMap:
        return AffineMap.get(counts[0], counts[1], results)

    def on_affine_set(self, counts: tuple[int, int], *rows: tuple[AffineExpr, bool]) -> IntegerSet:
        return IntegerSet.get(counts[0], counts[1], rows)

    def on_affine_constraint(
        self, lhs: AffineExpr, comparison: str, rhs: AffineExpr
    ) -> tuple[AffineExpr, bool]:
        return (rhs - lhs if comparison[0] == "<" else lhs - rhs), comparison[0] == "="

    def on_affine_sum(self, lhs: AffineExpr, sign: str, rhs: AffineExpr) -> AffineExpr:
        return lhs + rhs if sign == "+" or rhs is _LEAST else lhs - rhs

    def on_affine_product(self, lhs: AffineExpr, kind: str, rhs: AffineExpr) -> AffineExpr:
        if not rhs.is_symbolic and not (kind == affine.MUL and lhs.is_symbolic):
            culprit = f"right operand of {kind}"
            if kind == affine.MUL:
                culprit = "at least one of the multiply operands"
            message = f"non-affine expression: {culprit} has to be either a constant or symbolic"
            raise self.error(message, self.offset(1))
        return affine.binary(kind, lhs, rhs)

    def on_affine_negation(self, sign: str, operand: AffineExpr) -> AffineExpr:
        return operand if operand is _LEAST else -operand

    def on_affine_constant(self, token: str) -> AffineExpr:
        value = integer_of(token)
        # The least index is printed as the negation of a number that is itself too large.
        if value > 1 << 63 or value == 1 << 63 and not self._follows_minus():
            raise InvalidValue("constant too large for index")
        return affine.constant(value)

    def _follows_minus(self) -> bool:
        return self.text[max(self.start - 2, 0) : self.start].rstrip().endswith("-")

    def on_affine_variable(self, name: str) -> AffineExpr:
        found = self._variables.get(name)
        if found is None:
            after_token = len(self.text[max(self.start - 8, 0) : self.start].rstrip(" "))
            offset = max(self.start - 8, 0) + after_token
            raise self.error("use of undeclared identifier", offset)
        return found

    def _operand_variable(self, ref: OperandRef, is_symbol: bool) -> AffineExpr:
        if self._affine_operands is None:
            raise self.error("unexpected ssa identifier", ref.offset)
        return self._affine_operands.variable(ref, is_symbol)

    def on_affine_dim_operand(self, ref: OperandRef) -> AffineExpr:
        return self._operand_variable(ref, False)

    def on_affine_symbol_operand(self, ref: OperandRef) -> AffineExpr:
        return self._operand_variable(ref, True)
