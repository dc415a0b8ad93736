"""Finding the op that a symbol reference names."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.attributes import DictionaryAttr, StringAttr, SymbolRefAttr
from pyopt.ir.operations import Operation


def symbol_name(op: Operation) -> str | None:
    name = op.attrs.get("sym_name")
    if isinstance(op.properties, DictionaryAttr):
        name = op.properties.entries.get("sym_name", name)
    return name.value if isinstance(name, StringAttr) else None


def visibility(op: Operation) -> str:
    """One of "public", "private" and "nested"."""
    given = op.attrs.get("sym_visibility")
    return given.value if isinstance(given, StringAttr) else "public"


def may_be_unknown_table(op: Operation) -> bool:
    return len(op.regions) == 1 and op.definition.dialect is None


def nearest_table(op: Operation | None) -> Operation | None:
    """The symbol table op at or around `op`. None if an op of an unknown dialect may be one."""
    while op is not None and not op.definition.is_symbol_table:
        if may_be_unknown_table(op):
            return None
        op = op.parent
    return op


class SymbolTables:
    """Indexes each table on first use. Keep `table(...)` up to date when symbols change."""

    def __init__(self) -> None:
        self._tables: dict[Operation, dict[str, Operation]] = {}

    def table(self, owner: Operation) -> dict[str, Operation]:
        symbols = self._tables.get(owner)
        if symbols is None:
            symbols = self._tables[owner] = {}
            for op in owner.regions[0].ops:
                name = symbol_name(op)
                if name is not None and name not in symbols:
                    symbols[name] = op
        return symbols

    def lookup(self, user: Operation, reference: SymbolRefAttr) -> Operation | None:
        """Resolve `reference` from the nearest table at or around `user`."""
        found = nearest_table(user)
        for name in reference.path:
            if found is None or not found.definition.is_symbol_table:
                return None
            found = self.table(found).get(name)
        return found


def find_symbol(user: Operation, name: str) -> Operation | None:
    """A lookup for a fold or pattern, which has no `SymbolTables`. It is right after any edit."""
    table = nearest_table(user)
    if table is None:
        return None
    region = table.regions[0]
    found = None if region.symbols is None else region.symbols.get(name)
    if found is None or found.region is not region or symbol_name(found) != name:
        region.symbols = SymbolTables().table(table)
        return region.symbols.get(name)
    return found
