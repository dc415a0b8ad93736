"""Reads LLVM-style arguments, by rewriting them into those that click reads."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import click

from pyopt.cli.options import OPTIONS, PLUGIN_FLAGS, SPLIT_MARKER
from pyopt.ir.diagnostics import nearest_name
from pyopt.pipeline.passes import PassRegistry
from pyopt.pipeline.text import BOOLEANS

# The value that each of these has when it is given without `=`.
_BARE_VALUES = {"split-input-file": SPLIT_MARKER, "verify-diagnostics": "all"}

_BY_NAME = {name.lstrip("-"): option for option in OPTIONS for name in option.opts}
_DEFAULTS = {str(option.name): option.default for option in OPTIONS}
_INPUT = click.Argument(["input"], default="-")


def plugin_paths(arguments: Sequence[str]) -> list[str]:
    """These are needed before the other arguments can be read, as their passes are flags."""
    paths: list[str] = []
    for position, argument in enumerate(arguments):
        name, equals, value = argument.lstrip("-").partition("=")
        if argument.startswith("-") and name in PLUGIN_FLAGS:
            paths += [value] if equals else arguments[position + 1 : position + 2]
    return paths


def read_arguments(arguments: Iterable[str], passes: PassRegistry) -> dict[str, Any]:
    """Each option's value under click's name for it, "input", and "passes" as (name, options).

    Long flags take one dash or two, switches take `=true` or `=false`, and passes are flags.
    """
    settings: dict[str, Any] = {**_DEFAULTS, "passes": []}
    # click takes time over each option that it knows, so it is told only of those that are given.
    given: dict[click.Parameter, None] = {_INPUT: None}
    normal: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.lstrip("-").partition("=")
        option = _BY_NAME.get(name)
        flag = ("-" if len(name) == 1 else "--") + name
        if argument == "--":
            normal += [argument, *remaining]
        elif not argument.startswith("-") or not name:
            normal.append(argument)
        elif option is None and name in passes:
            settings["passes"].append((name, value))
        elif option is None:
            near = nearest_name(name, [*_BY_NAME, *passes.names()])
            advice = f" Did you mean '--{near}'?" if near else ""
            raise click.UsageError(f"No such option or pass: '{argument}'.{advice}")
        elif option.is_flag:
            if value.lower() not in BOOLEANS:
                raise click.UsageError(f"{flag} is true or false, not '{value}'.")
            settings[str(option.name)] = BOOLEANS[value.lower()]
        else:
            given[option] = None
            has_value = equals or name in _BARE_VALUES
            normal += [
                flag,
                *([value or _BARE_VALUES.get(name, "")] if has_value else islice(remaining, 1)),
            ]
    command = click.Command("pyopt", params=list(given), add_help_option=False)
    return settings | command.make_context("pyopt", normal).params
