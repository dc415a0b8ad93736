"""Folds of loads, stores and transfers."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.dialects._tensor_casts import before_cast
from pyopt.dialects.memref.casts import precise_source
from pyopt.dialects.vector import memory_ops
from pyopt.dialects.vector.contents import MAX_LOOKBACK, is_masked, uniform_mask
from pyopt.dialects.vector.transfer_ops import TRANSFER_READ, TRANSFER_WRITE, transferred
from pyopt.ir.affine import DIM
from pyopt.ir.attributes import ArrayAttr, bool_attr, false, true
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType, element_type
from pyopt.rewrite.folding import IN_PLACE, folds, producer


@folds(memory_ops.LOAD, memory_ops.STORE, memory_ops.MASKEDLOAD, memory_ops.MASKEDSTORE)
def skip_cast_of_base(op: Operation, constants: list[Any]) -> Any:
    source = precise_source(op["base"])
    if source is None:
        return None
    op.set_group("base", [source])
    return IN_PLACE


def _fits(op: Operation, number: int) -> bool:
    """Whether one dimension of the vector is known to lie within the base."""
    vector, along = transferred(op), op["permutation_map"].results[number].value
    start, size = constant_integer(op["indices"][along]), op["base"].type.shape[along]
    if start is None or size == DYNAMIC or vector.scalable[number]:
        return False
    if vector.element is not element_type(op["base"].type.element):
        return False
    return start >= 0 and start + vector.shape[number] <= size


def _infer_in_bounds(op: Operation) -> Any:
    """A broadcast dimension is marked once all the others are."""
    results, old = op["permutation_map"].results, op["in_bounds"].values
    real = {
        number: old[number] is true or _fits(op, number)
        for number, result in enumerate(results)
        if result.kind == DIM
    }
    flags = [real.get(at, flag is true or all(real.values())) for at, flag in enumerate(old)]
    new = ArrayAttr.get(map(bool_attr, flags))
    if new is op["in_bounds"]:
        return None
    op.set_attr("in_bounds", new)
    return IN_PLACE


def _simplify_transfer(op: Operation, constants: list[Any]) -> Any:
    if _infer_in_bounds(op) is IN_PLACE:
        return IN_PLACE
    if op["mask"] is not None and uniform_mask(op["mask"]):
        op.set_group("mask", [])
        return IN_PLACE
    return skip_cast_of_base(op, constants)


def is_plain(transfer: Operation) -> bool:
    """Whether every lane is transferred."""
    return false not in transfer["in_bounds"].values and not (
        transfer["mask"] or is_masked(transfer)
    )


def same_place(first: Operation, second: Operation) -> bool:
    same_maps = first["permutation_map"] is second["permutation_map"]
    same_indices = first["indices"] == second["indices"]
    return same_maps and same_indices and transferred(first) is transferred(second)


def _are_disjoint(first: Operation, second: Operation) -> bool:
    """Whether two transfers of like shape are known to touch no element in common."""
    vector, map_ = transferred(first), first["permutation_map"]
    if vector is not transferred(second) or map_ is not second["permutation_map"]:
        return False
    if vector.is_scalable or vector.element is not first["base"].type.element:
        return False
    pairs = zip(map_.results, vector.shape, strict=True)
    lengths = {result.value: size for result, size in pairs if result.kind == DIM}
    for along, indices in enumerate(zip(first["indices"], second["indices"], strict=True)):
        one, other = map(constant_integer, indices)
        if one is not None and other is not None and abs(one - other) >= lengths.get(along, 1):
            return True
    return False


def overlapping_write(op: Operation) -> tuple[Operation, Operation] | None:
    """The latest write to the base tensor that may touch what `op` does, and the op after it."""
    user = op
    for _ in range(MAX_LOOKBACK):
        write = producer(user["base"], TRANSFER_WRITE)
        if write is None or write is op:
            return None
        if not _are_disjoint(write, op):
            return write, user
        user = write
    return None


@folds(TRANSFER_READ)
def transfer_read(op: Operation, constants: list[Any]) -> Any:
    found = overlapping_write(op)
    if found is not None and is_plain(op) and is_plain(found[0]) and same_place(found[0], op):
        return found[0]["valueToStore"]
    source = before_cast(op["base"])
    if source is op["base"]:
        return _simplify_transfer(op, constants)
    op.set_operand(0, source)
    return IN_PLACE


@folds(TRANSFER_WRITE)
def transfer_write(op: Operation, constants: list[Any]) -> Any:
    """Writing back what was read changes nothing, and writing all of a tensor copies it."""
    read, base = producer(op["valueToStore"], TRANSFER_READ), op["base"]
    if read is not None and isinstance(base.type, TensorType) and not is_masked(op):
        if read["base"] is base and same_place(read, op) and not (read["mask"] or op["mask"]):
            return base
        vector = transferred(op)
        is_whole = (vector.shape, vector.element) == (base.type.shape, base.type.element)
        starts = {constant_integer(at) for at in op["indices"] + read["indices"]}
        in_order = all(t["permutation_map"].is_identity and is_plain(t) for t in (read, op))
        copies = is_whole and not vector.is_scalable and in_order and starts <= {0}
        if copies and read["base"].type is base.type:
            return read["base"]
    return _simplify_transfer(op, constants)
