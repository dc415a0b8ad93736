"""The canonicalization patterns of the complex dialect."""

from __future__ import annotations

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.complex import ops
from pyopt.ir.operations import Operation
from pyopt.ir.types import ComplexType
from pyopt.rewrite.folding import producer
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter


@canonicalizes(ops.RE, ops.IM, name="FoldComponentNeg")
def negate_part(op: Operation, rewriter: Rewriter) -> str | None:
    negation = producer(op["complex"], ops.NEG)
    created = negation and producer(negation["complex"], ops.CREATE)
    if created is None:
        return "it is not a part of a negated pair"
    rewriter.replace_with(op, arith.NEGF, [created.operands[op.definition is ops.IM]])
    return None


@canonicalizes(ops.BITCAST, arith.BITCAST, name="MergeComplexBitcast")
def merge_bitcasts(op: Operation, rewriter: Rewriter) -> str | None:
    inner = producer(op.operands[0], ops.BITCAST)
    if inner is None and op.definition is ops.BITCAST:
        inner = producer(op.operands[0], arith.BITCAST)
    if inner is None:
        return "the operand is not a bitcast of or to a complex number"
    source, type_ = inner.operands[0], op.result.type
    complexes = isinstance(source.type, ComplexType) + isinstance(type_, ComplexType)
    if source.type is type_:
        rewriter.replace(op, [source])
        return None
    if complexes == 1:
        rewriter.replace_with(op, ops.BITCAST, [source], [type_])
    elif all(arith.BITCAST.operands[0].constraint.test(end) for end in (source.type, type_)):
        rewriter.replace_with(op, arith.BITCAST, [source], [type_])
    else:
        return "no one bitcast joins the two types"
    return None
