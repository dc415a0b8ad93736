"""The vector dialect's attributes, and the constraints and traits that its ops share."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pyopt.declare.enums import Enum, enum_attr
from pyopt.declare.traits import holds, types_named
from pyopt.declare.types import I1, vector_of
from pyopt.dialects._constants import constants_from
from pyopt.ir.constraint import Constraint
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.terms import Type
from pyopt.ir.traits import Trait
from pyopt.ir.types import ComplexType, FloatType, IntegerType, i1

dialect = Dialect("vector", "Operations on whole vectors of any rank")

CombiningKind = Enum(
    "::mlir::vector::CombiningKind",
    "add mul minui minsi minnumf maxui maxsi maxnumf and or xor maximumf minimumf".split(),
)
IteratorType = Enum("::mlir::vector::IteratorType", ["parallel", "reduction"])
Punctuation = Enum(
    "::mlir::vector::PrintPunctuation", ["no_punctuation", "newline", "comma", "open", "close"]
)

KindAttr = enum_attr(
    dialect, "kind", "Kind of combining function for contractions and reductions", CombiningKind
)
IteratorTypeAttr = enum_attr(dialect, "iterator_type", "Iterator type", IteratorType)
PunctuationAttr = enum_attr(
    dialect, "punctuation", "Punctuation for separating vectors or vector elements", Punctuation
)

# A position that selects no element: the result is poison.
POISON_INDEX = -1


def nonzero_rank(vector: Constraint) -> Constraint:
    return vector.where("", lambda type_: type_.rank > 0)


def fixed_length(vector: Constraint) -> Constraint:
    fixed = vector.where("", lambda type_: not type_.is_scalable)
    return fixed.described(f"fixed-length {vector.summary}")


AnyMask = vector_of(I1)
Mask = nonzero_rank(AnyMask)

# The size of a dimension, and whether it is scalable.
Extent = tuple[int, bool]


def extents(type_: Type) -> list[Extent]:
    """A scalar has none."""
    if not isinstance(type_, VectorType):
        return []
    return list(zip(type_.shape, type_.scalable, strict=True))


def vector_type(dims: Iterable[Extent], element: Type) -> VectorType:
    listed = list(dims)
    return VectorType.get([size for size, _ in listed], element, [flag for _, flag in listed])


def vector_or_scalar(dims: Iterable[Extent], element: Type) -> Type:
    listed = list(dims)
    return vector_type(listed, element) if listed else element


def element_bits(type_: Type) -> int:
    """The size under the default data layout, where indices and pointers take 64 bits."""
    if isinstance(type_, ComplexType):
        return 2 * element_bits(type_.element)
    return type_.width if isinstance(type_, (IntegerType, FloatType)) else 64


def row_bits(type_: Type) -> int:
    """The size of a scalar, or of one row along the last dimension of a vector."""
    if not isinstance(type_, VectorType):
        return element_bits(type_)
    return element_bits(type_.element) * (type_.shape[-1] if type_.rank else 1)


def same_element(subjects: str, first: str, second: str) -> Trait:
    def test(op: Operation) -> bool:
        return len({element_type(t) for t in types_named(op, first) + types_named(op, second)}) == 1

    return holds(f"{subjects} have same element type", test)


class Maskable(Trait):
    """`vector.mask` may wrap the op. `dims(op)` are those of the mask that it needs."""

    def __init__(self, dims: Callable[[Operation], list[Extent]], passthru: bool = False) -> None:
        super().__init__()
        self.dims = dims
        self.takes_passthru = passthru

    def mask_type(self, op: Operation) -> VectorType:
        return vector_type(self.dims(op), i1)


dialect.materialize_constant = constants_from("arith")
