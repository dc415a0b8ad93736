"""A pipeline as a tree: passes with their options, nested under the ops that they run on."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from pyopt.pipeline.passes import Pass

ANY = "any"


def spell_value(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        return "{" + ",".join(map(spell_value, value)) + "}"
    text = str(value)
    if text.replace("->", "").count(">") > text.count("<"):
        return f'"{text}"'  # Inside braces, the bracket would not pair up.
    return "{" + text + "}" if any(character in text for character in " '\"") else text


class ScheduledPass:
    def __init__(self, pass_: Pass, options: dict[str, Any]) -> None:
        self.pass_ = pass_
        self.options = {name: option.default for name, option in pass_.options.items()} | options
        self.statistics = dict.fromkeys(pass_.statistics, 0)

    def brief(self) -> str:
        """Only the options that differ from their defaults, as mlir-opt lacks some of pyopt's."""
        options = [
            f"{name}={spell_value(value)}"
            for name, value in sorted(self.options.items())
            if value != self.pass_.options[name].default
        ]
        return self.pass_.name + ("{" + " ".join(options) + "}" if options else "")

    def spell(self, indent: str | None = None) -> str:
        """An empty list is left out, though its separator stays."""
        options = [
            "" if value == () else f"{name}={spell_value(value)}"
            for name, value in sorted(self.options.items())
        ]
        return self.pass_.name + ("{" + " ".join(options) + "}" if options else "")


class Pipeline:
    """`anchor` is an op's name, or `any` for each op that is isolated from above."""

    def __init__(self, anchor: str, items: list[ScheduledPass | Pipeline]) -> None:
        self.anchor = anchor
        self.items = items

    @cached_property
    def steps(self) -> list[ScheduledPass | Pipeline]:
        """The items, with neighbours that are nested under the same op name joined into one."""
        steps: list[ScheduledPass | Pipeline] = []
        for item in self.items:
            last = steps[-1] if steps else None
            if (
                isinstance(item, Pipeline)
                and isinstance(last, Pipeline)
                and item.anchor == last.anchor != ANY
            ):
                steps[-1] = Pipeline(item.anchor, last.items + item.items)
            else:
                steps.append(item)
        return steps

    def brief(self) -> str:
        return f"{self.anchor}({','.join([item.brief() for item in self.items])})"

    def spell(self, indent: str | None = None) -> str:
        """The text on one line, or given an indent, with a line for each pass."""
        if indent is None:
            return f"{self.anchor}({','.join([item.spell() for item in self.items])})"
        inner = indent + "  "
        lines = ",\n".join([inner + item.spell(inner) for item in self.items])
        return f"{self.anchor}(\n{lines}\n{indent})"

    def __str__(self) -> str:
        return self.spell()
