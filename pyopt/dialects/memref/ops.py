"""The ops of the memref dialect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pyopt.declare.attributes import (
    AlignmentAttr,
    AnyAttr,
    BoolAttr,
    FlatSymbolRefAttr,
    I32Attr,
    StrAttr,
    SymbolNameAttr,
    UnitAttr,
    at_least,
    positive,
    type_attr_of,
)
from pyopt.declare.edges import verify_yields
from pyopt.declare.index_lists import (
    SLICE_ATTRIBUTES,
    SLICE_FORMAT,
    SLICE_OPERANDS,
    DynamicIndexList,
    OffsetsSizesStrides,
)
from pyopt.declare.reshapes import (
    COLLAPSE_ATTRIBUTES,
    COLLAPSE_FORMAT,
    EXPAND_ATTRIBUTES,
    EXPAND_FORMAT,
)
from pyopt.declare.traits import (
    AlwaysSpeculatable,
    AnyRegion,
    AutomaticAllocationScope,
    Cast,
    NoRegionArguments,
    OneBlock,
    Pure,
    ReturnLike,
    SameOperandsAndResultShape,
    SameOperandsAndResultType,
    SameOperandsElementType,
    SameOperandsShape,
    SpeculatableIf,
    Symbol,
    all_types_match,
    has_parent,
    type_follows,
)
from pyopt.declare.types import (
    I8,
    AnyFloat,
    AnyMemRef,
    AnyRankedOrUnrankedMemRef,
    AnySignlessInteger,
    AnySignlessIntegerOrIndex,
    AnyStridedMemRef,
    AnyType,
    AnyUnrankedMemRef,
    Index,
    memref_of,
)
from pyopt.dialects._constants import constants_from
from pyopt.dialects.arith.attributes import AtomicRMWKindAttr
from pyopt.dialects.memref import checks, syntax, view_checks, views
from pyopt.ir.attributes import false
from pyopt.ir.constants import constant_integer
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dialect import Declared, Dialect
from pyopt.ir.effects import allocates, frees, reads, writes
from pyopt.ir.layouts import with_layout
from pyopt.ir.operations import Operation
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.terms import Type
from pyopt.ir.traits import (
    Check,
    ImplicitTerminator,
    InferTypes,
    NoMemoryEffect,
    RecursiveMemoryEffects,
    SameVariadicSize,
    Trait,
)
from pyopt.ir.types import index

dialect = Dialect("memref", "Buffers, and views of them")
dialect.add_directives(DynamicIndexList, *syntax.DIRECTIVES)


dialect.materialize_constant = constants_from("arith")

_ALIGNMENT = {"alignment": optional(AlignmentAttr)}
_AnyRank = AnyRankedOrUnrankedMemRef
_Linear = memref_of(AnyType, (1,))


# Allocation.


def _allocation(name: str, summary: str, *traits: Trait) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"dynamicSizes": variadic(Index), "symbolOperands": variadic(Index)},
        results={"memref": AnyMemRef},
        attributes=_ALIGNMENT,
        traits=traits,
        effects=[allocates("memref")],
        format="`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",
        verify_signature=checks.verify_allocation,
        result_names=name,
    )


ALLOC = _allocation("alloc", "a new buffer on the heap")
ALLOCA = _allocation("alloca", "a new buffer on the stack", Trait(structure=checks.verify_in_scope))

REALLOC = dialect.op(
    "realloc",
    "resize a buffer, which may move it",
    operands={"source": _Linear, "dynamicResultSize": optional(Index)},
    results={"result": _Linear},
    attributes=_ALIGNMENT,
    effects=[frees("source"), allocates("result")],
    format="$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type(results)",
    verify_signature=checks.verify_realloc,
)

DEALLOC = dialect.op(
    "dealloc",
    "free a buffer on the heap",
    operands={"memref": _AnyRank},
    effects=[frees("memref")],
    format="$memref attr-dict `:` type($memref)",
)

ALLOCA_SCOPE_RETURN = dialect.op(
    "alloca_scope.return",
    "leave an alloca_scope with its results",
    operands={"results": variadic(AnyType)},
    traits=[has_parent("memref.alloca_scope"), Pure, ReturnLike],
    format="attr-dict ($results^ `:` type($results))?",
)

ALLOCA_SCOPE = dialect.op(
    "alloca_scope",
    "a region whose stack buffers end with it",
    results={"results": variadic(AnyType)},
    regions={"bodyRegion": OneBlock},
    traits=[
        AutomaticAllocationScope,
        ImplicitTerminator(ALLOCA_SCOPE_RETURN),
        RecursiveMemoryEffects,
        NoRegionArguments,
    ],
    format="custom<Scope>(type($results), $bodyRegion) attr-dict",
    verify_regions=verify_yields,
)

GLOBAL = dialect.op(
    "global",
    "a named buffer",
    attributes={
        "sym_name": SymbolNameAttr,
        "sym_visibility": optional(StrAttr),
        "type": type_attr_of(AnyMemRef, "memref type attribute"),
        "initial_value": optional(AnyAttr),
        "constant": UnitAttr,
        **_ALIGNMENT,
    },
    traits=[Symbol()],
    format="($sym_visibility^)? (`constant` $constant^)? $sym_name `:`"
    "custom<Initializer>($type, $initial_value) attr-dict",
    verify=checks.verify_global,
)

GET_GLOBAL = dialect.op(
    "get_global",
    "the buffer of a global",
    results={
        "result": AnyMemRef.where("", lambda type_: type_.is_static).described(
            f"statically shaped {AnyMemRef.summary}"
        )
    },
    attributes={"name": FlatSymbolRefAttr},
    traits=[Pure],
    format="$name `:` type($result) attr-dict",
    verify_symbols=checks.verify_get_global,
)


# Access.


def _element_of_memref(name: str, summary: str) -> Trait:
    return type_follows(summary, "memref", name, lambda type_: type_.element)


def _index_for_each_dim(message: str, memref: str = "memref", indices: str = "indices") -> Check:
    def verify(op: Operation) -> None:
        rank, count = op[memref].type.rank, len(op[indices])
        if rank != count:
            raise op.error(message.format(rank=rank, count=count))

    return verify


_ELEMENT: Declared = {"memref": AnyMemRef, "indices": variadic(Index)}
_ACCESS = {"nontemporal": default(BoolAttr, false, stored=False), **_ALIGNMENT}
_Scalar = AnySignlessInteger | AnyFloat
_SCALAR_ELEMENT: Declared = {"memref": memref_of(_Scalar), "indices": variadic(Index)}
_FullyIndexed = Trait(
    signature=_index_for_each_dim("expects the number of subscripts to be equal to memref rank")
)

LOAD = dialect.op(
    "load",
    "read an element",
    operands=_ELEMENT,
    results={"result": AnyType},
    attributes=_ACCESS,
    traits=[_element_of_memref("result", "result type matches element type of 'memref'")],
    effects=[reads("memref")],
    format="$memref `[` $indices `]` attr-dict `:` type($memref)",
    verify_signature=_index_for_each_dim(
        "incorrect number of indices for load, expected {rank} but got {count}"
    ),
)

STORE = dialect.op(
    "store",
    "write an element",
    operands={"value": AnyType, **_ELEMENT},
    attributes=_ACCESS,
    traits=[_element_of_memref("value", "type of 'value' matches element type of 'memref'")],
    effects=[writes("memref")],
    format="$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)",
    verify_signature=_index_for_each_dim("store index operand count not equal to memref rank"),
)

COPY = dialect.op(
    "copy",
    "copy all elements",
    operands={"source": _AnyRank, "target": _AnyRank},
    traits=[SameOperandsElementType, SameOperandsShape],
    effects=[reads("source"), writes("target")],
    format="$source `,` $target attr-dict `:` type($source) `to` type($target)",
)

PREFETCH = dialect.op(
    "prefetch",
    "bring an element into the cache",
    operands=_ELEMENT,
    attributes={
        "isWrite": syntax.either_word("read", "write", "rw specifier has to be 'read' or 'write'"),
        "localityHint": at_least(I32Attr, 0).where(
            "whose maximum value is 3", lambda hint: hint.value <= 3
        ),
        "isDataCache": syntax.either_word(
            "instr", "data", "cache type has to be 'data' or 'instr'"
        ),
    },
    effects=[writes("memref")],
    format="$memref `[` $indices `]` `,` $isWrite `,` `locality` `<` $localityHint `>` `,`"
    "$isDataCache attr-dict `:` type($memref)",
    verify_signature=_index_for_each_dim("too few indices"),
)

ATOMIC_RMW = dialect.op(
    "atomic_rmw",
    "combine a value with an element atomically, giving the old element",
    operands={"value": _Scalar, **_SCALAR_ELEMENT},
    results={"result": _Scalar},
    attributes={"kind": AtomicRMWKindAttr},
    traits=[
        all_types_match("value", "result"),
        _element_of_memref("value", "value type matches element type of memref"),
        _FullyIndexed,
    ],
    effects=[reads("memref"), writes("memref")],
    format="$kind $value `,` $memref `[` $indices `]` attr-dict `:`"
    "`(` type($value) `,` type($memref) `)` `->` type($result)",
    verify_signature=checks.verify_atomic_kind,
)

ATOMIC_YIELD = dialect.op(
    "atomic_yield",
    "the new element of a generic_atomic_rmw",
    operands={"result": AnyType},
    traits=[has_parent("memref.generic_atomic_rmw"), Pure, ReturnLike],
    format="$result attr-dict `:` type($result)",
    verify=checks.verify_atomic_yield,
)

GENERIC_ATOMIC_RMW = dialect.op(
    "generic_atomic_rmw",
    "update an element atomically, by a region",
    operands=_SCALAR_ELEMENT,
    results={"result": _Scalar},
    regions={"atomic_body": AnyRegion},
    traits=[
        ImplicitTerminator(ATOMIC_YIELD),
        _element_of_memref("result", "result type matches element type of memref"),
    ],
    effects=[reads("memref"), writes("memref")],
    format="$memref `[` $indices `]` `:` type($memref) $atomic_body attr-dict",
    verify=checks.verify_atomic_arguments,
    verify_regions=checks.verify_atomic_body,
)

DMA_START = dialect.op(
    "dma_start",
    "start a transfer between buffers",
    operands={"operands": variadic(AnyType)},
    parse=syntax.parse_dma_start,
    print=syntax.print_dma_start,
    verify_signature=checks.verify_dma_start,
)

DMA_WAIT = dialect.op(
    "dma_wait",
    "wait for the end of a transfer",
    operands={"tagMemRef": AnyMemRef, "tagIndices": variadic(Index), "numElements": Index},
    format="$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)",
    verify_signature=_index_for_each_dim(
        "expected tagIndices to have the same number of elements as the tagMemRef rank, "
        "expected {rank}, but got {count}",
        "tagMemRef",
        "tagIndices",
    ),
)


# Queries and assumptions.

_HasDims = AnyUnrankedMemRef | AnyMemRef.where("", lambda type_: type_.rank > 0).described(
    f"non-0-ranked.{AnyMemRef.summary}"
)

DIM = dialect.op(
    "dim",
    "the size of a dimension",
    operands={"source": _HasDims, "index": Index},
    results={"result": Index},
    traits=[
        NoMemoryEffect,
        SpeculatableIf(lambda op: constant_integer(op["index"]) in range(op["source"].type.rank)),
    ],
    format="attr-dict $source `,` $index `:` type($source)",
    result_names="dim",
)

RANK = dialect.op(
    "rank",
    "the number of dimensions",
    operands={"memref": _AnyRank},
    results={"result": Index},
    traits=[Pure],
    format="$memref attr-dict `:` type($memref)",
)

EXTRACT_ALIGNED_POINTER_AS_INDEX = dialect.op(
    "extract_aligned_pointer_as_index",
    "the address of a buffer",
    operands={"source": _AnyRank},
    results={"aligned_pointer": Index},
    traits=[Pure],
    format="$source `:` type($source) `->` type(results) attr-dict",
    result_names="intptr",
)


def _metadata_types(operands: list[Any], _: object) -> Sequence[Type]:
    source = operands[0].type
    return [with_layout(source, (), None)] + [index] * (1 + 2 * source.rank)


EXTRACT_STRIDED_METADATA = dialect.op(
    "extract_strided_metadata",
    "the buffer, offset, sizes and strides of a view",
    operands={"source": AnyStridedMemRef},
    results={
        "base_buffer": AnyStridedMemRef.where("of rank 0", lambda type_: type_.rank == 0),
        "offset": Index,
        "sizes": variadic(Index),
        "strides": variadic(Index),
    },
    traits=[Pure, SameVariadicSize, InferTypes(_metadata_types)],
    format="$source `:` type($source) `->` type(results) attr-dict",
    result_names=("base_buffer", "offset", "sizes", "strides"),
)

ASSUME_ALIGNMENT = dialect.op(
    "assume_alignment",
    "the same buffer, promised to be aligned",
    operands={"memref": AnyMemRef},
    results={"result": AnyMemRef},
    attributes={"alignment": positive(I32Attr)},
    traits=[Pure, SameOperandsAndResultType],
    format="$memref `,` $alignment attr-dict `:` type($memref)",
    verify_signature=checks.verify_alignment,
    result_names="assume_align",
)

DISTINCT_OBJECTS = dialect.op(
    "distinct_objects",
    "the same buffers, promised not to overlap",
    operands={"operands": variadic(AnyMemRef)},
    results={"results": variadic(AnyMemRef)},
    traits=[Pure, InferTypes(lambda operands, _: [value.type for value in operands])],
    format="$operands attr-dict `:` type($operands)",
    verify_signature=checks.verify_distinct_objects,
)


# Views.


def _cast(name: str, summary: str, result_name: str, *traits: Trait) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"source": _AnyRank},
        results={"dest": _AnyRank},
        traits=[Pure, *traits, SameOperandsAndResultShape],
        format="$source attr-dict `:` type($source) `to` type($dest)",
        result_names=result_name,
    )


CAST = _cast("cast", "the same view, more or less known", "cast", Cast(views.cast_compatible))

MEMORY_SPACE_CAST = _cast(
    "memory_space_cast",
    "the same view, in another memory space",
    "memspacecast",
    Cast(lambda *types: len({(t.ranked, t.shape, t.element, t.layout) for t in types}) == 1),
)

REINTERPRET_CAST = dialect.op(
    "reinterpret_cast",
    "a view of the same buffer with a new offset, sizes and strides",
    operands={"source": _AnyRank, **SLICE_OPERANDS},
    results={"result": AnyStridedMemRef},
    attributes=SLICE_ATTRIBUTES,
    traits=[Pure, OffsetsSizesStrides(lambda op: op["result"].type.rank, linear_offset=True)],
    format="""$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets)
        `` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
        `` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
        attr-dict `:` type($source) `to` type($result)""",
    verify_signature=view_checks.verify_reinterpret_cast,
    result_names="reinterpret_cast",
)

SUBVIEW = dialect.op(
    "subview",
    "a slice, which may drop unit dimensions",
    operands={"source": AnyMemRef, **SLICE_OPERANDS},
    results={"result": AnyMemRef},
    attributes=SLICE_ATTRIBUTES,
    traits=[Pure, OffsetsSizesStrides(lambda op: op["source"].type.rank)],
    format=f"$source `` {SLICE_FORMAT} attr-dict `:` type($source) `to` type($result)",
    verify_signature=view_checks.verify_subview,
    result_names="subview",
)

VIEW = dialect.op(
    "view",
    "a contiguous view of a buffer of bytes",
    operands={"source": memref_of(I8, (1,)), "byte_shift": Index, "sizes": variadic(Index)},
    results={"result": AnyMemRef},
    traits=[Pure],
    format="$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict"
    "`:` type($source) `to` type(results)",
    verify_signature=view_checks.verify_view,
    result_names="view",
)

TRANSPOSE = dialect.op(
    "transpose",
    "a view with its dimensions permuted",
    operands={"in": AnyStridedMemRef},
    results={"result": AnyStridedMemRef},
    attributes={"permutation": syntax.BareMapAttr},
    traits=[Pure],
    format="$in $permutation attr-dict `:` type($in) `to` type($result)",
    verify_signature=view_checks.verify_transpose,
    result_names="transpose",
)

RESHAPE = dialect.op(
    "reshape",
    "a view with the shape that a buffer holds",
    operands={"source": _AnyRank, "shape": memref_of(AnySignlessIntegerOrIndex, (1,))},
    results={"result": _AnyRank},
    traits=[AlwaysSpeculatable],
    effects=[reads("shape")],
    format="$source `(` $shape `)` attr-dict `:` functional-type(operands, results)",
    verify_signature=view_checks.verify_reshape,
    result_names="reshape",
)

EXPAND_SHAPE = dialect.op(
    "expand_shape",
    "a view with dimensions split",
    operands={"src": AnyStridedMemRef, "output_shape": variadic(Index)},
    results={"result": AnyStridedMemRef},
    attributes=EXPAND_ATTRIBUTES,
    traits=[Pure],
    format=EXPAND_FORMAT,
    verify_signature=view_checks.verify_expand_shape,
    result_names="expand_shape",
)

COLLAPSE_SHAPE = dialect.op(
    "collapse_shape",
    "a view with dimensions merged",
    operands={"src": AnyStridedMemRef},
    results={"result": AnyStridedMemRef},
    attributes=COLLAPSE_ATTRIBUTES,
    traits=[Pure],
    format=COLLAPSE_FORMAT,
    verify_signature=view_checks.verify_collapse_shape,
    result_names="collapse_shape",
)
