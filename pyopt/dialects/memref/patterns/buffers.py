"""Patterns on allocations, their scopes, and copies."""

# pyopt: compiled
from __future__ import annotations

from pyopt.declare.index_lists import join, split, static_part, with_constants
from pyopt.declare.traits import AutomaticAllocationScope
from pyopt.dialects.memref import ops
from pyopt.dialects.memref.casts import replace_with_cast
from pyopt.dialects.memref.checks import allocation_scope
from pyopt.ir.effects import own_effects
from pyopt.ir.operations import Operation
from pyopt.ir.shaped import MemRefType
from pyopt.ir.values import Value
from pyopt.rewrite.patterns import canonicalizes
from pyopt.rewrite.rewriter import Rewriter

_STACK_ALLOCATIONS = ("memref.alloca", "llvm.alloca")


def with_constant_sizes(type_: MemRefType, sizes: list[Value]) -> tuple[MemRefType, list[Value]]:
    """The type with those of its unknown sizes that are constants filled in, and the others."""
    shape = with_constants(join(type_.shape, sizes), least=0)
    precise = MemRefType.get(static_part(shape), type_.element, type_.layout, type_.space)
    return precise, split(shape)[0]


@canonicalizes(ops.ALLOC, ops.ALLOCA, name="SimplifyAllocConst")
def absorb_constant_sizes(op: Operation, rewriter: Rewriter) -> str | None:
    type_, sizes = with_constant_sizes(op["memref"].type, op["dynamicSizes"])
    if type_ is op.result.type:
        return "no size is a constant that a type can hold"
    operands, attrs = [sizes, op["symbolOperands"]], {"alignment": op["alignment"]}
    replace_with_cast(rewriter, op, rewriter.value(op.definition, operands, type_, attrs))
    return None


@canonicalizes(ops.ALLOC, ops.ALLOCA, ops.REALLOC, name="SimplifyDeadAlloc")
def drop_unread_buffer(op: Operation, rewriter: Rewriter) -> str | None:
    use = op.result.first_use
    while use is not None:
        if (use.op.definition, use.index) not in ((ops.STORE, 1), (ops.DEALLOC, 0)):
            return "the buffer may be read"
        use = use.next
    for user in op.result.users():
        rewriter.erase(user)
    rewriter.erase(op)
    return None


def _is_scope(op: Operation | None) -> bool:
    return op is not None and op.definition.has(AutomaticAllocationScope)


def _may_allocate_in(scope: Operation) -> bool:
    """Whether the stack may grow in a way that only the end of this scope undoes."""
    stack = scope.body.ops
    while stack:
        op = stack.pop()
        if op.name in _STACK_ALLOCATIONS or own_effects(op) is None:
            return True
        if not _is_scope(op):
            stack += [inner for region in op.regions for inner in region.ops]
    return False


def _comes_last(op: Operation) -> bool:
    """Whether only the terminator follows it, in a region of one block."""
    last, region = op.next, op.region
    if last is None or last.next is not None or region is None or not region.has_one_block:
        return False
    return last.definition.is_terminator or not last.definition.registered


@canonicalizes(ops.ALLOCA_SCOPE, name="AllocaScopeInliner")
def dissolve_scope(op: Operation, rewriter: Rewriter) -> str | None:
    """A scope is needless if it frees nothing, or if the one around it ends straight after."""
    assert op.block is not None
    if not (_is_scope(op.parent) and _comes_last(op)) and _may_allocate_in(op):
        return "its buffers would live longer"
    last = op.body.terminator
    if any(value.op is op for value in last.operands):
        return "it returns its own result"
    rewriter.inline_block(op.body, op.block, op)
    rewriter.replace(op, list(last.operands))
    rewriter.erase(last)
    return None


@canonicalizes(ops.ALLOCA_SCOPE, name="AllocaScopeHoister")
def hoist_allocations(op: Operation, rewriter: Rewriter) -> str | None:
    """Where the scope around ends straight after this one, that one can hold the buffers."""
    outer = op
    while _comes_last(outer) and not _is_scope(outer.parent):
        assert outer.parent is not None
        outer = outer.parent
        if outer.definition.is_isolated:
            return "an isolated op lies between the two scopes"
    if outer is op or not _comes_last(outer):
        return "it does not end an op that ends a scope"
    movable = [
        inner
        for inner in op.walk()
        if inner.name in _STACK_ALLOCATIONS
        and allocation_scope(inner) is op
        and not any(region.defines(value) for region in outer.regions for value in inner.operands)
    ]
    assert outer.block is not None
    for allocation in movable:
        rewriter.move_op(allocation, outer.block, outer)
    return None if movable else "no buffer has its sizes from outside"


@canonicalizes(ops.COPY, name="FoldEmptyCopy")
def drop_empty_copy(op: Operation, rewriter: Rewriter) -> str | None:
    if 0 not in op["source"].type.shape + op["target"].type.shape:
        return "there may be elements to copy"
    rewriter.erase(op)
    return None


@canonicalizes(ops.COPY, name="FoldSelfCopy")
def drop_self_copy(op: Operation, rewriter: Rewriter) -> str | None:
    if op["source"] is not op["target"]:
        return "the source is not the target"
    rewriter.erase(op)
    return None
