"""The cycle cache, on graphs of plain numbers."""

from __future__ import annotations

from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyopt.llvm_import.cycles import CycleCache, UnbreakableCycle

UNLIMITED = 1 << 60


@dataclass(eq=False)
class Tree:
    node: int
    identity: object
    children: tuple[Tree, ...] | None  # None in a self-reference


class Graph(CycleCache):
    """Interns its trees, as attributes are interned."""

    def __init__(self, edges, budget=UNLIMITED, plain=(), unique=()):
        super().__init__(budget, 0)
        self.edges, self.plain, self.unique = edges, set(plain), set(unique)
        self.trees = {}
        self.identities = self.builds = 0

    def children(self, node):
        return list(self.edges[node])

    def tree(self, *key):
        return self.trees.setdefault(key, Tree(*key))

    def build(self, node, values, identity):
        self.builds += 1
        return self.tree(node, identity, tuple(values))

    def can_declare(self, node):
        return node not in self.plain

    def is_unique(self, node):
        return node in self.unique

    def new_identity(self):
        self.identities += 1
        return self.identities

    def self_reference(self, node, identity):
        return self.tree(node, identity, None)


def read(graph, roots):
    """Read trees as the exporter to LLVM IR does. Returns the nodes that it has found."""
    seen, finished, found = set(), set(), set()

    def visit(tree, bound):
        if tree in seen:
            return
        if tree.identity in bound:
            assert bound[tree.identity] == tree.node
            return
        assert tree.children is not None, "an unbound self-reference"
        assert [child.node for child in tree.children] == graph.edges[tree.node]
        found.add(tree.node)
        if tree.node not in finished:
            for child in tree.children:
                visit(child, {**bound, tree.identity: tree.node} if tree.identity else bound)
        seen.add(tree)
        finished.update({tree.node} & graph.unique)

    for root in roots:
        visit(root, {})
    return found


def unbound(tree):
    if tree.children is None:
        return {tree.identity}
    return set().union(*map(unbound, tree.children)) - {tree.identity}


def reachable(edges, roots):
    found, pending = set(), list(roots)
    while pending:
        node = pending.pop()
        if node not in found:
            found.add(node)
            pending += edges[node]
    return found


def clique(size):
    return [[other for other in range(size) if other != node] for node in range(size)]


def test_an_acyclic_graph_is_built_once_a_node():
    graph = Graph([[1, 2], [3], [3], []])
    root = graph.translate(0)
    assert root.children[0].children[0] is root.children[1].children[0]
    assert (graph.builds, graph.identities) == (4, 0)


def test_back_edges_share_one_self_reference():
    root = Graph([[0, 1], [0]]).translate(0)
    assert root.children[0] is root.children[1].children[0]
    assert root.children[0].identity == root.identity == 1


def test_a_repeated_subtree_is_shared():
    a, b, first, second = range(4)
    graph = Graph([[first, second], [first, second, a], [b], [b]], plain=[first, second])
    outer = graph.translate(a).children
    assert outer[0].children[0] is outer[1].children[0]
    assert graph.identities == 2


def test_a_closed_cycle_is_replaced_by_its_declaration_on_the_next_lookup():
    graph = Graph([[1], [0]], plain=[1])
    declaration = graph.translate(0)
    assert graph.builds == 2
    assert graph.translate(1).children == (declaration,)


def test_a_cycle_needs_a_node_that_can_be_declared():
    with pytest.raises(UnbreakableCycle):
        Graph([[1], [2], [1]], plain=[1, 2]).translate(0)


def test_a_long_ring_needs_no_recursion():
    graph = Graph([[(node + 1) % 50_000] for node in range(50_000)])
    assert graph.translate(0).identity == 1
    assert graph.builds == 50_000


def test_a_clique_turns_compact_when_the_budget_is_spent():
    graph = Graph(clique(40), budget=1000)
    roots = [graph.translate(node) for node in range(40)]
    assert graph.is_compact
    assert graph.builds < 1000 + 3 * 40
    for root in roots:
        assert len(read(graph, [root])) == 40


def test_a_clique_of_unique_nodes_stays_polynomial():
    graph = Graph(clique(30), budget=0, unique=range(30))
    assert len(read(graph, [graph.translate(0)])) == 30
    assert graph.builds <= 31


@st.composite
def graphs(draw):
    size = draw(st.integers(1, 9))
    nodes = st.integers(0, size - 1)
    edges = [draw(st.lists(nodes, max_size=4)) for _ in range(size)]
    plain = draw(st.sets(nodes))
    # Edges between plain nodes only go up, so every cycle can be broken.
    for node in plain:
        edges[node] = [child for child in edges[node] if child not in plain or child > node]
    return edges, plain, draw(st.lists(nodes, min_size=1, max_size=5))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(graphs())
def test_the_nested_form_binds_every_self_reference(drawn):
    edges, plain, roots = drawn
    graph = Graph(edges, plain=plain)
    for root in roots:
        tree = graph.translate(root)
        assert not unbound(tree)
        assert read(graph, [tree]) == reachable(edges, [root])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(graphs(), st.integers(0, 12), st.data())
def test_the_compact_form_can_be_read_from_any_root_in_any_order(drawn, budget, data):
    edges, plain, roots = drawn
    unique = data.draw(st.sets(st.sampled_from(range(len(edges))), max_size=1)) - plain
    graph = Graph(edges, budget, plain, unique)
    trees = data.draw(st.permutations([graph.translate(root) for root in roots]))
    assert read(graph, trees) == reachable(edges, roots)
