"""The canonicalization patterns of the cf dialect. An op's are tried in the order given here."""

# pyopt: compiled
from __future__ import annotations

from typing import NamedTuple

from pyopt.declare.branches import Branch
from pyopt.dialects.arith import ops as arith
from pyopt.dialects.cf.ops import ASSERT, BR, COND_BR, SWITCH
from pyopt.ir.attributes import IntegerAttr, bool_attr
from pyopt.ir.blocks import Block
from pyopt.ir.constants import constant_integer, constant_value
from pyopt.ir.elements import DenseElementsAttr
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import VectorType
from pyopt.ir.values import Value
from pyopt.rewrite.edges import only_branch_into
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_SHORT_RING = 32
_SHORT_CHAIN = 32


class _Target(NamedTuple):
    block: Block
    values: list[Value]


def _targets(op: Operation) -> list[_Target]:
    branch = op.interface(Branch)
    assert branch is not None
    return [_Target(*pair) for pair in zip(op.successors, branch.all_operands(op), strict=True)]


def _jump(rewriter: Rewriter, op: Operation, target: _Target) -> None:
    rewriter.replace_with(op, BR, target.values, successors=[target.block])


def _ends_in_a_ring(block: Block) -> bool:
    """Whether the unconditional branches from here on come round in a circle.

    Only a ring of empty blocks must be found, or it would be followed for ever. MLIR leaves the
    others alone too, so short ones are also found.
    """
    seen, busy_blocks = set(), 0
    while block.last is not None and block.last.definition is BR and busy_blocks < _SHORT_RING:
        if block in seen:
            return True
        seen.add(block)
        busy_blocks += block.first is not block.last
        block = block.last.successors[0]
    return False


def _only_forwards(block: Block) -> bool:
    branch = block.first
    if branch is None or branch.definition is not BR:
        return False
    return all(user is branch for argument in block.arguments for user in argument.users())


def _passed_on(values: list[Value], block: Block, arguments: list[Value]) -> list[Value]:
    """What `values` stand for when `block` is given these arguments."""
    return [arguments[value.index] if value.block is block else value for value in values]


def _final_target(target: _Target) -> _Target:
    """Where an edge leads, past the blocks that do nothing but branch on."""
    if not _only_forwards(target.block) or _ends_in_a_ring(target.block):
        return target
    block, values = target
    while _only_forwards(block):
        branch = block.terminator
        values = _passed_on(branch.operands, block, values)
        block = branch.successors[0]
    return _Target(block, values)


def _shortcuts(op: Operation) -> list[_Target] | None:
    """The final target of each edge, or None if no edge gets shorter."""
    if not any(map(_only_forwards, op.successors)):
        return None
    targets = _targets(op)
    final = [_final_target(target) for target in targets]
    return None if final == targets else final


def _deciding_branch(op: Operation) -> Operation | None:
    """A branch like `op`, on the same value, whose edge is the only way to reach `op`."""
    branch = None if op.block is None else only_branch_into(op.block)
    if branch is None or branch.definition is not op.definition:
        return None
    return branch if branch.operands[0] is op.operands[0] else None


@canonicalizes(ASSERT)
def drop_true_assertion(op: Operation, rewriter: Rewriter) -> str | None:
    if not constant_integer(op["arg"]):
        return "the condition is not known to hold"
    rewriter.erase(op)
    return None


@canonicalizes(BR)
def absorb_successor(op: Operation, rewriter: Rewriter) -> str | None:
    block, successor, values = op.block, op.successors[0], op.operands
    if block is None or successor is block or only_branch_into(successor) is None:
        return "the successor has other predecessors"
    if any(value.parent_block is successor for value in values):
        return "the successor is passed its own values, so it is unreachable"
    rewriter.erase(op)
    rewriter.merge_blocks(successor, block, values)
    return None


@canonicalizes(BR, COND_BR, SWITCH)
def shorten_chain(op: Operation, rewriter: Rewriter) -> str | None:
    """Point each link of a long chain of forwarding blocks at the last, so it is followed once."""
    changed = False
    for block in op.successors:
        chain: dict[Block, None] = {}
        while block not in chain and _only_forwards(block):
            chain[block] = None
            block = block.successors[0]
        if len(chain) > _SHORT_CHAIN:
            *links, _, last = chain
            for link in reversed(links):
                branch, following = link.terminator, link.successors[0]
                values = _passed_on(following.terminator.operands, following, branch.operands)
                rewriter.set_operands(branch, values)
                rewriter.set_successors(branch, [last])
            changed = True
    return None if changed else "no successor starts a long chain of forwarding blocks"


@canonicalizes(BR)
def skip_forwarding_block(op: Operation, rewriter: Rewriter) -> str | None:
    targets = _shortcuts(op)
    if targets is None:
        return "the successor does more than branch on"
    _jump(rewriter, op, targets[0])
    return None


@canonicalizes(COND_BR, name="SimplifyConstCondBranchPred")
def take_known_side(op: Operation, rewriter: Rewriter) -> str | None:
    condition = constant_integer(op.operands[0])
    if condition is None:
        return "the condition is not a constant"
    _jump(rewriter, op, _targets(op)[not condition])
    return None


@canonicalizes(COND_BR, name="SimplifyPassThroughCondBranch")
def skip_forwarding_sides(op: Operation, rewriter: Rewriter) -> str | None:
    targets = _shortcuts(op)
    if targets is None:
        return "both successors do more than branch on"
    blocks, groups = zip(*targets, strict=True)
    attrs = {"branch_weights": op["branch_weights"]}
    rewriter.replace_with(op, COND_BR, [op.operands[0], *groups], None, attrs, blocks)
    return None


@canonicalizes(COND_BR, name="SimplifyCondBranchIdenticalSuccessors")
def select_operands(op: Operation, rewriter: Rewriter) -> str | None:
    """Two edges to one block become one edge, which passes selections."""
    if op.successors[0] is not op.successors[1]:
        return "the successors differ"
    (block, chosen), (_, others) = _targets(op)
    if chosen != others and len(block.branches) > 1:
        return "the successor has other predecessors, so selecting gains nothing"
    values = [
        a if a is b else rewriter.value(arith.SELECT, [op.operands[0], a, b], a.type)
        for a, b in zip(chosen, others, strict=True)
    ]
    _jump(rewriter, op, _Target(block, values))
    return None


@canonicalizes(COND_BR, name="SimplifyCondBranchFromCondBranchOnSameCondition")
def repeat_side(op: Operation, rewriter: Rewriter) -> str | None:
    earlier = _deciding_branch(op)
    if earlier is None:
        return "it is not reached through a branch on the same condition"
    _jump(rewriter, op, _targets(op)[earlier.successors[0] is not op.block])
    return None


@canonicalizes(COND_BR, name="CondBranchTruthPropagation")
def propagate_condition(op: Operation, rewriter: Rewriter) -> str | None:
    """In a block that only one side reaches, the condition is a constant."""
    condition, changed = op.operands[0], False
    for truth, block in zip((True, False), op.successors, strict=True):
        if condition.has_one_use or only_branch_into(block) is None:
            continue
        uses = [use for user in block.ops for use in user.uses if use.value is condition]
        if uses:
            constant, changed = arith.constant(rewriter, bool_attr(truth)), True
            for use in reversed(uses):
                rewriter.set_use(use, constant)
    return None if changed else "no successor of its own uses the condition"


@canonicalizes(COND_BR, name="DropUnreachableCondBranch")
def avoid_unreachable_side(op: Operation, rewriter: Rewriter) -> str | None:
    for side, block in enumerate(op.successors):
        if block.first is not None and block.first.name == "ub.unreachable":
            _jump(rewriter, op, _targets(op)[1 - side])
            return None
    return "neither successor is just 'ub.unreachable'"


def _labels(op: Operation) -> list[int]:
    return [] if op["case_values"] is None else list(op["case_values"].scalars())


def _cases(op: Operation) -> list[tuple[int, _Target]]:
    return list(zip(_labels(op), _targets(op)[1:], strict=True))


def _replace_switch(
    rewriter: Rewriter, op: Operation, default: _Target, cases: list[tuple[int, _Target]]
) -> None:
    flag, values = op.operands[0], None
    if cases:
        labels = [label for label, _ in cases]
        values = DenseElementsAttr.get(VectorType.get([len(cases)], flag.type), labels)
    operands = [flag, default.values, [target.values for _, target in cases]]
    blocks = [default.block, *(target.block for _, target in cases)]
    rewriter.replace_with(op, SWITCH, operands, None, {"case_values": values}, blocks)


def _take_case(rewriter: Rewriter, op: Operation, label: int) -> None:
    labels = _labels(op)
    _jump(rewriter, op, _targets(op)[labels.index(label) + 1 if label in labels else 0])


@canonicalizes(SWITCH)
def take_only_default(op: Operation, rewriter: Rewriter) -> str | None:
    if len(op.successors) > 1:
        return "it has cases"
    _jump(rewriter, op, _targets(op)[0])
    return None


@canonicalizes(SWITCH)
def drop_cases_like_default(op: Operation, rewriter: Rewriter) -> str | None:
    default, cases = _targets(op)[0], _cases(op)
    # Of two cases with one label the first is taken, so dropping it must not uncover the second.
    dropped = {label for label, target in dict(reversed(cases)).items() if target == default}
    kept = [case for case in cases if case[0] not in dropped and case[1] != default]
    if len(kept) == len(cases):
        return "every case differs from the default"
    _replace_switch(rewriter, op, default, kept)
    return None


@canonicalizes(SWITCH)
def take_known_case(op: Operation, rewriter: Rewriter) -> str | None:
    flag = constant_value(op.operands[0])
    if not isinstance(flag, IntegerAttr):
        return "the flag is not a constant"
    _take_case(rewriter, op, flag.value)
    return None


@canonicalizes(SWITCH)
def skip_forwarding_cases(op: Operation, rewriter: Rewriter) -> str | None:
    targets = _shortcuts(op)
    if targets is None:
        return "every successor does more than branch on"
    _replace_switch(rewriter, op, targets[0], list(zip(_labels(op), targets[1:], strict=True)))
    return None


@canonicalizes(SWITCH)
def repeat_case(op: Operation, rewriter: Rewriter) -> str | None:
    """A case of a switch on the same flag fixes the flag, and its default rules its labels out."""
    earlier = _deciding_branch(op)
    if earlier is None or op.block is None:
        return "it is not reached through a switch on the same flag"
    labels, edge = _labels(earlier), earlier.successors.index(op.block)
    if edge > 0:
        _take_case(rewriter, op, labels[edge - 1])
        return None
    excluded = set(labels)
    kept = [case for case in _cases(op) if case[0] not in excluded]
    if len(kept) == len(op.successors) - 1:
        return "the earlier switch rules out no case"
    _replace_switch(rewriter, op, _targets(op)[0], kept)
    return None
