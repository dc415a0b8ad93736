"""Dominator trees, built by the semi-NCA algorithm and queried by intervals."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.operations import Block, Operation, Region, Value


class DominatorNode:
    """A reachable block. It dominates the nodes whose `enter` lies in `[enter, leave)`."""

    def __init__(self, block: Block, number: int, parent: DominatorNode | None) -> None:
        self.block = block
        self.children: list[DominatorNode] = []
        self.dominator = parent
        self.enter = 0
        self.leave = 0
        # Used while the tree is built: depth-first numbers, and a path-compressed forest.
        self.number = number
        self.semi = number
        self.least_semi = number
        self.ancestor = parent
        self.predecessors: list[DominatorNode] = []
        self.next_edge = 0


def _number_depth_first(entry: Block, nodes: dict[Block, DominatorNode]) -> list[DominatorNode]:
    order = [DominatorNode(entry, 0, None)]
    nodes[entry] = order[0]
    stack = [order[0]]
    while stack:
        node = stack[-1]
        successors = node.block.successors
        if node.next_edge == len(successors):
            stack.pop()
            continue
        block = successors[node.next_edge]
        node.next_edge += 1
        target = nodes.get(block)
        if target is None:
            target = nodes[block] = DominatorNode(block, len(order), node)
            order.append(target)
            stack.append(target)
        target.predecessors.append(node)
    return order


def _least_semi(node: DominatorNode, done_above: int) -> int:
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


def _build_tree(entry: Block, nodes: dict[Block, DominatorNode]) -> None:
    order = _number_depth_first(entry, nodes)
    for position in range(len(order) - 1, 0, -1):
        node = order[position]
        for predecessor in node.predecessors:
            node.semi = min(node.semi, _least_semi(predecessor, position))
        node.least_semi = node.semi
    for node in order:
        dominator = node.dominator
        while dominator is not None and dominator.number > node.semi:
            dominator = dominator.dominator
        node.dominator = dominator
        if dominator is not None:
            dominator.children.append(node)
    # A dominator precedes its children in `order`, so sizes go up and intervals come down.
    for node in reversed(order):
        node.leave += 1
        if node.dominator is not None:
            node.dominator.leave += node.leave
    for node in order:
        node.leave += node.enter
        start = node.enter + 1
        for child in node.children:
            child.enter = start
            start += child.leave


def has_ssa_dominance(region: Region) -> bool:
    """False for a graph region, where order means nothing. An unknown op may hold those."""
    op = region.op
    if op is None or region.first is not region.last:
        return True
    return op.definition.registered and not op.definition.has_graph_regions


class Dominance:
    """Builds each region's tree on first use. It is stale once the branches change."""

    def __init__(self) -> None:
        self._nodes: dict[Block, DominatorNode] = {}

    def node(self, block: Block) -> DominatorNode | None:
        """The block's place in its region's tree, or None if it is unreachable."""
        found = self._nodes.get(block)
        if found is None and block.region is not None and block.region.entry not in self._nodes:
            _build_tree(block.region.entry, self._nodes)
            found = self._nodes.get(block)
        return found

    def is_reachable(self, block: Block) -> bool:
        return block.previous is None or self.node(block) is not None

    def block_dominates(self, upper: Block, lower: Block) -> bool:
        """For two blocks of one region. Every block dominates an unreachable one."""
        if upper is lower or upper.previous is None:
            return True
        below, above = self.node(lower), self.node(upper)
        return below is None or (above is not None and above.enter <= below.enter < above.leave)

    def dominates(self, value: Value, user: Operation) -> bool:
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
            return self.block_dominates(home, block)
        if value.op is None or value.op.is_before(user):
            return True
        return block.region is not None and not has_ssa_dominance(block.region)
