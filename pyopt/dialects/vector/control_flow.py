"""A transfer is undefined outside a tensor, but along the dimensions where it pads or masks."""

from __future__ import annotations

from pyopt.declare.control_flow import MayTrap
from pyopt.dialects.vector.transfer_ops import TRANSFER_READ, TRANSFER_WRITE
from pyopt.ir.affine import DIM
from pyopt.ir.constants import constant_integer
from pyopt.ir.operations import Operation


def _may_be_outside(op: Operation) -> bool:
    vector = op["vector" if op.definition is TRANSFER_READ else "valueToStore"].type
    spans = dict.fromkeys(range(op["base"].type.rank), 1)
    for at, result in enumerate(op["permutation_map"].results):
        if result.kind == DIM:
            if not op["in_bounds"].values[at].value:
                del spans[result.value]
            elif vector.scalable[at]:
                return True
            else:
                spans[result.value] = vector.shape[at]
    starts, shape = list(map(constant_integer, op["indices"])), op["base"].type.shape
    return any(
        (start := starts[dim]) is None or not 0 <= start <= shape[dim] - span
        for dim, span in spans.items()
    )


for _definition in (TRANSFER_READ, TRANSFER_WRITE):
    _definition.add_traits([MayTrap(_may_be_outside)])
