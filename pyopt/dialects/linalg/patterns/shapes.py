"""Spreads static sizes through linalg ops on tensors, by moving `tensor.cast` ops around them."""

from __future__ import annotations

from pyopt.declare.indexing import is_projected_permutation, picked_dims
from pyopt.dialects._tensor_casts import before_cast, cast_to, retype, says_more
from pyopt.dialects.linalg.structured import (
    accepts,
    inputs,
    on_tensors,
    shape_of,
    structure,
    structured_ops,
)
from pyopt.dialects.tensor.checks import with_shape
from pyopt.dialects.tensor.ops import CAST
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType
from pyopt.ir.terms import Type
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def _agreed_types(op: Operation, types: list[Type]) -> list[Type] | None:
    """The types with each size that any of them gives a loop. None if they contradict."""
    maps = structure(op).maps(op)
    if not all(map(is_projected_permutation, maps)):
        return types if accepts(op, types) else None
    sizes: dict[int, int] = {}
    for map_, type_ in zip(maps, types, strict=True):
        for loop, size in zip(picked_dims(map_), shape_of(type_), strict=True):
            if size != DYNAMIC and sizes.setdefault(loop, size) != size:
                return None
    return [
        with_shape(type_, [sizes.get(loop, DYNAMIC) for loop in picked_dims(map_)])
        if isinstance(type_, TensorType)
        else type_
        for map_, type_ in zip(maps, types, strict=True)
    ]


def _wanted_type(result: Value) -> Type | None:
    """A more precise type that the result is sure to be cast to."""
    for user in reversed(result.users()):
        is_certain = user.definition is CAST and user.block is result.parent_block
        if is_certain and says_more(user.result.type, result.type):
            return user.result.type
    return None


@canonicalizes(*structured_ops(), name="InferStaticShapeOfOperands")
def spread_static_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    """Sizes come from the operands, from before their casts, and from casts of the results."""
    if not on_tensors(op):
        return "it does not work on tensors"
    first_output = len(inputs(op))
    operands = [before_cast(value) for value in op.operands]
    types = _agreed_types(op, [value.type for value in operands])
    wanted: dict[int, Type] = {}
    if types == op.operand_types and operands == op.operands:
        results = enumerate(map(_wanted_type, op.results), first_output)
        wanted = {at: type_ for at, type_ in results if type_ is not None}
        types = _agreed_types(op, [wanted.get(at, old) for at, old in enumerate(op.operand_types)])
    if types is None or types == op.operand_types:
        return "no more sizes are known"
    # An output that a result's cast asks for is cast first, as in mlir-opt.
    for at in [*wanted, *range(len(operands))]:
        operands[at] = cast_to(rewriter, operands[at], types[at])
    retype(rewriter, op, operands, first_output)
    return None
