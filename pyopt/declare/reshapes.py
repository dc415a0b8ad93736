"""Reassociations: for each dimension of a collapsed shape, its dimensions in the expanded one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain

from pyopt.declare.attributes import DenseI64ArrayAttr, I64ArrayAttr, array_of
from pyopt.ir.attributes import ArrayAttr, IntegerAttr
from pyopt.ir.layouts import product
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, ShapedType

Groups = list[list[int]]

ReassociationAttr = array_of(I64ArrayAttr, "Array of 64-bit integer array attributes")

COLLAPSE_ATTRIBUTES = {"reassociation": ReassociationAttr}
EXPAND_ATTRIBUTES = {**COLLAPSE_ATTRIBUTES, "static_output_shape": DenseI64ArrayAttr}

_TYPES = "attr-dict `:` type($src) `into` type($result)"
COLLAPSE_FORMAT = f"$src $reassociation {_TYPES}"
EXPAND_FORMAT = f"""$src $reassociation
    `output_shape` custom<DynamicIndexList>($output_shape, $static_output_shape) {_TYPES}"""


def reassociation(op: Operation) -> Groups:
    return [[dim.value for dim in group.values] for group in op["reassociation"].values]


def reassociation_attr(groups: Iterable[Iterable[int]]) -> ArrayAttr:
    return ArrayAttr.get(ArrayAttr.get(map(IntegerAttr.get, group)) for group in groups)


def collapsed_shape(expanded: Sequence[int], groups: Groups) -> tuple[int, ...]:
    """A group with an unknown size is unknown, even beside a size of 0."""
    sizes = [[expanded[dim] for dim in group] for group in groups]
    return tuple(DYNAMIC if DYNAMIC in group else product(group) for group in sizes)


def compose(outer: Groups, inner: Groups) -> Groups:
    """One step for two: `outer` groups the dimensions that `inner` collapses to."""
    return [list(chain.from_iterable(inner[dim] for dim in group)) for group in outer]


def verify_reshape(op: Operation, expanded: ShapedType, collapsed: ShapedType) -> None:
    """Check the op's reassociation against the shapes, in the words of the tensor dialect."""
    groups = reassociation(op)
    if expanded.rank < collapsed.rank:
        raise op.error(
            f"expected the expanded type, '{expanded}' to have a higher (or same) rank than the "
            f"collapsed type, '{collapsed}'."
        )
    if collapsed.rank != len(groups):
        raise op.error(
            f"expected collapsed rank ({collapsed.rank}) to equal the number of reassociation "
            f"maps ({len(groups)})."
        )
    dims = max(chain([0], *groups)) + 1
    if groups and dims != expanded.rank:
        raise op.error(
            "expected reassociation map #0 to have size equal to the expanded rank "
            f"({expanded.rank}), but it is  {dims}."
        )
    start = 0
    for number, group in enumerate(groups):
        end = start + len(group)
        if group != list(range(start, end)) or (number == len(groups) - 1 and end != dims):
            raise op.error(f"expected reassociation map #{number} to be valid and contiguous.")
        start = end
    for dim, wanted in enumerate(collapsed_shape(expanded.shape, groups)):
        if collapsed.shape[dim] != wanted:
            must = (
                "dynamic since one or more of the corresponding dimensions in the expanded type "
                "is dynamic"
                if wanted == DYNAMIC
                else f"static value of {wanted}"
            )
            raise op.error(f"expected dimension {dim} of collapsed type to be {must}")


def verify_output_shape(op: Operation) -> None:
    """Check that an expansion's `output_shape` has an entry for each dimension of the result."""
    static, values = op.sizes("static_output_shape"), op["output_shape"]
    rank = op["result"].type.rank
    if len(static) != rank:
        raise op.error(
            "expected number of static shape bounds to be equal to the output rank "
            f"({rank}) but found {len(static)} inputs instead"
        )
    if static.count(DYNAMIC) != len(values):
        raise op.error(
            "mismatch in dynamic dims in output_shape and static_output_shape: "
            f"static_output_shape has {static.count(DYNAMIC)} dynamic dims while output_shape "
            f"has {len(values)} values"
        )
