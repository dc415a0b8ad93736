"""The `pyopt` command."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import click

import pyopt
from pyopt.cli.arguments import SPLIT_MARKER, normalize
from pyopt.cli.job import Job
from pyopt.ir import operations
from pyopt.ir.context import Context
from pyopt.pipeline.passes import PassRegistry


def _switch(name: str, help: str, default: bool = False) -> Callable[[Any], Any]:
    if default:
        return click.option(f"--{name}/--no-{name}", default=True, help=help)
    return click.option(f"--{name}", is_flag=True, help=help)


def _limit(name: str, default: int, help: str) -> Callable[[Any], Any]:
    return click.option(f"--{name}", type=int, default=default, metavar="N", help=help)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("input", default="-")
@click.option("-o", "output", default="-", metavar="FILE", help="Write here, not to stdout.")
@click.option("-p", "--pass-pipeline", metavar="PIPELINE", help="The passes to run.")
@click.option("--pass", "passes", multiple=True, hidden=True)
@click.option("--split-input-file", metavar="[=MARKER]", help="Process each part on its own.")
@click.option("--output-split-marker", default=SPLIT_MARKER, help="Put this between the outputs.")
@click.option(
    "--verify-diagnostics",
    type=click.Choice(["all", "only-expected"]),
    help="Check diagnostics against the expected-* comments.",
)
@click.option("--debug-only", default="", metavar="NAMES", help="Trace these drivers.")
@_switch("allow-unregistered-dialect", "Accept ops, types and attributes of unknown dialects.")
@_switch("no-implicit-module", "Do not wrap the input in a module.")
@_switch("verify-each", "Verify after each pass, not just the last.", default=True)
@_switch("verify-roundtrip", "Check that the input prints and parses back the same.")
@_switch("dump-pass-pipeline", "Print the pipeline to stderr.")
@_switch("mlir-disable-threading", "Use one core.")
@_switch("mlir-print-op-on-diagnostic", "Show the op that an error is about.", default=True)
@_switch("mlir-print-op-generic", "Print ops in generic form.")
@_switch("mlir-print-debuginfo", "Print locations.")
@_switch("mlir-pretty-debuginfo", "Print locations in a shorter form that cannot be parsed.")
@_switch("mlir-print-local-scope", "Print no aliases.")
@_switch("mlir-print-skip-regions", "Print regions as {...}.")
@_switch("mlir-print-unique-ssa-ids", "Never reuse a value's name.")
@_switch("mlir-print-value-users", "Print each value's users in a comment.")
@_switch("mlir-use-nameloc-as-prefix", "Name values after their name locations.")
@_limit("mlir-print-elementsattrs-with-hex-if-larger", 100, "Print larger constants in hex.")
@_limit("mlir-elide-elementsattrs-if-larger", -1, "Leave out larger constants.")
@_limit("mlir-elide-resource-strings-if-larger", -1, "Leave out longer resources.")
@_switch("list-passes", "List the passes and exit.")
@_switch("show-dialects", "List the dialects and exit.")
@_switch("version", "Show the version and exit.")
@click.pass_obj
def command(registry: PassRegistry, /, **settings: Any) -> int:
    """Parse MLIR from INPUT or stdin, run passes on it, and print it.

    Each pass is also a flag, such as --cse. Long flags take one dash or two.
    """
    if settings["version"]:
        build = "interpreted" if operations.__file__.endswith(".py") else "compiled"
        click.echo(f"pyopt {pyopt.__version__} ({build}), for MLIR 22")
    elif settings["show_dialects"]:
        click.echo("Available Dialects: " + ",".join(Context().dialect_names()))
    elif settings["list_passes"]:
        for name in registry.names():
            click.echo(f"  --{name:<34} {registry[name].summary}")
    else:
        return Job(settings, registry).run()
    return 0


def run(arguments: Sequence[str]) -> int:
    """Run the command in this process, and return its exit status."""
    registry = PassRegistry()
    try:
        normal = normalize(arguments, command, registry.names())
        status: int = command.main(normal, "pyopt", standalone_mode=False, obj=registry)
    except click.ClickException as error:
        error.show()
        return 1
    return status


def main() -> NoReturn:
    """The process is short-lived and its IR is one big cycle: skip collection and teardown."""
    gc.disable()
    status = run(sys.argv[1:])
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
