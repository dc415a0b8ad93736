"""Building, simplifying and lowering an affine expression all keep its value."""

import operator

from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.dialects.affine.composition import Applied
from pyopt.dialects.affine.expansion import expand
from pyopt.dialects.arith.indices import index_values
from pyopt.ir import affine
from pyopt.ir.affine_simplify import simplify
from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_value
from pyopt.ir.context import Context
from pyopt.ir.locations import Source
from pyopt.rewrite.folding import IN_PLACE, fold
from pyopt.syntax.parser import parse_source

ARITHMETIC = {
    affine.ADD: operator.add,
    affine.MUL: operator.mul,
    affine.FLOORDIV: operator.floordiv,
    affine.CEILDIV: lambda a, b: -(-a // b),
    affine.MOD: operator.mod,
}
VARIABLES = [affine.dim(0), affine.dim(1), affine.symbol(0), affine.symbol(1)]

# A tree is a leaf, or (kind, left, right). Symbols are positive, so they can divide.
divisors = st.sampled_from(VARIABLES[2:]) | st.integers(1, 8).map(affine.constant)
factors = divisors | st.integers(-4, 0).map(affine.constant)


def _minus_remainder(tree, divisor):
    return (affine.ADD, tree, (affine.MUL, (affine.MOD, tree, divisor), affine.constant(-1)))


trees = st.recursive(
    st.sampled_from(VARIABLES) | factors,
    lambda inner: (
        st.tuples(st.just(affine.ADD), inner, inner)
        | st.tuples(st.just(affine.MUL), inner, factors)
        | st.tuples(st.sampled_from([affine.FLOORDIV, affine.CEILDIV, affine.MOD]), inner, divisors)
        | st.builds(_minus_remainder, inner, divisors)
    ),
    max_leaves=6,
)
points = st.tuples(*[st.integers(-30, 30)] * 2, *[st.integers(1, 7)] * 2)


def build(tree):
    return affine.binary(tree[0], *map(build, tree[1:])) if isinstance(tree, tuple) else tree


def value(tree, point):
    if not isinstance(tree, tuple):
        if not tree.operands:
            return tree.value if tree.kind == affine.CONSTANT else point[VARIABLES.index(tree)]
        tree = (tree.kind, *tree.operands)
    return ARITHMETIC[tree[0]](value(tree[1], point), value(tree[2], point))


@settings(max_examples=400, derandomize=True, deadline=None)
@given(trees, points)
def test_building_and_simplifying_keep_the_value(tree, point):
    expr = build(tree)
    assert value(expr, point) == value(simplify(expr), point) == value(tree, point)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(trees, points)
def test_the_arith_expansion_computes_the_value(tree, point):
    expr, block = build(tree), Block()
    builder = Builder(block)
    operands = index_values(builder, point)
    result = expand(builder, Applied(affine.AffineMap.get(2, 2, [expr]), operands), expr)
    known = {}
    for op in block.ops:
        if op.definition.is_constant:
            known[op.result] = constant_value(op.result)
            continue
        while (folded := fold(op, [known[operand] for operand in op.operands])) is IN_PLACE:
            pass
        known[op.result] = known.get(folded[0], folded[0])
    assert known[result].signed == value(tree, point)


def test_a_long_chain_of_indices_verifies():
    steps = [
        f"%i{n + 1} = affine.apply affine_map<(d0) -> (d0 + 1)>(%i{n})\n"
        f"affine.store %x, %m[%i{n + 1}] : memref<?xf32>"
        for n in range(5000)
    ]
    text = "func.func @f(%m: memref<?xf32>, %x: f32) { affine.for %i0 = 0 to 4 { STEPS } return }"
    module = parse_source(Context(), Source("chain", text.replace("STEPS", "\n".join(steps))))
    assert sum(op.name == "affine.store" for op in module.walk()) == 5000
