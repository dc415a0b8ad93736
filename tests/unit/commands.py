"""Runs pyopt's commands as processes."""

import subprocess
import sys

from pyopt.pipeline.passes import PassRegistry

PYOPT = [sys.executable, "-m", "pyopt"]
PYOPT_TEST = [sys.executable, "-c", "from pyopt.cli.lit_command import main; main()"]
# The passes that any module can go through.
PASSES = [
    name
    for name in sorted(PassRegistry().modules)
    if name != "debug-import" and not name.startswith("test-")
]

TWICE = """\
func.func @twice(%a: i32) -> i32 {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %0, %1 : i32
  return %2 : i32
}
"""


def run(command, *arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": "", **options}
    return subprocess.run(
        [*command, *map(str, arguments)], encoding="utf-8", errors="replace", timeout=120, **options
    )
