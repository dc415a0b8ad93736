import pytest

from pyopt.dialects.arith import ops as arith
from pyopt.dialects.cf import ops as cf
from pyopt.ir.builder import Builder
from pyopt.ir.context import Context
from pyopt.ir.diagnostics import ErasedError
from pyopt.ir.locations import Source
from pyopt.ir.types import i1, i8
from pyopt.syntax.parser import parse_source

TEXT = """
func.func @f(%x: i8) -> i8 {
  %a = arith.addi %x, %x : i8
  "t.box"() ({ "t.inner"(%b) : (i8) -> () %b = "t.make"() : () -> i8 }, {}) : () -> ()
  return %a : i8
}
"""


@pytest.fixture
def function():
    return parse_source(Context(allow_unregistered=True), Source("test", TEXT)).body.first


def test_walk_orders(function):
    before = "func.func arith.addi t.box t.inner t.make func.return".split()
    after = "arith.addi t.inner t.make t.box func.return func.func".split()
    assert [op.name for op in function.walk()] == before
    assert [op.name for op in function.walk(post_order=True)] == after


def test_an_erased_op_says_so(function):
    add = function.body.first
    with pytest.raises(ValueError, match="still uses it"):
        add.erase()
    add.replace_uses([add["lhs"]])
    add.erase()
    assert [user.name for user in function.body.arguments[0].users()] == ["func.return"]
    with pytest.raises(ErasedError, match=r"'arith\.addi' op has been erased"):
        add["lhs"]


def test_the_builder_infers_types_and_segment_sizes(function):
    x, builder = function.body.arguments[0], Builder()
    flag = builder.value(arith.CMPI, [x, x])
    branch = builder.create(cf.COND_BR, [flag, [], [x, x]], successors=[function.body] * 2)
    assert (flag.type, builder.value(arith.ADDI, [x, x]).type) == (i1, i8)
    assert branch.sizes("operandSegmentSizes") == (1, 0, 2)
    assert branch["falseDestOperands"] == [x, x]


def test_a_clone_uses_its_own_values_even_ahead_of_their_definition(function):
    inner, make = Builder().clone(function.body.ops[1]).body.ops
    assert inner.operands == make.results


def test_order_survives_insertions(function):
    builder = Builder()
    builder.move_before(function.body.last)
    for _ in range(40):
        builder.move_before(builder.clone(function.body.first))
    ops = function.body.ops
    assert all(ops[at].is_before(ops[at + 1]) for at in range(len(ops) - 1))
