"""The intrinsics for vectors and matrices."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import (
    I1Attr,
    I32Attr,
    I64Attr,
    UnitAttr,
)
from pyopt.declare.functions import SIGNATURE_ATTRIBUTES
from pyopt.declare.traits import (
    Pure,
    SameOperandsAndResultElementType,
    all_types_match,
    holds,
)
from pyopt.declare.types import I32, AnyFloat, AnySignlessInteger
from pyopt.dialects.llvm.attributes import FASTMATH
from pyopt.dialects.llvm.constraints import (
    Compatible,
    Mask,
    Pointer,
    Vector,
    vector_of,
)
from pyopt.dialects.llvm.intrinsics.declaring import (
    CALL,
    LISTED,
    RESULT_ONLY,
    after,
    declare,
    each,
)
from pyopt.dialects.llvm.types import ppc_fp128
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.slots import optional, variadic
from pyopt.ir.traits import NoMemoryEffect, Trait
from pyopt.ir.types import FloatType, IntegerType

_IntVector, _FloatVector, _PointerVector = map(vector_of, (AnySignlessInteger, AnyFloat, Pointer))
_REDUCTION = [Pure, SameOperandsAndResultElementType]
_INTEGER_REDUCTIONS = "add mul and or xor smax smin umax umin"

declare(_INTEGER_REDUCTIONS, {"in": _IntVector}, Compatible, _REDUCTION, prefix="vector.reduce.")
declare(
    "fmax fmin fmaximum fminimum",
    {"in": _FloatVector},
    Compatible,
    _REDUCTION,
    CALL,
    prefix="vector.reduce.",
    attributes=FASTMATH,
)
declare(
    "fadd fmul",
    {"start_value": AnyFloat, "input": _FloatVector},
    Compatible,
    _REDUCTION,
    prefix="vector.reduce.",
    attributes=FASTMATH,
)
declare("vscale", {}, Compatible)
declare("stepvector", {}, _IntVector, [Pure], RESULT_ONLY)
declare(
    "get.active.lane.mask",
    each("base n", AnySignlessInteger),
    Compatible,
    [Pure],
    "$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)",
)


def _is_small(op: Operation) -> bool:
    def bits(vector: Any) -> int:
        element = vector.element
        sized = isinstance(element, (IntegerType, FloatType))
        return int(
            vector.element_count * (element.width if sized else 128 * (element is ppc_fp128))
        )

    return all(bits(type_) <= 1 << 17 for type_ in op.operand_types + op.result_types)


def _fits_in(part: str, whole: str, words: str) -> list[Trait]:
    return [
        holds("vectors are not bigger than 2^17 bits.", _is_small),
        holds(
            f"it is not {words} fixed-length vectors.",
            lambda op: op[whole].type.is_scalable or not op[part].type.is_scalable,
        ),
    ]


def _is_doubled(op: Operation) -> bool:
    half = op["vec1"].type
    return op.result.type is VectorType.get([2 * half.shape[0]], half.element, half.scalable)


declare(
    "vector.insert",
    each("dstvec srcvec", Vector),
    Vector,
    [
        Pure,
        all_types_match("dstvec", "res"),
        *_fits_in("srcvec", "dstvec", "inserting scalable into"),
    ],
    "$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)",
    immediates=after(2, pos=I64Attr),
)
declare(
    "vector.extract",
    {"srcvec": Vector},
    Vector,
    [Pure, *_fits_in("res", "srcvec", "extracting scalable from")],
    "$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)",
    immediates=after(1, pos=I64Attr),
)
declare(
    "vector.interleave2",
    each("vec1 vec2", Vector),
    Compatible,
    [
        Pure,
        all_types_match("vec1", "vec2"),
        holds("result has twice as many elements as 'vec1'", _is_doubled),
    ],
)
declare("vector.deinterleave2", {"vec": Vector}, Compatible, [Pure])

# Matrices.

_STRIDED = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:`"
_COLUMNS = {"isVolatile": I1Attr, "rows": I32Attr, "columns": I32Attr}
declare(
    "matrix.column.major.load",
    {"data": Pointer, "stride": AnySignlessInteger},
    Vector,
    format=f"{_STRIDED} type($res) `from` type($data) `stride` type($stride)",
    immediates=after(2, **_COLUMNS),
)
declare(
    "matrix.column.major.store",
    {"matrix": Vector, "data": Pointer, "stride": AnySignlessInteger},
    None,
    format=f"$matrix `,` {_STRIDED} type($matrix) `to` type($data) `stride` type($stride)",
    immediates=after(3, **_COLUMNS),
)
declare(
    "matrix.multiply",
    each("lhs rhs", Vector),
    Vector,
    format="$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)",
    immediates=after(2, **each("lhs_rows lhs_columns rhs_columns", I32Attr)),
)
declare(
    "matrix.transpose",
    {"matrix": Vector},
    Vector,
    format="$matrix attr-dict `:` type($matrix) `into` type($res)",
    immediates=after(1, rows=I32Attr, columns=I32Attr),
)

# Masked accesses.


def _verify_lanes(op: Operation) -> None:
    data = (op.results or op.operands)[0].type
    assert isinstance(data, VectorType)
    wanted = data.with_element(op["ptrs"].type.element)
    if op["ptrs"].type is not wanted:
        raise op.error(f"expected operand #{1 if op.results else 2} type to be '{wanted}'")


def _masked_store(address: str) -> str:
    return (
        f"$value `,` ${address} `,` $mask attr-dict `:` type($value) `,` type($mask) `into` "
        f"type(${address})"
    )


_ALIGNED = {"alignment": I32Attr}
declare(
    "masked.load",
    {"data": Pointer, "mask": Mask, "pass_thru": optional(Vector)},
    Vector,
    format=LISTED,
    attributes={**_ALIGNED, "nontemporal": UnitAttr},
)
declare(
    "masked.store",
    {"value": Vector, "data": Pointer, "mask": Mask},
    None,
    format=_masked_store("data"),
    attributes=_ALIGNED,
)
declare(
    "masked.gather",
    {"ptrs": _PointerVector, "mask": Mask, "pass_thru": variadic(Vector)},
    Vector,
    format=LISTED,
    attributes=_ALIGNED,
    verify_signature=_verify_lanes,
)
declare(
    "masked.scatter",
    {"value": Vector, "ptrs": _PointerVector, "mask": Mask},
    None,
    format=_masked_store("ptrs"),
    attributes=_ALIGNED,
    verify_signature=_verify_lanes,
)
declare(
    "masked.expandload",
    {"ptr": Pointer, "mask": Mask, "passthru": Vector},
    Compatible,
    attributes=SIGNATURE_ATTRIBUTES,
)
declare(
    "masked.compressstore",
    {"value": Vector, "ptr": Pointer, "mask": Mask},
    None,
    attributes=SIGNATURE_ATTRIBUTES,
)

# Vector predication: a mask and a length pick the lanes to work on.

_LANES = {"mask": Mask, "evl": I32}
for _names, _arguments in {
    "add sub mul ashr lshr shl or and xor smax smin umax umin": each("lhs rhs", _IntVector),
    "fadd fsub fmul fdiv frem": each("lhs rhs", _FloatVector),
    "fneg": {"op": _FloatVector},
    "fmuladd fma": each("op1 op2 op3", _FloatVector),
    "trunc zext sext uitofp sitofp inttoptr": {"src": _IntVector},
    "fptrunc fpext fptoui fptosi": {"src": _FloatVector},
    "ptrtoint": {"src": _PointerVector},
}.items():
    declare(_names, _arguments | _LANES, Compatible, [Pure], prefix="vp.")
# These trap on a zero divisor, so they are not speculatable.
declare(
    "sdiv udiv srem urem",
    each("lhs rhs", _IntVector) | _LANES,
    Compatible,
    [NoMemoryEffect],
    prefix="vp.",
)
for _names, _arguments in {
    _INTEGER_REDUCTIONS: {"start_value": AnySignlessInteger, "val": _IntVector},
    "fadd fmul fmax fmin": {"start_value": AnyFloat, "val": _FloatVector},
}.items():
    declare(_names, _arguments | _LANES, Compatible, [Pure], prefix="vp.reduce.")
declare(
    "vp.select vp.merge",
    {"cond": Mask, **each("true_val false_val", Vector), "evl": I32},
    Compatible,
    [Pure],
)
for _names, _arguments in {
    "vp.": {"ptr": Pointer},
    "experimental.vp.strided.": {"ptr": Pointer, "stride": AnySignlessInteger},
}.items():
    declare("load", _arguments | _LANES, Compatible, prefix=_names)
    declare("store", {"val": Vector} | _arguments | _LANES, None, prefix=_names)
