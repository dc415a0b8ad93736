"""Exercises the conversion driver on the test dialect, in each of its modes.

    i16, i24  =>  nothing        i42  =>  i43        i64  =>  f64        f32  =>  f16, f16

A failed conversion is reported and its IR printed, so that a test can see the rollback.
"""

from __future__ import annotations

from pyopt.conversion import Conversion, PatternSet, Target, TypeConverter
from pyopt.conversion.driver import FOLDING_MODES
from pyopt.conversion.structural import convert_signature, has_legal_signature, rebuild
from pyopt.dialects.test import conversion_ops as test
from pyopt.dialects.test import ops
from pyopt.ir.builder import Builder
from pyopt.ir.diagnostics import Diagnostic
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Type
from pyopt.ir.types import IntegerType, f16, f32, f64, i16, i64
from pyopt.ir.values import Value
from pyopt.passes._conversion_options import ROLLBACK
from pyopt.passes.test._legalizer_patterns import typed, untyped
from pyopt.passes.test._remarks import attempt, remark_on
from pyopt.pipeline.passes import Option, PassRun, define_pass
from pyopt.rewrite.patterns import Pattern

_RULES: dict[Type, list[Type]] = {
    i16: [],
    IntegerType.get(24): [],
    IntegerType.get(42): [IntegerType.get(43)],
    i64: [f64],
    f32: [f16, f16],
}
_STRUCTURAL = PatternSet(
    [Pattern(convert_signature, ["func.func"]), Pattern(rebuild, ["func.call"])]
)


def _converter() -> TypeConverter:
    converter = TypeConverter()
    converter.rule()(lambda type_: _RULES.get(type_, type_))
    converter.source(lambda builder, type_, values: builder.value(test.CAST, values, type_))

    @converter.target
    def cast(builder: Builder, types: list[Type], values: list[Value], _: Type) -> Value | None:
        return builder.value(test.CAST, values, types[0]) if len(types) == 1 else None

    return converter


def _target(converter: TypeConverter) -> Target:
    target = Target().legal("builtin.module", ops.FINISH, ops.CONSTANT, "test.one_region_op")
    target.legal(test.LEGAL_A, test.LEGAL_B, test.LEGAL_C, test.CAST, test.VALID)
    target.legal("test.legal_op", "test.valid_producer", "test.valid_consumer")
    target.illegal(test.ILLEGAL_F, test.ILLEGAL_G, ops.REGION_FOLD, "test.region_builder")
    target.legal("func.func", when=lambda op: has_legal_signature(op, converter))
    target.legal("func.call", when=converter.is_legal)
    target.legal(ops.RETURN, when=lambda op: f32 not in op.operand_types)
    target.legal(test.PRODUCER, when=lambda op: op.result.type is f64)
    target.legal(test.CONSUMER, when=lambda op: op["input"].type is f64)
    target.legal(test.RECURSIVE_REWRITE, when=lambda op: op["depth"].value == 0)
    target.legal(ops.IN_PLACE_SELF_FOLD, when=lambda op: "folded" in op.attrs)
    target.legal(
        test.CONVERT_BLOCK_ARGS, "test.value_replace", when=lambda op: "is_legal" in op.attrs
    )
    return target.recursively_legal(
        "func.func", "builtin.module", when=lambda op: "test.recursively_legal" in op.attrs
    )


@define_pass(
    "test-legalize-patterns",
    "Run the test dialect's legalization patterns",
    options=[
        ROLLBACK,
        Option("attach-debug-materialization-kind", False, "Mark each cast as source or target"),
        Option("build-materializations", True, "Replace the casts through the callbacks"),
        Option("test-legalize-folding-mode", "before-patterns", "When to fold", FOLDING_MODES),
        Option("test-legalize-mode", "partial", "The mode", ("analysis", "full", "partial")),
    ],
)
def test_legalize_patterns(op: Operation, run: PassRun) -> None:
    converter = _converter()
    conversion = Conversion(
        run.context,
        _target(converter),
        name="test-legalize-patterns",
        rollback=run[ROLLBACK.name],
        build_materializations=run["build-materializations"],
        label_casts=run["attach-debug-materialization-kind"],
        folding=run["test-legalize-folding-mode"],
        skip_unreachable=True,
    )
    conversion.add(untyped).add(typed, converter).add(_STRUCTURAL, converter)
    mode = run["test-legalize-mode"]
    if mode == "analysis":
        remark_on(run.context, conversion.analyze(op), "is legalizable")
        return
    if mode == "full":
        conversion.target.legal(when=lambda other: "test.dynamically_legal" in other.attrs)
    if not attempt(run.context, op, conversion.full if mode == "full" else conversion.partial):
        run.context.emit(Diagnostic("remark", op.loc, f"apply{mode.title()}Conversion failed"))
