"""How control passes through the regions of the scf ops."""

from __future__ import annotations

from pyopt.declare.control_flow import Constants, Edge, Loop, RegionBranch
from pyopt.dialects.scf import ops
from pyopt.ir.constants import integer_of
from pyopt.ir.operations import Operation


def _by_condition(constants: Constants, if_true: Edge, if_false: Edge) -> list[Edge]:
    condition = integer_of(constants[0])
    if condition is None:
        return [if_true, if_false]
    return [if_true if condition else if_false]


def _enter_if(op: Operation, constants: Constants) -> list[Edge]:
    return _by_condition(constants, Edge(op.regions[0]), Edge(op.regions[1]))


def _enter_switch(op: Operation, constants: Constants) -> list[Edge]:
    selector = integer_of(constants[0])
    regions = op.regions if selector is None else [ops.selected_region(op, selector)]
    return [Edge(region) for region in regions]


def _enter_for(op: Operation, constants: Constants) -> list[Edge]:
    return [Edge(op.regions[0], op["initArgs"]), Edge(None, op["initArgs"])]


def _leave_for(op: Operation, terminator: Operation, constants: Constants) -> list[Edge]:
    return [Edge(op.regions[0], terminator.operands), Edge(None, terminator.operands)]


def _enter_while(op: Operation, constants: Constants) -> list[Edge]:
    return [Edge(op["before"], op.operands)]


def _leave_while(op: Operation, terminator: Operation, constants: Constants) -> list[Edge]:
    if terminator.definition is not ops.CONDITION:
        return [Edge(op["before"], terminator.operands)]
    values = terminator["args"]
    return _by_condition(constants, Edge(op["after"], values), Edge(None, values))


ops.EXECUTE_REGION.add_traits([RegionBranch()])
ops.IF.add_traits([RegionBranch(_enter_if)])
ops.INDEX_SWITCH.add_traits([RegionBranch(_enter_switch)])
ops.FOR.add_traits([RegionBranch(_enter_for, _leave_for), Loop()])
ops.WHILE.add_traits([RegionBranch(_enter_while, _leave_while), Loop()])
ops.PARALLEL.add_traits([Loop()])
ops.FORALL.add_traits([Loop()])
