"""The folds and patterns of `expand_shape` and `collapse_shape`, for tensors and memrefs alike."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from math import prod
from typing import Any

from pyopt.declare.index_lists import Mixed, known, mixed, split
from pyopt.declare.reshapes import Groups, compose, reassociation, reassociation_attr
from pyopt.dialects.arith.indices import index_value
from pyopt.dialects.arith.ops import MULI
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.layouts import has_identity_layout
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.terms import Type
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def fold_reshape(op: Operation, inverse: OpDefinition) -> Value | None:
    """A reshape to the same type does nothing, and one may undo a reshape of the other kind."""
    source, type_ = op["src"], op["result"].type
    if source.type is type_:
        return op.operands[0]
    inner = producer(source, inverse)
    if inner is None or inner["src"].type is not type_:
        return None
    if not _total_fixes(type_.shape):
        # Each size may still come back from its own group.
        groups = reassociation(op)
        if groups != reassociation(inner):
            return None
        expands = type_.rank > source.type.rank
        if expands and not all(_total_fixes(_sizes(type_.shape, group)) for group in groups):
            return None
    return inner.operands[0]


def _total_fixes(sizes: Sequence[int]) -> bool:
    """Whether their product tells the unknown sizes: one at most, and none beside a 0."""
    return sizes.count(DYNAMIC) <= (0 if 0 in sizes else 1)


def _sizes(shape: Sequence[int], group: list[int]) -> list[int]:
    return [shape[dim] for dim in group]


def _run_lengths(source: Sequence[int], target: Sequence[int]) -> list[int] | None:
    """For each static size of `target` in turn, how few sizes of `source` multiply up to it."""
    sizes = iter(source)
    lengths = []
    for wanted in target:
        total, length = 1, 0
        while total != wanted or not length:
            size = next(sizes, DYNAMIC)
            if size == DYNAMIC:
                return None
            total, length = total * size, length + 1
        lengths.append(length)
    return lengths


def find_groups(source: Sequence[int], target: Sequence[int]) -> Groups | None:
    """The groups that collapse a shape to another of as many elements, if they are certain."""
    if not target:
        return [] if all(size == 1 for size in source) else None
    unknown = target.index(DYNAMIC) if DYNAMIC in target else len(target)
    lengths = _run_lengths(source, target[:unknown])
    if lengths is None or not _total_fixes(target):
        return None
    rest = source[sum(lengths) :]
    if unknown == len(target):
        if any(size != 1 for size in rest):
            return None
        lengths[-1] += len(rest)
    else:
        trailing = _run_lengths(rest[::-1], target[:unknown:-1])
        if trailing is None:
            return None
        middle = list(rest[: len(rest) - sum(trailing)])
        if DYNAMIC not in middle:
            return None
        while trailing and middle[-1] == 1:
            trailing[-1] += middle.pop()
        lengths += [len(middle), *reversed(trailing)]
    dims = iter(range(len(source)))
    return [[next(dims) for _ in range(length)] for length in lengths]


def _regroup(fine: Groups, coarse: Groups) -> Groups | None:
    """Two groupings of the same dimensions: which fine groups make up each coarse one."""
    ends = {group[-1]: number + 1 for number, group in enumerate(fine)}
    if any(group[-1] not in ends for group in coarse):
        return None
    return [list(range(*span)) for span in pairwise([0, *(ends[group[-1]] for group in coarse)])]


def _bridge(wide: Operation, narrow: Operation, shapes: list[Any]) -> Groups | None:
    """The groups from the first shape to the second. Each op groups one of them to a common one."""
    if not reassociation(wide):
        return find_groups(*shapes)
    groups: Groups = []
    for outer, inner in zip(reassociation(wide), reassociation(narrow), strict=True):
        found = find_groups(_sizes(shapes[0], outer), _sizes(shapes[1], inner))
        if found is None:
            return None
        groups += [_sizes(outer, group) for group in found]
    return groups


def _product(rewriter: Rewriter, sizes: list[Mixed]) -> Mixed:
    factor = prod(number for number in map(known, sizes) if number is not None)
    values = [size for size in sizes if isinstance(size, Value) and known(size) is None]
    if not values:
        return factor
    total = reduce(lambda left, right: rewriter.value(MULI, [left, right]), values)
    if factor == 1:
        return total
    return rewriter.value(MULI, [total, index_value(rewriter, factor)])


def _contiguous_producer(op: Operation, definition: OpDefinition) -> Operation | None:
    inner = producer(op.operands[0], definition)
    if inner is None:
        return None
    types = [inner.operands[0].type, inner.result.type, op.result.type]
    strided = any(isinstance(t, MemRefType) and not has_identity_layout(t) for t in types)
    return None if strided else inner


class Reshapes:
    """The three ops of one dialect. `register` makes the methods its canonicalization patterns."""

    def __init__(self, expand: OpDefinition, collapse: OpDefinition, cast: OpDefinition) -> None:
        self.expand = expand
        self.collapse = collapse
        self.cast = cast

    def register(self) -> None:
        canonicalizes(self.expand, self.collapse, name="ComposeReassociativeReshapeOps")(self.alike)
        canonicalizes(self.collapse, name="ComposeCollapseOfExpandOp")(self.collapse_of_expand)
        canonicalizes(self.expand, name="ComposeExpandOfCollapseOp")(self.expand_of_collapse)

    def build(
        self,
        rewriter: Rewriter,
        source: Value,
        type_: Type,
        groups: Groups,
        shape: Sequence[Mixed] | None = None,
    ) -> Value:
        """An expansion to `shape`, or without one a collapse."""
        attrs = {"reassociation": reassociation_attr(groups)}
        if shape is None:
            return rewriter.value(self.collapse, [source], type_, attrs)
        values, static = split(shape)
        return rewriter.value(
            self.expand, [source, values], type_, {**attrs, "static_output_shape": static}
        )

    def _shortcut(
        self,
        rewriter: Rewriter,
        op: Operation,
        inner: Operation,
        groups: Groups,
        shape: Sequence[Mixed] | None,
    ) -> None:
        rewriter.replace(op, [self.build(rewriter, inner["src"], op.result.type, groups, shape)])

    def alike(self, op: Operation, rewriter: Rewriter) -> str | None:
        """Two expansions in a row are one, and so are two collapses."""
        inner = _contiguous_producer(op, op.definition)
        if inner is None:
            return "the source is not a contiguous reshape of the same kind"
        if op.definition is self.expand:
            groups = compose(reassociation(inner), reassociation(op))
            self._shortcut(rewriter, op, inner, groups, mixed(op, "output_shape"))
        else:
            groups = compose(reassociation(op), reassociation(inner))
            self._shortcut(rewriter, op, inner, groups, None)
        return None

    def collapse_of_expand(self, op: Operation, rewriter: Rewriter) -> str | None:
        inner = _contiguous_producer(op, self.expand)
        if inner is None or inner["src"].type is op.result.type:
            return "the source is not a contiguous expansion of another type"
        split_up, merged = reassociation(inner), reassociation(op)
        shrinks = len(split_up) > len(merged)
        groups = _regroup(split_up, merged) if shrinks else _regroup(merged, split_up)
        if groups is None:
            return "their groups overlap"
        if len(split_up) == len(merged):
            rewriter.replace_with(op, self.cast, [inner["src"]], op.result_types)
            return None
        sizes = mixed(inner, "output_shape")
        shape = None if shrinks else [_product(rewriter, [sizes[d] for d in g]) for g in merged]
        self._shortcut(rewriter, op, inner, groups, shape)
        return None

    def expand_of_collapse(self, op: Operation, rewriter: Rewriter) -> str | None:
        inner = _contiguous_producer(op, self.collapse)
        if inner is None:
            return "the source is not a contiguous collapse"
        shapes = [inner["src"].type.shape, op["result"].type.shape]
        if len(shapes[0]) == len(shapes[1]):
            return "the rank is the same in the end"
        shrinks = len(shapes[0]) > len(shapes[1])
        groups = _bridge(inner, op, shapes) if shrinks else _bridge(op, inner, shapes[::-1])
        if groups is None:
            return "no one reshape joins the two shapes"
        self._shortcut(rewriter, op, inner, groups, None if shrinks else mixed(op, "output_shape"))
        return None
