"""The stack memory of an inlined body: its allocas, and the copies of `byval` arguments."""

from __future__ import annotations

from pyopt.declare.functions import attribute_dicts
from pyopt.declare.inlining import CallSite
from pyopt.declare.traits import AutomaticAllocationScope, ReturnLike
from pyopt.dialects.dlti.layout import DataLayout
from pyopt.dialects.llvm import ops
from pyopt.dialects.llvm.enums import ModRefInfo
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.llvm.types import ptr
from pyopt.ir.attributes import IntegerAttr, TypeAttr, false
from pyopt.ir.blocks import Block
from pyopt.ir.builder import Builder
from pyopt.ir.constants import constant_value
from pyopt.ir.effects import WRITE, may_have_effect
from pyopt.ir.operations import Operation
from pyopt.ir.symbols import SymbolTables
from pyopt.ir.terms import Attribute
from pyopt.ir.values import Value

_START, _END = intrinsic("lifetime.start"), intrinsic("lifetime.end")


def _frame_entry(call: Operation) -> Block:
    """The block whose allocas last as long as the call's frame, and are made once."""
    region = call.region
    while region is not None and region.op is not None:
        definition = region.op.definition
        if not definition.registered or definition.is_isolated:
            break
        if definition.has(AutomaticAllocationScope):
            break
        region = region.parent_region
    assert region is not None
    return region.entry


def _has_lifetime(pointer: Value) -> bool:
    pending = [pointer]
    while pending:
        for user in pending.pop().users():
            if user.definition in (_START, _END):
                return True
            if user.definition is ops.BITCAST:
                pending.append(user.result)
    return False


def adopt_allocas(call: Operation, blocks: list[Block]) -> None:
    """Allocas of a fixed size join the caller's frame. The others are popped at each return."""
    allocas = [op for block in blocks for op in block.ops if op.definition is ops.ALLOCA]
    if not allocas:
        return
    sized = [
        (op, size)
        for op in allocas
        if isinstance(size := constant_value(op.operands[0]), IntegerAttr)
    ]
    fixed = [(op, size) for op, size in sized if op.block is blocks[0]]
    entry, frame, builder = _frame_entry(call), Builder(), Builder(None, call.loc)
    saved = None
    # Outside the entry block the call may repeat, and any alloca that stays would pile up.
    if len(sized if call.block is entry else fixed) < len(allocas):
        builder.move_to_start(blocks[0])
        saved = builder.value(intrinsic("stacksave"), (), ptr)
    frame.move_to_start(entry)
    marked = []
    for op, size in fixed:
        frame.loc = builder.loc = op.loc
        if size.value and not _has_lifetime(op.result):
            builder.move_before(op)
            builder.create(_START, [op.result])
            marked.append(op)
        op.set_operand(0, ops.constant(frame, size, op.operands[0].type))
        frame.insert(op)
    for block in blocks:
        if block.terminator.definition.has(ReturnLike):
            builder.move_before(block.terminator)
            if saved is not None:
                builder.loc = call.loc
                builder.create(intrinsic("stackrestore"), [saved])
            for op in marked:
                builder.loc = op.loc
                builder.create(_END, [op.result])


def _alignment(attribute: Attribute | None) -> int:
    return attribute.value if isinstance(attribute, IntegerAttr) else 1


def _align(pointer: Value, wanted: int, layout: DataLayout, symbols: SymbolTables) -> bool:
    """Whether the pointer is so aligned. An alloca is made so, unless that realigns the stack."""
    op = pointer.op
    if op is None:
        block = pointer.block
        function = block.parent if block is not None and block.is_entry else None
        if function is None or function.definition is not ops.FUNC:
            return False
        attrs = attribute_dicts(function, "arg_attrs", pointer.index + 1)[pointer.index]
        return _alignment(attrs.get("llvm.align")) >= wanted
    if op.definition is ops.ADDRESSOF:
        target = symbols.lookup(op, op["global_name"])
        return target is not None and _alignment(target.attrs.get("alignment")) >= wanted
    if op.definition is not ops.ALLOCA:
        return False
    present, natural = _alignment(op["alignment"]), layout.entry("dlti.stack_alignment")
    if present < wanted:
        if natural is not None and 8 * present <= natural.value < 8 * wanted:
            return False
        op.set_attr("alignment", IntegerAttr.get(wanted))
    return True


def _spares_arguments(callee: Operation, blocks: list[Block]) -> bool:
    """Whether it leaves alone what it is passed, which may be a global that it also names."""
    effects = callee["memory_effects"]
    if effects is None or effects["argMem"] & ModRefInfo["write"]:
        return False
    return not effects["other"] & ModRefInfo["write"] or not any(
        may_have_effect(op, WRITE) for block in blocks for op in block.ops
    )


def copy_byval_arguments(site: CallSite, blocks: list[Block], builder: Builder) -> None:
    """A callee that cannot change the original needs no copy, if that is aligned well enough."""
    for position, attrs in enumerate(attribute_dicts(site.callee, "arg_attrs", 0)):
        pointee, source = attrs.get("llvm.byval"), site.arguments[position]
        if not isinstance(pointee, TypeAttr):
            continue
        layout = DataLayout(site.callee)
        wanted, least = _alignment(attrs.get("llvm.align")), layout.abi_alignment(pointee.value)
        if _spares_arguments(site.callee, blocks) and (
            wanted <= least or _align(source, wanted, layout, site.symbols)
        ):
            continue
        frame = Builder(None, source.loc)
        frame.move_to_start(_frame_entry(site.call))
        shape = {"elem_type": pointee, "alignment": IntegerAttr.get(max(wanted, least))}
        copy = frame.value(
            ops.ALLOCA, [ops.constant(frame, IntegerAttr.get(1))], source.type, shape
        )
        builder.loc = source.loc
        size = ops.constant(builder, IntegerAttr.get(layout.size(pointee.value)))
        builder.create(intrinsic("memcpy"), [copy, source, size], attrs={"isVolatile": false})
        site.arguments[position] = copy
