"""Putting a function's body in the place of one call."""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.declare.functions import Call, FunctionLike
from pyopt.declare.inlining import CallSite, NeverReturns, inlining_of
from pyopt.declare.traits import ReturnLike, is_declared_one_block
from pyopt.ir.blocks import Block, Region
from pyopt.ir.builder import Builder
from pyopt.ir.cloning import ValueMap, clone_blocks
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import CallSiteLoc, Location, unknown_loc
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import SymbolTables

# Moving a block's first ops also redirects its predecessors, so a short tail moves instead.
_SHORT_TAIL: Final = 64


class _InlinedLoc(Location):
    """`callee`, as called from `caller`. The chain of call sites is built only if it is read."""

    def __init__(self, callee: Location, caller: Location) -> None:
        super().__init__()
        self.callee = callee
        self.caller = caller
        self.chain: Location | None = None

    def resolved(self) -> Location:
        stack = [self]
        while self.chain is None:
            top = stack[-1]
            waiting = [
                part
                for part in (top.callee, top.caller)
                if isinstance(part, _InlinedLoc) and part.chain is None
            ]
            if waiting:
                stack += waiting
            else:
                stack.pop().chain = _called_from(top.callee.resolved(), top.caller.resolved())
        return self.chain


def _called_from(callee: Location, caller: Location) -> Location:
    frames: list[Location] = []
    while isinstance(callee, CallSiteLoc):
        frames.append(callee.callee)
        callee = callee.caller
    chain = CallSiteLoc.get(callee, caller)
    for frame in reversed(frames):
        chain = CallSiteLoc.get(frame, chain)
    return chain


def legal_site(
    call: Operation, callee: Operation, symbols: SymbolTables, verdicts: dict[object, bool]
) -> CallSite | None:
    """None unless the call can be inlined. `verdicts` holds what is known of the callee's body."""
    interface, function, host = call.interface(Call), callee.interface(FunctionLike), call.parent
    assert interface is not None and function is not None and host is not None
    site = CallSite(call, callee, list(interface.arguments(call)), symbols)
    if call.definition.is_terminator or call.regions:
        return None
    if any(value.op is call for value in call.operands):
        return None
    if [value.type for value in site.arguments] != callee.body.argument_types:
        return None
    if call.result_types != list(function.type_of(callee).results):
        return None
    calling, hosting = inlining_of(call.definition), inlining_of(host.definition)
    if calling is None or hosting is None or not calling.allows_call(site):
        return None
    body = callee.regions[0]
    if not _is_straight(body.first if body.has_one_block else None) and not _takes_blocks(call):
        return None
    if host.definition not in verdicts:
        verdicts[host.definition] = _can_leave(body, call) and _can_move(callee, host.definition)
    return site if verdicts[host.definition] and hosting.allows_body(site) else None


def _is_straight(only_block: Block | None) -> bool:
    last = None if only_block is None else only_block.last
    return last is not None and last.definition.has(ReturnLike)


def _takes_blocks(call: Operation) -> bool:
    """Whether the call's region may have more than one block."""
    host = call.parent
    assert host is not None and call.region is not None
    return host.definition.registered and not is_declared_one_block(call.region)


def _can_leave(body: Region, call: Operation) -> bool:
    """Whether every way out of the body is a return that can be redirected, or a dead end."""
    for block in body.blocks:
        last = block.last
        if last is None:
            return False
        inlining = inlining_of(last.definition)
        if inlining is None:
            return False
        if last.definition.has(ReturnLike):
            if last.operand_types != call.result_types:
                return False
            if inlining.jump is None and not body.has_one_block:
                return False
        elif not last.successors and not last.definition.has(NeverReturns):
            return False
    return True


def _can_move(callee: Operation, host: OpDefinition) -> bool:
    for op in callee.walk()[1:]:
        inlining = inlining_of(op.definition)
        if inlining is None or not inlining.allows_op(op, host):
            return False
    return True


def take_body(site: CallSite, copy: bool) -> list[Block]:
    """The callee's blocks or a copy of them, in no region, and made fit for the call."""
    call, body = site.call, site.callee.regions[0]
    blocks = clone_blocks(body, ValueMap()) if copy else body.blocks
    for block in blocks:
        block.detach()
    if call.loc is not unknown_loc:
        _locate_at(blocks, call.loc)
    builder = Builder(None, call.loc)
    builder.move_before(call)
    inlining = inlining_of(call.definition)
    assert inlining is not None
    inlining.adapt(site, blocks, builder)
    for argument, value in zip(blocks[0].arguments, site.arguments, strict=True):
        argument.replace_uses(value)
    return blocks


def _locate_at(blocks: list[Block], caller: Location) -> None:
    stack = blocks.copy()
    while stack:
        block = stack.pop()
        for argument in block.arguments:
            argument.argument_loc = _InlinedLoc(argument.loc, caller)
        op = block.first
        while op is not None:
            op.loc = _InlinedLoc(op.loc, caller)
            for region in op.regions:
                stack += region.blocks
            op = op.next


def replace_call(call: Operation, blocks: list[Block]) -> None:
    """The first block joins the call's. With more, the returns jump to what followed the call."""
    first, home = blocks[0], call.block
    assert home is not None and home.region is not None
    if _is_straight(first if len(blocks) == 1 else None):
        last = first.terminator
        for op in first.ops[:-1]:
            home.insert(op, call)
        call.replace_uses(last.operands)
        last.erase()
    else:
        region = home.region
        head, tail = _split_at(call, home, region)
        call.replace_uses([tail.add_argument(value.type, call.loc) for value in call.results])
        for block in blocks:
            _redirect_return(block, tail)
        for op in first.ops:
            head.append(op)
        for block in blocks[1:]:
            region.insert(block, tail)
    call.erase()


def _redirect_return(block: Block, tail: Block) -> None:
    last = block.terminator
    if last.definition.has(ReturnLike):
        inlining = inlining_of(last.definition)
        assert inlining is not None and inlining.jump is not None
        Builder(block, last.loc).create(inlining.jump, [last.operands], successors=[tail])
        last.erase()


def _split_at(call: Operation, block: Block, region: Region) -> tuple[Block, Block]:
    """The ops before the call, and the rest. The shorter part moves, or many calls cost n²."""
    before, after, steps = call.previous, call.next, 0
    while after is not None and (before is not None or steps < _SHORT_TAIL):
        before = None if before is None else before.previous
        after = after.next
        steps += 1
    other = Block()
    if after is None:
        region.insert(other, block.next)
        while block.last is not None and other.first is not call:
            other.insert(block.last, other.first)
        return block, other
    region.insert(other, block)
    while block.first is not None and block.first is not call:
        other.append(block.first)
    other.set_arguments(block.arguments)
    block.set_arguments(())
    for branch in list(block.branches):
        branch.set_successors([other if each is block else each for each in branch.successors])
    return other, block
