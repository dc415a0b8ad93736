"""What is known of a tensor's shape, and the casts that add to that or forget it."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import (
    Mixed,
    dropped_dims,
    join,
    split,
    static_part,
    with_constants,
)
from pyopt.dialects._tensor_casts import before_cast, cast_to
from pyopt.dialects.tensor.checks import with_shape
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType, sizes_compatible
from pyopt.ir.values import Value
from pyopt.rewrite.rewriter import Rewriter


def precise_source(value: Value) -> Value | None:
    """What `value` is a cast of, if the cast only forgets sizes."""
    source = before_cast(value)
    return None if source is value else source


def merged_shape(left: Sequence[int], right: Sequence[int]) -> list[int] | None:
    """All that two shapes say of one tensor. None if they contradict each other."""
    if not sizes_compatible(left, right):
        return None
    return [b if a == DYNAMIC else a for a, b in zip(left, right, strict=True)]


def with_constant_sizes(type_: TensorType, sizes: list[Value]) -> tuple[TensorType, list[Value]]:
    """The type with those of its unknown sizes that are constants filled in, and the others."""
    shape = with_constants(join(type_.shape, sizes), least=0)
    return with_shape(type_, static_part(shape)), split(shape)[0]


def kept_dims(op: Operation, part: str) -> list[int]:
    """The dimensions of a slice that the tensor named `part` has."""
    sizes = op.sizes("static_sizes")
    dropped = dropped_dims(sizes, op[part].type.shape)
    assert dropped is not None
    return [dim for dim in range(len(sizes)) if dim not in dropped]


def slice_type(op: Operation, part: str, sizes: Sequence[Mixed]) -> TensorType:
    """The type that `part` would have with these sizes for the slice."""
    shape = static_part(sizes)
    return with_shape(op[part].type, [shape[dim] for dim in kept_dims(op, part)])


def replace_with_cast(rewriter: Rewriter, op: Operation, value: Value) -> None:
    """Replace `op` by a value whose type may say more, or less."""
    rewriter.replace(op, [cast_to(rewriter, value, op.result.type)])
