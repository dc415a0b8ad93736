"""Lowers every dialect that has patterns to LLVM, in one conversion.

    func.func @f(%n: index) -> index {           llvm.func @f(%n: i64) -> i64 {
      %0 = arith.addi %n, %n : index       =>      %0 = llvm.add %n, %n : i64
      return %0 : index                            llvm.return %0 : i64
    }                                            }

Ops that have no pattern stay, with casts around them. Structured control flow is among those:
`convert` is the pass that runs all the steps.
"""

from __future__ import annotations

import importlib
import importlib.util
from functools import cache

from pyopt.conversion import PatternSet, Target
from pyopt.ir.diagnostics import error_at
from pyopt.ir.locations import unknown_loc
from pyopt.ir.operations import Operation
from pyopt.passes._conversion_options import ROLLBACK
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.pipeline.passes import Option, PassRun, define_pass

_PACKAGE = __name__.rpartition(".")[0]


@cache
def patterns_of(dialect: str) -> PatternSet | None:
    for verb in ("convert", "finalize"):
        module = f"{_PACKAGE}.{verb}_{dialect}_to_llvm"
        if dialect.isidentifier() and importlib.util.find_spec(module):
            found: PatternSet = importlib.import_module(module).patterns
            return found
    return None


@define_pass(
    "convert-to-llvm",
    "Lower every dialect that can be to the llvm dialect",
    options=[
        ROLLBACK,
        Option("dynamic", False, "Take the width of an index from the data layout"),
        Option("filter-dialects", (), "Lower only these dialects"),
    ],
)
def convert_to_llvm(op: Operation, run: PassRun) -> None:
    chosen = run["filter-dialects"]
    for name in chosen:
        if name not in run.context.dialect_names():
            raise error_at(unknown_loc, f"dialect not loaded: {name}")
        if patterns_of(name) is None:
            message = f"dialect does not implement ConvertToLLVMPatternInterface: {name}"
            raise error_at(unknown_loc, message)
    lower_to_llvm(
        op,
        run,
        "convert-to-llvm",
        lambda name: patterns_of(name) if not chosen or name in chosen else None,
        target=Target().legal("llvm"),
        use_layout=run["dynamic"],
    )
