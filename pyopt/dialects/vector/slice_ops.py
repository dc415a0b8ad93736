"""The ops that take a block of a vector out, or put one in."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.attributes import I64ArrayAttr, I64Attr
from pyopt.declare.traits import Pure, all_match, all_types_match, holds
from pyopt.declare.types import AnyVectorOfAnyRank, AnyVectorOfNonZeroRank
from pyopt.dialects.vector.attributes import dialect, same_element
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType, element_type
from pyopt.ir.traits import Trait

_Row = AnyVectorOfAnyRank.where("", lambda type_: type_.rank == 1).described(" of ranks 1")
_ScalableRow = _Row.where("", lambda type_: type_.is_scalable).described(_Row.summary)
_INTO_FORMAT = "attr-dict `:` type($valueToStore) `into` type($dest)"


def integers(op: Operation, name: str) -> list[int]:
    """The values in an array of integer attributes."""
    return [item.value for item in op[name].values]


def _confine(
    op: Operation, name: str, values: Sequence[int], low: int, shape: Sequence[int]
) -> None:
    """Each value is at least `low`, and less than `low` plus the size of its dimension."""
    for number, (value, size) in enumerate(zip(values, shape, strict=False)):
        if not low <= value < low + size:
            raise op.error(
                f"expected {name} dimension {number} to be confined to [{low}, {low + size})"
            )


def _verify_block(op: Operation, whole: VectorType, name: str, sizes: Sequence[int]) -> None:
    if set(integers(op, "strides")) - {1}:
        raise op.error("expected strides to be confined to [1, 2)")
    ends = [start + size for start, size in zip(integers(op, "offsets"), sizes, strict=True)]
    _confine(op, f"sum(offsets, {name})", ends, 1, whole.shape)


def _verify_whole_dimension(op: Operation, number: int, size: int, base: int) -> None:
    if size != base:
        raise op.error(
            f"expected size at idx={number} to match the corresponding base size from the input "
            f"vector ({size} vs {base})"
        )


def _verify_extract(op: Operation) -> None:
    source = op["source"].type
    offsets, sizes = integers(op, "offsets"), integers(op, "sizes")
    if not len(offsets) == len(sizes) == len(op["strides"].values):
        raise op.error("expected offsets, sizes and strides attributes of same size")
    if len(offsets) > source.rank:
        raise op.error("expected offsets attribute of rank no greater than vector rank")
    _confine(op, "offsets", offsets, 0, source.shape)
    _confine(op, "sizes", sizes, 1, source.shape)
    _verify_block(op, source, "sizes", sizes)
    wanted = VectorType.get([*sizes, *source.shape[len(sizes) :]], source.element, source.scalable)
    if op.result.type is not wanted:
        raise op.error(f"expected result type to be '{wanted}'")
    for number, size in enumerate(sizes):
        if source.scalable[number]:
            _verify_whole_dimension(op, number, size, source.shape[number])


def _verify_insert(op: Operation) -> None:
    part, whole = op["valueToStore"].type, op["dest"].type
    if len(op["offsets"].values) != whole.rank:
        raise op.error("expected offsets of same size as destination vector rank")
    if len(op["strides"].values) != part.rank:
        raise op.error("expected strides of same size as source vector rank")
    leading = whole.rank - part.rank
    if leading < 0:
        raise op.error("expected source rank to be no greater than destination rank")
    _confine(op, "offsets", integers(op, "offsets"), 0, whole.shape)
    _verify_block(op, whole, "source vector shape", [1] * leading + list(part.shape))
    for number, scalable in enumerate(part.scalable):
        if scalable != whole.scalable[leading + number]:
            raise op.error(f"mismatching scalable flags (at source vector idx={number})")
        if scalable:
            _verify_whole_dimension(op, number, part.shape[number], whole.shape[leading + number])


EXTRACT_STRIDED_SLICE = dialect.op(
    "extract_strided_slice",
    "a block of a vector",
    operands={"source": AnyVectorOfNonZeroRank},
    results={"result": AnyVectorOfNonZeroRank},
    attributes=dict.fromkeys(("offsets", "sizes", "strides"), I64ArrayAttr),
    traits=[Pure, same_element("operand and result", "source", "result")],
    format="$source attr-dict `:` type($source) `to` type(results)",
    verify_signature=_verify_extract,
)

INSERT_STRIDED_SLICE = dialect.op(
    "insert_strided_slice",
    "a vector with a block replaced",
    operands=dict.fromkeys(("valueToStore", "dest"), AnyVectorOfNonZeroRank),
    results={"result": AnyVectorOfNonZeroRank},
    attributes=dict.fromkeys(("offsets", "strides"), I64ArrayAttr),
    traits=[
        Pure,
        same_element("operand #0 and result", "valueToStore", "result"),
        all_types_match("dest", "result"),
    ],
    format=f"$valueToStore `,` $dest {_INTO_FORMAT}",
    verify_signature=_verify_insert,
)


def _aligned_to(noun: str, part: str) -> Trait:
    return holds(
        f"position is a multiple of the {noun} length.",
        lambda op: op["pos"].unsigned % op[part].type.element_count == 0,
    )


SCALABLE_EXTRACT = dialect.op(
    "scalable.extract",
    "a run of elements of a scalable vector",
    operands={"source": _ScalableRow},
    results={"result": _Row},
    attributes={"pos": I64Attr},
    traits=[
        Pure,
        all_match("element type", element_type, "source", "result"),
        _aligned_to("result", "result"),
    ],
    format="$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
)

SCALABLE_INSERT = dialect.op(
    "scalable.insert",
    "a scalable vector with a run of elements replaced",
    operands={"valueToStore": _Row, "dest": _ScalableRow},
    results={"result": _ScalableRow},
    attributes={"pos": I64Attr},
    traits=[
        Pure,
        all_match("element type", element_type, "valueToStore", "dest"),
        all_types_match("dest", "result"),
        _aligned_to("source", "valueToStore"),
    ],
    format=f"$valueToStore `,` $dest `[` $pos `]` {_INTO_FORMAT}",
)
