"""Inlining an `llvm.call`: what forbids it, and what the body needs in its caller's frame."""

from __future__ import annotations

from pyopt.declare.functions import attribute_dicts
from pyopt.declare.inlining import CallSite, Inlining, NeverReturns
from pyopt.declare.terms import AttrDef
from pyopt.dialects.llvm import dialect, ops
from pyopt.dialects.llvm.attributes import TailCallKindAttr
from pyopt.dialects.llvm.control_flow import is_replaceable
from pyopt.dialects.llvm.debug_info import DISubprogramAttr
from pyopt.dialects.llvm.enums import TailCallKind
from pyopt.dialects.llvm.inlining import aliasing, stack
from pyopt.dialects.llvm.metadata import LoopAnnotationAttr
from pyopt.ir.attributes import StringAttr
from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.locations import CallSiteLoc, FusedLoc, Location, fuse
from pyopt.ir.operations import Operation
from pyopt.ir.parametric import DialectAttr
from pyopt.ir.terms import Attribute

_FORBIDDING = {
    StringAttr.get(name)
    for name in ("noduplicate", "presplitcoroutine", "returns_twice", "strictfp")
}
# These speak of the function that they are in.
_BOUND_TO_FUNCTION = ("llvm.intr.vastart", "llvm.blocktag")
_PLAIN, _TAIL, _MUST_TAIL = (
    TailCallKindAttr(TailCallKind[name]) for name in ("none", "tail", "musttail")
)


class _LLVMInlining(Inlining):
    def allows_call(self, site: CallSite) -> bool:
        call, callee = site.call, site.callee
        if call.definition is not ops.CALL or callee.definition is not ops.FUNC:
            return False
        passthrough = callee["passthrough"]
        return not (
            "no_inline" in call.attrs
            or "no_inline" in callee.attrs
            or "personality" in callee.attrs
            or callee["function_type"].value["varArg"]
            or is_replaceable(callee)
            or any("llvm.inalloca" in attrs for attrs in attribute_dicts(callee, "arg_attrs", 0))
            or (passthrough is not None and _FORBIDDING.intersection(passthrough.values))
        )

    def allows_op(self, op: Operation, host: OpDefinition) -> bool:
        return op.name not in _BOUND_TO_FUNCTION and op.attrs.get("TailCallKind") is not _MUST_TAIL

    def adapt(self, site: CallSite, blocks: list[Block], builder: Builder) -> None:
        body = [inner for block in blocks for op in block.ops for inner in op.walk()]
        aliasing.renew_scopes(body)
        aliasing.scope_noalias_arguments(site, blocks, body, builder)
        stack.copy_byval_arguments(site, blocks, builder)
        stack.adopt_allocas(site.call, blocks)
        aliasing.inherit_from_call(site.call, body)
        _relocate_loops(site.call, body)
        for op in body:
            # A tail call promises not to touch its function's stack, which now holds more.
            if op.attrs.get("TailCallKind") is _TAIL:
                op.set_attr("TailCallKind", _PLAIN)


def _relocate_loops(call: Operation, body: list[Operation]) -> None:
    """The source range of each loop must lie in the subprogram that now holds it."""
    loops = [op for op in body if LoopAnnotationAttr.is_instance(op.attrs.get("loop_annotation"))]
    caller = call.enclosing(lambda op: op.definition is ops.FUNC) if loops else None
    place = None if caller is None else caller.loc.resolved()
    if isinstance(place, FusedLoc) and DISubprogramAttr.is_instance(place.metadata):
        done: dict[DialectAttr, DialectAttr] = {}
        for op in loops:
            moved = _relocated(op.attrs["loop_annotation"], call.loc, place.metadata, done)
            op.set_attr("loop_annotation", moved)


def _relocated(
    root: Attribute, call: Location, scope: Attribute | None, done: dict[DialectAttr, DialectAttr]
) -> DialectAttr:
    """Follow-up loops are annotations within the hints of an annotation."""
    assert isinstance(root, DialectAttr)
    pending = [root]
    while pending:
        node = pending[-1]
        hints = [each for each in node.params if isinstance(each, DialectAttr) and each not in done]
        if hints:
            pending += hints
            continue
        params = [
            fuse([CallSiteLoc.get(each, call)], scope)
            if isinstance(each, FusedLoc)
            else done.get(each, each)
            for each in node.params
        ]
        assert isinstance(node.definition, AttrDef)
        done[pending.pop()] = node.definition(*params)
    return done[root]


ops.UNREACHABLE.add_traits([NeverReturns])
dialect.interfaces.append(_LLVMInlining(jump=ops.BR, hosts=True))
