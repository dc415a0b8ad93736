"""Shows that a target materialization is built only if something uses it. `i16` becomes `i64`.

%1 = "test.type_changer"(%0) : (i16) -> i16
return %1 : i16                                   =>      return %0 : i16
"""

from __future__ import annotations

from pyopt.conversion import (
    Conversion,
    ConversionRewriter,
    Operands,
    PatternSet,
    Target,
    TypeConverter,
)
from pyopt.dialects.test import conversion_ops as test
from pyopt.ir.operations import Operation
from pyopt.ir.types import i16, i64
from pyopt.pipeline.passes import PassRun, define_pass

patterns = PatternSet()


@patterns.on(test.CHANGER)
def forward_operand(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.replace(op, operands.values)


@define_pass("test-target-materialization-with-no-uses", "Test unused target materializations")
def test_target_materialization_with_no_uses(op: Operation, run: PassRun) -> None:
    converter = TypeConverter()
    converter.rule()(lambda type_: i64 if type_ is i16 else type_)
    converter.target(lambda builder, types, values, _: builder.value(test.CAST, values, types[0]))
    Conversion(run.context, Target().illegal(test.CHANGER)).add(patterns, converter).partial(op)
