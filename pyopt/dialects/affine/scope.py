"""Which values may stand for the symbols and dimensions of an affine map.

A symbol is fixed while its scope runs: the scope is the nearest region of an `AffineScope` op, such
as a function's body. A dimension may also follow the induction variables of affine loops.
"""

# pyopt: compiled
from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from pyopt.declare.traits import AffineScope, AlwaysSpeculatable, is_speculatable
from pyopt.ir.blocks import Region
from pyopt.ir.constants import constant_integer
from pyopt.ir.effects import may_have_effect
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import DYNAMIC, MemRefType
from pyopt.ir.types import index
from pyopt.ir.values import Value

_LOOPS = ("affine.for", "affine.parallel")
_INDEX_ARITHMETIC = ("affine.apply", "affine.delinearize_index", "affine.linearize_index")
_DIM_OPS = ("memref.dim", "tensor.dim")
# The ops that make a memref, each with its group of dynamic sizes.
_SIZE_OPERANDS = {"memref.alloc": "dynamicSizes", "memref.view": "sizes", "memref.subview": "sizes"}

_PLAIN_EFFORT = 64

# A value is valid if all the values in one of these lists are.
Grounds = list[Sequence[Value]]
_VALID: Grounds = [()]
_INVALID: Grounds = []


def _home(value: Value) -> Region | None:
    block = value.parent_block
    return None if block is None else block.region


def _is_scope(region: Region | None) -> bool:
    return region is not None and region.op is not None and region.op.definition.has(AffineScope)


def scope_region(region: Region | None) -> Region | None:
    """The affine scope that is, or holds, this region."""
    while region is not None and not _is_scope(region):
        region = region.parent_region
    return region


def induction_loop(value: Value) -> Operation | None:
    """The `affine.for` or `affine.parallel` that counts with this value."""
    loop = None if value.block is None else value.block.parent
    if loop is None or loop.name not in _LOOPS:
        return None
    return loop if value.index == 0 or loop.name == "affine.parallel" else None


def _size_grounds(dim: Operation, read: list[Operation]) -> Grounds:
    """A size is a symbol if its source is fixed, or was made with a symbol for that size.

    `read` gets the ops that show the latter.
    """
    if len(dim.operands) != 2:
        return _INVALID
    source, position = dim.operands[0], constant_integer(dim.operands[1])
    if _is_scope(_home(source)):
        return _VALID
    casts: set[Operation] = set()
    while source.op is not None and source.op.name == "memref.cast" and source.op not in casts:
        casts.add(source.op)
        source = source.op.operands[0]
        if not isinstance(source.type, MemRefType):
            return _INVALID
    maker, type_ = source.op, source.type
    if maker is None or maker.name not in _SIZE_OPERANDS or not isinstance(type_, MemRefType):
        return _INVALID
    if position is None or not 0 <= position < type_.rank:
        return _INVALID
    read += [each for each in (maker, dim.operands[1].op, *casts) if each is not None]
    if type_.shape[position] != DYNAMIC:
        return _VALID
    return [[maker[_SIZE_OPERANDS[maker.name]][type_.shape[:position].count(DYNAMIC)]]]


def _decide(root: Value, grounds_of: Callable[[Value], Grounds], known: dict[Value, bool]) -> bool:
    """A value that is its own only ground, as can happen in a graph region, is not valid."""
    if root in known:
        return known[root]
    pending: dict[Value, Grounds] = {}
    stack = [root]
    while stack:
        value = stack[-1]
        if value not in known:
            grounds = grounds_of(value) if value.type is index else _INVALID
            known[value] = grounds is _VALID
            if grounds is not _VALID and grounds is not _INVALID:
                pending[value] = grounds
                stack += [each for ground in grounds for each in ground if each not in known]
        elif stack.pop() in pending:
            known[value] = any(all(known[each] for each in ground) for ground in pending.pop(value))
    return known[root]


class Scope:
    """The verdicts for one affine scope. It remembers them, so it must not outlive an edit.

    It looks at no more than `effort` values to prove a symbol.
    """

    def __init__(self, region: Region | None, effort: float = math.inf) -> None:
        self._effort = effort
        self._fixed: set[Region | None] = set()
        while region is not None and region.op is not None:
            self._fixed.add(region)
            region = None if region.op.definition.is_isolated else region.parent_region
        self._symbols: dict[Value, bool] = {}
        self._dims: dict[Value, bool] = {}
        self._witnesses: list[Operation] = []

    def is_symbol(self, value: Value) -> bool:
        return _decide(value, self._symbol_grounds, self._symbols)

    def is_dim(self, value: Value) -> bool:
        """Every symbol is also a valid dimension."""
        return _decide(value, self._dim_grounds, self._dims)

    def new_witnesses(self) -> list[Operation]:
        """The ops that the verdicts since the last call rest on."""
        found, self._witnesses = self._witnesses, []
        return found

    def _symbol_grounds(self, value: Value) -> Grounds:
        op = value.op
        if _home(value) in self._fixed:
            return _VALID
        if op is None:
            return _INVALID
        self._witnesses.append(op)
        if op.definition.is_constant:
            return _VALID
        if len(self._symbols) > self._effort:
            return _INVALID
        if op.name in _DIM_OPS:
            return _size_grounds(op, self._witnesses)
        if not op.definition.has(AlwaysSpeculatable):
            # A division, for one, is speculatable only while its divisor is a constant.
            self._witnesses += [v.op for v in op.operands if v.op and v.op.definition.is_constant]
        return [op.operands] if is_speculatable(op) and not may_have_effect(op) else _INVALID

    def _dim_grounds(self, value: Value) -> Grounds:
        if self.is_symbol(value) or induction_loop(value) is not None:
            return _VALID
        op = value.op
        return [op.operands] if op is not None and op.name in _INDEX_ARITHMETIC else _INVALID


def is_plain_symbol(value: Value) -> bool:
    """Whether a short search shows it to be a symbol of the scope that defines it."""
    home = _home(value)
    if _is_scope(home):
        return value.type is index
    return value.op is not None and Scope(scope_region(home), _PLAIN_EFFORT).is_symbol(value)


def varies(value: Value) -> bool:
    """Whether it is a dimension, but no symbol, of the scope that defines it."""
    if value.op is None:
        return induction_loop(value) is not None
    if value.op.name not in _INDEX_ARITHMETIC:
        return False
    scope = Scope(scope_region(_home(value)))
    return scope.is_dim(value) and not scope.is_symbol(value)
