"""The ops of the tensor dialect."""

from __future__ import annotations

from functools import partial

from pyopt.declare.attributes import DenseI64ArrayAttr, I64Attr, UnitAttr
from pyopt.declare.index_lists import (
    SLICE_ATTRIBUTES,
    SLICE_FORMAT,
    SLICE_OPERANDS,
    DynamicIndexList,
    OffsetsSizesStrides,
    verify_dynamic_sizes,
)
from pyopt.declare.reshapes import (
    COLLAPSE_ATTRIBUTES,
    COLLAPSE_FORMAT,
    EXPAND_ATTRIBUTES,
    EXPAND_FORMAT,
)
from pyopt.declare.traits import (
    Cast,
    OneBlock,
    ParallelCombining,
    Pure,
    ReturnLike,
    SpeculatableIf,
    has_parent,
    holds,
    type_follows,
)
from pyopt.declare.types import (
    AnyFloat,
    AnyInteger,
    AnyRankedTensor,
    AnySignlessIntegerOrIndex,
    AnyTensor,
    AnyType,
    Index,
    ranked_tensor_of,
    tensor_of,
)
from pyopt.dialects._constants import constants_from
from pyopt.dialects._destinations import DestinationStyle
from pyopt.dialects.tensor import checks
from pyopt.ir.constants import constant_integer
from pyopt.ir.dialect import Dialect
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type, shapes_compatible
from pyopt.ir.slots import variadic
from pyopt.ir.traits import Check, ImplicitTerminator, NoMemoryEffect, RecursiveMemoryEffects, Trait
from pyopt.ir.types import bit_width

dialect = Dialect("tensor", "Creating, slicing and reshaping tensors")
dialect.add_directives(DynamicIndexList)
dialect.materialize_constant = constants_from("complex")

_Ranked = AnyRankedTensor
_SOURCE_TO = "attr-dict `:` type($source) `to`"
_SIGNATURE = "attr-dict `:` functional-type(operands, results)"


# New tensors.


def _sized_by(group: str) -> Check:
    return lambda op: verify_dynamic_sizes(op, op.part(op.definition.results[0]).type, op[group])


EMPTY = dialect.op(
    "empty",
    "a tensor that has a shape but no contents",
    operands={"dynamicSizes": variadic(Index)},
    results={"result": _Ranked},
    traits=[Pure],
    format="`(` $dynamicSizes `)` attr-dict `:` type($result)",
    verify_signature=_sized_by("dynamicSizes"),
)

SPLAT = dialect.op(
    "splat",
    "a tensor with one value in all its elements",
    operands={"input": AnyType, "dynamicSizes": variadic(Index)},
    results={"aggregate": _Ranked},
    traits=[
        Pure,
        type_follows(
            "operand type matches element type of result", "aggregate", "input", element_type
        ),
    ],
    format="$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($aggregate)",
    verify_signature=_sized_by("dynamicSizes"),
    result_names="splat",
)

_ELEMENTS_MATCH = "operand types match result element type"

FROM_ELEMENTS = dialect.op(
    "from_elements",
    "a tensor of these elements, in row-major order",
    operands={"elements": variadic(AnyType)},
    results={
        "result": _Ranked.where("", lambda type_: type_.is_static).described(
            f"statically shaped {AnyTensor.summary}"
        )
    },
    traits=[
        Pure,
        type_follows(_ELEMENTS_MATCH, "result", "elements", element_type),
        holds(_ELEMENTS_MATCH, lambda op: len(op.operands) == op["result"].type.element_count),
    ],
    format="$elements attr-dict `:` type($result)",
    result_names="from_elements",
)

YIELD = dialect.op(
    "yield",
    "the element that a region computes",
    operands={"value": AnyType},
    traits=[Pure, ReturnLike, has_parent("tensor.generate", "tensor.pad")],
    format="$value attr-dict `:` type($value)",
)

GENERATE = dialect.op(
    "generate",
    "a tensor whose elements a region computes from their indices",
    operands={"dynamicExtents": variadic(Index)},
    results={"result": _Ranked},
    regions={"body": OneBlock},
    traits=[RecursiveMemoryEffects, ImplicitTerminator(YIELD)],
    format="$dynamicExtents $body attr-dict `:` type($result)",
    verify_signature=_sized_by("dynamicExtents"),
    verify_regions=checks.verify_generate,
    result_names="generated",
)

PAD = dialect.op(
    "pad",
    "a tensor with a border, whose elements a region computes",
    operands={"source": _Ranked, "low": variadic(Index), "high": variadic(Index)},
    results={"result": _Ranked},
    attributes={
        "static_low": DenseI64ArrayAttr,
        "static_high": DenseI64ArrayAttr,
        "nofold": UnitAttr,
    },
    regions={"region": OneBlock},
    traits=[Pure, ImplicitTerminator(YIELD)],
    format=f"""$source (`nofold` $nofold^)?
        `low` `` custom<DynamicIndexList>($low, $static_low)
        `high` `` custom<DynamicIndexList>($high, $static_high)
        $region {_SOURCE_TO} type($result)""",
    verify_signature=checks.verify_pad,
    verify_regions=checks.verify_padding,
    result_names="padded",
)

CONCAT = dialect.op(
    "concat",
    "tensors joined along a dimension",
    operands={"inputs": variadic(_Ranked)},
    results={"result": _Ranked},
    attributes={"dim": I64Attr},
    traits=[Pure],
    format=f"`dim` `(` $dim `)` $inputs {_SIGNATURE}",
    verify_signature=checks.verify_concat,
    result_names="concat",
)


# Queries.

DIM = dialect.op(
    "dim",
    "the size of a dimension",
    operands={
        "source": AnyTensor.where("", lambda type_: type_.rank or not type_.ranked).described(
            "non-0-ranked or unranked tensor"
        ),
        "index": Index,
    },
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
    operands={"tensor": AnyTensor},
    results={"result": Index},
    traits=[Pure],
    format="$tensor attr-dict `:` type($tensor)",
    result_names="rank",
)


# Elements.


def _fully_indexed(tensor: str, context: str = "") -> Check:
    def verify(op: Operation) -> None:
        if op[tensor].type.rank != len(op["indices"]):
            raise op.error("incorrect number of indices" + context)

    return verify


def _like_dest(summary: str) -> Trait:
    return type_follows(summary, "dest", "result", lambda type_: type_)


EXTRACT = dialect.op(
    "extract",
    "an element",
    operands={"tensor": _Ranked, "indices": variadic(Index)},
    results={"result": AnyType},
    traits=[
        Pure,
        type_follows(
            "result type matches element type of tensor", "tensor", "result", element_type
        ),
    ],
    format="$tensor `[` $indices `]` attr-dict `:` type($tensor)",
    verify_signature=_fully_indexed("tensor", " for extract_element"),
    result_names="extracted",
)

INSERT = dialect.op(
    "insert",
    "a tensor with one element replaced",
    operands={"scalar": AnyType, "dest": _Ranked, "indices": variadic(Index)},
    results={"result": _Ranked},
    traits=[
        Pure,
        DestinationStyle,
        _like_dest("result type matches type of dest"),
        type_follows("scalar type matches element type of dest", "dest", "scalar", element_type),
    ],
    format="$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)",
    verify_signature=_fully_indexed("dest"),
    result_names="inserted",
)


# Slices.

EXTRACT_SLICE = dialect.op(
    "extract_slice",
    "a slice, which may drop unit dimensions",
    operands={"source": _Ranked, **SLICE_OPERANDS},
    results={"result": _Ranked},
    attributes=SLICE_ATTRIBUTES,
    traits=[Pure, OffsetsSizesStrides(lambda op: op["source"].type.rank)],
    format=f"$source `` {SLICE_FORMAT} {_SOURCE_TO} type($result)",
    verify_signature=partial(checks.verify_slice, whole="source", part="result"),
    result_names="extracted_slice",
)

_insertion = partial(
    dialect.op,
    operands={"source": _Ranked, "dest": _Ranked, **SLICE_OPERANDS},
    attributes=SLICE_ATTRIBUTES,
    format=f"$source `into` $dest `` {SLICE_FORMAT} attr-dict `:` type($source) `into` type($dest)",
    verify_signature=partial(checks.verify_slice, whole="dest", part="source"),
)
_SlicesDest = OffsetsSizesStrides(lambda op: op["dest"].type.rank)

INSERT_SLICE = _insertion(
    "insert_slice",
    "a tensor with a slice replaced",
    results={"result": _Ranked},
    traits=[
        Pure,
        DestinationStyle,
        _like_dest("expected result type to match dest type"),
        _SlicesDest,
    ],
    result_names="inserted_slice",
)

PARALLEL_INSERT_SLICE = _insertion(
    "parallel_insert_slice",
    "one thread's slice of a result of scf.forall",
    traits=[ParallelCombining, _SlicesDest],
    verify=checks.verify_in_parallel,
)

_Indices = ranked_tensor_of(AnySignlessIntegerOrIndex)

GATHER = dialect.op(
    "gather",
    "the slices at some coordinates, stacked",
    operands={"source": _Ranked, "indices": _Indices},
    results={"result": _Ranked},
    attributes={"gather_dims": DenseI64ArrayAttr, "unique": UnitAttr},
    traits=[Pure],
    format="$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? "
    + _SIGNATURE,
    verify_signature=partial(checks.verify_indexed, verb="gather", whole="source", parts="result"),
    result_names="gather",
)

SCATTER = dialect.op(
    "scatter",
    "a tensor with the slices at some coordinates replaced",
    operands={"source": _Ranked, "dest": _Ranked, "indices": _Indices},
    results={"result": _Ranked},
    attributes={"scatter_dims": DenseI64ArrayAttr, "unique": UnitAttr},
    traits=[Pure],
    format="$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)`"
    f"(`unique` $unique^)? {_SIGNATURE}",
    verify_signature=partial(checks.verify_indexed, verb="scatter", whole="dest", parts="source"),
    result_names="scatter",
)


# Casts and reshapes.

CAST = dialect.op(
    "cast",
    "the same tensor, with more or less known of its shape",
    operands={"source": AnyTensor},
    results={"dest": AnyTensor},
    traits=[Pure, Cast(lambda a, b: a.element is b.element and shapes_compatible([a, b]))],
    format=f"$source {_SOURCE_TO} type($dest)",
    result_names="cast",
)

_Bits = tensor_of(
    (AnyInteger | AnyFloat).described(
        "signless integer or unsigned integer or signed integer or floating-point"
    )
)

BITCAST = dialect.op(
    "bitcast",
    "the same bits, as elements of another type",
    operands={"source": _Bits},
    results={"dest": _Bits},
    traits=[
        Pure,
        Cast(
            lambda a, b: bit_width(a.element) == bit_width(b.element) and shapes_compatible([a, b])
        ),
    ],
    format=f"$source {_SOURCE_TO} type($dest)",
)

RESHAPE = dialect.op(
    "reshape",
    "the same elements, in the shape that a tensor holds",
    operands={"source": AnyTensor, "shape": tensor_of(AnySignlessIntegerOrIndex, (1,))},
    results={"result": AnyTensor},
    traits=[Pure],
    format=f"$source `(` $shape `)` {_SIGNATURE}",
    verify_signature=checks.verify_dynamic_reshape,
    result_names="reshape",
)

EXPAND_SHAPE = dialect.op(
    "expand_shape",
    "the same elements, with dimensions split",
    operands={"src": _Ranked, "output_shape": variadic(Index)},
    results={"result": _Ranked},
    attributes=EXPAND_ATTRIBUTES,
    traits=[Pure],
    format=EXPAND_FORMAT,
    verify_signature=checks.verify_expand_shape,
    result_names="expanded",
)

COLLAPSE_SHAPE = dialect.op(
    "collapse_shape",
    "the same elements, with dimensions merged",
    operands={"src": _Ranked},
    results={"result": _Ranked},
    attributes=COLLAPSE_ATTRIBUTES,
    traits=[Pure],
    format=COLLAPSE_FORMAT,
    verify_signature=checks.verify_collapse_shape,
    result_names="collapsed",
)
