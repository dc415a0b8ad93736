"""Where symbols are mentioned, and from how far they can be."""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.declare.traits import Symbol
from pyopt.ir.attributes import (
    ArrayAttr,
    DictionaryAttr,
    DistinctAttr,
    IntegerAttr,
    SymbolRefAttr,
    TypeAttr,
)
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr, DialectType
from pyopt.ir.shaped import MemRefType, TensorType
from pyopt.ir.symbols import SymbolTables, symbol_name, visibility
from pyopt.ir.terms import FunctionType, Term

_NONE: Final[list[SymbolRefAttr]] = []


def is_symbol(op: Operation) -> bool:
    return op.interface(Symbol) is not None and symbol_name(op) is not None


def is_closed(table: Operation, outer_is_closed: bool) -> bool:
    """Whether nothing beyond the pass's op can name what is in `table`."""
    return outer_is_closed or not is_symbol(table) or visibility(table) == "private"


def is_internal(symbol: Operation, table_is_closed: bool) -> bool:
    """Whether the pass's op holds every use that the symbol has."""
    given = visibility(symbol)
    return given == "private" or (given == "nested" and table_is_closed)


def require_table(op: Operation, pass_title: str) -> None:
    if not op.definition.is_symbol_table:
        raise op.error(
            f" was scheduled to run under {pass_title}, but does not define a symbol table"
        )


def _parts(item: object) -> list[object]:
    if isinstance(item, tuple):
        return list(item)
    if isinstance(item, ArrayAttr):
        return list(item.values)
    if isinstance(item, DictionaryAttr):
        return list(item.entries.values())
    if isinstance(item, (DialectAttr, DialectType)):
        return list(item.params)
    if isinstance(item, (TypeAttr, DistinctAttr)):
        return [item.value]
    if isinstance(item, FunctionType):
        return [item.inputs, item.results]
    if isinstance(item, TensorType):
        return [item.encoding]
    return [item.space] if isinstance(item, MemRefType) else []


class SymbolUses:
    """Finds the references in attributes, at any depth, and resolves them."""

    def __init__(self) -> None:
        self.tables = SymbolTables()
        self._inside: dict[Term, list[SymbolRefAttr]] = {}

    def references(self, op: Operation) -> list[SymbolRefAttr]:
        """Those of the op itself. The caller must not change the list."""
        found = _NONE if op.properties is None else self._references_in(op.properties)
        if op.attrs and op.attrs is not op.definition.defaults:
            for attribute in op.attrs.values():
                if not isinstance(attribute, IntegerAttr):
                    more = self._references_in(attribute)
                    if more:
                        found = found + more if found else more
        return found

    def _references_in(self, root: Term) -> list[SymbolRefAttr]:
        found = self._inside.get(root)
        if found is not None:
            return found
        found = []
        seen: set[Term] = set()
        stack: list[object] = [root]
        while stack:
            item = stack.pop()
            if isinstance(item, SymbolRefAttr):
                found.append(item)
                continue
            if isinstance(item, Term):
                if item in seen or self._inside.get(item) is _NONE:
                    continue
                seen.add(item)
            stack += _parts(item)
        if not found:
            # Debug info shares large graphs, which would otherwise be searched for each op.
            for term in seen:
                self._inside[term] = _NONE
            return _NONE
        self._inside[root] = found
        return found

    def path(self, table: Operation | None, reference: SymbolRefAttr) -> list[Operation]:
        """The op for each name in the reference, or none at all if it does not resolve."""
        found: list[Operation] = []
        for name in reference.path:
            if table is None or not table.definition.is_symbol_table:
                return []
            table = self.tables.table(table).get(name)
            if table is None:
                return []
            found.append(table)
        return found

    def resolve(self, table: Operation | None, reference: SymbolRefAttr) -> Operation | None:
        found = self.path(table, reference)
        return found[-1] if found else None


def ops_in_scope(owner: Operation) -> list[Operation]:
    """The ops in `owner`, in the order of the text, without those inside other symbol tables."""
    found: list[Operation] = []
    stack = _children_reversed(owner, [])
    while stack:
        op = stack.pop()
        found.append(op)
        if op.regions and not op.definition.is_symbol_table:
            _children_reversed(op, stack)
    return found


def _children_reversed(owner: Operation, stack: list[Operation]) -> list[Operation]:
    for region in reversed(owner.regions):
        block = region.last
        while block is not None:
            op = block.last
            while op is not None:
                stack.append(op)
                op = op.previous
            block = block.previous
    return stack


class Scope:
    """The ops that resolve their references in `table`, which is None for a root that is none."""

    def __init__(self, owner: Operation, closed: bool) -> None:
        self.table: Operation | None = owner if owner.definition.is_symbol_table else None
        self.closed = closed
        self.ops = ops_in_scope(owner)


def scopes_in(root: Operation) -> list[Scope]:
    """The scope of `root`, and then those of the tables in it, outer ones first."""
    scopes = [Scope(root, is_closed(root, root.block is None))]
    position = 0
    while position < len(scopes):
        scope = scopes[position]
        position += 1
        for op in scope.ops:
            if op.definition.is_symbol_table:
                unreachable = op.parent is not scope.table
                scopes.append(Scope(op, is_closed(op, scope.closed or unreachable)))
    return scopes
