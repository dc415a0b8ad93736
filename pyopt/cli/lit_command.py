"""The `pyopt-test` command: lit, with pyopt's test format and no need for a configuration."""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

import click
import lit.cl_arguments
import lit.formats
import lit.main

from pyopt.testing.lit_format import FILECHECKS, PyoptTest

_CONFIG_NAMES = ("lit.cfg.py", "lit.cfg", "lit.site.cfg.py", "lit.site.cfg")
_CONFIG = """\
import lit.formats
config.name = {name!r}
config.test_format = lit.formats.ShTest()
config.test_source_root = {root!r}
config.suffixes = [".mlir", ".ll", ".test"]
config.excludes = ["Inputs"]
"""


def _has_config(path: Path) -> bool:
    return any(
        (folder / name).exists() for folder in (path, *path.parents) for name in _CONFIG_NAMES
    )


def _configure(paths: list[str], scratch: Path, ignore_configs: bool) -> dict[str, str]:
    """Make one suite of the paths that are in none, and return what lit calls each of them."""
    absolute = {path: Path(os.path.abspath(path)) for path in paths}
    loose = {
        path: full for path, full in absolute.items() if ignore_configs or not _has_config(full)
    }
    for path, full in loose.items():
        if not full.exists():
            raise click.UsageError(f"'{path}' does not exist.")
    if not loose:
        return {}
    root = Path(os.path.commonpath([p if p.is_dir() else p.parent for p in loose.values()]))
    (scratch / "lit.cfg.py").write_text(_CONFIG.format(name=root.name, root=str(root)), "utf-8")
    return {path: str(scratch / full.relative_to(root)) for path, full in loose.items()}


@click.command(
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
    no_args_is_help=True,
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="PATH...")
@click.option("--update", is_flag=True, help="Write or refresh CHECK lines from the output.")
@click.option(
    "--filecheck",
    type=click.Choice(FILECHECKS),
    default="auto",
    help="LLVM's tool or the Python package. By default, LLVM's if it is on PATH.",
)
@click.option("--no-config", is_flag=True, help="Ignore the lit.cfg.py above the tests.")
def main(arguments: tuple[str, ...], update: bool, filecheck: str, no_config: bool) -> None:
    """Run the RUN lines of test files. In them, mlir-opt is pyopt.

    Other options go to lit; -h lists them.

    \b
    Examples:
      pyopt-test tests/ -j8 --filter=cse
      pyopt-test tests/ --num-shards=4 --run-shard=1 --xunit-xml-output=results.xml
      pyopt-test --update tests/new.mlir
    """
    # A suite's own configuration asks for lit's format by this name.
    lit.formats.ShTest = PyoptTest
    sys.argv[1:] = arguments
    paths = lit.cl_arguments.parse_args().test_paths
    with tempfile.TemporaryDirectory(prefix="pyopt-test-") as scratch:
        renamed = _configure(paths, Path(scratch), no_config)
        sys.argv[1:] = ["-sv", *(renamed.get(argument, argument) for argument in arguments)]
        lit.main.main({"filecheck": filecheck} | ({"update": "1"} if update else {}))
