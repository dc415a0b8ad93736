"""What is timed: the jobs of each part of the benchmark."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import shapes
from workload import SAMPLES

PLUGIN = Path(__file__).with_name("plugin.py")
LOWER = "--convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts"
GENERIC = "--mlir-print-op-generic"
DEBUG = "--mlir-print-debuginfo"
# No job may take longer than this many times the reference.
LIMIT = 3.0
# Nor may ten times the input cost more than this many times the time or memory.
GROWTH_LIMIT = 12.0


class Job(NamedTuple):
    name: str
    shape: str
    size: int
    flags: str = ""
    target: float = LIMIT
    # Flags with which the input is reprinted first.
    respell: str = ""
    # The reference's flags, where it has nothing equivalent. Outputs are then not compared.
    nearest: str | None = None
    # A Python program that stands in for the command.
    script: Path | None = None

    @property
    def is_llvm_ir(self) -> bool:
        return self.shape.startswith("di-")

    @property
    def suffix(self) -> str:
        return ".ll" if self.is_llvm_ir else ".mlir"


HEADLINE = [
    Job("start-up and cse", "flat", 12, "--cse", 2.5),
    Job("round trip", "mixed", 100_000, "", 1.0),
    Job("generic form", "mixed", 100_000, GENERIC, 1.0, GENERIC),
    Job("locations", "mixed", 100_000, DEBUG, 1.0, DEBUG),
    Job("cse", "mixed", 100_000, "--cse", 1.0),
    Job("cse, one block", "flat", 100_000, "--cse", 1.0),
    Job("cse, many blocks", "cfg", 30_000, "--cse", 1.25),
    Job("reconcile casts", "casts", 75_000, "--reconcile-unrealized-casts", 1.0),
    Job("canonicalize", "mixed", 100_000, "--canonicalize", 1.5),
    Job("lower to LLVM", "mixed", 100_000, LOWER, 1.5),
    Job("dense constant", "dense", 1_000_000, "", 0.5),
    Job("debug info, ring", "di-chain", 3000, DEBUG, 2.0),
    Job("debug info, clique", "di-clique", 16, DEBUG, 0.2, nearest=DEBUG),
]

# Each pass, with an input that gives it work.
PASS_INPUTS = {
    "arith-expand": "arith",
    "canonicalize": "mixed",
    "convert-arith-to-llvm": "arith",
    "convert-cf-to-llvm": "cf",
    "convert-complex-to-llvm": "complex",
    "convert-func-to-llvm": "func",
    "convert-index-to-llvm": "index",
    "convert-linalg-to-loops": "linalg",
    "convert-math-to-llvm": "math",
    "convert-scf-to-cf": "scf",
    "convert-to-llvm": "arith",
    "convert-ub-to-llvm": "ub",
    "cse": "mixed",
    "expand-strided-metadata": "memref",
    "finalize-memref-to-llvm": "memref",
    "inline": "func",
    "loop-invariant-code-motion": "scf",
    "lower-affine": "affine",
    "reconcile-unrealized-casts": "casts",
    "sccp": "mixed",
    "strip-debuginfo": "mixed",
    "symbol-dce": "func",
}
PASSES = [Job(name, shape, 20_000, f"--{name}") for name, shape in PASS_INPUTS.items()]
_NESTED = "--pass-pipeline=builtin.module(func.func(canonicalize,cse))"
PASSES += [
    Job("convert", "mixed", 20_000, "--convert", nearest=LOWER),
    Job("func.func(canonicalize,cse)", "functions", 10_000, _NESTED),
]
DIALECTS = [Job(name, name, 20_000) for name in SAMPLES]
FOLDS = [Job(name, name, 20_000, "--canonicalize") for name in SAMPLES]
_PLUGIN_FLAGS = f"--load-pass-plugin={PLUGIN} --subtract-by-adding --cse"
PYTHON = [
    Job("plugin pass", "mixed", 50_000, _PLUGIN_FLAGS, nearest="--cse"),
    Job("API, no collector", "mixed", 50_000, "--no-gc", nearest="--cse", script=PLUGIN),
    # The library leaves the garbage collector to its caller, and that then takes most of the time.
    Job("API, default collector", "mixed", 50_000, target=10, nearest="--cse", script=PLUGIN),
]

SCALING_SHAPES = ["mixed", "flat", "cfg", "casts", *shapes.SHAPES]
SCALING_SIZE = 1000
SCALING_PIPELINES = {
    "cse": "--cse --reconcile-unrealized-casts",
    "canonicalize": "--canonicalize",
    "bottom-up": "--canonicalize=top-down=false",
    "transforms": "--sccp --loop-invariant-code-motion --inline --symbol-dce",
    "lowering": f"--arith-expand --expand-strided-metadata --lower-affine {LOWER}",
}

XDSL = [
    Job("start-up and cse", "flat", 12, "--cse"),
    Job("round trip", "mixed", 5000),
    Job("cse", "mixed", 5000, "--cse"),
    Job("canonicalize", "mixed", 5000, "--canonicalize"),
]
