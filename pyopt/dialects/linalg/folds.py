"""The folds of the linalg dialect."""

# pyopt: compiled
from __future__ import annotations

from typing import Any

from pyopt.dialects.linalg.ops import BROADCAST, MAP, REDUCE, TRANSPOSE
from pyopt.dialects.linalg.relayout_ops import PACK, UNPACK
from pyopt.dialects.linalg.structured import (
    INDEX,
    Structured,
    accepts,
    loop_sizes,
    structure,
    structured_ops,
)
from pyopt.dialects.linalg.transform_ops import SOFTMAX
from pyopt.dialects.memref.casts import ranked_source, skip_casts
from pyopt.ir.attributes import IntegerAttr
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import shapes_compatible
from pyopt.ir.types import index
from pyopt.rewrite.folding import folds

# These want `?` to meet only `?`, so one operand cannot become more precise by itself.
_EXACT_SHAPES = (MAP, REDUCE, TRANSPOSE, BROADCAST)


@folds(SOFTMAX, *(kind for kind in structured_ops() if kind not in _EXACT_SHAPES))
def skip_memref_casts(op: Operation, constants: list[Any]) -> Any:
    """Casts stay where they hide sizes that contradict each other."""
    types = [(ranked_source(value) or value).type for value in op.operands]
    fits = shapes_compatible(types) if op.definition is SOFTMAX else accepts(op, types)
    return skip_casts(*op.uses) if fits else None


@folds(INDEX)
def index_of_single_trip(op: Operation, constants: list[Any]) -> Any:
    parent = op.parent
    if parent is None or parent.interface(Structured) is None:
        return None
    sizes = loop_sizes(structure(parent).maps(parent), parent.operand_types)
    return IntegerAttr.get(0, index) if sizes[op["dim"].value] == 1 else None


@folds(TRANSPOSE)
def identity_transpose(op: Operation, constants: list[Any]) -> Any:
    order = op.sizes("permutation")
    return op["input"] if op.results and order == tuple(range(len(order))) else None


@folds(PACK, UNPACK)
def relayout_of_splat(op: Operation, constants: list[Any]) -> Any:
    source, result = constants[0], op["result"].type
    if not isinstance(source, DenseElementsAttr) or not source.is_splat or not result.is_static:
        return None
    is_padded = op.definition is PACK and op["padding_value"] is not None
    if is_padded and constants[2] is not source.stored_attributes()[0]:
        return None
    if result.element is not source.type.element:
        return None
    return DenseElementsAttr.from_bytes(result, source.data)
