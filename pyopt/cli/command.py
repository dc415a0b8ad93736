"""The `pyopt` command: reads the arguments, loads plugins, and runs a job or answers a question."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import click

from pyopt.cli.arguments import plugin_paths, read_arguments
from pyopt.cli.job import Job
from pyopt.cli.reporting import Reporter
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import DiagnosticError
from pyopt.ir.dialect import Dialect
from pyopt.pipeline.passes import PassRegistry

_QUESTIONS = ("help", "help_hidden", "version", "show_dialects", "list_passes", "completion")


def _load_plugins(arguments: Sequence[str], registry: PassRegistry) -> list[Dialect]:
    all_dialects: list[Dialect] = []
    for path in plugin_paths(arguments):
        from pyopt.pipeline.plugins import load_plugin

        dialects, passes = load_plugin(path)
        all_dialects += dialects
        for pass_ in passes:
            registry.add(pass_)
    return all_dialects


def _dispatch(arguments: Sequence[str], settings: dict[str, Any]) -> int:
    """Fills `settings`, so that the caller can report an error as they ask."""
    registry = PassRegistry()
    dialects = _load_plugins(arguments, registry)
    settings |= read_arguments(arguments, registry)
    for question in _QUESTIONS:
        if settings[question]:
            from pyopt.cli.about import answer

            answer(question, settings, registry, dialects)
            return 0
    return Job(settings, registry, dialects).run()


def run(arguments: Sequence[str]) -> int:
    """Run the command in this process, and return its exit status."""
    settings: dict[str, Any] = {}
    try:
        return _dispatch(arguments, settings)
    except click.ClickException as error:
        print(f"pyopt: error: {error.format_message()}", file=sys.stderr)
        print("Try 'pyopt --help' or 'pyopt --list-passes'.", file=sys.stderr)
        return 1
    except DiagnosticError as error:
        for diagnostic in error.diagnostics:
            Reporter(Context(), settings).report(diagnostic)
        return 1
    except Exception as error:
        from pyopt.cli.crashes import report_crash

        return report_crash(error, Context(), settings)
