"""Moving `tensor.cast` ops around the ops of other dialects."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects.tensor.ops import CAST
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, TensorType
from pyopt.ir.terms import Type
from pyopt.ir.values import Value
from pyopt.rewrite.folding import producer
from pyopt.rewrite.rewriter import Rewriter


def says_more(precise: Type, vague: Type) -> bool:
    """Whether `precise` is another ranked tensor type that knows every size that `vague` does."""
    if precise is vague or not isinstance(precise, TensorType) or not isinstance(vague, TensorType):
        return False
    sizes = zip(precise.shape, vague.shape, strict=True)
    return precise.encoding is vague.encoding and all(new in (old, DYNAMIC) for old, new in sizes)


def before_cast(value: Value) -> Value:
    """The value before a cast that only forgets sizes, or else itself."""
    cast = producer(value, CAST)
    return cast["source"] if cast and says_more(cast["source"].type, value.type) else value


def cast_to(rewriter: Rewriter, value: Value, type_: Type) -> Value:
    return value if value.type is type_ else rewriter.value(CAST, [value], type_)


def retype(rewriter: Rewriter, op: Operation, operands: Sequence[Value], first_output: int) -> None:
    """Give the op operands of other types. Its users get casts to the result types they had."""
    rewriter.will_modify(op)
    op.set_operands(operands)
    rewriter.move_after(op)
    for result, output in zip(op.results, operands[first_output:], strict=False):
        if result.type is not output.type:
            uses, old, result.type = result.uses(), result.type, output.type
            restored = rewriter.value(CAST, [result], old)
            for use in uses:
                rewriter.set_use(use, restored)
    rewriter.did_modify(op)
