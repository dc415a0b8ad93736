"""Patterns that put all that is known into the types of new, padded and reshaped tensors."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.index_lists import (
    Mixed,
    join,
    known,
    mixed,
    split,
    static_part,
    with_constants,
)
from pyopt.declare.reshapes import collapsed_shape, reassociation
from pyopt.dialects._reshaping import Reshapes
from pyopt.dialects._tensor_casts import cast_to, says_more
from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.checks import concatenated_shape, padded_shape, with_shape
from pyopt.dialects.tensor.shapes import (
    merged_shape,
    precise_source,
    replace_with_cast,
    with_constant_sizes,
)
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType
from pyopt.ir.slots import OPERAND_SEGMENTS
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_NOTHING_NEW = "its type says all that is known"


# Casts.


@canonicalizes(ops.BITCAST, ops.CAST, name="ChainedTensorCast")
def merge_casts(op: Operation, rewriter: Rewriter) -> str | None:
    """Unless the type in the middle says something that neither end does: that is a check."""
    inner = producer(op["source"], op.definition)
    if inner is None:
        return "the source is not a cast of the same kind"
    first, middle, last = inner["source"].type, inner["dest"].type, op["dest"].type
    ends = [type_.shape for type_ in (first, last) if type_.ranked]
    stated = merged_shape(ends[0], ends[-1]) if ends else None
    if ends and stated is None:
        return "the two ends contradict each other"
    checks = middle.ranked and (stated is None or merged_shape(stated, middle.shape) != stated)
    if checks and op.definition is ops.CAST:
        return "the first cast checks something"
    rewriter.replace_with(op, op.definition, inner.operands, [last])
    return None


# New tensors.


@canonicalizes(ops.CAST, name="FoldEmptyTensorWithCastOp")
def empty_of_known_shape(op: Operation, rewriter: Rewriter) -> str | None:
    empty, type_ = producer(op["source"], ops.EMPTY), op["dest"].type
    if empty is None or not says_more(type_, empty.result.type):
        return "it does not tell more about an empty tensor"
    sizes = zip(join(op["source"].type.shape, empty.operands), type_.shape, strict=True)
    rewriter.replace_with(op, ops.EMPTY, [size for size, n in sizes if n == DYNAMIC], [type_])
    return None


@canonicalizes(ops.EMPTY, ops.GENERATE, name="ReplaceEmptyTensorStaticShapeDims")
def absorb_constant_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    type_, sizes = with_constant_sizes(op["result"].type, op.operands)
    if type_ is op.result.type:
        return _NOTHING_NEW
    new = rewriter.create(op.definition, sizes, [type_])
    for source, target in zip(op.regions, new.regions, strict=True):
        rewriter.inline_region(source, target)
    replace_with_cast(rewriter, op, new.result)
    return None


# Concatenation.


@canonicalizes(ops.CONCAT, name="SingleInputConcatOp")
def concat_of_one(op: Operation, rewriter: Rewriter) -> str | None:
    if len(op.operands) != 1 or op.operands[0] is op.result:
        return "it does not have one other tensor as its input"
    replace_with_cast(rewriter, op, op.operands[0])
    return None


@canonicalizes(ops.CONCAT, name="InferConcatOperandTypes")
def share_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    """The inputs agree in all sizes but one."""
    shape, axis, inputs = concatenated_shape(op), op["dim"].value, []
    for value in op["inputs"]:
        shape[axis] = value.type.shape[axis]
        inputs.append(cast_to(rewriter, value, with_shape(value.type, shape)))
    if inputs == op.operands:
        return "the inputs' types say all that is known"
    rewriter.set_operands(op, inputs)
    return None


@canonicalizes(ops.CONCAT, name="InferConcatResultType")
def infer_concat(op: Operation, rewriter: Rewriter) -> str | None:
    stated = op["result"].type
    type_ = with_shape(stated, merged_shape(concatenated_shape(op), stated.shape) or stated.shape)
    if type_ is stated:
        return _NOTHING_NEW
    replace_with_cast(rewriter, op, rewriter.value(ops.CONCAT, op.operands, type_, op.attrs))
    return None


# Padding.


@canonicalizes(ops.PAD, name="FoldStaticZeroPadding")
def drop_zero_padding(op: Operation, rewriter: Rewriter) -> str | None:
    source, type_ = op["source"].type, op["result"].type
    if op["nofold"] or any(known(size) != 0 for size in mixed(op, "low") + mixed(op, "high")):
        return "it may add something"
    if source.element is not type_.element or op["source"] is op.result:
        return "no cast of its source can stand for it"
    replace_with_cast(rewriter, op, op["source"])
    return None


def _repad(
    op: Operation, rewriter: Rewriter, source: Value, lists: list[list[Mixed]], stated: TensorType
) -> str | None:
    """Replace a pad by one of the best type that all these allow."""
    assert isinstance(source.type, TensorType)
    shape = merged_shape(padded_shape(source.type, *map(static_part, lists)), stated.shape)
    if shape is None or any(DYNAMIC < size < 0 for size in shape):
        return "the sizes would be seen not to add up"
    (low, static_low), (high, static_high) = map(split, lists)
    attrs = {name: value for name, value in op.attrs.items() if name != OPERAND_SEGMENTS}
    attrs |= {"static_low": static_low, "static_high": static_high}
    new = rewriter.create(ops.PAD, [source, low, high], [with_shape(stated, shape)], attrs)
    rewriter.inline_region(op["region"], new["region"])
    replace_with_cast(rewriter, op, new.result)
    return None


def _borders(op: Operation) -> list[list[Mixed]]:
    return [mixed(op, "low"), mixed(op, "high")]


@canonicalizes(ops.PAD, name="FoldSourceTensorCast")
def pad_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    source = precise_source(op["source"])
    if source is None:
        return "the source is not a cast that forgets something"
    return _repad(op, rewriter, source, _borders(op), op["result"].type)


@canonicalizes(ops.PAD, name="FoldTargetTensorCast")
def pad_to_known_shape(op: Operation, rewriter: Rewriter) -> str | None:
    user = op.result.users()[0] if op.result.has_one_use else None
    if user is None or user.definition is not ops.CAST or user.block is not op.block:
        return "its one use is not a cast in the same block"
    if not says_more(user.result.type, op.result.type):
        return "the cast tells nothing more"
    return _repad(op, rewriter, op["source"], _borders(op), user["dest"].type)


@canonicalizes(ops.PAD, name="FoldStaticPadding")
def pad_with_constants(op: Operation, rewriter: Rewriter) -> str | None:
    lists = [with_constants(items) for items in _borders(op)]
    shape = padded_shape(op["source"].type, *map(static_part, lists))
    if merged_shape(op["result"].type.shape, shape) == [*op["result"].type.shape]:
        return _NOTHING_NEW
    return _repad(op, rewriter, op["source"], lists, op["result"].type)


# Reshapes.

_reshapes = Reshapes(ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE, ops.CAST)
_reshapes.register()


@canonicalizes(ops.EXPAND_SHAPE, ops.COLLAPSE_SHAPE, name="FoldReshapeWithFromElements")
def make_in_final_shape(op: Operation, rewriter: Rewriter) -> str | None:
    maker = producer(op["src"], ops.SPLAT) or producer(op["src"], ops.FROM_ELEMENTS)
    source, type_ = op["src"].type, op["result"].type
    if maker is None or not type_.is_static or type_.element_count != source.element_count:
        return "the source is not a splat or a list of elements, in a static shape"
    rewriter.replace_with(op, maker.definition, maker.operands, [type_])
    return None


@canonicalizes(ops.EXPAND_SHAPE, name="ConvertToStaticExpandShape")
def expand_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    """A group whose total is known takes the constants among its sizes, if that is all of them."""
    source = precise_source(op["src"])
    if source is None:
        return "the source is not a cast that forgets something"
    assert isinstance(source.type, TensorType)
    sizes, shape = mixed(op, "output_shape"), [*op["result"].type.shape]
    groups = reassociation(op)
    for group, total in zip(groups, source.type.shape, strict=True):
        dims = slice(group[0], group[-1] + 1)
        numbers = with_constants(sizes[dims], least=0)
        if total != DYNAMIC and DYNAMIC not in static_part(numbers) and DYNAMIC in shape[dims]:
            sizes[dims], shape[dims] = numbers, static_part(numbers)
    type_ = with_shape(op["result"].type, shape)
    if type_ is op.result.type or merged_shape(shape, op["result"].type.shape) is None:
        return _NOTHING_NEW
    source = cast_to(
        rewriter, op["src"], with_shape(op["src"].type, collapsed_shape(shape, groups))
    )
    replace_with_cast(rewriter, op, _reshapes.build(rewriter, source, type_, groups, sizes))
    return None


@canonicalizes(ops.COLLAPSE_SHAPE, name="FoldCollapseOfCastOp")
def collapse_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    source, groups = precise_source(op["src"]), reassociation(op)
    if source is None:
        return "the source is not a cast that forgets something"
    assert isinstance(source.type, TensorType)
    type_ = with_shape(op["result"].type, collapsed_shape(source.type.shape, groups))
    replace_with_cast(rewriter, op, _reshapes.build(rewriter, source, type_, groups))
    return None
