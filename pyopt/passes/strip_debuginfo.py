"""Forgets where ops and block arguments came from.

    %a = arith.addi %x, %y : i32 loc("f.c":3:9)    =>    %a = arith.addi %x, %y : i32 loc(unknown)

Only locations change. Attributes and ops that hold debug info, such as `llvm.intr.dbg.value`, stay.
"""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.locations import unknown_loc
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import PassRun, define_pass


@define_pass("strip-debuginfo", "Strip debug info from all operations")
def strip_debuginfo(root: Operation, run: PassRun) -> None:
    for op in root.walk():
        op.loc = unknown_loc
        for region in op.regions:
            for block in region.blocks:
                for argument in block.arguments:
                    argument.argument_loc = unknown_loc
