"""Rewrites LLVM-style arguments into those that click reads."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

import click

from pyopt.cli.options import PLUGIN_FLAGS, SPLIT_MARKER
from pyopt.ir.diagnostics import nearest_name
from pyopt.pipeline.passes import PassRegistry

# The value that each of these has when it is given without `=`.
_BARE_VALUES = {"split-input-file": SPLIT_MARKER, "verify-diagnostics": "all"}
_TRUE = ("", "1", "true")
_FALSE = ("0", "false")


def plugin_paths(arguments: Sequence[str]) -> list[str]:
    """These are needed before the other arguments can be read, as their passes are flags."""
    paths: list[str] = []
    for position, argument in enumerate(arguments):
        name, equals, value = argument.lstrip("-").partition("=")
        if argument.startswith("-") and name in PLUGIN_FLAGS:
            paths += [value] if equals else arguments[position + 1 : position + 2]
    return paths


def normalize(arguments: Iterable[str], command: click.Command, passes: PassRegistry) -> list[str]:
    """Long flags take one dash or two, switches take `=true` or `=false`, and passes are flags."""
    options = {
        name.lstrip("-"): parameter
        for parameter in command.params
        if isinstance(parameter, click.Option)
        for name in parameter.opts
    }
    normal: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.lstrip("-").partition("=")
        option = options.get(name)
        flag = ("-" if len(name) == 1 else "--") + name
        if argument == "--":
            normal += [argument, *remaining]
        elif not argument.startswith("-") or not name:
            normal.append(argument)
        elif option is None and any(flag in other.secondary_opts for other in options.values()):
            normal.append(flag)
        elif option is None and name in passes:
            normal += ["--pass", f"{name}={value}"]
        elif option is None:
            near = nearest_name(name, [*options, *passes.names()])
            advice = f" Did you mean '--{near}'?" if near else ""
            raise click.UsageError(f"No such option or pass: '{argument}'.{advice}")
        elif option.is_flag and value.lower() in _TRUE:
            normal.append(flag)
        elif option.is_flag and value.lower() in _FALSE:
            normal = [earlier for earlier in normal if earlier != flag] + option.secondary_opts
        elif option.is_flag:
            raise click.BadOptionUsage(flag, f"{flag} is true or false, not '{value}'.")
        elif equals or name in _BARE_VALUES:
            normal += [flag, value or _BARE_VALUES.get(name, "")]
        else:
            normal += [flag, *islice(remaining, 1)]
    return normal
