"""Compiles a grammar's terminals into one automaton, with a start state for each set of them.

The automaton reads ASCII; the driver gives it every other character as DEL.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

ALPHABET = 128
_ALL = frozenset(range(ALPHABET))
# The standard library's reader of regular expressions, which Lark itself relies on.
_parse_regex: Any = re._parser.parse


class LexerBuilder:
    """State 0 is dead. `accepts[state]` is the terminal that ends there, or 0."""

    def __init__(self, patterns: dict[int, str]) -> None:
        """Where two terminals match the same text, the one listed first wins."""
        self._moves: list[tuple[frozenset[int], int] | None] = []
        self._free_moves: list[list[int]] = []
        self._ends: dict[int, int] = {}
        self._starts: dict[int, int] = {}
        for terminal, pattern in patterns.items():
            start = self._starts[terminal] = self._node()
            self._ends[self._sequence(_parse_regex(pattern), start)] = terminal
        self._states: dict[frozenset[int], int] = {frozenset(): 0}
        self._closures: dict[frozenset[int], frozenset[int]] = {}
        self.rows: list[list[int]] = [[0] * ALPHABET]
        self.accepts = [0]

    def _node(self) -> int:
        self._moves.append(None)
        self._free_moves.append([])
        return len(self._moves) - 1

    def _branch(self, source: int) -> int:
        node = self._node()
        self._free_moves[source].append(node)
        return node

    def _sequence(self, items: Iterable[tuple[Any, Any]], node: int) -> int:
        """Add a parsed regular expression after `node`, and return its end."""
        for code, argument in items:
            if code.name == "SUBPATTERN":
                node = self._sequence(argument[3], node)
            elif code.name == "BRANCH":
                ends = [self._sequence(choice, self._branch(node)) for choice in argument[1]]
                node = self._node()
                for end in ends:
                    self._free_moves[end].append(node)
            elif code.name == "MAX_REPEAT":
                node = self._repeat(node, *argument)
            else:
                source, node = self._branch(node), self._node()
                self._moves[source] = (_characters(code.name, argument), node)
        return self._branch(node)

    def _repeat(self, node: int, least: int, most: int, items: Any) -> int:
        for _ in range(least):
            node = self._sequence(items, node)
        if most > 1000:
            loop = self._branch(node)
            self._free_moves[self._sequence(items, self._branch(loop))].append(loop)
            return self._branch(loop)
        end = self._branch(node)
        for _ in range(most - least):
            node = self._sequence(items, self._branch(node))
            self._free_moves[node].append(end)
        return end

    def _closure(self, nodes: frozenset[int]) -> frozenset[int]:
        if nodes not in self._closures:
            seen, stack = set(nodes), list(nodes)
            while stack:
                fresh = set(self._free_moves[stack.pop()]) - seen
                seen |= fresh
                stack += fresh
            self._closures[nodes] = frozenset(n for n in seen if self._moves[n] or n in self._ends)
        return self._closures[nodes]

    def first_characters(self, terminal: int) -> set[int]:
        moves = (self._moves[node] for node in self._closure(frozenset([self._starts[terminal]])))
        return {character for move in moves if move for character in move[0]}

    def start_state(self, terminals: Iterable[int]) -> int:
        pending: list[frozenset[int]] = []

        def state_of(nodes: Iterable[int]) -> int:
            closed = self._closure(frozenset(nodes))
            if closed not in self._states:
                self._states[closed] = len(self.rows)
                self.rows.append([])
                ends = [node for node in closed if node in self._ends]
                self.accepts.append(self._ends[min(ends)] if ends else 0)
                pending.append(closed)
            return self._states[closed]

        start = state_of(self._starts[terminal] for terminal in terminals)
        while pending:
            nodes = pending.pop()
            targets: list[list[int]] = [[] for _ in range(ALPHABET)]
            for node in nodes:
                if move := self._moves[node]:
                    for character in move[0]:
                        targets[character].append(move[1])
            self.rows[self._states[nodes]] = [state_of(row) if row else 0 for row in targets]
        return start


def _characters(kind: str, argument: Any) -> frozenset[int]:
    if kind == "LITERAL":
        return frozenset([argument])
    if kind == "NOT_LITERAL":
        return _ALL - {argument}
    if kind == "ANY":
        return _ALL - {ord("\n")}
    if kind == "RANGE":
        return frozenset(range(argument[0], argument[1] + 1))
    if kind == "IN":
        parts = [_characters(code.name, item) for code, item in argument if code.name != "NEGATE"]
        listed = frozenset().union(*parts)
        return _ALL - listed if argument[0][0].name == "NEGATE" else listed
    raise ValueError(f"terminals may not use the regular-expression feature {kind}")
