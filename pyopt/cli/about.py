"""The flags that answer a question and run nothing: help, the version, and the listings."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

import pyopt
from pyopt.cli.files import write_output
from pyopt.cli.options import GROUPS
from pyopt.ir import operations
from pyopt.ir.context import Context
from pyopt.ir.dialect import Dialect
from pyopt.pipeline.model import spell_value
from pyopt.pipeline.passes import Pass, PassRegistry

_OPENING = """\
Usage: pyopt [INPUT] [--PASS...] [OPTIONS]

Parse MLIR from INPUT or stdin, run passes on it, and print it.
Each pass is a flag. Long flags take one dash or two.
"""
_EXAMPLES = """\
pyopt in.mlir --canonicalize --cse -o out.mlir
pyopt in.mlir -p 'builtin.module(func.func(cse),symbol-dce)'
pyopt in.mlir --convert-to-llvm --print-ir-diff
pyopt in.ll --mlir-print-debuginfo"""
_FLAG_COLUMN = 30


def _formatter() -> click.HelpFormatter:
    return click.HelpFormatter(width=max(min(shutil.get_terminal_size().columns, 110) - 1, 60))


def _usage(option: click.Option) -> str:
    flags = ", ".join(option.opts)
    if option.is_flag:
        return flags + ("=false" if option.default else "")
    metavar = option.metavar or ""
    return flags + ("" if metavar[0] == "[" else "=" if "--" in flags else " ") + metavar


def _help(everything: bool) -> str:
    out = _formatter()
    out.write(_OPENING)
    for heading, options in GROUPS.items():
        rows = [
            (_usage(option).ljust(_FLAG_COLUMN), option.help or "")
            for option in options
            if everything or not option.hidden
        ]
        with out.section(heading):
            out.write_dl(rows, col_max=_FLAG_COLUMN)
    with out.section("Examples"):
        out.write("".join(f"  {line}\n" for line in _EXAMPLES.splitlines()))
    return out.getvalue()


def _pass_rows(pass_: Pass) -> Iterator[tuple[str, str]]:
    yield f"--{pass_.name}", pass_.summary + (f" (on {pass_.anchor})" if pass_.anchor else "")
    for option in pass_.options.values():
        choices = f" ({', '.join(option.choices)})" if option.choices else ""
        yield f"    {option.name}={spell_value(option.default)}", option.help + choices


def _passes(registry: PassRegistry) -> str:
    out = _formatter()
    out.write("Give options as --PASS='a=1 b=2', or in a pipeline as PASS{a=1 b=2}.\n")
    with out.section("Passes, with the defaults of their options"):
        rows = [row for name in registry.names() for row in _pass_rows(registry[name])]
        out.write_dl(rows, col_max=_FLAG_COLUMN + 4)
    return out.getvalue()


def answer(
    question: str, settings: Mapping[str, Any], registry: PassRegistry, dialects: Sequence[Dialect]
) -> None:
    if question == "version":
        build = "interpreted" if operations.__file__.endswith(".py") else "compiled"
        text = f"pyopt {pyopt.__version__} ({build}), for MLIR 22\n"
    elif question == "show_dialects":
        names = {*Context().dialect_names(), *(dialect.name for dialect in dialects)}
        text = f"Available Dialects: {','.join(sorted(names))}\n"
    elif question == "list_passes":
        text = _passes(registry)
    elif question == "completion":
        from pyopt.cli.completion import script

        text = script(settings["completion"], registry.names())
    else:
        text = _help(everything=question == "help_hidden")
    write_output("-", text)
