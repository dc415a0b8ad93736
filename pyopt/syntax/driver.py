"""Runs the LALR tables of any of the grammars.

A phrase starts from any start symbol at the current offset, and ends where the next token does
not fit. A subclass gives rule `x` its meaning with a method `on_x`, which gets the children as a
Lark transformer would: named tokens as strings, and None for an absent `[optional]`. A rule with
no method gives the list of its children. An action may itself read on, and start other phrases.
"""

# pyopt: compiled
from __future__ import annotations

import marshal
from collections.abc import Callable, Container
from typing import Any, Final

from mypy_extensions import i64

from pyopt.ir.diagnostics import DiagnosticError, error_at
from pyopt.ir.limits import MAX_NESTING, deeper_than
from pyopt.ir.locations import Source, SourceOffset
from pyopt.ir.terms import InvalidValue
from pyopt.syntax.grammars import ACCEPT, FIRST_ACTION, Grammar

_MAX_REMEMBERED: Final = 1 << 15


class Rule:
    def __init__(self, description: Any, action: Callable[..., object] | None) -> None:
        self.name: str = description[0]
        self.left: i64 = description[1]
        self.length: i64 = description[2]
        self.is_spliced: bool = description[3]
        self.passes_child: bool = description[4]
        self.gaps: list[int] = description[5]
        self.action = action


class Tables:
    """A grammar's tables, bound to the actions of one driver class.

    Where one of the `repetitive` rules calls for a start symbol, the driver is `remembering`.
    """

    def __init__(self, grammar: Grammar, actions: type, repetitive: Container[str] = ()) -> None:
        tables = grammar.load_tables()
        self.starts: dict[str, int] = tables["starts"]
        self.tokens: dict[str, int] = tables["tokens"]
        self.terminal_count: i64 = tables["terminal_count"]
        self.nonterminal_count: i64 = tables["nonterminal_count"]
        self.actions: str = tables["actions"]
        self.gotos: str = tables["gotos"]
        self.contexts: str = tables["contexts"]
        self.transitions: str = tables["transitions"]
        self.accepts: str = tables["accepts"]
        self.blank: i64 = tables["blank"]
        row = self.transitions[self.blank << 7 : self.blank + 1 << 7]
        self.starts_blank = bytes([entry != "\0" for entry in row])
        self.rules = [
            Rule(rule, getattr(actions, "on_" + rule[0], None)) for rule in tables["rules"]
        ]
        # For such a state: the start state of its phrase, and the state that follows.
        self.subphrases: list[tuple[i64, i64] | None] = [None] * len(self.contexts)
        for state, rule, symbol, following in tables["subphrases"]:
            if rule in repetitive:
                self.subphrases[state] = (self.starts[symbol], following)
        self._expectations: bytes = tables["expectations"]

    def expectations(self, state: int) -> list[tuple[str, str, str]]:
        found: list[tuple[str, str, str]] = marshal.loads(self._expectations)[state]
        return found


class _Frame:
    """A symbol on the parser's stack: the state after it, where it starts, and its first value."""

    def __init__(self) -> None:
        self.state: i64 = 0
        self.start: i64 = 0
        self.height: i64 = 0


class _Remembered:
    def __init__(self, value: object, length: i64) -> None:
        self.value = value
        self.length = length


class Driver:
    def __init__(self, tables: Tables, source: Source, start: int = 0, end: int = -1) -> None:
        self.tables = tables
        self.source = source
        self.text = source.text
        self.codes = source.codes()
        self.begin: i64 = start
        self.end: i64 = end if end >= 0 else len(source.text)
        # The end of the last token that was consumed.
        self.pos: i64 = start
        # Where the rule that is being reduced starts.
        self.start: i64 = start
        # The end of the last match, and the furthest offset that any has read.
        self.match_end: i64 = start
        self.furthest: i64 = start
        self.nesting = 0
        self._blank_from: i64 = -1
        self._blank_to: i64 = -1
        self._frames: list[_Frame] = []
        self._top: i64 = -1
        self._first_child: i64 = 0
        self._values: list[object] = []
        self._memories: list[dict[str, _Remembered]] = [{} for _ in tables.starts]
        self._is_remembering = False

    # Tokens.

    def match(self, state: i64, pos: i64) -> i64:
        """The longest terminal at `pos` from a lexer state, or 0. Sets `match_end`."""
        codes = self.codes
        transitions = self.tables.transitions
        end = self.end
        accepting: i64 = 0
        match_end = pos
        while pos < end:
            entry: i64 = ord(transitions[(state << 7) + codes[pos]])
            if entry == 0:
                break
            state = entry >> 1
            pos += 1
            if entry & 1:
                accepting = state
                match_end = pos
        self.match_end = match_end
        if pos > self.furthest:
            self.furthest = pos
        return ord(self.tables.accepts[accepting])

    def here(self) -> i64:
        """The offset of the next token."""
        pos = self.pos
        if pos != self._blank_from:
            self._blank_from = pos
            codes = self.codes
            end = self.end
            while pos < end and codes[pos] in (32, 10):
                pos += 1
            # Most gaps are spaces and line ends, and need no run of the automaton.
            if pos < end and self.tables.starts_blank[codes[pos]]:
                self.match(self.tables.blank, pos)
                pos = self.match_end
            if pos > self.furthest:
                self.furthest = pos
            self._blank_to = pos
        return self._blank_to

    def peek(self) -> i64:
        """The code of the next token's first character, or 0 at the end."""
        pos = self.here()
        return self.codes[pos] if pos < self.end else 0

    def token(self, state: i64) -> str:
        """Consume one of `tables.tokens` and return its text, or "" if it does not come next."""
        start = self.here()
        if not self.match(state, start):
            return ""
        self.pos = self.match_end
        return self.text[start : self.pos]

    # Phrases.

    def phrase(self, start: str) -> Any:
        return self.run(self.tables.starts[start])

    def run(self, state: int) -> object:
        top, first_child, start, height = (
            self._top,
            self._first_child,
            self.start,
            len(self._values),
        )
        try:
            return self._run(state)
        except InvalidValue as invalid:
            del self._values[height:]
            raise self.error(str(invalid), self.start) from None
        except RecursionError:
            # Python 3.12 and 3.13 have a fixed limit on calls that pass through C.
            raise self.error("nesting is deeper than this Python's stack allows") from None
        finally:
            self._top, self._first_child, self.start = top, first_child, start

    def remembering(self, state: i64) -> object:
        """Like `run`, unless the text ahead has been through this phrase before.

        The key is a guess at the text that the phrase will look at. An answer is kept only if the
        guess held, so a bad guess costs time and nothing else.
        """
        start = self.here()
        stop = self.guess_end(start)
        key = self.text[start:stop]
        memory = self._memories[state]
        found = memory.get(key)
        if found is not None:
            self.pos = start + found.length
            self.furthest = max(self.furthest, stop - 1)
            return found.value
        furthest, was_remembering = self.furthest, self._is_remembering
        self.furthest, self._is_remembering = start, True
        value = self.run(state)
        if self.furthest < stop:
            if len(memory) == _MAX_REMEMBERED:
                memory.clear()
            memory[key] = _Remembered(value, self.pos - start)
        self.furthest, self._is_remembering = max(self.furthest, furthest), was_remembering
        return value

    def guess_end(self, pos: i64) -> i64:
        """Just past the last character that a phrase from `pos` is likely to look at."""
        return pos

    def _push(self, state: i64, start: i64, height: i64) -> None:
        self._top += 1
        if self._top == len(self._frames):
            self._frames.append(_Frame())
        frame = self._frames[self._top]
        frame.state = state
        frame.start = start
        frame.height = height

    def _run(self, state: i64) -> object:
        tables, values, frames = self.tables, self._values, self._frames
        self._push(state, self.pos, len(values))
        while True:
            context: i64 = ord(tables.contexts[state])
            terminal: i64 = 0
            if context:
                terminal = self.match(context, self.here())
            action: i64 = ord(tables.actions[state * tables.terminal_count + terminal])
            if action < FIRST_ACTION:
                if action == ACCEPT:
                    return values.pop()
                raise self.syntax_error(tables.expectations(state))
            number = (action - FIRST_ACTION) >> 2
            if action & 3:
                state = number
                self._push(state, self._blank_to, len(values))
                self.pos = self.match_end
                if action & 2:
                    values.append(self.text[self._blank_to : self.pos])
                subphrase = tables.subphrases[state]
                # Only the outermost is remembered, so that nesting costs no recursion.
                if subphrase is not None and not self._is_remembering:
                    start = self.here()
                    value = self.remembering(subphrase[0])
                    state = subphrase[1]
                    self._push(state, start, len(values))
                    values.append(value)
                continue
            rule = tables.rules[number]
            first = self._top - rule.length + 1
            if rule.length == 0:
                self._push(0, self.here(), len(values))
            frame = frames[first]
            gap: i64
            for gap in rule.gaps:
                if gap < rule.length:
                    values.insert(frames[first + gap].height, None)
                else:
                    values.append(None)
            if not rule.is_spliced and not (rule.passes_child and len(values) == frame.height + 1):
                self._first_child = first
                self.start = frame.start
                values.append(self._reduce(rule, len(values) - frame.height))
            self._top = first
            below = frames[first - 1].state
            state = ord(tables.gotos[below * tables.nonterminal_count + rule.left])
            frame.state = state

    def _reduce(self, rule: Rule, count: i64) -> object:
        values, action = self._values, rule.action
        if action is not None and count >= 1 and count <= 3:
            last = values.pop()
            if count == 1:
                return action(self, last)
            middle = values.pop()
            if count == 2:
                return action(self, middle, last)
            return action(self, values.pop(), middle, last)
        height = len(values) - count
        children = values[height:]
        for _ in range(count):
            values.pop()
        return children if action is None else action(self, *children)

    def offset(self, symbol: int) -> int:
        """Where a symbol of the rule that is being reduced starts. Negative counts from its end."""
        return self._frames[
            self._first_child + symbol if symbol >= 0 else self._top + 1 + symbol
        ].start

    def descend(self) -> None:
        """Count a level of nesting that the program's own stack pays for. Undo with `ascend`."""
        self.nesting += 1
        if self.nesting > MAX_NESTING:
            raise self.error(f"nesting is {deeper_than()}")

    def ascend(self) -> None:
        self.nesting -= 1

    # Errors.

    def loc(self, offset: i64) -> SourceOffset:
        return SourceOffset(self.source, offset)

    def error(self, message: str, offset: int = -1) -> DiagnosticError:
        """An error to raise, by default at the next token."""
        return error_at(self.loc(self.here() if offset < 0 else offset), message)

    def syntax_error(self, expected: list[tuple[str, str, str]]) -> DiagnosticError:
        """`expected` holds (rule, last symbol, next symbol) for each way to go on."""
        names = sorted({symbol for _, _, symbol in expected})
        return self.error("expected " + " or ".join([f"'{name}'" for name in names]))
