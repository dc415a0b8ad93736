"""Loads and stores of vectors: contiguous, masked, gathered and compressed."""

from __future__ import annotations

from pyopt.declare.attributes import AlignmentAttr, BoolAttr
from pyopt.declare.traits import Pure
from pyopt.declare.types import (
    TENSORS,
    AnyInteger,
    AnyMemRef,
    AnyRankedTensor,
    AnyVectorOfAnyRank,
    AnyVectorOfNonZeroRank,
    Index,
    vector_of,
)
from pyopt.dialects.vector.attributes import (
    Mask,
    Maskable,
    dialect,
    extents,
    fixed_length,
    nonzero_rank,
)
from pyopt.ir.attributes import false
from pyopt.ir.constraint import Constraint
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared
from pyopt.ir.effects import reads, writes
from pyopt.ir.layouts import strided_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType, VectorType, element_type
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.traits import Trait

_ALIGNED = {"alignment": optional(AlignmentAttr)}
_HINTS = {"nontemporal": default(BoolAttr, false, stored=False), **_ALIGNED}
_ACCESS: Declared = {"base": AnyMemRef, "indices": variadic(Index)}
_INDEXED_ACCESS: Declared = {
    "base": Constraint(
        "Tensor or MemRef of any type values", lambda t: isinstance(t, (MemRefType, *TENSORS))
    ),
    "offsets": variadic(Index),
    "indices": nonzero_rank(vector_of(AnyInteger | Index)),
}


def verify_index_count(op: Operation, name: str) -> None:
    if len(op[name]) != op["base"].type.rank:
        raise op.error(f"requires {op['base'].type.rank} indices")


def _data_name(op: Operation) -> str:
    return "valueToStore" if "valueToStore" in op.definition.slots else "result"


# Contiguous.


def _verify_contiguous(op: Operation) -> None:
    name = _data_name(op)
    base, vector, loading = op["base"].type, op[name].type, name == "result"
    if vector.is_scalable or vector.element_count > 1:
        layout = strided_layout(base)
        if layout is None or any(stride != 1 for stride in layout.strides[-1:]):
            raise op.error("most minor memref dim must have unit stride")
    if base.rank < vector.rank:
        raise op.error(
            "destination memref has lower rank than the result vector"
            if loading
            else "source memref has lower rank than the vector to store"
        )
    if isinstance(base.element, VectorType) and base.element is not vector:
        raise op.error(f"base memref and {name} vector types should match")
    if element_type(base.element) is not vector.element:
        raise op.error(f"base and {name} element type{'s' if loading else ''} should match")
    verify_index_count(op, "indices")


LOAD = dialect.op(
    "load",
    "reads a block of memory as a vector",
    operands=_ACCESS,
    results={"result": AnyVectorOfAnyRank},
    attributes=_HINTS,
    effects=[reads("base")],
    format="$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)",
    verify_signature=_verify_contiguous,
)

STORE = dialect.op(
    "store",
    "writes a vector to a block of memory",
    operands={"valueToStore": AnyVectorOfAnyRank, **_ACCESS},
    attributes=_HINTS,
    effects=[writes("base")],
    format="$valueToStore `,` $base `[` $indices `]` attr-dict `:` type($base) `,`"
    "type($valueToStore)",
    verify_signature=_verify_contiguous,
)


# Masked.


def _verify_masked(op: Operation) -> None:
    name, indexed = _data_name(op), "offsets" in op.definition.slots
    base, vector = op["base"].type, op[name].type
    if not base.ranked:
        raise op.error("requires base to be a memref or ranked tensor type")
    if base.element is not vector.element:
        raise op.error(f"base and {name} element type should match")
    verify_index_count(op, "offsets" if indexed else "indices")
    noun = "shape" if op.definition in (MASKEDLOAD, MASKEDSTORE) else "dim"
    compared = 1 if op.definition in (EXPANDLOAD, COMPRESSSTORE) else None
    for other in ("indices", "mask") if indexed else ("mask",):
        if vector.shape[:compared] != op[other].type.shape[:compared]:
            raise op.error(f"expected {name} {noun} to match {other} {noun}")
    if name == "result" and op["pass_thru"].type is not vector:
        raise op.error("expected pass_thru of same type as result type")


def _masked_format(access: Declared, data: str) -> str:
    place, types = "$base `[` $indices `]`", "type($base)"
    if access is _INDEXED_ACCESS:
        place, types = "$base `[` $offsets `]` `[` $indices `]`", "type($base) `,` type($indices)"
    return f"{place} `,` $mask `,` ${data} attr-dict `:` {types} `,` type($mask) `,` type(${data})"


def _masked_load(
    name: str, summary: str, access: Declared, mask: Constraint, *traits: Trait
) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={**access, "mask": mask, "pass_thru": AnyVectorOfNonZeroRank},
        results={"result": AnyVectorOfNonZeroRank},
        attributes=_ALIGNED,
        traits=traits,
        effects=[reads("base")],
        format=_masked_format(access, "pass_thru") + " `into` type($result)",
        verify_signature=_verify_masked,
    )


def _masked_store(name: str, summary: str, access: Declared, mask: Constraint) -> OpDefinition:
    takes_tensors = access is _INDEXED_ACCESS
    return dialect.op(
        name,
        summary,
        operands={**access, "mask": mask, "valueToStore": AnyVectorOfNonZeroRank},
        results={"result": optional(AnyRankedTensor)} if takes_tensors else None,
        attributes=_ALIGNED,
        effects=[writes("base")],
        format=_masked_format(access, "valueToStore") + takes_tensors * " (`->` type($result)^)?",
        verify_signature=_verify_masked,
    )


_FixedMask = fixed_length(Mask)

MASKEDLOAD = _masked_load("maskedload", "reads the lanes that a mask selects", _ACCESS, Mask)
MASKEDSTORE = _masked_store("maskedstore", "writes the lanes that a mask selects", _ACCESS, Mask)
EXPANDLOAD = _masked_load(
    "expandload", "reads consecutive elements into the selected lanes", _ACCESS, _FixedMask
)
COMPRESSSTORE = _masked_store(
    "compressstore", "writes the selected lanes to consecutive elements", _ACCESS, _FixedMask
)
GATHER = _masked_load(
    "gather",
    "reads each selected lane from an index of its own",
    _INDEXED_ACCESS,
    Mask,
    Maskable(lambda op: extents(op["indices"].type)),
)
SCATTER = _masked_store(
    "scatter", "writes each selected lane to an index of its own", _INDEXED_ACCESS, Mask
)


# Views.


def _scalar_shape(memref: MemRefType) -> list[int]:
    return [*memref.shape, *(size for size, _ in extents(memref.element))]


def _verify_type_cast(op: Operation) -> None:
    source, result = op["memref"].type, op["result"].type
    if strided_layout(source) is not strided_layout(MemRefType.get(source.shape, source.element)):
        raise op.error("expects operand to be a memref with identity layout")
    if result.layout is not None:
        raise op.error("expects result to be a memref with identity layout")
    if source.space is not result.space:
        raise op.error("expects result in same memory space")
    if element_type(source.element) is not element_type(result.element):
        raise op.error(f"expects result and operand with same underlying scalar type: '{result}'")
    if _scalar_shape(source) != _scalar_shape(result):
        raise op.error(f"expects concatenated result and operand shapes to be equal: '{result}'")


_StaticMemRef = AnyMemRef.where("", lambda type_: type_.is_static)

TYPE_CAST = dialect.op(
    "type_cast",
    "a view of a memref whose trailing dimensions become those of a vector element",
    operands={"memref": _StaticMemRef.described(f"statically shaped {AnyMemRef.summary}")},
    results={"result": AnyMemRef},
    traits=[Pure],
    format="$memref attr-dict `:` type($memref) `to` type($result)",
    verify_signature=_verify_type_cast,
)
