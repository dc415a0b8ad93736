"""Has Lark compile a grammar, and flattens its LALR tables for the driver.

Only this module imports Lark. It runs when the package is built, or after a grammar changes.
Tables are strings with a number in each character, because those load with one copy.
"""

from __future__ import annotations

import marshal
from collections import Counter
from collections.abc import Iterable
from typing import Any

from lark import Lark
from lark.parsers.lalr_analysis import Shift

from pyopt.syntax.grammars import ACCEPT, ERROR, FIRST_ACTION, Grammar
from pyopt.syntax.lexer_builder import LexerBuilder


def load_lark(grammar: Grammar, **options: Any) -> Lark:
    return Lark(grammar.read(), parser="lalr", start=list(grammar.starts), **options)


def _pack(numbers: Iterable[int]) -> str:
    return "".join(map(chr, numbers))


def _order_states(table: Any) -> dict[Any, int]:
    """Number the states the same way on every run."""
    order = [table.start_states[name] for name in sorted(table.start_states)]
    numbers = {state: number for number, state in enumerate(order)}
    for state in order:
        for _, (action, target) in sorted(table.states[state].items(), key=lambda item: item[0]):
            if action is Shift and target not in numbers:
                numbers[target] = len(order)
                order.append(target)
    return numbers


def _describe_rule(rule: Any, nonterminals: dict[str, int]) -> tuple[Any, ...]:
    """(action name, left side, length, is spliced, passes a lone child on, places of Nones)."""
    name = str(rule.origin.name)
    gaps, position = [], 0
    for is_gap in rule.options.empty_indices or ():
        if is_gap:
            gaps.append(position)
        else:
            position += 1
    return (
        str(rule.alias or name),
        nonterminals[name],
        len(rule.expansion),
        name.startswith("_"),
        bool(rule.options.expand1 and not rule.alias),
        gaps[::-1],
    )


def build_tables(grammar: Grammar) -> dict[str, Any]:
    lark = load_lark(grammar, debug=True)
    table: Any = lark.parser.parser._parse_table
    every: Any = lark.grammar.compile(list(grammar.starts), set(grammar.tokens))[0]
    # Keywords win over patterns of the same priority; the word terminal loses to all.
    ranked = sorted(
        every, key=lambda t: (t.name == grammar.word, -t.priority, t.pattern.type != "str", t.name)
    )
    ignored = [t for t in ranked if t.name in lark.ignore_tokens]
    ranked = [t for t in ranked if t not in ignored]
    terminals = {str(t.name): number for number, t in enumerate(ranked, 1)}
    patterns = {terminals[t.name]: t.pattern.to_regexp() for t in ranked}
    blank = len(terminals) + 1
    patterns[blank] = "(" + "|".join(t.pattern.to_regexp() for t in ignored) + ")+"
    lexer = LexerBuilder(patterns)
    word = terminals.get(grammar.word, 0)
    word_characters = lexer.first_characters(word) if word else set()
    wordlike = {n for n in terminals.values() if lexer.first_characters(n) & word_characters}

    def context(wanted: Iterable[int]) -> int:
        # The word terminal keeps a keyword from matching the start of a longer word.
        chosen = set(wanted)
        return lexer.start_state(chosen | {word} if chosen & wordlike else chosen)

    states = _order_states(table)
    names = sorted({str(rule.origin.name) for rule in lark.rules})
    nonterminals = {name: number for number, name in enumerate(names)}
    rules = {rule: number for number, rule in enumerate(lark.rules)}
    ends = set(table.end_states.values())
    actions: list[int] = []
    gotos: list[int] = []
    contexts: list[int] = []
    for state in states:
        row, goto_row = {}, [0] * len(names)
        reductions: Counter[int] = Counter()
        kept = {
            item.next.name
            for item in state
            if not item.is_satisfied and item.next.is_term and not item.next.filter_out
        }
        for name, (action, target) in sorted(table.states[state].items(), key=lambda i: i[0]):
            if name in nonterminals:
                goto_row[nonterminals[name]] = states[target]
                continue
            code = 4 * states[target] + 1 + (name in kept) if action is Shift else 4 * rules[target]
            code += FIRST_ACTION
            if action is not Shift:
                reductions[code] += len(terminals) if name == "$END" else 1
            if name != "$END":
                row[terminals[name]] = code
        # A token that does not fit ends the phrase: it takes the state's default action.
        default = reductions.most_common(1)[0][0] if reductions else ERROR
        if state in ends:
            default = ACCEPT
        actions += [row.get(terminal, default) for terminal in range(blank)]
        gotos += goto_row
        wanted = [terminal for terminal in row if row[terminal] != default]
        for longer in row.keys() & {terminals[name] for name in grammar.longer}:
            if any(lexer.first_characters(longer) & lexer.first_characters(n) for n in wanted):
                wanted.append(longer)
        contexts.append(context(wanted))

    spelling = {t.name: t.pattern.value if t.pattern.type == "str" else t.name for t in ranked}
    expectations = [_expectations(state, spelling) for state in states]
    return {
        # The states that can go on only with a start symbol: (state, rule, symbol, next state).
        "subphrases": [
            (number, rule, symbol, gotos[number * len(names) + nonterminals[symbol]])
            for number, items in enumerate(expectations)
            if len({item[2] for item in items}) == 1 and actions[number * blank] == ERROR
            for rule, _, symbol in items[:1]
            if symbol in grammar.starts
        ],
        "starts": {str(name): states[state] for name, state in table.start_states.items()},
        "terminal_count": blank,
        "nonterminal_count": len(names),
        "actions": _pack(actions),
        "gotos": _pack(gotos),
        "contexts": _pack(contexts),
        "rules": [_describe_rule(rule, nonterminals) for rule in rules],
        "tokens": {name: lexer.start_state([terminals[name]]) for name in grammar.tokens},
        "blank": lexer.start_state([blank]),
        # The low bit of an entry says that its state accepts.
        "transitions": _pack(
            2 * target + bool(lexer.accepts[target]) for row in lexer.rows for target in row
        ),
        "accepts": _pack(lexer.accepts),
        "expectations": marshal.dumps(expectations),
    }


def _expectations(state: Any, spelling: dict[str, str]) -> list[tuple[str, str, str]]:
    """(rule, last symbol, next symbol) for each rule that the state is in the middle of."""
    found = set()
    for item in state:
        origin = str(item.rule.origin.name)
        if not item.is_satisfied and (item.index or origin.startswith("$root_")):
            last = item.rule.expansion[item.index - 1].name if item.index else ""
            symbols = (str(spelling.get(name, name)) for name in (last, item.next.name))
            found.add((origin, next(symbols), next(symbols)))
    return sorted(found)
