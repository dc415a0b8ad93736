"""The edges into a block, and the values that they pass to its arguments."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.branches import Branch
from pyopt.ir.operations import Block, Operation, Value
from pyopt.rewrite.rewriter import Rewriter


class Edge:
    """Successor number `number` of the terminator `op`."""

    def __init__(self, op: Operation, branch: Branch, number: int) -> None:
        self.op = op
        self.branch = branch
        self.number = number

    def values(self) -> list[Value]:
        return self.branch.operands(self.op, self.number)

    def set_values(self, rewriter: Rewriter, values: list[Value]) -> None:
        rewriter.will_modify(self.op)
        self.branch.set_operands(self.op, self.number, values)
        rewriter.did_modify(self.op)


def edges_into(block: Block) -> list[Edge] | None:
    """None if some predecessor does not say which of its operands it passes."""
    edges: list[Edge] = []
    for op in block.branches:
        branch = op.definition.interface(Branch)
        if branch is None:
            return None
        for number, successor in enumerate(op.successors):
            if successor is block:
                edges.append(Edge(op, branch, number))
    return edges


def only_branch_into(block: Block) -> Operation | None:
    """The terminator with the one edge into `block`, if there is just one edge."""
    if len(block.branches) == 1:
        for op, count in block.branches.items():
            if count == 1:
                return op
    return None


def keep_arguments(rewriter: Rewriter, block: Block, kept: list[Value]) -> None:
    """Drop the block's other arguments, and what its edges pass to them."""
    for edge in edges_into(block) or []:
        values = edge.values()
        edge.set_values(rewriter, [values[argument.index] for argument in kept])
    rewriter.set_arguments(block, kept)
