"""Merging blocks that do the same thing, and dropping arguments that always get one value.

    ^a:                                    ^a(%v: i32):
      return %x : i32              =>        return %v : i32
    ^b:
      return %y : i32

Blocks merge if they differ at most in the outside values that they use; those become arguments.
A block is left alone if it holds a region, or if another block uses one of its values.
"""

# pyopt: compiled
from __future__ import annotations

from collections.abc import Hashable

from pyopt.ir.blocks import Block, Region
from pyopt.ir.values import Use, Value
from pyopt.rewrite.edges import (
    can_receive,
    drop_arguments,
    edit_edges,
    has_known_edges,
    incoming_uses,
)
from pyopt.rewrite.rewriter import Rewriter


def _shape(block: Block) -> Hashable | None:
    """Equal for blocks that can merge. None for one that cannot."""
    ops = block.ops
    if any(region.first is not None for op in ops for region in op.regions):
        return None
    own = [*block.arguments, *(result for op in ops for result in op.results)]
    if any(use.op.block is not block for value in own for use in value.uses()):
        return None
    numbers = {value: number for number, value in enumerate(own)}

    def role(value: Value) -> Hashable:
        # The result of a branch cannot be passed along that branch's own edge.
        return numbers.get(value, value if value.op in block.branches else value.type)

    steps = [
        (
            op.definition,
            frozenset(op.attrs.items()),
            op.properties,
            len(op.regions),
            tuple(op.result_types),
            tuple(op.successors),
            tuple(map(role, op.operands)),
        )
        for op in ops
    ]
    return (*block.argument_types, *steps)


def _outside_uses(block: Block) -> list[Use]:
    return [use for op in block.ops for use in op.uses if use.value.parent_block is not block]


def _merge(rewriter: Rewriter, blocks: list[Block]) -> bool:
    leader = blocks[0]
    differing = [
        (uses[0], [use.value for use in uses])
        for uses in zip(*map(_outside_uses, blocks), strict=True)
        if any(use.value is not uses[0].value for use in uses)
    ]
    if differing and not can_receive(blocks, {use.value.type for use, _ in differing}):
        return False
    arguments: dict[tuple[Value, ...], Value] = {}
    for use, values in differing:
        key = tuple(values)
        if key not in arguments:
            arguments[key] = rewriter.add_argument(leader, values[0].type, values[0].loc)
        rewriter.set_use(use, arguments[key])
    if arguments:
        added = dict(zip(blocks, zip(*arguments, strict=True), strict=True))
        edit_edges(rewriter, blocks, lambda block, values: [*values, *added.get(block, ())])
    merged = set(blocks[1:])
    for op in {op: None for block in blocks[1:] for op in block.branches}:
        rewriter.set_successors(op, [leader if to in merged else to for to in op.successors])
    for block in blocks[1:]:
        rewriter.erase_block(block)
    return True


def merge_identical_blocks(rewriter: Rewriter, region: Region) -> bool:
    changed = False
    groups: dict[Hashable, dict[Block, None]] = {}
    shapes: dict[Block, Hashable] = {}
    # A merge changes only the predecessors, so only they are looked at again.
    pending = region.blocks[1:]
    position = {block: number for number, block in enumerate(pending)}
    while pending:
        touched: dict[Hashable, None] = {}
        for block in pending:
            groups.get(shapes.pop(block, None), {}).pop(block, None)
            shape = _shape(block) if block.region is region else None
            if shape is not None:
                shapes[block] = shape
                groups.setdefault(shape, {})[block] = None
                touched[shape] = None
        stale: dict[Block, None] = {}
        for shape in touched:
            blocks = sorted(groups[shape].keys() - stale.keys(), key=position.__getitem__)
            if len(blocks) > 1 and _merge(rewriter, blocks):
                stale.update(dict.fromkeys([*blocks, *blocks[0].predecessors()]))
                changed = True
        pending = [block for block in stale if block in position]
    return changed


def drop_redundant_arguments(rewriter: Rewriter, region: Region) -> bool:
    """Replace each argument that gets the same value along every edge by that value."""
    blocks = [block for block in region.blocks[1:] if has_known_edges(block)]
    dropped = set()
    for argument, uses in incoming_uses(blocks).items():
        values = {use.value for use in uses}
        if len(values) == 1 and uses[0].value.block is not argument.block:
            rewriter.replace_uses(argument, uses[0].value)
            dropped.add(argument)
    drop_arguments(rewriter, blocks, dropped)
    return bool(dropped)
