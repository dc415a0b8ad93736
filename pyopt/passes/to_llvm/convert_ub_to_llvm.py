"""Lowers the ub dialect to LLVM's own poison and unreachable.

    %0 = ub.poison : index      =>      %0 = llvm.mlir.poison : i64

Poison of another dialect's kind is left alone.
"""

from __future__ import annotations

from pyopt.conversion import Operands, PatternSet
from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.ub import ops as ub
from pyopt.ir.operations import Operation
from pyopt.passes._conversion_options import INDEX_BITWIDTH
from pyopt.passes.to_llvm._driver import lower_to_llvm
from pyopt.passes.to_llvm._lowering import Lowering
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet()


@patterns.on(ub.POISON)
def lower_poison(op: Operation, operands: Operands, rewriter: Lowering) -> str | None:
    if op["value"] is not ub.poison:
        return "the value is not wholly poison"
    rewriter.replace(op, [rewriter.poison(rewriter.convert(op.result))])
    return None


@patterns.on(ub.UNREACHABLE)
def lower_unreachable(op: Operation, operands: Operands, rewriter: Lowering) -> None:
    rewriter.replace_with(op, llvm.UNREACHABLE)


@define_pass("convert-ub-to-llvm", "Lower the ub dialect to LLVM", options=[INDEX_BITWIDTH])
def convert_ub_to_llvm(op: Operation, run: PassRun) -> None:
    lower_to_llvm(op, run, "convert-ub-to-llvm", patterns)
