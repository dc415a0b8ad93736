"""A pipeline as a tree: passes with their options, nested under the ops that they run on."""

from __future__ import annotations

from typing import Any

from pyopt.pipeline.passes import Pass

ANY = "any"


def _spell_value(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        return "{" + ",".join(map(_spell_value, value)) + "}"
    text = str(value)
    return "{" + text + "}" if any(character in text for character in " '\"") else text


class ScheduledPass:
    def __init__(self, pass_: Pass, options: dict[str, Any]) -> None:
        self.pass_ = pass_
        self.options = {name: option.default for name, option in pass_.options.items()} | options
        self.statistics = dict.fromkeys(pass_.statistics, 0)

    def spell(self, indent: str | None = None) -> str:
        """An empty list is left out, though its separator stays."""
        options = [
            "" if value == () else f"{name}={_spell_value(value)}"
            for name, value in sorted(self.options.items())
        ]
        return self.pass_.name + ("{" + " ".join(options) + "}" if options else "")


class Pipeline:
    """`anchor` is an op's name, or `any` for each op that is isolated from above."""

    def __init__(self, anchor: str, items: list[ScheduledPass | Pipeline]) -> None:
        self.anchor = anchor
        self.items = items

    def spell(self, indent: str | None = None) -> str:
        """The text on one line, or given an indent, with a line for each pass."""
        if indent is None:
            return f"{self.anchor}({','.join(item.spell() for item in self.items)})"
        inner = indent + "  "
        lines = ",\n".join(inner + item.spell(inner) for item in self.items)
        return f"{self.anchor}(\n{lines}\n{indent})"

    def __str__(self) -> str:
        return self.spell()
