"""Times a suite of small tests under `pyopt-test`, and under lit with LLVM's own tools.

    python benchmarks/lit_suite.py [--tests 200] [--jobs 2] [--runs 5] [--filecheck auto]

It needs `pyopt-test`, `lit`, and LLVM's `mlir-opt` and `FileCheck` on PATH. It exits with 1 if the
ratio of wall times is over one half, or if either runner passes a wrong CHECK line.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pyopt.testing.tools import find_llvm_tool

TARGET = 0.5
CONFIG = """\
import lit.formats
config.name = "small"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
"""
TEST = """\
// RUN: mlir-opt %s --cse | FileCheck %s

// CHECK-LABEL: func.func @f{number}
// CHECK-NEXT:    %[[C:.*]] = arith.constant {number} : i32
// CHECK-NEXT:    %[[X:.*]] = arith.{op} %arg0, %[[C]]
// CHECK-NEXT:    arith.select %arg1, %[[X]], %[[X]]
func.func @f{number}(%a: i32, %flag: i1) -> i32 {{
  %c = arith.constant {number} : i32
  %0 = arith.{op} %a, %c : i32
  %1 = arith.{op} %a, %c : i32
  %2 = arith.select %flag, %0, %1 : i32
  return %2 : i32
}}
"""
OPS = ("addi", "muli", "andi", "xori", "subi")


def write_suite(suite: Path, count: int) -> None:
    (suite / "lit.cfg.py").write_text(CONFIG)
    for number in range(count):
        (suite / f"t{number}.mlir").write_text(
            TEST.format(number=number, op=OPS[number % len(OPS)])
        )


def link_native_tools(folder: Path) -> None:
    for name in ("mlir-opt", "FileCheck"):
        found = find_llvm_tool(name, os.environ["PATH"])
        if found is None:
            sys.exit(f"LLVM's {name} is not on PATH")
        (folder / name).symlink_to(found)


def measure(command: list[str]) -> tuple[float, float]:
    """Wall seconds and CPU seconds."""
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--filecheck", default="auto")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as tools:
        suite = Path(folder)
        write_suite(suite, options.tests)
        link_native_tools(Path(tools))
        shared = ["-s", f"-j{options.jobs}", folder]
        commands = [
            ["pyopt-test", f"--filecheck={options.filecheck}", *shared],
            ["lit", f"--path={tools}", *shared],
        ]
        rounds = [[measure(command) for command in commands] for _ in range(options.runs)]
        wrong = suite / "t0.mlir"
        wrong.write_text(wrong.read_text().replace("%0, %1", "%0, %a"))
        caught = all(
            subprocess.run([*command, "--filter=t0"], capture_output=True).returncode == 1
            for command in commands
        )
    ratios = []
    for at, clock in enumerate(("wall", "CPU")):
        ours, native = (statistics.median(times[side][at] for times in rounds) for side in (0, 1))
        ratios.append(ours / native)
        print(f"{clock:4}  pyopt-test {ours:.2f} s  lit {native:.2f} s  ratio {ratios[-1]:.2f}")
    print(f"a wrong CHECK line {'fails' if caught else 'PASSES'}")
    return int(ratios[0] > TARGET or not caught)


if __name__ == "__main__":
    sys.exit(main())
