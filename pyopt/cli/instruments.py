"""Makes the instruments that the flags ask for. Each is imported only if it is wanted."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Any

import click

from pyopt.cli.files import write_output
from pyopt.ir.diagnostics import nearest_name
from pyopt.ir.terms import PrintOptions
from pyopt.pipeline.instrument import Instrument
from pyopt.pipeline.passes import PassRegistry

if TYPE_CHECKING:
    from pyopt.pipeline.changes import Change

_DUMP_FLAGS = ("before", "before_all", "after", "after_all", "after_failure")


def listed(settings: Mapping[str, Any], key: str, known: Callable[[], Collection[str]]) -> set[str]:
    """The names given to a flag that may be repeated, and takes a list with commas."""
    names = [name for value in settings[key] for name in value.split(",") if name]
    for name in names:
        if name not in known():
            near = nearest_name(name, list(known()))
            advice = f"Did you mean '{near}'?" if near else f"It takes {', '.join(known())}."
            raise click.UsageError(f"--{key.replace('_', '-')} does not know '{name}'. {advice}")
    return set(names)


def shown(text: str, stream: Any, is_diff: bool = False) -> str:
    """IR or a diff of it, highlighted if `stream` is a terminal."""
    if stream is None or not stream.isatty():
        return text
    from pyopt.cli.highlight import diff_spans, ir_spans
    from pyopt.cli.terminal import colour

    return colour(diff_spans(text) if is_diff else ir_spans(text), stream)


def _show_diff(change: Change) -> None:
    event = f"{change.scheduled.pass_.name}{' Failed' if change.failed else ''}"
    outcome = "" if change.diff else ": no changes"
    lines = [f"// -----// IR Diff After {event} ({change.target}){outcome} //----- //"]
    if change.diff or change.failed or change.is_on_top_op:
        sys.stderr.write(shown("\n".join([*lines, *change.diff, ""]), sys.stderr, is_diff=True))


def _dumps(
    settings: Mapping[str, Any], registry: PassRegistry, printing: PrintOptions
) -> Instrument:
    from pyopt.pipeline.dumps import IRDumps

    def write(path: str, text: str) -> None:
        if folder := settings["mlir_print_ir_tree_dir"]:
            write_output(os.path.join(folder, path), text, make_folders=True)
        else:
            sys.stderr.write(shown(text, sys.stderr))

    def passes(key: str) -> set[str] | None:
        return None if settings[key + "_all"] else listed(settings, key, registry.names)

    return IRDumps(
        write,
        printing,
        before=passes("mlir_print_ir_before"),
        after=passes("mlir_print_ir_after"),
        only_on_change=settings["mlir_print_ir_after_change"],
        only_on_failure=settings["mlir_print_ir_after_failure"],
        module_scope=settings["mlir_print_ir_module_scope"],
    )


def instruments(
    settings: Mapping[str, Any], registry: PassRegistry, printing: PrintOptions
) -> Iterator[Instrument]:
    """The outermost comes first. Those that measure time come last, so as to see no others."""
    if any(settings[f"mlir_print_ir_{flag}"] for flag in _DUMP_FLAGS):
        yield _dumps(settings, registry, printing)
    if settings["print_ir_diff"]:
        from pyopt.pipeline.changes import Changes

        yield Changes(_show_diff, printing)
    if settings["mlir_pass_statistics"]:
        from pyopt.pipeline.statistics import Statistics

        yield Statistics(as_list=settings["mlir_pass_statistics_display"] == "list")
    if settings["report"]:
        from pyopt.cli.report import Report

        yield Report(settings["report"], settings["input"], printing)
    if settings["mlir_timing"]:
        from pyopt.pipeline.timing import Timing

        as_list = settings["mlir_timing_display"] == "list"
        yield Timing(as_list, as_json=settings["mlir_output_format"] == "json")


def writes_as_it_runs(settings: Mapping[str, Any]) -> bool:
    """Whether stderr gets text between passes, which a progress bar would garble."""
    keys = ["print_ir_diff", "debug_only", "dump_pass_pipeline"]
    return any(settings[key] for key in keys + [f"mlir_print_ir_{flag}" for flag in _DUMP_FLAGS])
