"""Reductions over a single element, which need only the scalar op of their kind."""

from __future__ import annotations

from pyopt.dialects.arith import dialect as arith
from pyopt.dialects.arith.ops import SELECT
from pyopt.dialects.vector.attributes import extents, vector_type
from pyopt.dialects.vector.mask_ops import MASK
from pyopt.dialects.vector.ops import SHAPE_CAST
from pyopt.dialects.vector.patterns.shapes import extract_at
from pyopt.dialects.vector.reduction_ops import MULTI_REDUCTION, REDUCTION, can_combine, kind_of
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import element_type
from pyopt.ir.types import FloatType, IntegerType, is_signless
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


def _in_result_shape(rewriter: Rewriter, op: Operation, vector: Value) -> Value:
    dims = extents(op.result.type)
    if not dims:
        return extract_at(rewriter, vector, [0] * len(extents(vector.type)))
    return rewriter.value(SHAPE_CAST, [vector], vector_type(dims, element_type(vector.type)))


def _combine(rewriter: Rewriter, op: Operation, lhs: Value, rhs: Value) -> Value:
    name, is_float = kind_of(op), isinstance(element_type(lhs.type), FloatType)
    if name not in arith.ops:
        name += "f" if is_float else "i"
    flags = op.attrs.get("fastmath") if is_float else None
    return rewriter.value(arith.ops[name], [lhs, rhs], attrs={"fastmath": flags})


@canonicalizes(REDUCTION, MULTI_REDUCTION)
def reduce_single_element(op: Operation, rewriter: Rewriter) -> str | None:
    source, acc, element = op.operands[0], op["acc"], element_type(op.result.type)
    dims = extents(source.type)
    if op.definition is MULTI_REDUCTION:
        dims = [extent for at, extent in enumerate(dims) if at in op.sizes("reduction_dims")]
    if set(dims) - {(1, False)}:
        return "it combines several elements"
    if not can_combine(op) or isinstance(element, IntegerType) and not is_signless(element):
        return "arith has no such op"
    root, mask = op, None
    if op.parent is not None and op.parent.definition is MASK:
        root = op.parent
        rewriter.move_before(root)
        if acc is None:
            return "a masked-off element would leave nothing to give"
        mask = _in_result_shape(rewriter, op, root["mask"])
    value = _in_result_shape(rewriter, op, source)
    if acc is not None:
        pair = (value, acc) if op.definition is REDUCTION else (acc, value)
        value = _combine(rewriter, op, *pair)
    if mask is not None:
        value = rewriter.value(SELECT, [mask, value, acc])
    rewriter.replace(root, [value])
    return None
