"""Deep copies of ops and regions."""

# pyopt: compiled
from __future__ import annotations

from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block, Region
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value


class ValueMap:
    """What stands for each value and block in a copy. Anything else stands for itself."""

    def __init__(self) -> None:
        self.values: dict[Value, Value] = {}
        self.blocks: dict[Block, Block] = {}

    def __getitem__(self, value: Value) -> Value:
        return self.values.get(value, value)

    def __setitem__(self, value: Value, replacement: Value) -> None:
        self.values[value] = replacement


def clone_op(op: Operation, mapping: ValueMap) -> Operation:
    """A detached copy of `op`. `mapping` is applied, and gains what the copy defines."""
    copies: dict[Operation, Operation] = {}
    copy = _copy_op(op, mapping, copies)
    _remap(copies, mapping)
    return copy


def clone_blocks(region: Region, mapping: ValueMap) -> list[Block]:
    """Detached copies of a region's blocks, without the arguments that are already mapped."""
    copies: dict[Operation, Operation] = {}
    blocks = _copy_blocks(region, mapping, copies)
    _remap(copies, mapping)
    return blocks


def _copy_op(op: Operation, mapping: ValueMap, copies: dict[Operation, Operation]) -> Operation:
    op.check_alive()
    regions = [Region() for _ in op.regions] if op.regions else NO_REGIONS
    operands = [mapping[value] for value in op.operands]
    successors = NO_BLOCKS
    if op.successors:
        successors = [mapping.blocks.get(block, block) for block in op.successors]
    copy = Operation(
        op.definition, operands, op.result_types, op.attrs, successors, regions, op.loc
    )
    copy.properties = op.properties
    copies[op] = copy
    for position in range(len(op.results)):
        mapping[op.results[position]] = copy.results[position]
    for position in range(len(regions)):
        for block in _copy_blocks(op.regions[position], mapping, copies):
            regions[position].insert(block, None)
    return copy


def _copy_blocks(
    region: Region, mapping: ValueMap, copies: dict[Operation, Operation]
) -> list[Block]:
    blocks = region.blocks
    for block in blocks:
        copy = mapping.blocks[block] = Block()
        for argument in block.arguments:
            if argument not in mapping.values:
                mapping[argument] = copy.add_argument(argument.type, argument.loc)
    for block in blocks:
        for op in block.ops:
            mapping.blocks[block].append(_copy_op(op, mapping, copies))
    return [mapping.blocks[block] for block in blocks]


def _remap(copies: dict[Operation, Operation], mapping: ValueMap) -> None:
    """Redirect the uses that were copied before their definitions."""
    for op, copy in copies.items():
        for use in copy.uses:
            replacement = mapping[op.operands[use.index]]
            if replacement is not use.value:
                use.set(replacement)
