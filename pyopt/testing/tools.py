"""The commands that pyopt provides to RUN lines, and the scripts that put them on a test's PATH."""

from __future__ import annotations

import os
import pkgutil
import re
import shlex
import shutil
import sys
from pathlib import Path

import pyopt

# By name, because the command line is the layer above this one.
PYOPT_MAIN = "pyopt.cli.main:main"
PACKAGE_FILECHECK = "pyopt.testing.filecheck:main"
TOOLS = {
    "pyopt": PYOPT_MAIN,
    "mlir-opt": PYOPT_MAIN,
    "mlir-translate": "pyopt.testing.tools:translate",
    "FileCheck": PACKAGE_FILECHECK,
}
# The test's own PATH, on which the real `mlir-translate` may be.
OUTER_PATH = "PYOPT_OUTER_PATH"


def find_llvm_tool(name: str, path: str) -> str | None:
    """`name` on `path`, or else its newest versioned form, such as Debian's `FileCheck-22`."""
    found: dict[float, str] = {}
    for folder in filter(os.path.isdir, path.split(os.pathsep)):
        # A listing is exact in case, so the `filecheck` script is not taken for LLVM's on macOS.
        for entry in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            match = entry.startswith(name) and re.fullmatch(r"(?:-(\d+))?", entry[len(name) :])
            if match and shutil.which(entry, path=folder):
                found.setdefault(float(match[1] or "inf"), os.path.join(folder, entry))
    return os.path.abspath(found[max(found)]) if found else None


def write_scripts(folder: Path) -> None:
    """These serve the commands that lit does not start itself, as in `sh -c 'pyopt ...'`."""
    root = os.path.dirname(pyopt.__path__[0])
    for name, entry in TOOLS.items():
        module, function = entry.split(":")
        code = f"import sys; sys.path.insert(0, {root!r}); import {module} as m; m.{function}()"
        script = folder / name
        script.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, "-c", code])} "$@"\n')
        script.chmod(0o755)


def translate() -> None:
    """`mlir-translate`: pyopt imports LLVM IR, and leaves other translations to the real tool."""
    arguments = sys.argv[1:]
    if {"-import-llvm", "--import-llvm"}.intersection(arguments):
        pkgutil.resolve_name(PYOPT_MAIN)()
    real = find_llvm_tool("mlir-translate", os.environ.get(OUTER_PATH, ""))
    if real is None:
        sys.exit("mlir-translate: pyopt provides only --import-llvm, and LLVM's is not on PATH")
    os.execv(real, [real, *arguments])
