"""The edges into a block, and the values that they pass to its arguments."""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Callable, Iterable

from pyopt.declare.branches import Branch
from pyopt.ir.blocks import Block
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Type
from pyopt.ir.values import Use, Value
from pyopt.rewrite.rewriter import Rewriter


def only_branch_into(block: Block) -> Operation | None:
    """The terminator with the one edge into `block`, if there is just one edge."""
    if len(block.branches) == 1:
        for op, count in block.branches.items():
            if count == 1:
                return op
    return None


def has_known_edges(block: Block) -> bool:
    """Whether each branch to `block` says which of its operands it passes."""
    for op in block.branches:
        if op.definition.interface(Branch) is None:
            return False
    return True


def can_receive(blocks: list[Block], types: set[Type]) -> bool:
    """Whether each branch to these blocks could pass values of these types too."""
    if not all(map(has_known_edges, blocks)):
        return False
    branches = _branches_into(blocks).items()
    return all(branch.can_pass(op, type_) for op, branch in branches for type_ in types)


def _branches_into(blocks: Iterable[Block]) -> dict[Operation, Branch]:
    found: dict[Operation, Branch] = {}
    for block in blocks:
        for op in block.branches:
            branch = op.definition.interface(Branch)
            assert branch is not None
            found[op] = branch
    return found


def incoming_uses(blocks: list[Block]) -> dict[Value, list[Use]]:
    """For each argument of these blocks, whose edges are known, the operands passed to it."""
    found: dict[Value, list[Use]] = {value: [] for block in blocks for value in block.arguments}
    for op, branch in _branches_into(blocks).items():
        for successor, span in zip(op.successors, branch.spans(op), strict=True):
            for argument in successor.arguments:
                if argument in found:
                    found[argument].append(op.uses[span[0] + argument.index])
    return found


def edit_edges(
    rewriter: Rewriter, blocks: list[Block], edit: Callable[[Block, list[Value]], list[Value]]
) -> None:
    """Make each branch to any of these blocks pass `edit(successor, values)` along every edge."""
    for op, branch in _branches_into(blocks).items():
        edges = zip(op.successors, branch.all_operands(op), strict=True)
        lists = [edit(successor, values) for successor, values in edges]
        rewriter.will_modify(op)
        branch.set_all_operands(op, lists)
        rewriter.did_modify(op)


def drop_arguments(rewriter: Rewriter, blocks: list[Block], dropped: set[Value]) -> None:
    """Drop those arguments of these blocks, and what their edges pass to them."""

    def kept(block: Block, values: list[Value]) -> list[Value]:
        return [values[argument.index] for argument in block.arguments if argument not in dropped]

    changed = [block for block in blocks if not dropped.isdisjoint(block.arguments)]
    edit_edges(rewriter, changed, kept)
    for block in changed:
        rewriter.set_arguments(block, kept(block, block.arguments))
