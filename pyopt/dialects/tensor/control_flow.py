"""Reading or writing an element outside a tensor is undefined, and traps once it is a buffer."""

from __future__ import annotations

from pyopt.declare.control_flow import MayTrap
from pyopt.dialects.tensor.ops import EXTRACT, INSERT
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation


def _may_be_outside(op: Operation) -> bool:
    shape = op["tensor" if op.definition is EXTRACT else "dest"].type.shape
    positions = map(constant_integer, op["indices"])
    return any(
        position is None or not 0 <= position < size
        for position, size in zip(positions, shape, strict=True)
    )


for _definition in (EXTRACT, INSERT):
    _definition.add_traits([MayTrap(_may_be_outside)])
