"""Erases the symbols that nothing can reach.

    func.func private @unused() { ... }
    func.func private @helper() { ... }         =>    func.func private @helper() { ... }
    func.func @main() { call @helper() ... }          func.func @main() { call @helper() ... }

A symbol lives if it is visible outside the pass's op, or a live op mentions it; so dead symbols
that mention each other go too. An unregistered op with one region may be a symbol table, which
would change what its references mean, so the pass fails on a live one.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.operations import Operation
from pyopt.ir.symbols import may_be_unknown_table
from pyopt.passes._symbol_uses import (
    SymbolUses,
    is_closed,
    is_internal,
    is_symbol,
    ops_in_scope,
    require_table,
)
from pyopt.pipeline.passes import PassRun, define_pass


class _Liveness:
    def __init__(self, root: Operation) -> None:
        self.uses = SymbolUses()
        self.live: set[Operation] = set()
        self.pending: list[Operation] = []
        # The live tables, each with whether it is closed.
        self.tables: dict[Operation, bool] = {}
        self.open_table(root, root.block is None)
        while self.pending:
            self.follow(self.pending.pop())

    def keep(self, op: Operation) -> None:
        if op not in self.live:
            self.live.add(op)
            if op.definition.is_symbol_table:
                parent = op.parent
                assert parent is not None
                self.tables[op] = is_closed(op, self.tables[parent])
            self.pending.append(op)

    def open_table(self, table: Operation, outer_is_closed: bool) -> None:
        closed = self.tables[table] = is_closed(table, outer_is_closed)
        for op in table.regions[0].ops:
            if op.is_used or not (is_symbol(op) and is_internal(op, closed)):
                self.keep(op)

    def follow(self, member: Operation) -> None:
        """Keep what a live op of a table mentions, in itself or in its regions."""
        table = member.parent
        assert table is not None
        inside = [] if member.definition.is_symbol_table else ops_in_scope(member)
        for op in [member, *inside]:
            if op.regions and may_be_unknown_table(op):
                raise member.plain_error(
                    "operation contains potentially unknown symbol table, meaning that we can't "
                    "reliable compute symbol uses"
                ).hint(f"'{op.name}' is unregistered and has one region")
            if op.definition.is_symbol_table:
                self.open_table(op, self.tables[table])
            for reference in self.uses.references(op):
                for symbol in self.uses.path(table, reference):
                    self.keep(symbol)


@define_pass(
    "symbol-dce", "Eliminate dead symbols", statistics={"num-dce'd": "Number of symbols DCE'd"}
)
def symbol_dce(root: Operation, run: PassRun) -> None:
    require_table(root, "SymbolDCE")
    liveness = _Liveness(root)
    members = [op for table in liveness.tables for op in table.regions[0].ops]
    dead = [op for op in members if op not in liveness.live]
    for op in dead:
        op.erase()
    run.count("num-dce'd", len(dead))
    run.changed = bool(dead)
