"""Expansion of the arith ops that a target may lack into simpler arith ops.

    %m = arith.maxsi %a, %b : i32      =>      %c = arith.cmpi sgt, %a, %b : i32
                                               %m = arith.select %c, %a, %b : i32

It expands rounding divisions, minima and maxima, and scaling casts; the options add casts to and
from small floats. An expansion is defined wherever its op is, and gives the same value. The pass
fails on an op that it cannot expand: one that needs constants of a dynamic shape, one whose types
differ in which sizes are dynamic, or a cast with a rounding mode that its expansion does not have.
"""

from __future__ import annotations

from pyopt.conversion.driver import Conversion
from pyopt.conversion.target import Target
from pyopt.declare.traits import relied_on
from pyopt.dialects.arith import ops
from pyopt.dialects.arith.expansion import arithmetic, small_floats
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type
from pyopt.ir.terms import Type
from pyopt.ir.types import bf16, f32
from pyopt.pipeline.passes import Option, PassRun, define_pass

_SMALL_FLOATS = {
    "include-bf16": bf16,
    "include-f8e8m0": small_floats.E8M0,
    "include-f4e2m1": small_floats.E2M1,
}


@define_pass(
    "arith-expand",
    "Expand arith ops into simpler ones that can be lowered to LLVM",
    options=[
        Option(name, False, f"Also expand casts to and from {type_}")
        for name, type_ in _SMALL_FLOATS.items()
    ],
)
def arith_expand(op: Operation, run: PassRun) -> None:
    expanded = [type_ for name, type_ in _SMALL_FLOATS.items() if run[name]]

    def stays(narrow_type: Type, wide_type: Type) -> bool:
        narrow = element_type(narrow_type)
        return narrow not in expanded or (narrow is bf16 and element_type(wide_type) is not f32)

    target = Target().legal("arith")
    target.illegal(*(root for pattern in arithmetic.patterns.patterns for root in pattern.roots))
    target.illegal(ops.SCALING_EXTF, ops.SCALING_TRUNCF)
    target.legal(ops.EXTF, when=lambda cast: stays(cast["in"].type, cast.result.type))
    target.legal(ops.TRUNCF, when=lambda cast: stays(cast.result.type, cast["in"].type))
    target.keep(kept for kept in relied_on(op) if kept.definition.dialect_name == "arith")
    conversion = Conversion(run.context, target, name="arith-expand", skip_unreachable=True)
    conversion.add(arithmetic.patterns).add(small_floats.patterns).partial(op)
