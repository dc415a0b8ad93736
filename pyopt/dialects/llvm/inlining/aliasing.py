"""What an inlined body may promise about the memory that it touches.

A scope holds for one call, so each copy of a body gets new ones. A `noalias` argument vanishes with
the call, and becomes a scope on the accesses that are known to be based on it, or known not to be.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from pyopt.declare.branches import Branch
from pyopt.declare.functions import attribute_dicts
from pyopt.declare.inlining import CallSite
from pyopt.dialects.llvm import ops
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.llvm.metadata import AliasScopeAttr, AliasScopeDomainAttr
from pyopt.dialects.llvm.types import PointerType
from pyopt.ir.attributes import ArrayAttr, DistinctAttr, unit
from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.shaped import element_type
from pyopt.ir.terms import Attribute
from pyopt.ir.values import Value

_DECLARE = intrinsic("experimental.noalias.scope.decl")
_SCOPE_LISTS = ("alias_scopes", "noalias_scopes")
_VIEWS = (ops.GEP, ops.ADDRSPACECAST)

# What a pointer may be based on is a bit mask: these two, and then a bit for each noalias argument.
_ANYTHING, _OTHER_OBJECT = 1, 2


def _is_access(op: Operation) -> bool:
    return "alias_scopes" in op.definition.slots


def _extend(op: Operation, name: str, more: Sequence[Attribute]) -> None:
    if more:
        op.set_attr(name, ArrayAttr.get([*(op[name].values if op[name] else ()), *more]))


def renew_scopes(body: list[Operation]) -> None:
    @cache
    def new_domain(domain: DialectAttr) -> DialectAttr:
        return AliasScopeDomainAttr.replace(domain, id=DistinctAttr(unit))

    @cache
    def new_scope(scope: DialectAttr) -> DialectAttr:
        domain = new_domain(scope["domain"])
        return AliasScopeAttr.replace(scope, id=DistinctAttr(unit), domain=domain)

    for op in body:
        if op.definition is _DECLARE:
            op.set_attr("scope", new_scope(op["scope"]))
        elif _is_access(op):
            for name in _SCOPE_LISTS:
                if name in op.attrs:
                    op.set_attr(name, ArrayAttr.get(map(new_scope, op[name].values)))


def inherit_from_call(call: Operation, body: list[Operation]) -> None:
    """What held for the call holds for each access that it made."""
    for name in (*_SCOPE_LISTS, "access_groups"):
        if name in call.attrs:
            for op in filter(_is_access, body):
                _extend(op, name, call[name].values)


def _pointers(values: Sequence[Value]) -> list[Value]:
    return [value for value in values if PointerType.is_instance(element_type(value.type))]


def _derivations(body: list[Operation]) -> list[tuple[Value, Value]]:
    """Each pointer that the body makes from another, as (source, derived)."""
    found: list[tuple[Value, Value]] = []
    for op in body:
        branch = op.interface(Branch)
        if op.definition in _VIEWS:
            found.append((op.operands[0], op.result))
        elif op.definition is ops.SELECT:
            found += [(value, op.result) for value in op.operands[1:]]
        elif branch is not None:
            for block, values in zip(op.successors, branch.all_operands(op), strict=True):
                found += zip(values, block.arguments, strict=True)
    return found


class _Origins:
    """What each pointer in a body may be based on."""

    def __init__(self, body: list[Operation], arguments: dict[Value, int]) -> None:
        derived: dict[Value, list[Value]] = {}
        self.masks = dict(arguments)
        for source, target in _derivations(body):
            derived.setdefault(source, []).append(target)
            self.masks[target] = 0
        for op in body:
            if op.interface(Branch) is None:
                for block in op.successors:
                    self.masks.update(dict.fromkeys(block.arguments, _ANYTHING))
        pending = list(derived)
        while pending:
            source = pending.pop()
            for target in derived.get(source, ()):
                if self.of([source]) & ~self.masks[target]:
                    self.masks[target] |= self.of([source])
                    pending.append(target)

    def of(self, pointers: Sequence[Value]) -> int:
        mask = 0
        for value in pointers:
            if value in self.masks:
                mask |= self.masks[value]
            elif value.op is not None and value.op.definition in (ops.ALLOCA, ops.ADDRESSOF):
                mask |= _OTHER_OBJECT
            elif value.op is None or not value.op.definition.is_constant:
                mask |= _ANYTHING
        return mask


def _addresses(op: Operation) -> list[Value]:
    for name in ("addr", "ptr"):
        if name in op.definition.slots:
            return [op[name]]
    return _pointers(op.operands)


def _leaked(op: Operation) -> list[Value]:
    """The pointers that some call could get hold of, once this op has run."""
    if op.definition in (*_VIEWS, ops.SELECT, ops.ICMP, ops.RETURN):
        return []
    if op.definition.is_effect_free and op.successors:
        return []
    if op.definition is ops.CALL or not (_is_access(op) or op.name.startswith("llvm.intr.")):
        return _pointers(op.operands)
    if not _is_access(op) and _pointers(op.results):
        return _pointers(op.operands)  # It may give one back, as `ptrmask` does.
    written = [op[name] for name in ("value", "val") if name in op.definition.slots]
    return _pointers([value for value in written if isinstance(value, Value)])


def scope_noalias_arguments(
    site: CallSite, blocks: list[Block], body: list[Operation], builder: Builder
) -> None:
    formals = blocks[0].arguments
    arguments = dict.fromkeys(formals, _OTHER_OBJECT)
    scopes: dict[int, Attribute] = {}
    domain = None
    for position, attrs in enumerate(attribute_dicts(site.callee, "arg_attrs", 0)):
        if "llvm.noalias" in attrs and "llvm.byval" not in attrs:
            domain = domain or AliasScopeDomainAttr(DistinctAttr(unit), site.call["callee"].root)
            bit = arguments[formals[position]] = _OTHER_OBJECT << 1 + len(scopes)
            scopes[bit] = AliasScopeAttr(DistinctAttr(unit), domain)
            builder.create(_DECLARE, attrs={"scope": scopes[bit]})
    if not scopes:
        return
    origins, leaked = _Origins(body, arguments), 0
    for op in body:
        leaked |= origins.of(_leaked(op))
    for op in filter(_is_access, body):
        is_call = op.definition is ops.CALL
        mask = origins.of(_addresses(op))
        if mask & _ANYTHING:
            continue
        reach = mask | leaked if is_call else mask
        _extend(op, "noalias_scopes", [scope for bit, scope in scopes.items() if not reach & bit])
        if not is_call and not mask & _OTHER_OBJECT:
            _extend(op, "alias_scopes", [scope for bit, scope in scopes.items() if mask & bit])
