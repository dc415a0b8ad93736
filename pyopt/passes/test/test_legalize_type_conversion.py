"""Exercises type converters: failing rules, a context-aware one, and materializations.

    bf16, f16, f32  =>  f64        index stays        any other type  =>  nothing

In a function with the attribute `increment = n`, a value of `i37` becomes n bits wider.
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
from pyopt.conversion.structural import retype_branches, retype_functions, retype_scf
from pyopt.declare.functions import FunctionLike
from pyopt.dialects.builtin.ops import UNREALIZED_CAST
from pyopt.dialects.test import conversion_ops as test
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.builder import Builder
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectType
from pyopt.ir.terms import Type
from pyopt.ir.types import FloatType, IntegerType, bf16, f16, f32, f64, i16, i32, i64, index
from pyopt.ir.values import Value
from pyopt.passes._conversion_options import ROLLBACK
from pyopt.pipeline.passes import PassRun, define_pass

_CONVERTED = "outer_converted_type"
_NO_CONVERTER = "test.signature_conversion_no_converter"

typed = PatternSet()
untyped = PatternSet()


def _widen_by_increment(value: Value) -> Type | None:
    block = value.parent_block
    function = None if block is None else block.parent
    while function is not None and function.interface(FunctionLike) is None:
        function = function.parent
    increment = None if function is None else function.attrs.get("increment")
    if not isinstance(increment, IntegerAttr) or increment.value <= -37:
        return None
    return IntegerType.get(37 + increment.value)


def _source(builder: Builder, type_: Type, values: list[Value]) -> Value | None:
    given = [value.type for value in values]
    if not given:
        return builder.value(test.PRODUCER, (), type_) if type_ in (i32, i64) else None
    integers = len(given) == 1 and all(isinstance(t, IntegerType) for t in (type_, *given))
    if integers or given == [f64] and type_ is not f16:
        return builder.value(test.CAST, values, type_)
    return None


def _converter() -> TypeConverter:
    converter = TypeConverter()
    converter.rule()(lambda _: [])
    converter.keep(index)
    converter.rule(bf16, f16, f32, f64)(lambda _: f64)

    @converter.rule(test.RecursiveType)
    def unroll(type_: DialectType) -> Type:
        if type_["name"] == _CONVERTED:
            return type_
        if type_["body"] is None:
            return test.simple_a
        return test.RecursiveType(_CONVERTED, converter.convert_one(type_["body"]))

    converter.value_rule(IntegerType.get(37))(_widen_by_increment)
    converter.source(_source)
    converter.target(
        lambda builder, types, values, _: builder.create(UNREALIZED_CAST, values, types).results
    )
    return converter


@typed.on(test.PRODUCER)
def retype_producer(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    type_ = op.result.type
    if test.RecursiveType.is_instance(type_):
        type_ = rewriter.convert(type_)
    elif isinstance(type_, FloatType) or type_ is i16:
        type_ = i64 if type_ is i16 else f64
    else:
        return "the result is no float, 'i16' or recursive type"
    rewriter.replace_with(op, test.PRODUCER, (), [type_])
    return None


@untyped.on(test.ANOTHER_PRODUCER)
def to_producer(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.replace_with(op, test.PRODUCER, (), op.result_types)


@typed.on(test.CONSUMER)
def forward_operand(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
    rewriter.set_operands(op, operands.values)


@typed.on("test.replace_with_legal_op")
def to_legal_op(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str | None:
    if op.results or len(operands.values) != 1:
        return "it does not have one operand and no result"
    rewriter.replace_with(op, test.LEGAL_D, operands.values)
    return None


@typed.on("test.signature_conversion_undo")
def convert_then_decline(op: Operation, operands: Operands, rewriter: ConversionRewriter) -> str:
    for region in op.regions:
        rewriter.convert_region(region)
    return "it always declines"


def _arguments(op: Operation) -> list[Value]:
    return op.regions[0].arguments if op.regions else []


@define_pass(
    "test-legalize-type-conversion",
    "Test type rules and materializations",
    options=[ROLLBACK],
)
def test_legalize_type_conversion(op: Operation, run: PassRun) -> None:
    converter, structural, detached = _converter(), PatternSet(), PatternSet()

    @detached.on(_NO_CONVERTER)
    def convert_entry(holder: Operation, operands: Operands, rewriter: ConversionRewriter) -> None:
        """The pattern has no converter, so nothing can build the casts of the old arguments."""
        rewriter.will_modify(holder)
        rewriter.convert_block(holder.body, list(map(converter.convert, _arguments(holder))))
        rewriter.did_modify(holder)

    def produces_legal_type(producer: Operation) -> bool:
        type_ = producer.result.type
        return type_ is i64 or converter.is_legal(type_)

    target = Target().legal(test.LEGAL_D, "test.context_op")
    target.legal(test.PRODUCER, when=produces_legal_type)
    target.legal(test.CAST, when=lambda op: (op.operand_types, op.result.type) == ([f64], f32))
    target.legal(_NO_CONVERTER, when=lambda op: converter.is_legal(*_arguments(op)))
    for retype in (retype_functions, retype_branches, retype_scf):
        retype(target, structural, converter)
    conversion = Conversion(
        run.context, target, name="test-legalize-type-conversion", rollback=run[ROLLBACK.name]
    )
    conversion.add(typed, converter).add(structural, converter).add(untyped).add(detached)
    conversion.partial(op)
