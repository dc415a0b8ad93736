"""The folds of the bufferization dialect."""

from __future__ import annotations

from typing import Any

from pyopt.dialects.bufferization import ops
from pyopt.dialects.memref.casts import skip_casts
from pyopt.ir.operations import Operation
from pyopt.rewrite.folding import folds, producer


@folds(ops.TO_BUFFER)
def fold_to_buffer(op: Operation, constants: list[Any]) -> Any:
    inner = producer(op["tensor"], ops.TO_TENSOR)
    return inner and inner["buffer"]


@folds(ops.TO_TENSOR)
def fold_to_tensor(op: Operation, constants: list[Any]) -> Any:
    """Only straight after `to_buffer`, where nothing can have written to the buffer."""
    inner = producer(op["buffer"], ops.TO_BUFFER)
    return inner["tensor"] if inner and inner.next is op else None


@folds(ops.CLONE)
def fold_clone(op: Operation, constants: list[Any]) -> Any:
    return skip_casts(op.uses[0])
