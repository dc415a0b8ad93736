"""Inlining must leave every dimension and symbol of an affine op valid.

Any value at the top of a function is a symbol. Once the body is in a loop, that no longer holds.
"""

from __future__ import annotations

from collections.abc import Callable

from pyopt.declare.inlining import CallSite, Inlining
from pyopt.declare.traits import AffineScope
from pyopt.dialects.affine import ops
from pyopt.dialects.affine.scope import Scope, scope_region
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.effects import own_effects
from pyopt.ir.operations import Operation
from pyopt.ir.values import Value

_HOSTS = (ops.FOR, ops.IF, ops.PARALLEL)
_ACCESSES = (ops.LOAD, ops.STORE, ops.VECTOR_LOAD, ops.VECTOR_STORE)


class _MovedBody:
    """Which values of a one-block callee would be valid at the call."""

    def __init__(self, site: CallSite) -> None:
        self.top = scope_region(site.call.region)
        self.scope = Scope(self.top)
        self.actual = dict(zip(site.callee.body.arguments, site.arguments, strict=True))

    def is_valid(self, value: Value, test: Callable[[Value], bool]) -> bool:
        op = value.op
        if op is None:
            return test(self.actual[value])
        if op.name in ("memref.dim", "tensor.dim") and op.operands[0] in self.actual:
            block = self.actual[op.operands[0]].parent_block
            return block is not None and block.region is self.top
        return op.definition.is_constant

    def keeps(self, op: Operation) -> bool:
        if op.definition in _ACCESSES:
            return self.keeps_inputs(op["indices"], op["map"].dims, through_applies=False)
        if op.definition is ops.APPLY:
            return self.keeps_inputs(op.operands, op["map"].dims, through_applies=True)
        return not op.definition.has_recursive_effects and own_effects(op) == []

    def keeps_inputs(self, values: list[Value], dims: int, through_applies: bool) -> bool:
        """An `affine.apply` that is itself kept gives a dimension."""
        return all(
            self.is_valid(value, self.scope.is_dim)
            or (through_applies and value.op is not None and value.op.definition is ops.APPLY)
            for value in values[:dims]
        ) and all(self.is_valid(value, self.scope.is_symbol) for value in values[dims:])


class _AffineInlining(Inlining):
    def allows_body(self, site: CallSite) -> bool:
        body = site.callee.regions[0]
        return body.has_one_block and all(map(_MovedBody(site).keeps, body.ops))

    def allows_op(self, op: Operation, host: OpDefinition) -> bool:
        return host.has(AffineScope) or host in _HOSTS


ops.dialect.interfaces.append(_AffineInlining())
