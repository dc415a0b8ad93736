"""Transfers: reads and writes of a vector that may be permuted, masked or out of bounds."""

from __future__ import annotations

from pyopt.declare.attributes import AffineMapAttr, BoolArrayAttr
from pyopt.declare.indexing import minor_identity, picked_dims, verify_destinations
from pyopt.declare.traits import SpeculatableIf
from pyopt.declare.types import AnyRankedTensor, AnyShaped, AnyType, AnyVectorOfAnyRank, Index
from pyopt.dialects._destinations import DestinationStyle
from pyopt.dialects.vector.attributes import (
    Extent,
    Mask,
    Maskable,
    dialect,
    extents,
    row_bits,
    vector_type,
)
from pyopt.dialects.vector.memory_ops import verify_index_count
from pyopt.ir.affine import DIM, AffineMap, constant
from pyopt.ir.attributes import ArrayAttr, false, segment_sizes, true
from pyopt.ir.dialect import Declared
from pyopt.ir.effects import reads, writes
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType, ShapedType, TensorType, VectorType, is_vector_element
from pyopt.ir.slots import OPERAND_SEGMENTS, optional, variadic
from pyopt.ir.terms import Type
from pyopt.ir.types import i1, index
from pyopt.syntax.op_printer import OpPrinter
from pyopt.syntax.region_parser import RegionParser
from pyopt.syntax.state import OpState


def transferred(op: Operation) -> VectorType:
    """The type of the vector that is read or written."""
    found: VectorType = op["vector" if op.definition is TRANSFER_READ else "valueToStore"].type
    return found


def _on_tensor(op: Operation) -> bool:
    return isinstance(op["base"].type, TensorType)


def _mask_dims(vector: VectorType, map_: AffineMap) -> list[Extent]:
    """A mask is in the order of the base's dimensions, and has none for a broadcast."""
    pairs = zip(map_.results, extents(vector), strict=False)
    ordered = sorted((result.value, extent) for result, extent in pairs if result.kind == DIM)
    return [extent for _, extent in ordered] or [(1, False)]


# Syntax.


def _parse_types(parser: RegionParser, reading: bool) -> tuple[ShapedType, VectorType]:
    offset = parser.here()
    parser.expect(":")
    types = parser.types()
    if len(types) != 2:
        raise parser.fail("requires two types", offset)
    base, vector = types if reading else types[::-1]
    if not isinstance(base, (MemRefType, TensorType)):
        raise parser.fail("requires memref or ranked tensor type", offset)
    if not isinstance(vector, VectorType):
        raise parser.fail("requires vector type", offset)
    return base, vector


def _parse(parser: RegionParser, state: OpState) -> None:
    reading = state.definition is TRANSFER_READ
    refs = [parser.operand()]
    if not reading:
        parser.expect(",")
        refs.append(parser.operand())
    indices = parser.operands("[")
    refs += indices
    if reading:
        parser.expect(",")
        refs.append(parser.operand())
    mask = parser.operand() if parser.accept(",") else None
    attrs = state.attrs = dict(parser.optional_dictionary())
    parser.check_inherent(state.definition, attrs, state.offset)
    offset = parser.here()
    base, vector = _parse_types(parser, reading)
    if "permutation_map" not in attrs:
        rank = max(vector.rank - len(extents(base.element)), 0)
        if base.rank < rank:
            message = "expected a custom permutation_map when rank(source) != rank(destination)"
            raise parser.fail(message, offset)
        attrs["permutation_map"] = minor_identity(base.rank, rank)
    map_ = attrs["permutation_map"]
    assert isinstance(map_, AffineMap)
    attrs.setdefault("in_bounds", ArrayAttr.get([false] * len(map_.results)))
    types: list[Type] = [base, *[index] * len(indices)]
    if reading:
        types, sizes, state.types = [*types, base.element], [1, len(indices), 1], [vector]
    else:
        types, sizes = [vector, *types], [1, 1, len(indices)]
        state.types = [base] if isinstance(base, TensorType) else []
    state.operands = parser.resolve_all(refs, types)
    attrs[OPERAND_SEGMENTS] = segment_sizes([*sizes, int(mask is not None)])
    if mask is not None:
        if isinstance(base.element, VectorType):
            raise parser.fail("does not support masks with vector element type", mask.offset)
        if vector.rank != len(map_.results):
            message = "expected the same rank for the vector and the results of the permutation map"
            raise parser.fail(message, offset)
        state.operands.append(parser.resolve(mask, vector_type(_mask_dims(vector, map_), i1)))


def _print(out: OpPrinter, op: Operation) -> None:
    start, end = op.span(op.definition.slots["indices"])
    out.write(" ")
    out.values(op.operands[:start])
    out.write("[")
    out.values(op.operands[start:end])
    out.write("]")
    for value in op.operands[end:]:
        out.write(", ")
        out.value(value)
    map_, elided = op["permutation_map"], [OPERAND_SEGMENTS]
    if len(map_.results) <= map_.dims and map_ is minor_identity(map_.dims, len(map_.results)):
        elided.append("permutation_map")
    if true not in op["in_bounds"].values:
        elided.append("in_bounds")
    out.dictionary(op.attrs, elided)
    out.write(" : ")
    out.types_of([op["base"], op.result] if op.definition is TRANSFER_READ else op.operands[:2])


# Checks.


def _verify_elements(op: Operation, element: Type, vector: VectorType) -> None:
    is_nested = isinstance(element, VectorType)
    if row_bits(vector) % max(row_bits(element), 1):
        unit = "minor 1-D vector of the source" if is_nested else "source element type"
        raise op.error(
            "requires the bitwidth of the minor 1-D vector to be an integral multiple of the "
            f"bitwidth of the {unit}"
        )
    rank = vector.rank - len(extents(element))
    if rank < 0:
        raise op.error("requires source vector element and vector result ranks to match.")
    if len(op["permutation_map"].results) != rank:
        raise op.error(
            "requires a permutation_map with result dims of the same rank as the vector type"
        )
    if is_nested and op["mask"] is not None:
        raise op.error("does not support masks with vector element type")


def _verify_transfer(op: Operation) -> None:
    base, vector, map_ = op["base"].type, transferred(op), op["permutation_map"]
    if "masked" in op.attrs:
        raise op.error("masked attribute has been removed. Use in_bounds instead.")
    if not base.ranked or isinstance(base, VectorType):
        raise op.error("requires source to be a memref or ranked tensor type")
    _verify_elements(op, base.element, vector)
    if map_.symbols:
        raise op.error("requires permutation_map without symbols")
    if map_.dims != base.rank:
        raise op.error(
            "requires a permutation_map with input dims of the same rank as the source type"
        )
    wanted = vector_type(_mask_dims(vector, map_), i1)
    if op["mask"] is not None and op["mask"].type is not wanted:
        raise op.error(
            f"inferred mask type ('{wanted}') and mask operand type ('{op['mask'].type}') "
            "don't match"
        )
    if len(op["in_bounds"].values) != len(map_.results):
        raise op.error(
            f"expects the in_bounds attr of same rank as permutation_map results: {map_} "
            f"vs inBounds of size: {len(op['in_bounds'].values)}"
        )


def _verify_permutation(op: Operation) -> None:
    map_ = op["permutation_map"]
    if any(result.kind != DIM and result is not constant(0) for result in map_.results):
        raise op.error(
            "requires a projected permutation_map (at most one dim or the zero constant can appear "
            "in each result)"
        )
    if len(set(picked_dims(map_))) != len(picked_dims(map_)):
        raise op.error(
            "requires a permutation_map that is a permutation (found one dim used more than once)"
        )


def _verify_read(op: Operation) -> None:
    verify_index_count(op, "indices")
    _verify_transfer(op)
    element, padding = op["base"].type.element, op["padding"].type
    if isinstance(element, VectorType):
        if padding is not element:
            raise op.error("requires source element type and padding type to match.")
    elif not is_vector_element(padding):
        raise op.error("requires valid padding vector elemental type")
    elif padding is not element:
        raise op.error("requires formal padding and source of the same elemental type")
    _verify_permutation(op)


def _verify_write(op: Operation) -> None:
    verify_index_count(op, "indices")
    if constant(0) in op["permutation_map"].results:
        raise op.error("should not have broadcast dimensions")
    _verify_transfer(op)
    _verify_permutation(op)
    verify_destinations(op, [1])


def _expected_mask(op: Operation) -> list[Extent]:
    return _mask_dims(transferred(op), op["permutation_map"])


_ATTRIBUTES = {"permutation_map": AffineMapAttr, "in_bounds": BoolArrayAttr}
_ACCESS: Declared = {"base": AnyShaped, "indices": variadic(Index)}

TRANSFER_READ = dialect.op(
    "transfer_read",
    "reads a vector from a memref or tensor, with padding where it is out of bounds or masked off",
    operands={**_ACCESS, "padding": AnyType, "mask": optional(Mask)},
    results={"vector": AnyVectorOfAnyRank},
    attributes=_ATTRIBUTES,
    traits=[SpeculatableIf(_on_tensor), Maskable(_expected_mask, passthru=True)],
    effects=lambda op: [] if _on_tensor(op) else [reads("base")],
    parse=_parse,
    print=_print,
    verify_signature=_verify_read,
)

TRANSFER_WRITE = dialect.op(
    "transfer_write",
    "writes a vector to a memref or tensor, except where it is out of bounds or masked off",
    operands={"valueToStore": AnyVectorOfAnyRank, **_ACCESS, "mask": optional(Mask)},
    results={"result": optional(AnyRankedTensor)},
    attributes=_ATTRIBUTES,
    traits=[DestinationStyle, SpeculatableIf(_on_tensor), Maskable(_expected_mask)],
    effects=lambda op: [] if _on_tensor(op) else [writes("base")],
    parse=_parse,
    print=_print,
    verify_signature=_verify_write,
)
