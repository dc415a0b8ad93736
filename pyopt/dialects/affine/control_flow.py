"""How control passes through the regions of the affine ops, and which may divide by zero."""

from __future__ import annotations

from pyopt.declare.control_flow import Constants, Edge, Loop, MayTrap, RegionBranch
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.ranges import trip_count
from pyopt.ir.affine import CEILDIV, CONSTANT, FLOORDIV, MOD, AffineMap, IntegerSet
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation


def _enter_for(op: Operation, constants: Constants) -> list[Edge]:
    body, done, count = Edge(op.regions[0], op["inits"]), Edge(None, op["inits"]), trip_count(op)
    if count is None:
        return [body, done]
    return [body if count else done]


def _leave_for(op: Operation, terminator: Operation, constants: Constants) -> list[Edge]:
    done = Edge(None, terminator.operands)
    return [done] if trip_count(op) == 1 else [Edge(op.regions[0], terminator.operands), done]


def _has_unknown_divisor(op: Operation) -> bool:
    maps = [each.sides if isinstance(each, IntegerSet) else each for each in op.attrs.values()]
    return any(
        node.kind in (FLOORDIV, CEILDIV, MOD)
        and not (node.operands[1].kind == CONSTANT and node.operands[1].value > 0)
        for each in maps
        if isinstance(each, AffineMap)
        for result in each.results
        for node in result.nodes()
    )


def _has_unknown_basis(op: Operation) -> bool:
    return any((constant_integer(size) or 0) <= 0 for size in op["dynamic_basis"])


ops.FOR.add_traits([RegionBranch(_enter_for, _leave_for), Loop()])
ops.IF.add_traits([RegionBranch()])
ops.PARALLEL.add_traits([Loop()])
ops.DELINEARIZE_INDEX.add_traits([MayTrap(_has_unknown_basis)])
for _definition in (ops.APPLY, ops.MIN, ops.MAX, ops.FOR, ops.IF, ops.PARALLEL):
    _definition.add_traits([MayTrap(_has_unknown_divisor)])
