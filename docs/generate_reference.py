"""Rewrites docs/reference/ from the declarations of the dialects and passes.

python docs/generate_reference.py [FOLDER]
"""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pyopt.ir.context import Context, builtin_dialect_names
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Dialect
from pyopt.ir.slots import NESTED, OPTIONAL, SINGLE, VARIADIC, Slot
from pyopt.pipeline.model import spell_value
from pyopt.pipeline.passes import Pass, PassRegistry

NOTICE = "<!-- Written by docs/generate_reference.py. -->"
ARITIES = {SINGLE: "", OPTIONAL: "optional ", VARIADIC: "variadic ", NESTED: "lists of "}
KINDS = ("operand", "result", "region", "successor", "attribute", "parameter")


def prose(text: str) -> str:
    """Text outside backticks, made safe for a table's cell."""
    pieces = re.split("(`[^`]*`)", text)
    pieces[::2] = [re.sub(r"([<*])", r"\\\1", piece) for piece in pieces[::2]]
    return "".join(pieces).replace("|", r"\|")


def sentence(text: str) -> str:
    return prose(text[:1].upper() + text[1:]).removesuffix(".") + "." if text else ""


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    head = [f"| {' | '.join(headings)} |", "|---" * len(headings) + "|"]
    return "\n".join(head + lines) if lines else ""


def slot_table(slots: Iterable[Slot]) -> str:
    def row(slot: Slot) -> list[str]:
        default = "" if slot.default is None else f", by default `{slot.default}`"
        kind = ARITIES[slot.arity] + KINDS[slot.kind]
        return [f"`{slot.name}`", kind, prose(slot.constraint.summary + default)]

    return table(["Name", "Kind", "Accepts"], map(row, slots))


def syntax(name: str, format: str | None) -> str:
    return f"    {name} {' '.join(format.split())}" if format else ""


def op_section(op: OpDefinition) -> Iterator[str]:
    yield f"### `{op.name}`"
    yield sentence(op.summary)
    yield syntax(op.name, op.format)
    yield slot_table(op.slots.values())
    names = dict.fromkeys(trait.name for trait in op.traits if trait.name.isidentifier())
    if shown := [name for name in names if name != "Trait" and name[0] != "_"]:
        yield f"Traits: {', '.join(shown)}."
    if isinstance(op.effects, tuple) and op.effects:
        effects = [f"{effect.kind} `{effect.target or 'any memory'}`" for effect in op.effects]
        yield f"Effects: {', '.join(effects)}."


def term_section(term: Any) -> Iterator[str]:
    yield f"### `{term.sigil}{term.name}`"
    yield sentence(term.summary)
    yield syntax(term.sigil + term.name, term.format)
    yield slot_table(term.params)


def dialect_page(dialect: Dialect) -> Iterator[str]:
    yield f"# The `{dialect.name}` dialect"
    yield sentence(dialect.summary)
    for heading, terms in (("Types", dialect.types), ("Attributes", dialect.attributes)):
        yield f"## {heading}" if terms else ""
        for name in sorted(terms):
            yield from term_section(terms[name])
    yield "## Operations" if dialect.ops else ""
    for name in sorted(dialect.ops):
        yield from op_section(dialect.ops[name])


def pass_section(pass_: Pass, module: str) -> Iterator[str]:
    yield f"## `--{pass_.name}`"
    description = inspect.getdoc(sys.modules[module]) or sentence(pass_.summary)
    yield description + (f"\n\nIt runs on `{pass_.anchor}`." if pass_.anchor else "")
    options = [
        [
            f"`{option.name}`",
            f"`{spell_value(option.default)}`" if option.default != "" else "",
            prose(option.help + (f" ({', '.join(option.choices)})" if option.choices else "")),
        ]
        for option in pass_.options.values()
    ]
    yield table(["Option", "Default", "Meaning"], options)
    statistics = [[f"`{name}`", prose(meaning)] for name, meaning in pass_.statistics.items()]
    yield table(["Statistic", "Meaning"], statistics)


def passes_page() -> Iterator[str]:
    registry = PassRegistry()
    passes = [registry[name] for name in sorted(registry.modules)]
    yield "# Passes"
    rows = [[f"[`--{each.name}`](#--{each.name})", prose(each.summary)] for each in passes]
    yield table(["Pass", "Summary"], rows)
    for pass_ in passes:
        yield from pass_section(pass_, registry.modules[pass_.name])


def index_page(dialects: Sequence[Dialect]) -> Iterator[str]:
    yield "# Reference"
    yield (
        "The [passes](passes.md), and each dialect's ops, types and attributes. Syntax is in the\n"
        "[format language](../defining-dialects.md#formats). To refresh these pages, run\n"
        "`python docs/generate_reference.py`."
    )
    rows = [
        [f"[`{each.name}`]({each.name}.md)", str(len(each.ops)), sentence(each.summary)]
        for each in dialects
    ]
    yield table(["Dialect", "Ops", "Summary"], rows)


def main(folder: Path) -> None:
    dialects = list(filter(None, map(Context().dialect, builtin_dialect_names())))
    pages = {dialect.name: dialect_page(dialect) for dialect in dialects}
    pages |= {"passes": passes_page(), "README": index_page(dialects)}
    texts = {name: "\n\n".join(filter(None, [NOTICE, *parts])) for name, parts in pages.items()}
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.md"):
        if old.read_text("utf-8").startswith(NOTICE):
            old.unlink()
    for name, text in texts.items():
        (folder / f"{name}.md").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("reference"))
