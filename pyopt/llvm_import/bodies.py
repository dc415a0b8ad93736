"""Builds the body of a function.

Blocks are filled in reverse post-order, so a value is built before its uses, and blocks that cannot
be reached are dropped. A phi becomes a block argument. A debug record goes just after the value
that it describes, once all values exist.
"""

# pyopt: compiled
from __future__ import annotations

from typing import Final

from pyopt.dialects.llvm import ops as llvm
from pyopt.dialects.llvm.attributes import BlockTagAttr
from pyopt.dialects.llvm.intrinsics import intrinsic
from pyopt.dialects.llvm.types import void
from pyopt.ir.attributes import SymbolRefAttr, segment_sizes
from pyopt.ir.blocks import NO_BLOCKS, NO_REGIONS, Block
from pyopt.ir.builder import Builder
from pyopt.ir.definitions import OpDefinition
from pyopt.ir.dominance import dominator_node
from pyopt.ir.locations import Location
from pyopt.ir.operations import Operation
from pyopt.ir.terms import Attribute, InvalidValue
from pyopt.ir.values import Value
from pyopt.llvm_import.attachments import Attachments
from pyopt.llvm_import.calls import Calls
from pyopt.llvm_import.constants import Constants, plain_op
from pyopt.llvm_import.debug_info import DebugInfo
from pyopt.llvm_import.model import (
    BasicBlock,
    Call,
    CallPlan,
    Constant,
    Instruction,
    Local,
    Module,
    Node,
    Operand,
    Record,
    Symbol,
)

_DEBUG_OPS: Final = {kind: intrinsic(f"dbg.{kind}") for kind in ("value", "declare", "label")}
_INVOKE: Final[OpDefinition] = llvm.INVOKE
_INLINE_ASM: Final[OpDefinition] = llvm.INLINE_ASM
_LANDINGPAD: Final[OpDefinition] = llvm.LANDINGPAD


def _reverse_post_order(entry: BasicBlock) -> list[BasicBlock]:
    """The blocks that can be reached, each of which gets its new, empty block."""
    order: list[BasicBlock] = []
    entry.block = Block()
    stack, edges = [entry], [0]
    while stack:
        targets = stack[-1].instructions[-1].targets
        if edges[-1] == len(targets):
            edges.pop()
            order.append(stack.pop())
            continue
        target = targets[edges[-1]]
        edges[-1] += 1
        if target.block is None:
            target.block = Block()
            stack.append(target)
            edges.append(0)
    order.reverse()
    return order


def _built(block: BasicBlock) -> Block:
    assert block.block is not None
    return block.block


class Bodies:
    def __init__(
        self,
        module: Module,
        constants: Constants,
        debug: DebugInfo,
        attachments: Attachments,
        calls: Calls,
    ) -> None:
        self.module = module
        self.constants = constants
        self.debug = debug
        self.attachments = attachments
        self.calls = calls
        self.builder = Builder()
        self._plans: dict[object, CallPlan] = {}
        self._records: list[Record] = []
        self._record_attrs: dict[object, dict[str, Attribute] | None] = {}

    def build(self, function: Symbol, op: Operation) -> None:
        order = _reverse_post_order(function.blocks[0])
        for block in function.blocks:
            if block.block is not None:
                op.regions[0].insert(block.block, None)
            elif block.tag >= 0:
                message = f"unreachable block '{block.name}' with address taken"
                raise self.module.error(message, block.offset)
        entry = _built(order[0])
        if order[0].phis:
            raise self.module.error("the entry block cannot have a phi", order[0].phis[0].offset)
        for argument in function.arguments:
            argument.value = entry.add_argument(argument.type, op.loc)
        self.constants.enter(entry)
        for block in order:
            self._fill(block, op.loc)
        for record in self._records:
            self._describe_variable(record)
        self._records = []

    def _fill(self, source: BasicBlock, function_loc: Location) -> None:
        block = _built(source)
        self.builder.move_to_end(block)
        for phi in source.phis:
            phi.result.value = block.add_argument(phi.type, self.debug.location(phi.location))
        for instruction in source.instructions:
            try:
                self._convert(instruction, source, block)
            except InvalidValue as invalid:
                raise self.module.error(str(invalid), instruction.offset) from None
        if source.tag >= 0:
            self.builder.move_to_start(block)
            self.builder.loc = function_loc
            self.builder.create(llvm.BLOCKTAG, attrs={"tag": BlockTagAttr(source.tag)})

    def _convert(self, instruction: Instruction, source: BasicBlock, block: Block) -> None:
        if instruction.records is not None and self.debug.enabled:
            self._take_records(instruction, instruction.records)
        loc = self.builder.loc = self.debug.location(instruction.location)
        op: Operation | None
        if isinstance(instruction, Call):
            op = self._call(instruction, source)
        elif instruction.targets or instruction.definition.successors:
            op = self._branch(instruction, source)
        else:
            op = plain_op(instruction, self._values(instruction.operands), loc)
            block.insert(op, None)
        if op is None:
            return
        instruction.op = op
        if instruction.result is not None:
            if not op.results:
                raise InvalidValue(f"'{op.name}' has no result")
            instruction.result.value = op.results[0]
        if instruction.attachments is not None:
            for kind, node in instruction.attachments.items():
                added: dict[str, Attribute] = self.attachments.attrs(op.definition, kind, node)
                if added:
                    op.attrs = {**op.attrs, **added}

    def _value(self, operand: Operand) -> Value:
        if operand.value is not None:
            return operand.value
        if isinstance(operand, Constant):
            return self.constants.value(operand)
        if isinstance(operand, Local):
            raise InvalidValue("an operand's definition does not dominate this use")
        raise InvalidValue("the llvm dialect cannot pass metadata to this function")

    def _values(self, operands: list[Operand]) -> list[Value]:
        return [self._value(operand) for operand in operands]

    # Control flow.

    def _incoming(self, source: BasicBlock, target: BasicBlock) -> list[Operand]:
        found: list[Operand] = []
        for phi in target.phis:
            if source not in phi.incoming:
                raise self.module.error(f"no value for the predecessor '{source.name}'", phi.offset)
            found.append(phi.incoming[source])
        return found

    def _branch(self, branch: Instruction, source: BasicBlock) -> Operation:
        definition, attrs = branch.definition, branch.attrs
        # The order of these steps is the order of the constants that they need.
        own = [] if definition is llvm.COND_BR else self._values(branch.operands)
        edges = [self._values(self._incoming(source, target)) for target in branch.targets]
        groups: list[object] = [*own, *edges]
        if definition is llvm.COND_BR:
            groups.insert(0, self._values(branch.operands))
        elif definition is llvm.SWITCH:
            groups = [own, edges[0], edges[1:]]
        elif definition is llvm.INDIRECTBR:
            attrs = {"indbr_operand_segments": segment_sizes([len(edge) for edge in edges])}
        successors = [_built(target) for target in branch.targets]
        return self.builder.create(definition, groups, (), attrs, successors)

    def _plan(self, call: Call) -> CallPlan:
        key = (call.site, call.definition, call.callee if not isinstance(call.callee, Local) else 0)
        plan = self._plans.get(key) if call.bundles is None else None
        if plan is None:
            plan = self.calls.plan(call)
            if plan.is_shared and call.bundles is None:
                self._plans[key] = plan
        return plan

    def _call(self, call: Call, source: BasicBlock) -> Operation | None:
        plan, callee, builder = self._plan(call), call.callee, self.builder
        definition = plan.definition
        if definition is None:
            return None
        operands: list[Value] = []
        if plan.takes_address and not plan.is_mismatched:
            assert isinstance(callee, Operand)
            operands.append(self._value(callee))
        for position in plan.converted:
            self._value(call.operands[position])
        for position in plan.kept:
            operands.append(self._value(call.operands[position]))
        symbol = call.symbol()
        if plan.is_mismatched and symbol is not None and isinstance(callee, Operand):
            name = {"global_name": SymbolRefAttr.get(self.module.name_of(symbol))}
            operands.insert(0, builder.value(llvm.ADDRESSOF, (), callee.type, name))
        if definition is _INVOKE:
            return self._invoke(call, source, plan, operands)
        operands += self._values(plan.bundled)
        results = [] if call.type is None else [call.type]
        if definition is _INLINE_ASM and not results:
            results.append(void)
        op = Operation(
            definition, operands, results, plan.attrs, NO_BLOCKS, NO_REGIONS, builder.loc
        )
        return builder.insert(op)

    def _invoke(
        self, call: Call, source: BasicBlock, plan: CallPlan, operands: list[Value]
    ) -> Operation:
        """An invoke cannot pass on its own result, so that goes through a block in between."""
        builder = self.builder
        normal, unwind = call.targets
        bundled = self._values(plan.bundled)
        thrown = self._values(self._incoming(source, unwind))
        incoming = self._incoming(source, normal)
        is_relayed = call.result is not None and call.result in incoming
        returned = [] if is_relayed else self._values(incoming)
        sizes = segment_sizes([len(operands), len(returned), len(thrown), len(bundled)])
        successors = [Block() if is_relayed else _built(normal), _built(unwind)]
        op = builder.create(
            _INVOKE,
            [operands, returned, thrown, bundled],
            [] if call.type is None else [call.type],
            {**plan.attrs, "operandSegmentSizes": sizes},
            successors,
        )
        if is_relayed and call.result is not None and op.region is not None:
            call.result.value = op.results[0]
            op.region.insert(successors[0], _built(normal))
            builder.move_to_end(successors[0])
            builder.create(llvm.BR, self._values(incoming), (), None, [_built(normal)])
        return op

    # Debug records.

    def _take_records(self, instruction: Instruction, records: list[Record]) -> None:
        """mlir-translate drops the records that stand before a call of an intrinsic."""
        if isinstance(instruction, Call) and instruction.definition is not _INVOKE:
            callee = instruction.symbol()
            if callee is not None and callee.is_intrinsic:
                return
        for record in records:
            if record.kind != "label":
                self._records.append(record)
                continue
            self.builder.loc = self._location(record)
            label = self.debug.attribute(record.items[0], "DILabel", record.offset)
            if label is not None:
                self.builder.create(_DEBUG_OPS["label"], attrs={"label": label})

    def _location(self, record: Record) -> Location:
        node = record.items[-1]
        if not isinstance(node, Node):
            raise self.module.error("a debug record needs a location", record.offset)
        return self.debug.location(node)

    def _variable_attrs(self, record: Record) -> dict[str, Attribute] | None:
        key = (record.items[1], record.items[2])
        if key not in self._record_attrs:
            variable = self.debug.attribute(key[0], "DILocalVariable", record.offset)
            expression = self.debug.attribute(key[1], "DIExpression", record.offset)
            self._record_attrs[key] = None
            if variable is not None and expression is not None:
                self._record_attrs[key] = {"varInfo": variable, "locationExpr": expression}
        return self._record_attrs[key]

    def _describe_variable(self, record: Record) -> None:
        """The dialect has no op for a list of values, for no value, or for an assignment."""
        loc = self._location(record)
        operand = record.items[4 if record.kind == "assign" else 0]
        first = record.items[0]
        if not isinstance(operand, Operand) or (isinstance(first, Node) and first.kind != "tuple"):
            return
        attrs = self._variable_attrs(record)
        if attrs is None or (isinstance(operand, Local) and operand.value is None):
            return
        value = self._value(operand)
        definition = _DEBUG_OPS.get(record.kind)
        before = _place_after(value)
        if definition is not None and before is not None and before.block is not None:
            op = Operation(definition, [value], [], attrs, NO_BLOCKS, NO_REGIONS, loc)
            before.block.insert(op, before)


def _place_after(value: Value) -> Operation | None:
    """The op before which a new use of `value` can go: as early as is allowed."""
    block, op = value.parent_block, value.op
    assert block is not None
    if op is None:
        first = block.first
        return first.next if first is not None and first.definition is _LANDINGPAD else first
    if not op.definition.is_terminator:
        return op.next
    # An invoke's result goes to the end of the first block that the invoke alone leads to.
    for successor in op.successors:
        node = dominator_node(successor)
        if node is not None and node.dominator is not None and node.dominator.block is block:
            return successor.last
    return None
