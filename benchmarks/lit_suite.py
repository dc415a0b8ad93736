"""Times a suite of small tests under `pyopt-test`, and under lit with LLVM's own tools.

    python benchmarks/lit_suite.py [--tests 200] [--jobs 2] [--runs 5] [--filecheck auto]

It needs `pyopt-test`, and LLVM's `mlir-opt` and `FileCheck` on PATH. It exits with 1 if the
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


def time_runners(
    pyopt_test: str, tests: int = 200, jobs: int = 2, runs: int = 3, filecheck: str = "auto"
) -> list[list[float]]:
    """The median wall and CPU seconds of `pyopt-test`, and then those of lit."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as tools:
        suite = Path(folder)
        write_suite(suite, tests)
        link_native_tools(Path(tools))
        shared = ["-s", f"-j{jobs}", folder]
        commands = [
            [pyopt_test, f"--filecheck={filecheck}", *shared],
            [sys.executable, "-c", "from lit.main import main; main()", f"--path={tools}", *shared],
        ]
        rounds = [[measure(command) for command in commands] for _ in range(runs)]
        wrong = suite / "t0.mlir"
        wrong.write_text(wrong.read_text().replace("%0, %1", "%0, %a"))
        for command in commands:
            if subprocess.run([*command, "--filter=t0"], capture_output=True).returncode != 1:
                sys.exit(f"a wrong CHECK line passes: {' '.join(command)}")
    return [
        [statistics.median(clock) for clock in zip(*side, strict=True)]
        for side in zip(*rounds, strict=True)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--filecheck", default="auto")
    ours, native = time_runners("pyopt-test", **vars(parser.parse_args()))
    for clock, mine, theirs in zip(("wall", "CPU"), ours, native, strict=True):
        print(f"{clock:4}  pyopt-test {mine:.2f} s  lit {theirs:.2f} s  ratio {mine / theirs:.2f}")
    print("a wrong CHECK line fails")
    return int(ours[0] / native[0] > TARGET)


if __name__ == "__main__":
    sys.exit(main())
