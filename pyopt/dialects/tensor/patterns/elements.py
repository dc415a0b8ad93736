"""Patterns that find an element or a size at the op that made the tensor."""

from __future__ import annotations

from pyopt.declare.index_lists import join, known
from pyopt.dialects._destinations import earlier_versions, later_versions
from pyopt.dialects.arith.ops import INDEX_CAST
from pyopt.dialects.tensor import ops
from pyopt.dialects.tensor.shapes import precise_source, replace_with_cast
from pyopt.ir.cloning import ValueMap
from pyopt.ir.effects import may_have_effect
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import TensorType
from pyopt.ir.types import index
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


@canonicalizes(ops.DIM, ops.EXTRACT, name="DimOfCastOp")
def look_through_cast(op: Operation, rewriter: Rewriter) -> str | None:
    cast = producer(op.operands[0], ops.CAST)
    if cast is None or not op.definition.operands[0].constraint.test(cast["source"].type):
        return "the tensor is not a cast of one that it could take"
    rewriter.replace_with(op, op.definition, [cast["source"], op.operands[1:]], op.result_types)
    return None


@canonicalizes(ops.DIM, name="DimOfDestStyleOp")
def size_of_destination(op: Operation, rewriter: Rewriter) -> str | None:
    """All the queries along a chain of versions move at once, so that it is followed only once."""
    versions = earlier_versions(op["source"])
    if len(versions) < 2:
        return "the tensor is not a new version of another"
    for version in later_versions(versions[-2]):
        for use in version.uses():
            if use.op.definition is ops.DIM:
                rewriter.set_use(use, versions[-1])
    return None


@canonicalizes(ops.DIM, name="DimOfReshapeOp")
def size_from_shape(op: Operation, rewriter: Rewriter) -> str | None:
    reshape = producer(op["source"], ops.RESHAPE)
    if reshape is None:
        return "the tensor is not a reshape"
    size = rewriter.value(ops.EXTRACT, [reshape["shape"], op["index"]])
    rewriter.replace(
        op, [size if size.type is index else rewriter.value(INDEX_CAST, [size], index)]
    )
    return None


def use_given_size(op: Operation, rewriter: Rewriter, sizes: list[Value]) -> str | None:
    """For a `tensor.dim` of a tensor that was made with these dynamic sizes."""
    shape, dim = join(op["source"].type.shape, sizes), known(op["index"])
    size = shape[dim] if dim is not None and 0 <= dim < len(shape) else None
    if not isinstance(size, Value):
        return "it does not ask for one of the dynamic sizes"
    rewriter.replace(op, [size])
    return None


@canonicalizes(ops.DIM, name="FoldEmptyTensorWithDimOp")
def size_of_empty(op: Operation, rewriter: Rewriter) -> str | None:
    empty = producer(op["source"], ops.EMPTY)
    if empty is None:
        return "the tensor is not empty"
    return use_given_size(op, rewriter, empty.operands)


@canonicalizes(ops.EXTRACT, name="ExtractElementFromIndexCast")
def cast_after_extracting(op: Operation, rewriter: Rewriter) -> str | None:
    cast = producer(op["tensor"], INDEX_CAST)
    if cast is None or not isinstance(cast["in"].type, TensorType):
        return "the tensor is not an index cast"
    element = rewriter.value(ops.EXTRACT, [cast["in"], op["indices"]])
    rewriter.replace_with(op, INDEX_CAST, [element], op.result_types)
    return None


@canonicalizes(ops.EXTRACT, name="ExtractFromTensorGenerate")
def generate_one_element(op: Operation, rewriter: Rewriter) -> str | None:
    """A body that reads memory stays: the memory may have changed since."""
    maker = producer(op["tensor"], ops.GENERATE)
    if maker is None or may_have_effect(maker) or maker.contains(op):
        return "the tensor is not generated without effects"
    mapping = ValueMap()
    mapping.values.update(zip(maker.body.arguments, op["indices"], strict=True))
    *body, last = maker.body.ops
    for inner in body:
        rewriter.clone(inner, mapping)
    rewriter.replace(op, [mapping[last["value"]]])
    return None


@canonicalizes(ops.INSERT, name="FoldTensorCastProducerOp")
def insert_before_cast(op: Operation, rewriter: Rewriter) -> str | None:
    dest = precise_source(op["dest"])
    if dest is None:
        return "the destination is not a cast that forgets something"
    replace_with_cast(rewriter, op, rewriter.value(ops.INSERT, [op["scalar"], dest, op["indices"]]))
    return None
