"""Moves what a loop computes anew in every iteration to before the loop.

    scf.for %i = %lo to %hi step %s {           %k = arith.muli %a, %b : index
      %k = arith.muli %a, %b : index      =>    scf.for %i = %lo to %hi step %s {
      memref.store %k, %m[%i] : ...               memref.store %k, %m[%i] : ...
    }                                           }

An op moves, with its regions, if it touches no memory, cannot trap or hang, and uses only values
from outside the loop. So the loop need not run at all. Loads stay, and so does an op under a
condition, unless the whole conditional moves.

Each op moves once, past all the loops that it can leave. The open regions are numbered by depth,
and a set of them is a bit mask.
"""

# pyopt: compiled
from __future__ import annotations

from collections import deque

from pyopt.declare.control_flow import Loop, MayTrap, load_control_flow
from pyopt.declare.traits import AlwaysSpeculatable, RecursivelySpeculatable, SpeculatableIf
from pyopt.ir.blocks import Region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.effects import own_effects
from pyopt.ir.operations import Operation
from pyopt.pipeline.passes import PassRun, define_pass


class _Kind:
    """The interfaces of a kind of op."""

    def __init__(self, definition: OpDefinition) -> None:
        load_control_flow(definition)
        self.loop = None if definition.is_isolated else definition.interface(Loop)
        self.condition = definition.interface(SpeculatableIf)
        self.trap = definition.interface(MayTrap)
        self.recursive: bool = definition.has(RecursivelySpeculatable)
        self.always: bool = self.condition is AlwaysSpeculatable

    def is_speculatable(self, op: Operation) -> bool:
        """Of the op itself, apart from its regions and from `MayTrap`."""
        if self.always:
            return True
        return self.recursive if self.condition is None else bool(self.condition.test(op))


class _Facts:
    """What some ops need and do."""

    def __init__(self) -> None:
        # The regions that define their operands.
        self.needs = 0
        self.has_effects = False
        self.unspeculatable = False
        self.traps = False

    def add(self, other: _Facts) -> None:
        self.needs |= other.needs
        self.has_effects |= other.has_effects
        self.unspeculatable |= other.unspeculatable
        self.traps |= other.traps


class _Level:
    """An open region. `floor` is the least depth that its ops can reach through loops alone."""

    def __init__(self, region: Region, floor: int, inside: _Facts) -> None:
        self.region = region
        self.floor = floor
        # Shared by the regions of one op: the facts of the ops that stay in them.
        self.inside = inside


class _Hoister:
    def __init__(self) -> None:
        self.kinds: dict[OpDefinition, _Kind] = {}
        self.levels: list[_Level] = []
        self.depths: dict[Region | None, int] = {}
        self.moved = 0

    def kind(self, op: Operation) -> _Kind:
        found = self.kinds.get(op.definition)
        if found is None:
            found = self.kinds[op.definition] = _Kind(op.definition)
        return found

    def visit_regions(self, owner: Operation, facts: _Facts) -> None:
        """This recurses on the nesting of regions, which is limited."""
        loop, depth = self.kind(owner).loop, len(self.levels)
        repeated = list(loop.repeated(owner)) if loop is not None and depth else []
        for region in owner.regions:
            floor = self.levels[-1].floor if region in repeated else depth
            self.levels.append(_Level(region, floor, facts))
            self.depths[region] = depth
            unordered = owner.definition.has_graph_regions or not region.has_one_block
            for op in _definitions_first(region) if unordered and floor < depth else region.ops:
                self.visit(op)
            self.levels.pop()
        facts.needs &= (1 << depth) - 1

    def visit(self, op: Operation) -> None:
        facts = _Facts()
        if op.regions:
            self.visit_regions(op, facts)
        self.add_own_facts(op, facts)
        depth = len(self.levels) - 1
        floor = self.levels[depth].floor
        pinned = facts.has_effects or facts.unspeculatable or facts.traps
        if floor < depth and not pinned and not op.definition.is_terminator:
            target = max(floor, facts.needs.bit_length() - 1)
            if target < depth:
                loop = self.levels[target + 1].region.op
                assert loop is not None and loop.block is not None
                loop.block.insert(op, loop)
                self.moved += 1
                depth = target
        self.levels[depth].inside.add(facts)

    def add_own_facts(self, op: Operation, facts: _Facts) -> None:
        definition, kind = op.definition, self.kind(op)
        if definition.is_effect_free:
            facts.has_effects = False
        elif not (facts.has_effects and definition.has_recursive_effects):
            effects = own_effects(op)
            facts.has_effects = effects is None or len(effects) > 0
        if not (facts.unspeculatable and kind.recursive):
            facts.unspeculatable = not kind.is_speculatable(op)
        if kind.trap is not None and kind.trap.test(op):
            facts.traps = True
        for value in op.operands:
            block = value.parent_block
            assert block is not None
            facts.needs |= 1 << self.depths.get(block.region, 0)


def _definitions_first(region: Region) -> list[Operation]:
    """The ops of a region whose text may use a value before it defines it. Rings come last."""
    waits = dict.fromkeys(region.ops, 0)
    users: dict[Operation, list[Operation]] = {op: [] for op in waits}
    for op in users:
        for inner in op.walk():
            for value in inner.operands:
                if value.op is not None and value.op in users:
                    users[value.op].append(op)
                    waits[op] += 1
    ready = deque([op for op, count in waits.items() if not count])
    ordered: list[Operation] = []
    while ready:
        ordered.append(ready.popleft())
        for user in users[ordered[-1]]:
            waits[user] -= 1
            if not waits[user]:
                ready.append(user)
    return ordered + [op for op, count in waits.items() if count]


@define_pass("loop-invariant-code-motion", "Hoist loop invariant instructions outside of the loop")
def loop_invariant_code_motion(root: Operation, run: PassRun) -> None:
    hoister = _Hoister()
    hoister.visit_regions(root, _Facts())
    run.changed = hoister.moved > 0
