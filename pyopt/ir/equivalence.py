"""Whether two ops compute the same thing. Locations are ignored."""

# pyopt: compiled
from __future__ import annotations

from mypy_extensions import i64

from pyopt.ir.blocks import Block, Region
from pyopt.ir.operations import Operation
from pyopt.ir.signatures import address, hash_attrs, mix, same_types
from pyopt.ir.values import Value


def structural_hash(op: Operation) -> i64:
    """Equal for equivalent ops. Of the regions, it sees only the kinds of their own ops."""
    total = mix(hash_attrs(op.attrs), op.definition)
    if op.definition.is_commutative:
        for value in op.operands:
            total += mix(address(value) ^ address(value) >> 7, None)
    else:
        for value in op.operands:
            total = mix(total, value)
    for value in op.results:
        total = mix(total, value.type)
    for region in op.regions:
        for inner in region.ops:
            total = mix(total + hash_attrs(inner.attrs), inner.definition)
    return total


def equivalent(left: Operation, right: Operation) -> bool:
    if not _same_header(left, right):
        return False
    if not _same_operands(left, left.operands, right.operands):
        return False
    return not left.regions or _Matcher().regions_match(left, right)


def _same_header(left: Operation, right: Operation) -> bool:
    if (
        left.definition is not right.definition
        or left.properties is not right.properties
        or len(left.operands) != len(right.operands)
        or not same_types(left.results, right.results)
        or len(left.regions) != len(right.regions)
        or len(left.successors) != len(right.successors)
    ):
        return False
    return left.attrs is right.attrs or left.attrs == right.attrs


def _same_operands(op: Operation, left: list[Value], right: list[Value]) -> bool:
    if left == right:
        return True
    return op.definition.is_commutative and sorted(map(id, left)) == sorted(map(id, right))


class _Matcher:
    """Pairs up the insides of two ops, then checks that their uses correspond."""

    def __init__(self) -> None:
        self.values: dict[Value, Value] = {}
        self.blocks: dict[Block, Block] = {}
        self.pairs: list[tuple[Operation, Operation]] = []

    def regions_match(self, left: Operation, right: Operation) -> bool:
        self.pairs.append((left, right))
        for ours, theirs in self.pairs:
            for position in range(len(ours.regions)):
                if not self.pair_regions(ours.regions[position], theirs.regions[position]):
                    return False
        for ours, theirs in self.pairs[1:]:
            operands = [self.values.get(value, value) for value in ours.operands]
            successors = [self.blocks.get(block, block) for block in ours.successors]
            if successors != theirs.successors or not _same_operands(
                ours, operands, theirs.operands
            ):
                return False
        return True

    def pair_regions(self, left: Region, right: Region) -> bool:
        if len(left.blocks) != len(right.blocks):
            return False
        for ours, theirs in zip(left.blocks, right.blocks, strict=True):
            our_ops, their_ops = ours.ops, theirs.ops
            if ours.argument_types != theirs.argument_types or len(our_ops) != len(their_ops):
                return False
            self.blocks[ours] = theirs
            self.values.update(zip(ours.arguments, theirs.arguments, strict=True))
            for our_op, their_op in zip(our_ops, their_ops, strict=True):
                if not _same_header(our_op, their_op):
                    return False
                self.values.update(zip(our_op.results, their_op.results, strict=True))
                self.pairs.append((our_op, their_op))
        return True
