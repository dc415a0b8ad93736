"""A short notation for the elementwise code that expansions build."""

from __future__ import annotations

from collections.abc import Callable

from pyopt.declare.traits import SameOperandsAndResultType
from pyopt.dialects.arith import ops
from pyopt.dialects.arith.attributes import CmpFPredicate
from pyopt.dialects.arith.building import compare
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.constants import splat
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type, with_element
from pyopt.ir.terms import Attribute, InvalidValue, Type
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import PatternSet
from pyopt.rewrite.rewriter import Rewriter


class Emitter:
    """Builds values of the shape of `op`, so a type is given by its element alone."""

    def __init__(self, rewriter: Rewriter, op: Operation) -> None:
        self.rewriter = rewriter
        self.op = op
        self.element = element_type(op.result.type)

    def __call__(
        self, definition: OpDefinition, *operands: Value, **attrs: Attribute | None
    ) -> Value:
        return self.rewriter.value(definition, operands, operands[-1].type, attrs)

    def constant(self, value: int, element: Type) -> Value:
        attribute = splat(value, with_element(self.op.result.type, element))
        if attribute is None:
            raise InvalidValue("the expansion needs constants, which need a static shape")
        return ops.constant(self.rewriter, attribute)

    def cast(
        self, definition: OpDefinition, value: Value, element: Type, **attrs: Attribute | None
    ) -> Value:
        return self.rewriter.value(definition, [value], with_element(value.type, element), attrs)

    def cmpi(self, predicate: str, a: Value, b: Value) -> Value:
        return compare(self.rewriter, predicate, a, b)

    def cmpf(self, predicate: str, a: Value, b: Value) -> Value:
        attrs = {"predicate": IntegerAttr.get(CmpFPredicate[predicate])}
        return self.rewriter.value(ops.CMPF, [a, b], attrs=attrs)


# Takes an emitter and the op's operands, and gives its result or the reason for declining.
Expansion = Callable[..., Value | str]


def expands(patterns: PatternSet, *roots: OpDefinition) -> Callable[[Expansion], Expansion]:
    def register(expansion: Expansion) -> Expansion:
        @patterns.on(*roots, name=expansion.__name__)
        def expand(op: Operation, operands: object, rewriter: Rewriter) -> str | None:
            types = {*op.operand_types, op.result.type}
            if len(types) > 1 and op.definition.has(SameOperandsAndResultType):
                return "its types differ in which sizes are dynamic, and arith cannot cast those"
            result = expansion(Emitter(rewriter, op), *op.operands)
            if isinstance(result, str):
                return result
            rewriter.replace(op, [result])
            return None

        return expansion

    return register
