"""What the ops over an iteration space share: maps that pick dimensions, and iterator types."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.declare.attributes import array_of
from pyopt.declare.enums import Enum
from pyopt.declare.terms import AttrDef
from pyopt.ir.affine import DIM, AffineMap, dim
from pyopt.ir.attributes import ArrayAttr, DictionaryAttr, StringAttr
from pyopt.ir.constraint import Constraint
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import BaseMemRefType, TensorType, UnrankedTensorType
from pyopt.ir.terms import Attribute
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser


def is_permutation(order: Sequence[int]) -> bool:
    return sorted(order) == list(range(len(order)))


def inverse_order(order: Sequence[int]) -> list[int]:
    """Where each number stands in a permutation."""
    return sorted(range(len(order)), key=order.__getitem__)


def projection(dims: int, positions: Iterable[int]) -> AffineMap:
    return AffineMap.get(dims, 0, map(dim, positions))


def minor_identity(dims: int, results: int) -> AffineMap:
    """The map that keeps the last `results` dimensions."""
    return projection(dims, range(dims - results, dims))


def picked_dims(map_: AffineMap) -> list[int]:
    """The positions of the dimensions that are results by themselves, in order."""
    return [result.value for result in map_.results if result.kind == DIM]


def is_projected_permutation(map_: AffineMap) -> bool:
    """Whether every result is a dimension, and no two are the same."""
    return not map_.symbols and len(set(picked_dims(map_))) == len(map_.results)


def iterator_types_attr(iterator: AttrDef) -> Constraint:
    return array_of(iterator, "Iterator type should be an enum.")


def parse_loop_traits(parser: RegionParser, iterator: AttrDef, enum: Enum) -> dict[str, Attribute]:
    """A dictionary whose `iterator_types` are written as strings."""
    offset = parser.here()
    given = parser.attribute()
    if not isinstance(given, DictionaryAttr):
        raise parser.fail("invalid kind of attribute specified", offset)
    attrs = dict(given.entries)
    listed = attrs.get("iterator_types")
    if not isinstance(listed, ArrayAttr):
        raise parser.fail("expected 'iterator_types' array attribute", offset)
    iterators = []
    for item in listed.values:
        name = item.value if isinstance(item, StringAttr) else str(item)
        if name not in enum.cases:
            raise parser.fail(f"unexpected iterator_type ({name})")
        iterators.append(iterator(enum[name]))
    attrs["iterator_types"] = ArrayAttr.get(iterators)
    return attrs


def print_loop_traits(out: OpPrinter, op: Operation, names: Sequence[str], enum: Enum) -> None:
    keywords = [enum.keywords[item["value"]] for item in op["iterator_types"].values]
    attrs = {**op.attrs, "iterator_types": ArrayAttr.get(map(StringAttr.get, keywords))}
    out.entries(attrs, [name for name in names if name in attrs], False)


def verify_destinations(op: Operation, positions: Iterable[int]) -> None:
    """The operands at `positions` are written to: each that is a tensor gives one result."""
    tensors = []
    for position in positions:
        type_ = op.operands[position].type
        if isinstance(type_, (TensorType, UnrankedTensorType)):
            tensors.append((position, type_))
        elif not isinstance(type_, BaseMemRefType):
            raise op.error(f"expected that operand #{position} is a tensor or a memref")
    if len(op.results) != len(tensors):
        raise op.error(
            f"expected the number of tensor results ({len(op.results)}) to be equal to the number "
            f"of output tensors ({len(tensors)})"
        )
    for (position, type_), result in zip(tensors, op.result_types, strict=True):
        if type_ is not result:
            raise op.error(
                f"expected type of operand #{position} ('{type_}') to match type of corresponding "
                f"result ('{result}')"
            )
