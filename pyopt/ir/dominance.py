"""Dominance, from trees that are built by the semi-NCA algorithm and queried by intervals.

A region's tree is built on first use, and kept until its blocks or branches change.
"""

# pyopt: compiled
from __future__ import annotations

from mypy_extensions import i64

from pyopt.ir.blocks import Block, Region
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value


class DominatorNode:
    """A reachable block. It dominates the nodes whose `enter` lies in `[enter, enter + size)`."""

    def __init__(self, block: Block, number: i64, parent: DominatorNode | None) -> None:
        self.block = block
        self.dominator = parent
        self.enter: i64 = 0
        self.size: i64 = 1
        # Used while the tree is built: depth-first numbers, a path-compressed forest, and a cursor
        # over the node's edges and later over its interval.
        self.number = number
        self.semi = number
        self.least_semi = number
        self.ancestor = parent
        self.cursor: i64 = 0


def _number_depth_first(entry: Block) -> list[DominatorNode]:
    node: DominatorNode | None = DominatorNode(entry, 0, None)
    assert node is not None
    entry.dominator_node = node
    order = [node]
    while node is not None:
        successors = node.block.successors
        if node.cursor == len(successors):
            node = node.dominator
            continue
        block = successors[node.cursor]
        node.cursor += 1
        if block.dominator_node is None and block.region is entry.region:
            node = block.dominator_node = DominatorNode(block, len(order), node)
            order.append(node)
    return order


def _least_semi(node: DominatorNode, done_above: i64) -> i64:
    """The least semidominator on the way up from `node`, over the nodes that are finished."""
    if node.number <= done_above:
        return node.number
    path = [node]
    while node.ancestor is not None and node.ancestor.number > done_above:
        node = node.ancestor
        path.append(node)
    above = path.pop()
    while path:
        node = path.pop()
        node.least_semi = min(node.least_semi, above.least_semi)
        node.ancestor = above.ancestor
        above = node
    return above.least_semi


def _build_tree(region: Region) -> None:
    for block in region.blocks:
        block.dominator_node = None
    order = _number_depth_first(region.entry)
    for node in reversed(order):
        for branch in node.block.branches:
            source = branch.block
            if source is not None and source.region is region and source.dominator_node is not None:
                node.semi = min(node.semi, _least_semi(source.dominator_node, node.number))
        node.least_semi = node.semi
    for node in order:
        while node.dominator is not None and node.dominator.number > node.semi:
            node.dominator = node.dominator.dominator
    # A dominator precedes the nodes under it in `order`, so sizes go up and intervals come down.
    for node in reversed(order):
        if node.dominator is not None:
            node.dominator.size += node.size
    for node in order:
        if node.dominator is not None:
            node.enter = node.dominator.cursor
            node.dominator.cursor += node.size
        node.cursor = node.enter + 1
    region.has_dominators = True


def dominator_node(block: Block) -> DominatorNode | None:
    """The block's place in its region's tree, or None if it is unreachable."""
    region = block.region
    if region is None:
        return None
    if not region.has_dominators:
        _build_tree(region)
    return block.dominator_node


def dominator_order(region: Region) -> list[DominatorNode]:
    """The reachable blocks, in a walk down the tree that finishes each subtree before the next."""
    root = dominator_node(region.entry)
    assert root is not None
    order = [root] * root.size
    for block in region.blocks:
        if block.dominator_node is not None:
            order[block.dominator_node.enter] = block.dominator_node
    return order


def has_ssa_dominance(region: Region) -> bool:
    """False for a graph region, where order means nothing. An unknown op may hold those."""
    op = region.op
    if op is None or region.first is not region.last:
        return True
    return op.definition.registered and not op.definition.has_graph_regions


def is_reachable(block: Block) -> bool:
    return block.previous is None or dominator_node(block) is not None


def block_dominates(upper: Block, lower: Block) -> bool:
    """For two blocks of one region. Every block dominates an unreachable one."""
    if upper is lower or upper.previous is None:
        return True
    below, above = dominator_node(lower), dominator_node(upper)
    return below is None or (above is not None and 0 <= below.enter - above.enter < above.size)


def dominates(value: Value, user: Operation) -> bool:
    """Whether `user` may have `value` as an operand."""
    home = value.parent_block
    if home is None:
        return False
    block = user.block
    while block is not None and block.region is not home.region:
        parent = block.parent
        if parent is None:
            return False
        user = parent
        block = user.block
    if block is None:
        return False
    if block is not home:
        return block_dominates(home, block)
    if value.op is None or value.op.is_before(user):
        return True
    return block.region is not None and not has_ssa_dominance(block.region)
