"""The ops that build vectors, take them apart and rearrange them."""

from __future__ import annotations

from typing import Any

from pyopt.declare.attributes import DenseI64ArrayAttr, StrAttr
from pyopt.declare.index_lists import DynamicIndexList
from pyopt.declare.traits import Elementwise, Pure, all_match, all_types_match, holds, type_follows
from pyopt.declare.types import AnyFloat, AnyInteger, AnyType, Index, vector_of
from pyopt.declare.types import AnyVectorOfAnyRank as AnyVector
from pyopt.declare.types import AnyVectorOfNonZeroRank as RankedVector
from pyopt.dialects.vector.attributes import (
    POISON_INDEX,
    Extent,
    Punctuation,
    PunctuationAttr,
    dialect,
    extents,
    fixed_length,
    row_bits,
    same_element,
    vector_or_scalar,
)
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.effects import writes
from pyopt.ir.limits import MAX_UNROLLED
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, VectorType
from pyopt.ir.slots import default, optional, variadic
from pyopt.ir.terms import InvalidValue, Type
from pyopt.ir.traits import InferTypes, Trait
from pyopt.ir.values import Value

_FixedVector = fixed_length(AnyVector)
_FloatVector = vector_of(AnyFloat)

dialect.add_directives(DynamicIndexList)


# Casts.


def _spell(extent: Extent) -> str:
    return f"[{extent[0]}]" if extent[1] else str(extent[0])


def broadcast_problem(source: Type, target: VectorType) -> str | None:
    """Why `source` cannot be broadcast to `target`, if it cannot."""
    if not isinstance(source, VectorType):
        return None if source is target.element else "source type is not a vector"
    if source.rank > target.rank:
        return "source rank higher than destination rank"
    for old, new in zip(extents(source), extents(target)[target.rank - source.rank :], strict=True):
        if old not in (new, (1, False)):
            return f"dimension mismatch ({_spell(old)} vs. {_spell(new)})"
    return None


def _verify_broadcast(op: Operation) -> None:
    problem = broadcast_problem(op["source"].type, op["vector"].type)
    if problem:
        raise op.error(problem)


BROADCAST = dialect.op(
    "broadcast",
    "a scalar or vector, repeated along new leading dimensions and those of size 1",
    operands={"source": AnyType},
    results={"vector": AnyVector},
    traits=[Pure, same_element("source operand and result", "source", "vector")],
    format="$source attr-dict `:` type($source) `to` type($vector)",
    verify_signature=_verify_broadcast,
)


def _verify_shape_cast(op: Operation) -> None:
    source, result = op["source"].type, op["result"].type
    if source.element is not result.element:
        raise op.error("has different source and result element types")
    for noun, old, new in (
        ("elements", source.element_count, result.element_count),
        ("scalable dims", sum(source.scalable), sum(result.scalable)),
    ):
        if old != new:
            raise op.error(f"has different number of {noun} at source ({old}) and result ({new})")


def _verify_bitcast(op: Operation) -> None:
    source, result = op["source"].type, op["result"].type
    for position in range(source.rank - 1):
        if source.shape[position] != result.shape[position]:
            raise op.error(f"dimension size mismatch at: {position}")
    if row_bits(source) != row_bits(result):
        what = "minor 1-D vectors" if source.rank else "0-D vector element types"
        raise op.error(f"source/result bitwidth of the {what} must be equal")


def _cast(name: str, summary: str, *traits: Trait) -> OpDefinition:
    return dialect.op(
        name,
        summary,
        operands={"source": AnyVector},
        results={"result": AnyVector},
        traits=[Pure, *traits],
        format="$source attr-dict `:` type($source) `to` type($result)",
    )


SHAPE_CAST = _cast(
    "shape_cast", "the same elements in another shape", Trait(signature=_verify_shape_cast)
)
BITCAST = _cast(
    "bitcast",
    "the same bits as elements of another type",
    all_match("rank", lambda type_: type_.rank, "source", "result"),
    Trait(signature=_verify_bitcast),
)


# Rearranging.


def _verify_transpose(op: Operation) -> None:
    source, result, order = op["vector"].type, op["result"].type, op.sizes("permutation")
    if source.rank != result.rank:
        raise op.error(f"vector result rank mismatch: {result.rank}")
    if len(order) != result.rank:
        raise op.error(f"transposition length mismatch: {len(order)}")
    seen = set()
    for size, origin in zip(result.shape, order, strict=True):
        if not 0 <= origin < source.rank:
            raise op.error(f"transposition index out of range: {origin}")
        if origin in seen:
            raise op.error(f"duplicate position index: {origin}")
        seen.add(origin)
        if size != source.shape[origin]:
            raise op.error(f"dimension size mismatch at: {origin}")


TRANSPOSE = dialect.op(
    "transpose",
    "a vector with its dimensions permuted",
    operands={"vector": AnyVector},
    results={"result": AnyVector},
    attributes={"permutation": DenseI64ArrayAttr},
    traits=[Pure, same_element("operand and result", "vector", "result")],
    format="$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)",
    verify_signature=_verify_transpose,
)


def _shuffled_type(operands: list[Value], attrs: dict[str, Any]) -> list[Type]:
    first = operands[0].type if operands else None
    if not isinstance(first, VectorType):
        raise InvalidValue("expected vector type")
    return [VectorType.get([max(len(attrs["mask"].values), 1), *first.shape[1:]], first.element)]


def _verify_shuffle(op: Operation) -> None:
    first, second, result = op["v1"].type, op["v2"].type, op["vector"].type
    mask = op.sizes("mask")
    if first.rank != second.rank or max(first.rank, 1) != result.rank:
        raise op.error("rank mismatch")
    if not first.shape[1:] == second.shape[1:] == result.shape[1:]:
        raise op.error("dimension mismatch")
    if not mask:
        raise op.error("invalid mask length")
    if len(mask) != result.shape[0]:
        raise op.error("mask length mismatch")
    available = first.shape[0] + second.shape[0] if first.rank else 2
    for number, position in enumerate(mask, 1):
        if not POISON_INDEX <= position < available:
            raise op.error(f"mask index #{number} out of range")


SHUFFLE = dialect.op(
    "shuffle",
    "rows of two vectors, picked by a constant mask",
    operands={"v1": _FixedVector, "v2": _FixedVector},
    results={"vector": RankedVector},
    attributes={"mask": DenseI64ArrayAttr},
    traits=[
        Pure,
        same_element("first operand v1 and result", "v1", "vector"),
        same_element("second operand v2 and result", "v2", "vector"),
        InferTypes(_shuffled_type),
    ],
    format="operands $mask attr-dict `:` type(operands)",
    verify_signature=_verify_shuffle,
)


def _with_last_size(type_: VectorType, size: int) -> VectorType:
    return VectorType.get([*type_.shape[:-1], size], type_.element, type_.scalable)


INTERLEAVE = dialect.op(
    "interleave",
    "the elements of two vectors in turn, along the last dimension",
    operands={"lhs": AnyVector, "rhs": AnyVector},
    results={"result": RankedVector},
    traits=[
        Pure,
        all_types_match("lhs", "rhs"),
        type_follows(
            "type of 'result' is double the width of the inputs",
            "lhs",
            "result",
            lambda type_: _with_last_size(type_, 2 * type_.shape[-1] if type_.rank else 2),
        ),
    ],
    format="$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
)

DEINTERLEAVE = dialect.op(
    "deinterleave",
    "the even and the odd elements along the last dimension",
    operands={"source": RankedVector},
    results={"res1": RankedVector, "res2": RankedVector},
    traits=[
        Pure,
        holds(
            "the trailing dimension of the source vector has an even number of elements",
            lambda op: op["source"].type.shape[-1] % 2 == 0,
        ),
        type_follows(
            "the trailing dimension of the results is half the width of source trailing dimension",
            "source",
            "res1",
            lambda type_: _with_last_size(type_, max(type_.shape[-1] // 2, 1)),
        ),
        all_types_match("res1", "res2"),
    ],
    format="$source attr-dict `:` type($source) `->` type($res1)",
    result_names=("res1", "res2"),
)


# Elements and rows.


def _element_types(vector: VectorType) -> list[Type]:
    if vector.element_count > MAX_UNROLLED:
        raise InvalidValue(f"a vector of more than {MAX_UNROLLED} elements cannot be listed")
    return [vector.element] * vector.element_count


def _lists_elements(vector: str) -> Trait:
    return type_follows(
        f"shaped type '{vector}' matches 'elements' element count and types",
        vector,
        "elements",
        _element_types,
    )


TO_ELEMENTS = dialect.op(
    "to_elements",
    "all the scalars of a vector",
    operands={"source": AnyVector},
    results={"elements": variadic(AnyType)},
    traits=[Pure, _lists_elements("source")],
    format="$source attr-dict `:` type($source)",
)

FROM_ELEMENTS = dialect.op(
    "from_elements",
    "a vector of the given scalars",
    operands={"elements": variadic(AnyType)},
    results={"dest": _FixedVector},
    traits=[Pure, _lists_elements("dest")],
    format="$elements attr-dict `:` type($dest)",
)


def part_type(vector: VectorType, depth: int) -> Type:
    """The type of what `depth` indices select."""
    return vector_or_scalar(extents(vector)[depth:], vector.element)


def _verify_position(op: Operation, part: Type, role: str, whole: VectorType, noun: str) -> None:
    position = op.sizes("static_position")
    if isinstance(part, VectorType) and not part.rank:
        raise op.plain_error(f"expected a scalar instead of a 0-d vector as the {role}")
    if position.count(DYNAMIC) != len(op["dynamic_position"]):
        raise op.error(
            "mismatch between dynamic and static positions (kDynamic marker but no corresponding "
            "dynamic position) -- this can only happen due to an incorrect fold/rewrite"
        )
    if len(position) > whole.rank:
        raise op.error(f"expected position attribute of rank no greater than {noun} rank")


def _verify_bounds(op: Operation, whole: VectorType, limit: str) -> None:
    for number, (at, size) in enumerate(
        zip(op.sizes("static_position"), whole.shape, strict=False)
    ):
        if at != DYNAMIC and not POISON_INDEX <= at < size:
            raise op.error(
                f"expected position attribute #{number + 1} to be a non-negative integer smaller "
                f"than the corresponding {limit}"
            )


def _verify_extract(op: Operation) -> None:
    _verify_position(op, op.result.type, "result type", op["source"].type, "vector")
    _verify_bounds(op, op["source"].type, "vector dimension or poison (-1)")


def _verify_insert(op: Operation) -> None:
    part, whole = op["valueToStore"].type, op["dest"].type
    _verify_position(op, part, "source operand", whole, "dest vector")
    if len(op.sizes("static_position")) + len(extents(part)) != whole.rank:
        wanted = "+ source rank to match" if isinstance(part, VectorType) else "to match the"
        raise op.error(f"expected position attribute rank {wanted} dest vector rank")
    _verify_bounds(op, whole, "dest vector dimension")


def _same_up_to_one_element(inferred: list[Type], actual: list[Type]) -> bool:
    def unwrapped(type_: Type) -> Type:
        return type_.element if isinstance(type_, VectorType) and type_.shape == (1,) else type_

    return inferred[0] is unwrapped(actual[0]) or actual[0] in (inferred[0], unwrapped(inferred[0]))


_POSITION_FORMAT = "custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict"

EXTRACT = dialect.op(
    "extract",
    "the scalar or vector at a position",
    operands={"source": AnyVector, "dynamic_position": variadic(Index)},
    results={"result": AnyType},
    attributes={"static_position": DenseI64ArrayAttr},
    traits=[
        Pure,
        same_element("operand and result", "source", "result"),
        InferTypes(
            lambda values, attrs: [part_type(values[0].type, len(attrs["static_position"].values))],
            _same_up_to_one_element,
        ),
    ],
    format=f"$source `` {_POSITION_FORMAT} `:` type($result) `from` type($source)",
    verify_signature=_verify_extract,
)

INSERT = dialect.op(
    "insert",
    "a vector with the scalar or vector at a position replaced",
    operands={"valueToStore": AnyType, "dest": AnyVector, "dynamic_position": variadic(Index)},
    results={"result": AnyVector},
    attributes={"static_position": DenseI64ArrayAttr},
    traits=[
        Pure,
        same_element("source operand and result", "valueToStore", "result"),
        all_types_match("dest", "result"),
    ],
    format=f"$valueToStore `,` $dest {_POSITION_FORMAT} `:` type($valueToStore) `into` type($dest)",
    verify_signature=_verify_insert,
)


# The rest.

FMA = dialect.op(
    "fma",
    "lhs * rhs + acc, rounded once",
    operands={"lhs": _FloatVector, "rhs": _FloatVector, "acc": _FloatVector},
    results={"result": _FloatVector},
    traits=[Pure, all_types_match("lhs", "rhs", "acc", "result"), Elementwise],
    format="$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)",
)

STEP = dialect.op(
    "step",
    "the vector 0, 1, 2, ...",
    results={"result": vector_of(Index).where("of ranks 1", lambda type_: type_.rank == 1)},
    traits=[Pure],
    format="attr-dict `:` type($result)",
)

VSCALE = dialect.op(
    "vscale",
    "the run-time factor of scalable dimensions",
    results={"res": Index},
    traits=[Pure],
    format="attr-dict",
    result_names="vscale",
)

_NEWLINE = PunctuationAttr(Punctuation["newline"])

PRINT = dialect.op(
    "print",
    "writes a value, a string or a punctuation mark to standard output",
    operands={"source": optional((AnyVector | AnyInteger | Index | AnyFloat).described(""))},
    attributes={
        "punctuation": default(PunctuationAttr, _NEWLINE),
        "stringLiteral": optional(StrAttr.described("An Attribute containing a string")),
    },
    traits=[
        holds(
            "`source` or `punctuation` are not set when printing strings",
            lambda op: not op["stringLiteral"] or not op.operands and op["punctuation"] is _NEWLINE,
        )
    ],
    effects=[writes()],
    format="($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation)"
    "attr-dict",
)
