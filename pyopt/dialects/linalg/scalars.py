"""Builds the bodies of named ops: each scalar function picks the op that fits its operands."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache

from pyopt.dialects.linalg.attributes import TypeFn, TypeFnAttr
from pyopt.dialects.linalg.structured import INDEX
from pyopt.ir.attributes import FloatAttr, IntegerAttr
from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.context import Context
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.types import ComplexType, FloatType, IntegerType, bit_width, f64, i32, index
from pyopt.ir.values import Value

# Takes a `ScalarBuilder` and an element of each operand, and gives the new output element.
Body = Callable[..., Value]

# The op of each binary function for integers, booleans, floats and complex numbers.
_BINARY_OPS = {
    "add": ("arith.addi", "arith.ori", "arith.addf", "complex.add"),
    "sub": ("arith.subi", "", "arith.subf", "complex.sub"),
    "mul": ("arith.muli", "arith.andi", "arith.mulf", "complex.mul"),
    "div": ("arith.divsi", "", "arith.divf", "complex.div"),
    "div_unsigned": ("arith.divui", "", "", ""),
    "max_signed": ("arith.maxsi", "arith.maxsi", "arith.maximumf", ""),
    "min_signed": ("arith.minsi", "arith.minsi", "arith.minimumf", ""),
    "max_unsigned": ("arith.maxui", "", "", ""),
    "min_unsigned": ("arith.minui", "", "", ""),
    "powf": ("", "", "math.powf", ""),
}
# The pairs of a product and a sum.
SEMIRINGS = frozenset(zip(_BINARY_OPS["mul"], _BINARY_OPS["add"], strict=True))
_UNARY_OPS = {"abs": "math.absf", "negf": "arith.negf"}


def _column(lhs: Type, rhs: Type) -> int:
    """Which of a binary function's ops applies."""
    if isinstance(lhs, IntegerType) and isinstance(rhs, IntegerType):
        return int(lhs.width == rhs.width == 1)
    for column, kind in ((2, FloatType), (3, ComplexType)):
        if isinstance(lhs, kind) and isinstance(rhs, kind):
            return column
    raise InvalidValue(
        "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or "
        f"allInteger, got '{lhs}' and '{rhs}'"
    )


class ScalarBuilder(Builder):
    """`attrs` are those of the named op. Ops are found by name, so their dialects load late."""

    def __init__(self, context: Context, block: Block, attrs: Mapping[str, Attribute]) -> None:
        super().__init__(block)
        self.context = context
        self.unsigned = attrs.get("cast") is TypeFnAttr(TypeFn["cast_unsigned"])

    def op(self, name: str, type_: Type, *operands: Value) -> Value:
        return self.value(self.context.definition(name), operands, type_)

    def constant(self, value: Attribute) -> Value:
        definition = self.context.definition("arith.constant")
        return self.value(definition, (), value.value_type(), {"value": value})

    def apply(self, function: str, *operands: Value) -> Value:
        if len(operands) == 1:
            return self._unary(function, *operands)
        if function == "select":
            return self.op("arith.select", operands[1].type, *operands)
        lhs, rhs = operands
        column = _column(lhs.type, rhs.type)
        name = _BINARY_OPS[function][column]
        if name:
            return self.op(name, lhs.type, lhs, rhs)
        stem, _, signedness = function.partition("_")
        problem = f"{stem} with {('integers', 'bools', 'floats', 'complex numbers')[column]}"
        if signedness == "unsigned":
            problem = f"unsigned {stem} not on uint"
        raise InvalidValue(f"unsupported operation: {problem}")

    def _unary(self, function: str, value: Value) -> Value:
        if not isinstance(value.type, FloatType):
            raise InvalidValue("unsupported non numeric type")
        if function == "reciprocal":
            return self.apply("div", self.constant(FloatAttr.get(1.0, value.type)), value)
        if function == "square":
            return self.apply("mul", value, value)
        return self.op(_UNARY_OPS.get(function, f"math.{function}"), value.type, value)

    def cast(self, value: Value, target: Type) -> Value:
        """Where no op converts between the types, the value stays, for the verifier to refuse."""
        source, sign = value.type, "u" if self.unsigned else "s"
        if source is target:
            return value
        if isinstance(target, ComplexType):
            return self._to_complex(value, target)
        if isinstance(target, IntegerType):
            if source is index:
                return self.op("arith.index_cast", target, value)
            if isinstance(source, FloatType):
                return self.op(f"arith.fpto{sign}i", target, value)
            if isinstance(source, IntegerType):
                return self._resize(value, target, f"arith.ext{sign}i", "arith.trunci")
        elif isinstance(target, FloatType):
            if isinstance(source, IntegerType):
                return self.op(f"arith.{sign}itofp", target, value)
            if isinstance(source, FloatType):
                return self._resize(value, target, "arith.extf", "arith.truncf")
        return value

    def _resize(self, value: Value, target: Type, widen: str, narrow: str) -> Value:
        growth = bit_width(target) - bit_width(value.type)
        return self.op(widen if growth > 0 else narrow, target, value) if growth else value

    def _to_complex(self, value: Value, target: ComplexType) -> Value:
        source, part = value.type, target.element
        if not isinstance(part, FloatType):
            return value
        if isinstance(source, ComplexType):
            halves = [self.op(f"complex.{half}", source.element, value) for half in ("re", "im")]
            halves = [self.cast(half, part) for half in halves]
        else:
            halves = [self.cast(value, part), self.constant(FloatAttr.get(0.0, part))]
        return self.op("complex.create", target, *halves)


# Bodies.


@cache
def elementwise(function: str) -> Body:
    def body(builder: ScalarBuilder, *elements: Value) -> Value:
        value, wanted = builder.apply(function, *elements[:-1]), elements[-1].type
        if value.type is not wanted:
            raise InvalidValue(f"gives elements of type '{value.type}' for an output of '{wanted}'")
        return value

    return body


def copy(builder: ScalarBuilder, source: Value, old: Value) -> Value:
    value = builder.cast(source, old.type)
    if value.type is not old.type:
        raise InvalidValue(f"could not cast operand of type '{source.type}' to '{old.type}'")
    return value


def multiply_add(builder: ScalarBuilder, lhs: Value, rhs: Value, total: Value) -> Value:
    factors = builder.cast(lhs, total.type), builder.cast(rhs, total.type)
    return builder.apply("add", total, builder.apply("mul", *factors))


def quantized_multiply_add(builder: ScalarBuilder, *elements: Value) -> Value:
    lhs, rhs, lhs_zero, rhs_zero, total = elements
    factors = [
        builder.apply("sub", builder.cast(value, total.type), builder.cast(zero, total.type))
        for value, zero in ((lhs, lhs_zero), (rhs, rhs_zero))
    ]
    return multiply_add(builder, factors[0], factors[1], total)


def pooling(function: str) -> Body:
    def body(builder: ScalarBuilder, value: Value, window: Value, total: Value) -> Value:
        builder.unsigned = function.endswith("unsigned")
        return builder.apply(function, total, builder.cast(value, total.type))

    return body


def random_fill(builder: ScalarBuilder, low: Value, high: Value, seed: Value, old: Value) -> Value:
    """Two steps of a linear congruential generator, one for each index, scaled to the range."""

    def literal(value: int, type_: Type) -> Value:
        return builder.cast(builder.constant(IntegerAttr.get(value)), type_)

    def position(loop: int) -> Value:
        return builder.cast(builder.value(INDEX, (), index, {"dim": IntegerAttr.get(loop)}), i32)

    offset = literal(2**31 - 1, f64)
    column, row = position(1), position(0)
    state = seed
    for coordinate in (row, column):
        state = builder.apply("add", coordinate, state)
        state = builder.apply("mul", state, literal(1103515245, i32))
        state = builder.apply("add", state, literal(12345, i32))
    drawn = builder.apply("add", offset, builder.cast(state, f64))
    width = builder.apply("sub", high, low)
    scale = builder.apply("mul", width, builder.constant(FloatAttr.get(2.3283064e-10)))
    return copy(builder, builder.apply("add", builder.apply("mul", drawn, scale), low), old)
