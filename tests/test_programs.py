"""What clang makes of the programs in `programs/` imports as mlir-translate imports it."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = sorted(Path(__file__).with_name("programs").iterdir())

pytestmark = pytest.mark.skipif(
    not (shutil.which("clang-22") and shutil.which("mlir-translate-22")),
    reason="needs clang-22 and mlir-translate-22",
)


def output_of(*command: object) -> bytes:
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2"])
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.name)
def test_imports_byte_for_byte(program: Path, level: str, tmp_path: Path) -> None:
    ir = tmp_path / "program.ll"
    standard = ["-std=c++20"] if program.stem == "coroutines" else []
    output_of("clang-22", *standard, "-w", "-g", level, "-S", "-emit-llvm", program, "-o", ir)
    expected = output_of("mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo", ir)
    actual = output_of(sys.executable, "-m", "pyopt", "--mlir-print-debuginfo", ir)
    # Line by line, because a report on two whole files of this size would take minutes.
    for ours, theirs in zip(actual.split(b"\n"), expected.split(b"\n"), strict=True):
        assert ours == theirs
