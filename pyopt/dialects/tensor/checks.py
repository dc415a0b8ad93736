"""What the verifier asks of tensor ops, and the result types that it expects."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.declare.index_lists import (
    rank_reduction_mismatch,
    verify_in_bounds,
    verify_index_list,
)
from pyopt.declare.reshapes import reassociation, verify_output_shape, verify_reshape
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType, sizes_compatible
from pyopt.ir.types import index


def with_shape(type_: TensorType, shape: Sequence[int]) -> TensorType:
    return TensorType.get(shape, type_.element, type_.encoding)


def _total(sizes: Sequence[int]) -> int:
    return DYNAMIC if DYNAMIC in sizes else sum(sizes)


def concatenated_shape(op: Operation) -> list[int]:
    shape, axis = [], op["dim"].value
    for dim, sizes in enumerate(zip(*[value.type.shape for value in op["inputs"]], strict=True)):
        known = set(sizes) - {DYNAMIC}
        if dim != axis and len(known) > 1:
            raise op.error(
                f"static concatenation size mismatch along non-concatenated dimension {dim}"
            )
        shape.append(_total(sizes) if dim == axis else min(known, default=DYNAMIC))
    return shape


def padded_shape(source: TensorType, low: Sequence[int], high: Sequence[int]) -> list[int]:
    return list(map(_total, zip(low, source.shape, high, strict=True)))


def verify_concat(op: Operation) -> None:
    inputs = [value.type for value in op["inputs"]]
    result, axis = op["result"].type, op["dim"].value
    if not inputs:
        raise op.error("requires at least one input")
    if any(type_.rank != result.rank for type_ in inputs):
        raise op.error("rank of concatenated inputs must match result rank")
    if any(type_.element is not result.element for type_ in inputs):
        raise op.error("inputs and result element type must match")
    if not 0 <= axis < result.rank:
        raise op.error("concatenation dim must be less than the tensor rank")
    shape = concatenated_shape(op)
    if not sizes_compatible(shape, result.shape):
        raise op.error(
            f"result type '{result}'does not match inferred shape "
            f"'{TensorType.get(shape, result.element)}' static sizes"
        )


def verify_slice(op: Operation, whole: str, part: str) -> None:
    """`part` names the tensor that has the slice's sizes, but for some of size 1."""
    type_ = op[whole].type
    full = with_shape(type_, op.sizes("static_sizes"))
    mismatch = rank_reduction_mismatch(full, op[part].type)
    if mismatch:
        wanted = {
            "rank": "rank to be smaller or equal to the other rank. ",
            "size": f"type to be '{full}' or a rank-reduced version. (size mismatch) ",
            "element": f"element type to be '{full.element}'",
        }
        raise op.plain_error(f"expected {wanted[mismatch]}")
    verify_in_bounds(op, type_.shape)


def verify_in_parallel(op: Operation) -> None:
    parent = op.parent
    if parent is None or parent.name != "scf.forall.in_parallel":
        found = "" if parent is None else parent.generic_text()
        raise op.plain_error(f"expected InParallelOpInterface parent, got:{found}")


def verify_indexed(op: Operation, verb: str, whole: str, parts: str) -> None:
    """For a gather or scatter between the tensor `whole` and the slices that `parts` stacks."""
    name = f"{verb}_dims"
    dims, type_, indices = op.sizes(name), op[whole].type, op["indices"].type.shape
    if not dims:
        raise op.error(f"{name} must be non-empty")
    if len(dims) > type_.rank:
        raise op.error(f"{name} overflow {whole} rank")
    if indices[-1:] != (len(dims),):
        raise op.error(f"{name} length must match the size of last dimension of indices")
    for dim in dims:
        if dim < 0:
            raise op.error(f"{name} value must be non-negative")
        if dim >= type_.rank:
            raise op.error(f"{name} value must be smaller than {whole} rank")
    if list(dims) != sorted(set(dims)):
        raise op.error(f"{name} values must be strictly increasing")
    if verb == "scatter" and op["unique"] is None:
        raise op.error("requires 'unique' attribute to be set")
    sizes = list(enumerate(type_.shape))
    full = with_shape(type_, [*indices[:-1], *(1 if dim in dims else n for dim, n in sizes)])
    reduced = with_shape(type_, [*indices[:-1], *(n for dim, n in sizes if dim not in dims)])
    if op[parts].type not in (full, reduced):
        raise op.error(
            f"{parts} type mismatch: expected '{full}' or its rank-reduced variant '{reduced}' "
            f"(got: '{op[parts].type}')"
        )


def verify_generate(op: Operation) -> None:
    result, arguments = op["result"].type, op.body.argument_types
    if any(type_ is not index for type_ in arguments):
        raise op.plain_error("all body arguments must be index")
    if len(arguments) != result.rank:
        raise op.plain_error("must have one body argument per input dimension")
    if op.body.terminator.operand_types != [result.element]:
        raise op.error(
            "body must be terminated with a `yield` operation of the tensor element type"
        )


def verify_pad(op: Operation) -> None:
    source, result = op["source"].type, op["result"].type
    low, high = op.sizes("static_low"), op.sizes("static_high")
    if not source.rank == len(low) == len(high):
        raise op.plain_error(
            f"failed to infer expectedType from sourceType '{source}', "
            f"specified resultType is '{result}'"
        )
    for side in ("low", "high"):
        verify_index_list(op, side, source.rank, op.sizes(f"static_{side}"), op[side])
    shape = padded_shape(source, low, high)
    pairs = zip(shape, result.shape, strict=False)
    if len(shape) != result.rank or any(wanted not in (DYNAMIC, size) for wanted, size in pairs):
        raise op.plain_error(
            f"specified type '{result}' does not match the inferred type "
            f"'{TensorType.get(shape, source.element)}'"
        )


def verify_padding(op: Operation) -> None:
    result = op["result"].type
    if len(op.body.arguments) != result.rank:
        raise op.plain_error(f"expected the block to have {result.rank} arguments")
    for argument in op.body.arguments:
        if argument.type is not index:
            raise op.error(f"expected block argument {argument.index + 1} to be an index")
    if op.body.terminator.operand_types != [result.element]:
        raise op.error("expected yield type to match shape element type")


def verify_dynamic_reshape(op: Operation) -> None:
    source, result, length = op["source"].type, op["result"].type, op["shape"].type.shape[0]
    if source.element is not result.element:
        raise op.error("element types of source and destination tensor types should be the same")
    if not result.ranked:
        return
    if source.is_static and result.is_static and source.element_count != result.element_count:
        raise op.error("source and destination tensor should have the same number of elements")
    if length == DYNAMIC:
        raise op.error(
            "cannot use shape operand with dynamic length to reshape to statically-ranked "
            "tensor type"
        )
    if length != result.rank:
        raise op.error("length of shape operand differs from the result's tensor rank")


def _verify_regrouping(op: Operation, expanded: TensorType, collapsed: TensorType) -> None:
    if not all(reassociation(op)):
        raise op.plain_error("reassociation indices must not be empty")
    verify_reshape(op, expanded, collapsed)
    if collapsed.element is not expanded.element:
        wanted = TensorType.get(collapsed.shape, expanded.element)
        raise op.error(f"expected collapsed type to be '{wanted}', but got '{collapsed}'")


def verify_expand_shape(op: Operation) -> None:
    result, static = op["result"].type, op.sizes("static_output_shape")
    if len(static) != result.rank:
        raise op.error(
            f"expected number of static shape dims to be equal to the output rank ({result.rank}) "
            f"but found {len(static)} inputs instead"
        )
    verify_output_shape(op)
    _verify_regrouping(op, result, op["src"].type)


def verify_collapse_shape(op: Operation) -> None:
    _verify_regrouping(op, op["src"].type, op["result"].type)
