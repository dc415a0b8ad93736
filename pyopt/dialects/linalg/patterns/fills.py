"""An op that only moves the elements of a filled tensor gives a filled tensor."""

from __future__ import annotations

from collections.abc import Callable

from pyopt.declare.index_lists import mixed
from pyopt.dialects.affine.composition import apply_folded
from pyopt.dialects.arith.indices import index_value
from pyopt.dialects.linalg.named_ops import COPY, FILL
from pyopt.dialects.linalg.ops import TRANSPOSE, copying_body
from pyopt.dialects.linalg.relayout_ops import PACK
from pyopt.dialects.linalg.structured import scalar_of
from pyopt.dialects.tensor import ops as tensor
from pyopt.ir.affine import symbol
from pyopt.ir.cloning import ValueMap
from pyopt.ir.constants import constant_value
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def _is_same(left: Value, right: Value) -> bool:
    attribute = constant_value(left)
    return left is right or attribute is not None and attribute is constant_value(right)


def _on_outputs(user: Operation, scalar: Value, rewriter: Rewriter) -> Value | None:
    """A reshape or concatenation of like fills is applied to the tensors that they fill."""
    outputs = ValueMap()
    for value in user["inputs"] if user.definition is tensor.CONCAT else user.operands[:1]:
        fill = producer(value, FILL)
        if fill is None or not _is_same(fill.operands[0], scalar):
            return None
        outputs[value] = fill.operands[1]
    return rewriter.clone(user, outputs).result


def _overwritten(user: Operation, scalar: Value, rewriter: Rewriter) -> Value | None:
    dest = user.operands[1]
    if scalar_of(dest.type) is not scalar.type:
        return None
    if user.definition is PACK:
        padding = user["padding_value"]
        if not dest.has_one_use or padding is not None and not _is_same(padding, scalar):
            return None
    return dest


def _padded(pad: Operation, scalar: Value, rewriter: Rewriter) -> Value | None:
    source, result = pad["source"], pad["result"].type
    if pad["nofold"] or not _is_same(pad.body.terminator.operands[0], scalar):
        return None
    sizes = []
    for at, border in enumerate(zip(mixed(pad, "low"), mixed(pad, "high"), strict=True)):
        if result.shape[at] == DYNAMIC:
            size = source.type.shape[at]
            if size == DYNAMIC:
                size = rewriter.value(tensor.DIM, [source, index_value(rewriter, at)])
            total = apply_folded(rewriter, symbol(0) + symbol(1) + symbol(2), [size, *border])
            sizes.append(index_value(rewriter, total))
    return rewriter.value(tensor.EMPTY, sizes, result)


# For a user of a filled tensor, the tensor to fill in its place.
_DESTINATIONS: dict[OpDefinition, Callable[[Operation, Value, Rewriter], Value | None]] = {
    **dict.fromkeys((tensor.COLLAPSE_SHAPE, tensor.EXPAND_SHAPE, tensor.CONCAT), _on_outputs),
    **dict.fromkeys((COPY, TRANSPOSE, PACK), _overwritten),
    tensor.PAD: _padded,
}


def _absorb_user(fill: Operation, user: Operation, rewriter: Rewriter) -> bool:
    scalar, output = fill.operands
    rewriter.start_at(user)
    if user.definition is tensor.EXTRACT:
        rewriter.replace(user, [scalar])
        return True
    if user.definition is COPY and user.operands[0] is not fill.result:
        rewriter.set_use(user.uses[1], output)
        return True
    is_source = user.operands[0] is fill.result or user.definition is tensor.CONCAT
    find = _DESTINATIONS.get(user.definition) if is_source else None
    dest = None if find is None else find(user, scalar, rewriter)
    if dest is None:
        return False
    body = copying_body([scalar, dest], unknown_loc)
    for argument in body.arguments:
        argument.argument_loc = unknown_loc
    rewriter.replace(
        user, rewriter.create(FILL, [scalar, dest], [dest.type], regions=[body]).results
    )
    return True


@canonicalizes(FILL, name="FoldFillWithUsers")
def absorb_users(op: Operation, rewriter: Rewriter) -> str | None:
    if not op.results or op.result in op.operands:
        return "it does not fill a tensor"
    absorbed = [_absorb_user(op, user, rewriter) for user in dict.fromkeys(op.result.users())]
    return None if any(absorbed) else "no user only moves its elements"
