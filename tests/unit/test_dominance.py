from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.ir.blocks import Region
from pyopt.ir.builder import Builder
from pyopt.ir.context import Context
from pyopt.ir.dominance import block_dominates


def reachable(edges, without):
    seen, stack = set(), [0]
    while stack:
        node = stack.pop()
        if node != without and node not in seen:
            seen.add(node)
            stack += edges[node]
    return seen


def build(edges):
    region, jump = Region(), Context().definition("t.jump")
    blocks = [region.add_block() for _ in edges]
    for block, targets in zip(blocks, edges, strict=True):
        Builder(block).create(jump, successors=[blocks[target] for target in targets])
    return blocks


@settings(max_examples=300)
@given(st.lists(st.lists(st.integers(1, 8), max_size=3), min_size=9, max_size=9))
def test_agrees_with_the_definition(edges):
    blocks = build(edges)
    for upper in range(len(edges)):
        bypassed = reachable(edges, without=upper)
        for lower in range(len(edges)):
            assert block_dominates(blocks[upper], blocks[lower]) == (lower not in bypassed)


def test_a_long_chain_needs_no_recursion():
    blocks = build([[number + 1] for number in range(50_000)] + [[]])
    assert block_dominates(blocks[1], blocks[-1])


def test_the_tree_follows_edits():
    blocks = build([[1], [2], []])
    assert block_dominates(blocks[1], blocks[2])
    blocks[0].terminator.set_successors(blocks[1:])
    assert not block_dominates(blocks[1], blocks[2])
    blocks[0].terminator.erase()
    assert block_dominates(blocks[1], blocks[2])
