"""Shell completion, by click's protocol. Passes and hidden options complete too."""

from __future__ import annotations

import copy
import os

import click
from click.shell_completion import get_completion_class, shell_complete

from pyopt.cli.options import COMPLETION_VARIABLE, DRIVERS, GROUPS
from pyopt.pipeline.passes import PassRegistry

_TAKE_PASSES = ("pass_pipeline", "mlir_print_ir_before", "mlir_print_ir_after")


def script(shell: str) -> str:
    kind = get_completion_class(shell)
    assert kind is not None
    return kind(click.Command("pyopt"), {}, "pyopt", COMPLETION_VARIABLE).source() + "\n"


def _offering(option: click.Option, registry: PassRegistry) -> click.Option:
    offered = copy.copy(option)
    offered.hidden = False
    if option.name in _TAKE_PASSES:
        offered.type = click.Choice(registry.names())
    elif option.name == "debug_only":
        offered.type = click.Choice(DRIVERS)
    elif option.metavar and option.metavar[0] == "[":  # it takes a value only after `=`
        offered = click.Option(option.opts, is_flag=True, help=option.help)
    return offered


def complete(registry: PassRegistry) -> int:
    """Answer the shell's request. Loading each pass for its summary would make that slow."""
    command = click.Command(
        "pyopt",
        params=[
            click.Argument(["input"], nargs=-1, type=click.Path()),
            *(_offering(option, registry) for group in GROUPS.values() for option in group),
            *(
                click.Option([f"--{name}", f"pass{at}"], count=True, help="A pass.")
                for at, name in enumerate(registry.names())
            ),
        ],
        add_help_option=False,
    )
    return shell_complete(
        command, {}, "pyopt", COMPLETION_VARIABLE, os.environ[COMPLETION_VARIABLE]
    )
