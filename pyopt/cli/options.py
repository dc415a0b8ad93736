"""The options of `pyopt`, in the groups that `--help` shows.

A hidden option is listed only by `--help-hidden`.
"""

from __future__ import annotations

from typing import Any

import click

SPLIT_MARKER = "// -----"
PLUGIN_FLAGS = ("load-pass-plugin", "load-dialect-plugin")
DRIVERS = ("dialect-conversion", "greedy-rewriter")


def _switch(name: str, help: str, default: bool = False, **more: Any) -> click.Option:
    return click.Option([f"--{name}"], is_flag=True, default=default, help=help, **more)


def _value(name: str, metavar: str, help: str, **more: Any) -> click.Option:
    more.setdefault("default", () if more.get("multiple") else None)
    return click.Option([f"--{name}"], metavar=metavar, help=help, **more)


def _choice(name: str, choices: str, help: str, **more: Any) -> click.Option:
    return _value(name, choices, help, type=click.Choice(choices.split("|")), **more)


def _limit(name: str, default: int, help: str) -> click.Option:
    return _value(name, "N", help, type=int, default=default, hidden=True)


def _hidden(name: str, help: str, default: bool = False) -> click.Option:
    return _switch(name, help, default, hidden=True)


GROUPS: dict[str, list[click.Option]] = {
    "Input and output": [
        click.Option(
            ["-o", "output"],
            default="-",
            metavar="FILE",
            help="Write here, not to stdout.",
        ),
        _switch("import-llvm", "Read the input as LLVM IR, as a .ll file always is."),
        _switch("allow-unregistered-dialect", "Accept unknown dialects."),
        _switch("mlir-print-op-generic", "Print ops in generic form."),
        _switch("mlir-print-debuginfo", "Print locations."),
        _hidden("no-implicit-module", "Do not wrap the input in a module."),
        _hidden("mlir-pretty-debuginfo", "Print locations in a short form that cannot be parsed."),
        _hidden("mlir-print-local-scope", "Print no aliases."),
        _hidden("mlir-print-skip-regions", "Print regions as {...}."),
        _hidden("mlir-print-unique-ssa-ids", "Never reuse a value's name."),
        _hidden("mlir-print-value-users", "Print each value's users in a comment."),
        _hidden("mlir-use-nameloc-as-prefix", "Name values after their name locations."),
        _hidden("mlir-print-assume-verified", "No effect: the output is always verified."),
        _limit(
            "mlir-print-elementsattrs-with-hex-if-larger", 100, "Print larger constants in hex."
        ),
        _limit("mlir-elide-elementsattrs-if-larger", -1, "Leave out larger constants."),
        _limit("mlir-elide-resource-strings-if-larger", -1, "Leave out longer resources."),
    ],
    "Passes": [
        click.Option(
            ["-p", "--pass-pipeline"], default=None, metavar="PIPELINE", help="The passes to run."
        ),
        _switch("list-passes", "List the passes and their options."),
        _value("load-pass-plugin", "FILE", "Load passes from a Python file.", multiple=True),
        _value("load-dialect-plugin", "FILE", "Load dialects from a Python file.", multiple=True),
        _hidden("verify-each", "Verify after each pass, not just the last.", default=True),
        _hidden("dump-pass-pipeline", "Print the pipeline to stderr."),
        _hidden("mlir-disable-threading", "No effect: pyopt uses one core."),
    ],
    "Testing": [
        _value("split-input-file", "[=MARKER]", "Process each part on its own."),
        _value(
            "verify-diagnostics",
            "[=MODE]",
            "Check expected-* comments: all, or only-expected.",
            type=click.Choice(["all", "only-expected"]),
        ),
        _value(
            "output-split-marker",
            "MARKER",
            "Put this between the outputs.",
            default=SPLIT_MARKER,
            hidden=True,
        ),
        _hidden("verify-roundtrip", "Check that the input prints and parses back the same."),
    ],
    "Debugging": [
        _switch("print-ir-diff", "Show what each pass changed."),
        _value("report", "FILE", "Write an HTML page about each pass."),
        _switch("mlir-print-ir-after-all", "Print the IR after each pass."),
        _value("debug-only", "DRIVER", f"Trace {' or '.join(DRIVERS)}.", multiple=True),
        _switch("mlir-timing", "Show the time of each pass."),
        _hidden("mlir-print-ir-before-all", "Print the IR before each pass."),
        _value(
            "mlir-print-ir-before", "PASS", "Print it before these.", multiple=True, hidden=True
        ),
        _value("mlir-print-ir-after", "PASS", "Print it after these.", multiple=True, hidden=True),
        _hidden("mlir-print-ir-after-change", "Print it after a pass only if it has changed."),
        _hidden("mlir-print-ir-after-failure", "Print it after a pass only if that has failed."),
        _hidden("mlir-print-ir-module-scope", "Print the whole module, not just the pass's op."),
        _value("mlir-print-ir-tree-dir", "DIR", "Print it to a tree of files.", hidden=True),
        _choice("mlir-timing-display", "tree|list", "How to arrange the times.", hidden=True),
        _choice("mlir-output-format", "text|json", "How to write the times.", hidden=True),
        _hidden("mlir-pass-statistics", "Show the counters of each pass."),
        _choice(
            "mlir-pass-statistics-display", "pipeline|list", "How to arrange them.", hidden=True
        ),
        _value("mlir-generate-reproducer", "FILE", "Save the input and pipeline.", hidden=True),
        _value("mlir-pass-pipeline-crash-reproducer", "FILE", "The same, on failure.", hidden=True),
        _hidden("mlir-pass-pipeline-local-reproducer", "Save just the failing pass and its input."),
        _hidden("run-reproducer", "Run the pipeline that is saved in the input."),
        _choice(
            "mlir-diagnostic-verbosity-level",
            "errors|warnings|remarks",
            "The mildest diagnostics to show.",
            default="remarks",
            hidden=True,
        ),
        _hidden("mlir-disable-diagnostic-notes", "Show diagnostics without their notes."),
        _hidden("mlir-print-op-on-diagnostic", "Show the op that an error is about.", default=True),
    ],
    "About": [
        click.Option(["-h", "--help"], is_flag=True, default=False, help="Show the main options."),
        _switch("help-hidden", "Show all options."),
        _switch("show-dialects", "List the dialects."),
        _choice("completion", "bash|zsh|fish", "Print the script for shell completion."),
        _switch("version", "Show the version."),
    ],
}
OPTIONS = [option for group in GROUPS.values() for option in group]
