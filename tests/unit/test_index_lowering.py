"""The lowered divisions of the index dialect, run on every pair of 4-bit operands."""

import operator

import pytest

import pyopt
from pyopt.dialects.llvm.enums import ICmpPredicate
from pyopt.ir.attributes import to_signed

WIDTH = 4
NUMBERS = range(-8, 8)


def signed_quotient(a, b):
    assert int(a / b) in NUMBERS, "the division would trap"
    return int(a / b)


COMPARISONS = {"eq": operator.eq, "ne": operator.ne, "slt": operator.lt}
MEANINGS = {
    "llvm.add": operator.add,
    "llvm.mul": operator.mul,
    "llvm.and": operator.and_,
    "llvm.sdiv": signed_quotient,
    "llvm.select": lambda condition, a, b: a if condition else b,
}


def evaluate(function, *arguments):
    values = dict(zip(function.body.arguments, arguments, strict=True))
    *ops, returned = function.body.ops
    for op in ops:
        operands = [values[operand] for operand in op.operands]
        if op.name == "llvm.mlir.constant":
            result = op["value"].value
        elif op.name == "llvm.icmp":
            result = COMPARISONS[ICmpPredicate.keywords[op["predicate"].value]](*operands)
        else:
            result = MEANINGS[op.name](*operands)
        values[op.result] = to_signed(int(result), WIDTH)
    return values[returned.operands[0]]


@pytest.mark.parametrize(
    ("name", "exact"), [("floordivs", operator.floordiv), ("ceildivs", lambda n, m: -(-n // m))]
)
def test_signed_rounding_is_right_at_the_ends_of_the_range(name, exact):
    optimizer = pyopt.Optimizer()
    body = f"%0 = index.{name} %n, %m\nreturn %0 : index"
    module = optimizer.parse(f"func.func @f(%n: index, %m: index) -> index {{ {body} }}")
    optimizer.run(module, f"convert{{index-bitwidth={WIDTH}}}")
    for n in NUMBERS:
        for m in NUMBERS:
            if m and exact(n, m) in NUMBERS:
                assert evaluate(module.body.first, n, m) == exact(n, m)
