"""What makes a structured op a contraction, a convolution or a fill."""

from __future__ import annotations

from pyopt.declare.indexing import is_projected_permutation, picked_dims
from pyopt.declare.traits import ReliesOn
from pyopt.dialects.linalg.scalars import SEMIRINGS
from pyopt.dialects.linalg.structured import inputs, outputs, scalar_of, structure
from pyopt.ir.affine import ADD, DIM, MUL, AffineExpr
from pyopt.ir.operations import Operation
from pyopt.ir.traits import Trait
from pyopt.ir.values import Value

_ARITY_PROBLEM = "expected op with 2 inputs and 1 output"


def _before_casts(value: Value) -> Value:
    seen = set()
    while value.op and len(value.op.operands) == 1 and value.op.definition.is_effect_free:
        if value in seen:
            break
        seen.add(value)
        value = value.op.operands[0]
    return value


def _is_multiply_add(op: Operation) -> bool:
    lhs, rhs, total = op.body.arguments
    add = _before_casts(op.body.terminator.operands[0]).op
    terms = [_before_casts(value) for value in add.operands] if add else []
    if add is None or len(terms) != 2 or total not in terms:
        return False
    multiply = terms[terms[0] is total].op
    if multiply is None or (multiply.name, add.name) not in SEMIRINGS:
        return False
    return set(map(_before_casts, multiply.operands)) == {lhs, rhs}


def _verify_contraction(op: Operation) -> None:
    if len(inputs(op)) != 2 or len(outputs(op)) != 1:
        raise op.plain_error(_ARITY_PROBLEM)
    if not any(structure(op).reductions(op)):
        raise op.plain_error("expected at least 1 reduction")
    if not all(map(is_projected_permutation, structure(op).maps(op))):
        raise op.plain_error("expected indexing maps to be projected permutations")
    if not _is_multiply_add(op):
        raise op.plain_error("expected add/mul op in the body")


def _loops_of_index(index: AffineExpr) -> list[int] | None:
    """The loop of `d0`, or the two of `d0 * stride + d1 * dilation`."""
    terms = [index]
    if index.kind == ADD:
        terms = [term.lhs if term.constant_operand(MUL) else term for term in index.operands]
    return [term.value for term in terms] if all(term.kind == DIM for term in terms) else None


def _verify_convolution(op: Operation) -> None:
    maps = structure(op).maps(op)
    if len(inputs(op)) < 2 or len(outputs(op)) != 1 or len(maps) < 3:
        raise op.plain_error(_ARITY_PROBLEM)
    indices = [_loops_of_index(result) for result in maps[0].results]
    used = [loop for loops in indices for loop in loops or ()]
    if None in indices or len(set(used)) != len(used):
        raise op.plain_error("unexpected input index map for convolutions")
    if not is_projected_permutation(maps[1]) or not is_projected_permutation(maps[-1]):
        raise op.plain_error("expected output/filter indexing maps to be projected permutations")
    written = picked_dims(maps[-1])
    for loop, reduces in enumerate(structure(op).reductions(op)):
        if reduces == (loop in written):
            raise op.plain_error(
                "expected all iterators used to access outputs to be parallel"
                if reduces
                else "expected all iterators not used to access outputs to be reduction"
            )


def _verify_fill(op: Operation) -> None:
    if len(inputs(op)) != 1 or len(outputs(op)) != 1:
        raise op.plain_error("expected op with 1 input and 1 output")
    value, element = op.operands[0].type, scalar_of(op.operands[1].type)
    if scalar_of(value) is not value:
        raise op.plain_error("expected op with scalar input")
    if value is not element:
        raise op.error(
            f"expected fill value type ('{value}') to match output element type ('{element}')"
        )


Contraction = Trait(
    "Contraction", regions=_verify_contraction, implies=[ReliesOn(lambda op, _: op.body.ops)]
)
Convolution = Trait("Convolution", signature=_verify_convolution)
Fill = Trait("Fill", signature=_verify_fill)
