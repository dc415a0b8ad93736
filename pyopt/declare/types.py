"""Constraints on the types of operands and results, under the names and words that MLIR uses."""

from __future__ import annotations

from collections.abc import Callable

from pyopt.ir import types as builtin
from pyopt.ir.constraint import Constraint
from pyopt.ir.layouts import strided_layout
from pyopt.ir.shaped import (
    BaseMemRefType,
    MemRefType,
    ShapedType,
    TensorType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
)
from pyopt.ir.terms import FunctionType, Type
from pyopt.ir.types import ComplexType, FloatType, IntegerType, TupleType, is_signless

TENSORS = (TensorType, UnrankedTensorType)
# What an elementwise op may work on, beside scalars.
CONTAINERS = (VectorType, *TENSORS)


def exactly(type_: Type, summary: str) -> Constraint:
    return Constraint(summary, lambda given: given is type_, only=type_)


def of_class(
    summary: str,
    classes: type | tuple[type, ...],
    name: str = "",
    test: Callable[..., object] = lambda _: True,
) -> Constraint:
    """Instances of `classes` that pass `test`. The parser refuses other classes, by `name`."""

    def is_instance(given: object) -> bool:
        return isinstance(given, classes)

    return Constraint(
        summary,
        lambda given: is_instance(given) and test(given),
        storage=is_instance,
        storage_name=name,
    )


def signless(width: int) -> Constraint:
    return exactly(IntegerType.get(width), f"{width}-bit signless integer")


def _container(noun: str, classes: type | tuple[type, ...], name: str) -> Callable[..., Constraint]:
    def containing(element: Constraint, ranks: tuple[int, ...] = ()) -> Constraint:
        """`ranks` lists the ranks that are allowed, by default any."""
        prefix = "/".join(f"{rank}D" for rank in ranks) + " " if ranks else ""
        return of_class(
            f"{prefix}{noun} of {element.summary} values",
            classes,
            name,
            lambda t: element.test(t.element) and (not ranks or (t.ranked and t.rank in ranks)),
        )

    return containing


shaped_of = _container("shaped", ShapedType, "")
vector_of = _container("vector", VectorType, "builtin.vector")
tensor_of = _container("tensor", TENSORS, "")
ranked_tensor_of = _container("ranked tensor", TensorType, "builtin.tensor")
memref_of = _container("memref", MemRefType, "builtin.memref")
any_memref_of = _container("ranked or unranked memref", BaseMemRefType, "")


def like(scalar: Constraint, summary: str) -> Constraint:
    """The scalar, or a vector or tensor of it."""

    def test(type_: Type) -> object:
        return scalar.test(type_.element if isinstance(type_, CONTAINERS) else type_)

    return Constraint(summary, test)


AnyType = Constraint("any type")
Index = exactly(builtin.index, "index")
I1, I8, I16, I32, I64 = map(signless, (1, 8, 16, 32, 64))
F16 = exactly(builtin.f16, "16-bit float")
F32 = exactly(builtin.f32, "32-bit float")
F64 = exactly(builtin.f64, "64-bit float")
AnyInteger = of_class("integer", IntegerType, "builtin.integer")
AnySignlessInteger = of_class("signless integer", IntegerType, "builtin.integer", is_signless)
AnySignlessIntegerOrIndex = AnySignlessInteger | Index
AnyFloat = of_class("floating-point", FloatType)
AnyComplex = of_class("complex-type", ComplexType, "builtin.complex")
AnyTuple = of_class("tuple", TupleType, "builtin.tuple")
AnyFunction = of_class("function type", FunctionType, "builtin.function")

AnyShaped = shaped_of(AnyType)
AnyVectorOfAnyRank = vector_of(AnyType)
AnyVectorOfNonZeroRank = AnyVectorOfAnyRank.where("", lambda type_: type_.rank > 0)
AnyTensor = tensor_of(AnyType)
AnyRankedTensor = ranked_tensor_of(AnyType)
AnyMemRef = memref_of(AnyType)
AnyStridedMemRef = Constraint(
    "strided memref of any type values",
    lambda type_: isinstance(type_, MemRefType) and strided_layout(type_),
)
AnyRankedOrUnrankedMemRef = any_memref_of(AnyType)
AnyUnrankedMemRef = of_class(
    "unranked.memref of any type values", UnrankedMemRefType, "builtin.unranked_memref"
)

BoolLike = like(I1, "bool-like")
SignlessIntegerLike = like(AnySignlessInteger, "signless-integer")
SignlessIntegerOrIndexLike = like(AnySignlessIntegerOrIndex, "signless-integer-like")
FloatLike = like(AnyFloat, "floating-point-like")
